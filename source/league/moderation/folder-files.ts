import {lstatSync, readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {codeOf, readAt, withFile} from '../storage/disk.ts';

/**
 * `live` files change during play. A `copy` is damaged data, a backup or an export. A `draft` is what a write left
 * half done, and a `cache` can be worked out again. Anything `foreign` is not tuckshop's to change: the folder may be
 * somebody's home.
 */
export interface FolderFile {
  readonly path: string;
  readonly kind: 'live' | 'copy' | 'draft' | 'cache' | 'foreign';
}

/** The log and the standings are replaced by other means, and the rest hold no names. */
const PASSED_OVER = /^(games\.(jsonl|index|jsonl\.lock)|config\.json|host_key|server\.pid)$/;
const OWN_FOLDER = /^(saved|stores|reviews|control)(\/|$)/;
const DRAFT = /\.(draft(-\d+|\.json.*)|import-\d+-\w*|upgrade)$|^control\//;
const LIVE = /^saved\/[^/]+\.jsonl$|^stores\/.+\.json$/;
const CACHE = /(^|\/)reviews\/[\da-f]{32}$/;
const COPY = /(^|\/)(games\.jsonl|config\.json)[^/]*$|\.damaged-\d+$|(^|\/)(saved|stores|waiting|shelves)\//;
/** How a log, a store, an export or a table begins. */
const OWN_CONTENTS =
  /^\W{0,3}(\s*\{\s*"format":\s*\d|id,game,options,|rank,name,played,|\[\s*\{\s*"rank":)|"ending":\s*"(played|resigned|forfeited)"/;
const SAMPLE_BYTES = 16_384;
const DEEPEST = 5;

function kindOf(path: string, name: string): FolderFile['kind'] {
  if (DRAFT.test(name) && (OWN_FOLDER.test(name) || /^(games|config)\./.test(name))) return 'draft';
  if (LIVE.test(name)) return 'live';
  if (CACHE.test(name)) return 'cache';
  const start = withFile(path, 'r', (file) => readAt(file, 0, SAMPLE_BYTES));
  const text = start.toString(start[0] === 0xff ? 'utf16le' : 'utf8');
  const isNamedAsOurs = COPY.test(name) && !/\.(gz|zip|xz|zst|bz2)$/.test(name);
  // Many programs have a config.json.
  const isOurs = isNamedAsOurs && !/\/config\.json$/.test(name);
  return isOurs || OWN_CONTENTS.test(text) ? 'copy' : 'foreign';
}

/** A link is followed to a file anywhere, but to a folder only if that is one of the league's own. */
export function filesIn(folder: string, within = ''): FolderFile[] {
  return readdirSync(join(folder, within)).flatMap((entry): FolderFile[] => {
    const name = within ? `${within}/${entry}` : entry;
    const path = join(folder, name);
    const isOwn = OWN_FOLDER.test(name);
    try {
      const stats = PASSED_OVER.test(name) ? undefined : statSync(path, {throwIfNoEntry: false});
      if (stats?.isFile()) return [{path, kind: kindOf(path, name)}];
      const mayEnter = stats?.isDirectory() && (isOwn || !lstatSync(path).isSymbolicLink());
      return mayEnter && name.split('/').length < DEEPEST ? filesIn(folder, name) : [];
    } catch (error) {
      // A saved game can end meanwhile. Anything else of ours that cannot be read may hold the name.
      if (codeOf(error) !== 'ENOENT' && (isOwn || COPY.test(name))) throw error;
      return [];
    }
  });
}
