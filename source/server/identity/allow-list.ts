import {createReadStream} from 'node:fs';
import {Failure, reasonFor} from '../../core/failure.ts';
import {fingerprintOfKeyFile} from '../../league/players/key-file.ts';
import {causeOf, ifDiskAllows, stampOf} from '../../league/storage/disk.ts';
import {decode} from '../../league/transfer/text-file.ts';

const LONGEST_FILE = 16 * 1024 * 1024;
/** One line, or all the lines of a key as PuTTY saves it. */
const ENTRY = /^-+ BEGIN SSH2 PUBLIC KEY.*?END SSH2 PUBLIC KEY[^\n]*|^[^\n]+/gms;
/** Options that narrow who may use a key. To pass over one would let in more than the file means to. */
const CONDITION = /^(?:\S*,|.*",)?(from(?==)|expiry-time(?==)|cert-authority)/i;

interface Listing {
  readonly keys: ReadonlySet<string>;
  readonly problems: readonly string[];
}

function listingOf(text: string): Listing {
  const keys = new Set<string>();
  const problems: string[] = [];
  for (const {0: saved, index} of text.matchAll(ENTRY)) {
    const entry = saved.trim();
    if (entry === '' || entry.startsWith('#')) continue;
    const condition = CONDITION.exec(entry)?.[1];
    const key = fingerprintOfKeyFile(entry);
    if (key.ok && !condition) keys.add(key.value);
    else {
      const reason = key.ok ? `The option ${condition} is not supported.` : key.reason;
      problems.push(`line ${text.slice(0, index).split('\n').length}: ${reason}`);
    }
  }
  return {keys, problems};
}

async function read(path: string): Promise<Listing> {
  let text = '';
  try {
    for await (const piece of decode(createReadStream(path, {end: LONGEST_FILE}))) text += piece;
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error).replace(/\.$/, '')}.`);
  }
  return listingOf(text.replace(/\r\n?/g, '\n'));
}

/** The keys in an `authorized_keys` file, which is read again whenever it has changed. */
export class AllowList {
  readonly #path: string;
  readonly #log: (line: string) => void;
  #stamp: string;
  #keys: Promise<ReadonlySet<string>>;

  /** At the start any fault in the file is a `Failure`, since the host is there to put it right. */
  static async open(path: string, log: (line: string) => void): Promise<AllowList> {
    const {keys, problems} = await read(path);
    if (problems.length > 0) throw new Failure(`${path}, ${problems[0]}`);
    if (keys.size === 0) throw new Failure(`${path} lists no keys, so nobody could connect.`);
    return new AllowList(path, keys, log);
  }

  private constructor(path: string, keys: ReadonlySet<string>, log: (line: string) => void) {
    this.#path = path;
    this.#log = log;
    this.#stamp = stampOf(path);
    this.#keys = Promise.resolve(keys);
  }

  keys(): Promise<ReadonlySet<string>> {
    let stamp = '';
    ifDiskAllows(() => (stamp = stampOf(this.#path)));
    if (stamp !== this.#stamp) this.#keys = this.#readAgain();
    this.#stamp = stamp;
    return this.#keys;
  }

  async #readAgain(): Promise<ReadonlySet<string>> {
    try {
      const {keys, problems} = await read(this.#path);
      if (problems.length > 0) this.#log(`warning ${this.#path}, ${problems[0]} Lines like that admit nobody.`);
      return keys;
    } catch (error) {
      this.#log(`warning ${reasonFor(error)} Nobody can connect until it is back.`);
      return new Set();
    }
  }
}
