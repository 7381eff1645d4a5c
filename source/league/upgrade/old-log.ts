// Reads games.jsonl of format 1, whose lines have names, or of format 2, whose lines have ids.

import {isUtf8} from 'node:buffer';
import * as z from 'zod/mini';
import {checkName, isBotName, levelNamed, nameKey, unlabelled} from '../../core/players/players.ts';
import {Failure} from '../../core/result.ts';
import {count, printable} from '../../core/text/text.ts';
import {checkGame} from '../check-game.ts';
import {addGameBetween, idForGame, rowFor} from '../finished-games.ts';
import {checkStoredName} from '../players/names.ts';
import * as players from '../players/players.ts';
import {addHonour} from '../standings/honours.ts';
import type {Database} from '../storage/database.ts';
import {isObject, parseJson} from '../storage/json.ts';
import {refuseNewerFormat} from '../storage/schema.ts';
import type {IdOfName} from './old-files.ts';

const MOST_LINES_LISTED = 10;

/** Format 1 let a person's name end in "(bot)". That person is renamed, so that they stay in the people's table. */
const asPerson = (name: string): string => (isBotName(name) ? `${unlabelled(name)} [bot]` : name);

function* linesOf(log: Buffer): Generator<Buffer> {
  for (let start = 0, end = 0; start < log.length; start = end) {
    end = log.indexOf('\n', start) + 1 || log.length;
    yield log.subarray(start, end);
  }
}

/** Refuses a log saved in a code page, which would garble names. A line that is not JSON is merely damaged. */
export function refuseOtherEncoding(log: Buffer, path: string): void {
  const at = isUtf8(log) ? -1 : [...linesOf(log)].findIndex((line) => !isUtf8(line) && parseJson(String(line)));
  if (at < 0) return;
  throw new Failure(printable(`Line ${at + 1} of ${path} is not UTF-8. Save it as UTF-8. Nothing was changed.`));
}

/** Applies one line to the database. Returns false for a line that is damaged. */
type Reader = (stored: Record<string, unknown>) => boolean;

function reader<Shape extends z.core.$ZodShape>(
  fields: Shape,
  apply: (line: z.infer<z.ZodMiniObject<Shape>>) => void,
): Reader {
  const shape = z.object(fields);
  return (stored) => {
    const {success, data} = shape.safeParse(stored);
    if (success) apply(data);
    return success;
  };
}

function noticeOf(lost: readonly string[]): string[] {
  // A lost ban, unlink or erase is always listed, so that the host can repeat it.
  const listed = lost.filter((line, at) => at < MOST_LINES_LISTED || /"(ban|unlink|erase)"/.test(line));
  const which = listed.join(', ') + (listed.length < lost.length ? ', ...' : '');
  const notice = `The old games.jsonl had ${count(lost.length, 'damaged line')}, which could not be carried over: ${which}.`;
  return lost.length > 0 ? [notice] : [];
}

