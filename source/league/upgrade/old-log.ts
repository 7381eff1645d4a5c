// Reads games.jsonl of format 1, whose lines have names, or of format 2, whose lines have ids.

import {isUtf8} from 'node:buffer';
import * as z from 'zod/mini';
import {Failure} from '../../core/failure.ts';
import {once} from '../../core/memoize.ts';
import {checkName, isBotName, levelNamed, unlabelled} from '../../core/players/players.ts';
import {count, printable} from '../../core/text/text.ts';
import {checkGame} from '../check-game.ts';
import {cachedKey, checkStoredName} from '../players/names.ts';
import * as players from '../players/players.ts';
import {addGameBetween, idForGame, rowFor} from '../recording.ts';
import {addHonour} from '../standings/honours.ts';
import type {Database} from '../storage/database.ts';
import {isObject, parseJson} from '../storage/json.ts';
import {refuseNewerFormat} from '../storage/schema.ts';
import type {IdOfName} from './old-files.ts';

const MOST_LINES_LISTED = 10;
const KINDS = 'ban unban unlink key erase void restore game player merge rename local honour season'.split(' ');

const eventShape = once(() => {
  // An id must be valid as a name too, since the id is shown in place of the name if its player's line is lost.
  const who = z.string().check(z.refine((text) => checkStoredName(text).ok));
  const [at, text, texts] = [z.iso.datetime({offset: true}), z.string(), z.array(z.string())];
  return z.discriminatedUnion('type', [
    z.object({type: z.literal('player'), id: who, name: who}),
    z.object({type: z.literal('merge'), from: who, into: who}),
    z.object({type: z.literal('rename'), from: who, to: who}),
    z.object({type: z.literal('local'), players: z.array(who)}),
    z.object({type: z.literal(['key', 'unlink']), player: who, fingerprint: text}),
    z.object({
      type: z.literal('honour'),
      ...{id: text, title: text, game: text, winner: who, entrants: z.int(), wonAt: at},
      ...{decidedBy: z.optional(texts), tableGames: z.optional(texts)},
    }),
    z.object({type: z.literal('season'), name: text, at}),
    z.object({type: z.literal(['void', 'restore']), games: texts}),
    z.object({type: z.literal('ban'), player: who, digests: texts, reason: z.optional(text)}),
    z.object({type: z.literal(['unban', 'erase']), player: who}),
  ]);
});

type Event = z.infer<ReturnType<typeof eventShape>>;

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

/** Applies each line of an old log to the database, in order. */
export class OldLog {
  readonly #db: Database;
  readonly #format: 1 | 2;
  /** Whether each game is void. Applied at the end, since a void's line may come before its game's line. */
  readonly #voids = new Map<string, boolean>();
  /** The player's id for each name that a rename of format 1 replaced, by the old name's key. */
  readonly #renamed = new Map<string, string>();

  constructor(db: Database, format: 1 | 2) {
    this.#db = db;
    this.#format = format;
  }

