import {createReadStream} from 'node:fs';
import {Failure, reasonFor} from '../../core/failure.ts';
import {causeOf, fileVersion, ifDiskAllows} from '../../league/storage/disk.ts';
import {readText} from '../../league/transfer/text-file.ts';
import {type Listing, parseAuthorizedKeys} from './authorized-keys.ts';

const LARGEST_FILE_MB = 4;
const LOOK_EVERY_MS = 500;

async function read(path: string): Promise<Listing> {
  const limits = {
    largest: LARGEST_FILE_MB * 2 ** 20,
    tooLarge: `it is larger than ${LARGEST_FILE_MB} MB`,
    isLossy: true,
  };
  try {
    return parseAuthorizedKeys(await readText(createReadStream(path), limits));
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error).replace(/\.$/, '')}.`);
  }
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
    this.#stamp = fileVersion(path);
    this.#keys = Promise.resolve(keys);
  }

  keys(): Promise<ReadonlySet<string>> {
    let stamp = '';
    ifDiskAllows(() => (stamp = fileVersion(this.#path)));
    if (stamp !== this.#stamp) this.#keys = this.#readAgain();
    this.#stamp = stamp;
    return this.#keys;
  }

  /**
   * Gives the keys again and again, whenever the file has stayed the same between two looks: an editor empties it for
   * a moment as it saves. Returns the function that stops.
   */
  watch(onKeys: (keys: ReadonlySet<string>) => void): () => void {
    let before = this.#keys;
    const timer = setInterval(() => {
      const now = this.keys();
      if (now === before) void now.then(onKeys);
      before = now;
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }

  async #readAgain(): Promise<ReadonlySet<string>> {
    try {
      const {keys, problems} = await read(this.#path);
      for (const problem of problems) this.#log(`warning ${this.#path}, ${problem} That line admits nobody.`);
      return keys;
    } catch (error) {
      this.#log(`warning ${reasonFor(error)} Nobody is admitted until it is back.`);
      return new Set();
    }
  }
}