/** Applies each line of an old log to the database, in order. */
export function importLog(db: Database, format: 1 | 2, log: Buffer, path: string) {
  /** Whether each game is void. Applied at the end, since a void's line may come before its game's line. */
  const voids = new Map<string, boolean>();
  /** The player's id for each name that a rename of format 1 replaced, by the old name's key. */
  const renamed = new Map<string, string>();

  /** The database's id for an id in a log of format 2. If the player's line was lost, the id is also their name. */
  function storedId(id: string): string {
    if (players.playerWithId(db, id)) return id;
    return /^[\da-f]{12}$/.test(id) || levelNamed(id) ? players.addPlayer(db, id, id) : players.mention(db, id);
  }

  /** The id of the player that a line means now, after any merge. */
  const mentioned = (who: string): string =>
    format === 1 ? players.mention(db, asPerson(who)) : (players.playerWithId(db, storedId(who))?.id ?? who);

  /** Like `mentioned`, but also reserves the player's name. */
  const enrolled = (who: string): string =>
    format === 1 ? players.enrol(db, asPerson(who)) : players.holdName(db, mentioned(who));

  // An id must be valid as a name too, since the id is shown in place of the name if its player's line is lost.
  const who = z.string().check(z.refine((text) => checkStoredName(text).ok));
  const [at, text, texts] = [z.iso.datetime({offset: true}), z.string(), z.array(z.string())];
  const voiding = (isVoid: boolean): Reader =>
    reader({games: texts}, ({games}) => {
      for (const id of games) voids.set(id, isVoid);
    });
  /** By the line's type. A type that is cut short is reported as the first of these that it could be. */
  const readers: Readonly<Record<string, Reader>> = {
    ban: reader({player: who, digests: texts, reason: z.optional(text)}, ({player, reason, digests}) =>
      players.addBan(db, enrolled(player), reason, digests),
    ),
    unban: reader({player: who}, ({player}) => players.liftBan(db, enrolled(player))),
    unlink: reader({player: who, fingerprint: text}, ({player, fingerprint}) =>
      db.run('DELETE FROM keys WHERE fingerprint = ? AND player = ?', fingerprint, enrolled(player)),
    ),
    key: reader({player: who, fingerprint: text}, (key) => players.addKey(db, enrolled(key.player), key.fingerprint)),
    erase: reader({player: who}, ({player}) =>
      db.run('UPDATE players SET is_erased = 1, played_here = NULL WHERE id = ?', enrolled(player)),
    ),
    void: voiding(true),
    restore: voiding(false),
    game(stored) {
      const checked = checkGame(stored);
      if (!checked.ok) return false;
      const row = rowFor(checked.value);
      const [first, second] = checked.value.game.players;
      const idOf = (who: string): string => (format === 1 ? idForGame(db, asPerson(who), row) : storedId(who));
      if (!db.value('SELECT 1 FROM games WHERE id = ?', row.id)) addGameBetween(db, row, [idOf(first), idOf(second)]);
      return true;
    },
    player: reader({id: who, name: who}, ({id, name}) => players.setName(db, storedId(id), name)),
    merge: reader({from: who, into: who}, (line) => {
      const [from, into] = [enrolled(line.from), enrolled(line.into)];
      if (from !== into) players.mergePlayers(db, from, into);
    }),
    rename: reader({from: who, to: who}, ({from, to}) => {
      const id = enrolled(from);
      renamed.set(nameKey(asPerson(from)), id);
      players.renameOrMerge(db, id, asPerson(to));
    }),
    local: reader({players: z.array(who)}, (line) => players.notePlayedHere(db, line.players.map(enrolled))),
    honour: reader(
      {
        ...{id: text, title: text, game: text, winner: who, entrants: z.int(), wonAt: at},
        ...{decidedBy: z.optional(texts), tableGames: z.optional(texts)},
      },
      (honour) => addHonour(db, {...honour, winner: mentioned(honour.winner)}),
    ),
    season: reader({name: text, at}, ({name, at}) =>
      db.run('INSERT INTO seasons (name, starts_at) VALUES (?, ?)', name, Date.parse(at)),
    ),
  };
  const types = Object.keys(readers);

  const apply: Reader = (stored) => {
    if (stored.type === undefined) return stored.format === format;
    const isOldEvent = format === 1 && stored.type !== 'game';
    const read = readers[types.find((type) => type === stored.type) ?? ''];
    return read?.(isOldEvent ? {...stored, players: stored.names, player: stored.name} : stored) ?? false;
  };

  const lost: string[] = [];
  let number = 0;
  for (const line of linesOf(log)) {
    const stored = parseJson(String(line));
    number++;
    if (isObject(stored)) refuseNewerFormat(stored.format, path);
    if (isObject(stored) ? apply(stored) : String(line).trim() === '') continue;
    const start = /"type":\s*"(\w+)/.exec(String(line))?.[1];
    const type = types.find((each) => start && each.startsWith(start));
    lost.push(`line ${number} (${type ? `type "${type}"` : 'of unknown type, which may be a ban'})`);
  }
  for (const [id, isVoid] of voids) db.run('UPDATE games SET is_void = ? WHERE id = ?', Number(isVoid), id);

  /** Follows renames too, since a window that was open during a rename kept writing the old name in other files. */
  const idOfName: IdOfName = (typed, orNew) => {
    const name = asPerson(typed);
    const known = players.holderOf(db, name) ?? players.playerWithId(db, renamed.get(nameKey(name)) ?? '');
    return known?.id ?? (orNew && checkName(name).ok ? players.mention(db, name) : undefined);
  };
  return {notices: noticeOf(lost), idOfName};
}
