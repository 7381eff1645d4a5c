import {existsSync, readdirSync, renameSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {crc32} from 'node:zlib';
import Conf from 'conf';
import {discard, diskFull, sizeOf} from './disk.ts';
import {FORMAT, isObject, parseJson, refuseNewerFormat} from './format.ts';

type Contents = Record<string, unknown>;

const headingFor = (body: string): string => `{"format":${FORMAT},"checksum":${crc32(body)},`;

function isUnchanged(text: string): boolean {
  const heading = /^.*?"checksum":\d+,/.exec(text.slice(0, 50))?.[0] ?? '';
  return heading === headingFor(text.slice(heading.length).trimEnd());
}

/** A conf store that is never half written, and never made just by being read. */
export class ConfFile {
  readonly path: string;
  readonly #sealed: boolean;
  #swept = false;

  /** A sealed file has a checksum, so that any change to it counts as damage. */
  constructor(path: string, {sealed = false} = {}) {
    this.path = path;
    this.#sealed = sealed;
  }

  read(): Contents | 'missing' | 'damaged' {
    if (!existsSync(this.path)) return 'missing';
    let last: {text: string; contents: Contents} | undefined;
    const {store} = new Conf({
      cwd: dirname(this.path),
      configName: basename(this.path, '.json'),
      // conf reads the file once to open it and again to answer.
      deserialize(text) {
        if (last?.text !== text) {
          const parsed = parseJson(text.replace(/^\uFEFF/, ''));
          last = {text, contents: isObject(parsed) ? parsed : {}};
        }
        return last.contents;
      },
    });
    refuseNewerFormat(store, this.path);
    return store.format === FORMAT && (!this.#sealed || isUnchanged(last?.text ?? '')) ? store : 'damaged';
  }

  /**
   * On a nearly full disk conf leaves a short file and says nothing. So it writes a draft, which takes the file's
   * place only once it is seen to be whole. The caller holds the file's lock.
   */
  write(contents: Contents): void {
    const body = JSON.stringify(contents).slice(1);
    const text = `${this.#sealed ? headingFor(body) : `{"format":${FORMAT},`}${body}\n`;
    const configName = `${basename(this.path, '.json')}.draft`;
    this.#sweepDrafts(configName);
    const draft = new Conf({cwd: dirname(this.path), configName, serialize: () => text, deserialize: () => ({})});
    try {
      draft.store = contents;
      if (sizeOf(draft.path) !== Buffer.byteLength(text)) throw diskFull();
      renameSync(draft.path, this.path);
    } catch (error) {
      discard(draft.path);
      throw error;
    }
  }

  /** Removes what a killed writer left behind. */
  #sweepDrafts(draftName: string): void {
    if (this.#swept) return;
    const folder = dirname(this.path);
    for (const name of readdirSync(folder)) if (name.startsWith(draftName)) discard(join(folder, name));
    this.#swept = true;
  }
}
