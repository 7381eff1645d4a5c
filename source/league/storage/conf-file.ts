import {existsSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {crc32} from 'node:zlib';
import Conf from 'conf';
import {discard, diskFull, namesIn, realPathOf, replaceFile, sizeOf} from './disk.ts';
import {FORMAT, refuseNewerFormat} from './format.ts';

type Contents = Record<string, unknown>;

const checksumOf = (contents: Contents): number => crc32(JSON.stringify(contents).slice(1));

/** A conf store that is never half written, and never made just by being read. */
export class ConfFile {
  readonly path: string;
  readonly #sealed: boolean;
  #swept = false;

  /** A sealed file has a checksum, so that any change to a value counts as damage. */
  constructor(path: string, {sealed = false} = {}) {
    this.path = path;
    this.#sealed = sealed;
  }

  read(): Contents | 'missing' | 'damaged' {
    if (!existsSync(this.path)) return 'missing';
    try {
      // Trimming drops the byte-order mark that an editor may have added.
      const deserialize = (text: string): Contents => JSON.parse(text.trim());
      const {store} = new Conf({cwd: dirname(this.path), configName: basename(this.path, '.json'), deserialize});
      refuseNewerFormat(store, this.path);
      const {format, checksum, ...contents} = store;
      return format === FORMAT && (!this.#sealed || checksum === checksumOf(contents)) ? contents : 'damaged';
    } catch (error) {
      if (error instanceof SyntaxError) return 'damaged';
      throw error;
    }
  }

  /**
   * On a nearly full disk conf leaves a short file and says nothing. So it writes a draft, which takes the file's
   * place only once it is seen to be whole. The caller holds the lock.
   */
  write(contents: Contents): void {
    const target = realPathOf(this.path);
    const [cwd, configName] = [dirname(target), `${basename(target, '.json')}.draft`];
    // What a killed writer left behind.
    if (!this.#swept) for (const name of namesIn(cwd)) if (name.startsWith(configName)) discard(join(cwd, name));
    this.#swept = true;
    let text = '';
    const draft = new Conf({
      cwd,
      configName,
      clearInvalidConfig: true,
      serialize: (all) => (text = JSON.stringify(all)),
    });
    try {
      draft.store = {format: FORMAT, ...(this.#sealed && {checksum: checksumOf(contents)}), ...contents};
      if (sizeOf(draft.path) !== Buffer.byteLength(text)) throw diskFull();
      replaceFile(draft.path, target);
    } catch (error) {
      discard(draft.path);
      throw error;
    }
  }
}