  /** Returns a notice that lists the damaged lines, if there are any. */
  import(log: Buffer, path: string): string[] {
    const lost: string[] = [];
    let number = 0;
    for (const line of linesOf(log)) {
      const [text, stored] = [String(line), parseJson(String(line))];
      number++;
      if (isObject(stored)) refuseNewerFormat(stored.format, path);
      if (text.trim() === '' || (isObject(stored) && this.#apply(stored))) continue;
      const start = /"type":\s*"(\w+)/.exec(text)?.[1];
      const kind = KINDS.find((each) => start && each.startsWith(start));
      lost.push(`line ${number} (${kind ? `type "${kind}"` : 'of unknown type, which may be a ban'})`);
    }
    for (const [id, isVoid] of this.#voids)
      this.#db.run('UPDATE games SET is_void = ? WHERE id = ?', Number(isVoid), id);
    if (lost.length === 0) return [];
    // A lost ban, unlink or erase is always listed, so that the host can repeat it.
    const listed = lost.filter((line, at) => at < MOST_LINES_LISTED || /"(ban|unlink|erase)"/.test(line));
    const which = listed.join(', ') + (listed.length < lost.length ? ', ...' : '');
    return [
      `The old games.jsonl had ${count(lost.length, 'damaged line')}, which could not be carried over: ${which}.`,
    ];
  }

  /** Follows renames too, since a window that was open during a rename kept writing the old name in other files. */
  readonly idOfName: IdOfName = (typed, orNew) => {
    const [db, name] = [this.#db, asPerson(typed)];
    const known = players.holderOf(db, name) ?? players.playerWithId(db, this.#renamed.get(cachedKey(name)) ?? '');
    return known?.id ?? (orNew && checkName(name).ok ? players.mention(db, name) : undefined);
  };

  /** False for a line that is damaged. */
  #apply(stored: Record<string, unknown>): boolean {
    if (stored.type === undefined) return stored.format === this.#format;
    if (stored.type === 'game') return this.#addGame(stored);
    const fields = this.#format === 1 ? {...stored, players: stored.names, player: stored.name} : stored;
    const event = eventShape().safeParse(fields).data;
    if (event) this.#applyEvent(event);
    return event !== undefined;
  }

  #addGame(stored: unknown): boolean {
    const [db, checked] = [this.#db, checkGame(stored)];
    if (!checked.ok) return false;
    const [row, [first, second]] = [rowFor(checked.value), checked.value.game.players];
    if (db.value('SELECT 1 FROM games WHERE id = ?', row.id)) return true;
    const idOf = (who: string): string => (this.#format === 1 ? idForGame(db, asPerson(who), row) : this.#id(who));
    addGameBetween(db, row, [idOf(first), idOf(second)]);
    return true;
  }

  /** The database's id for an id in a log of format 2. If the player's line was lost, the id is also their name. */
  #id(id: string): string {
    const db = this.#db;
    if (players.playerWithId(db, id)) return id;
    return /^[\da-f]{12}$/.test(id) || levelNamed(id) ? players.addPlayer(db, id, id) : players.mention(db, id);
  }

  /** The id of the player that a line means now, after any merge. */
  #mentioned(who: string): string {
    return this.#format === 1
      ? players.mention(this.#db, asPerson(who))
      : (players.playerWithId(this.#db, this.#id(who))?.id ?? who);
  }

  /** Like `#mentioned`, but also reserves the player's name. */
  readonly #enrolled = (who: string): string =>
    this.#format === 1 ? players.enrol(this.#db, asPerson(who)) : players.holdName(this.#db, this.#mentioned(who));

  #merge(from: string, into: string): void {
    if (from !== into) players.mergePlayers(this.#db, from, into);
  }

  #applyEvent(event: Event): void {
    const db = this.#db;
    const player = 'player' in event ? this.#enrolled(event.player) : '';
    switch (event.type) {
      case 'player':
        return players.setName(db, this.#id(event.id), event.name);
      case 'merge':
        return this.#merge(this.#enrolled(event.from), this.#enrolled(event.into));
      case 'rename': {
        const [id, name] = [this.#enrolled(event.from), asPerson(event.to)];
        this.#renamed.set(cachedKey(asPerson(event.from)), id);
        return (players.playerNamed(db, name)?.id ?? id) === id
          ? players.setName(db, id, name)
          : this.#merge(id, players.enrol(db, name));
      }
      case 'local':
        return players.notePlayedHere(db, event.players.map(this.#enrolled));
      case 'key':
        return players.addKey(db, player, event.fingerprint);
      case 'honour':
        return addHonour(db, {...event, winner: this.#mentioned(event.winner)});
      case 'season':
        return void db.run('INSERT INTO seasons (name, starts_at) VALUES (?, ?)', event.name, Date.parse(event.at));
      case 'void':
      case 'restore':
        for (const id of event.games) this.#voids.set(id, event.type === 'void');
        return;
      case 'unlink':
        return void db.run('DELETE FROM keys WHERE fingerprint = ? AND player = ?', event.fingerprint, player);
      case 'ban':
        return players.addBan(db, player, event.reason, event.digests);
      case 'unban':
        return players.liftBan(db, player);
      case 'erase':
        return void db.run('UPDATE players SET is_erased = 1, played_here = NULL WHERE id = ?', player);
    }
  }
}
