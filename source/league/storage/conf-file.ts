import {existsSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {crc32} from 'node:zlib';
import Conf from 'conf';
import {discard, explained, fileVersion, keepFolderOwner, listFolder, realPathOf, replaceFile, sizeOf} from './disk.ts';
import {parseJson} from './json.ts';
import {FORMAT, refuseNewerFormat} from './schema.ts';

export const STANDINGS_FILE = 'config.json';
export const SETTINGS_FILE = 'player-settings.json';

const checksumOf = (contents: object): number => crc32(JSON.stringify(contents));

/** A conf store that is never half written, and never made just by being read. Any edit to it counts as damage. */
export function confFile<Contents extends object>(path: string) {
  let known: {readonly version: string; readonly contents: Contents | 'missing' | 'damaged'} | undefined;

  function parse(): Contents | 'missing' | 'damaged' {
    if (!existsSync(path)) return 'missing';
    // Text that is not JSON reads as an empty store, which has no checksum.
    const deserialize = (text: string): Record<string, unknown> => Object(parseJson(text));
    const {store} = new Conf({cwd: dirname(path), configName: basename(path, '.json'), deserialize});
    const {format, checksum, ...contents} = store;
    refuseNewerFormat(format, path);
    // The checksum is stricter and quicker than a schema: what passes is exactly what was written.
    return format === FORMAT && checksum === checksumOf(contents) ? (contents as Contents) : 'damaged';
  }

  return {
    path,
    read: (): Contents | 'missing' | 'damaged' =>
      explained('read', path, () => {
        const version = fileVersion(path);
        if (known?.version !== version) known = {version, contents: parse()};
        return known.contents;
      }),

    /**
     * On a nearly full disk conf leaves a short file and says nothing. So conf writes a draft, which replaces the file
     * only once its size is seen to be right. The caller is in a transaction, which keeps other writers out.
     */
    write(contents: Contents): void {
      explained('write to', path, () => {
        const target = realPathOf(path);
        const [cwd, configName] = [dirname(target), `${basename(target, '.json')}.draft`];
        // Removes any draft that a killed writer left behind.
        for (const name of listFolder(cwd)) if (name.startsWith(`${configName}.json`)) discard(join(cwd, name));
        const stored = {format: FORMAT, checksum: checksumOf(contents), ...contents};
        const text = JSON.stringify(stored);
        const draft = new Conf<Record<string, unknown>>({cwd, configName, serialize: () => text});
        try {
          draft.store = stored;
          if (sizeOf(draft.path) !== Buffer.byteLength(text)) throw Object.assign(new Error(), {code: 'ENOSPC'});
          keepFolderOwner(draft.path);
          replaceFile(draft.path, target);
        } finally {
          discard(draft.path);
        }
        known = {version: fileVersion(path), contents};
      });
    },
  };
}
