// Reads games.jsonl of format 1, whose lines have names, or of format 2, whose lines have ids.

import {isUtf8} from 'node:buffer';
import * as z from 'zod/mini';
import {Failure} from '../../core/failure.ts';
import {once} from '../../core/memoize.ts';
import {checkName, isBotName, levelNamed, unlabelled} from '../../core/players/players.ts';
import {count, printable} from '../../core/text/text.ts';
import {forEachSeat} from '../../games/rules.ts';
import {checkGame} from '../check-game.ts';
import {addBan, liftBan, logAction} from '../moderation/access.ts';
import {cachedKey, checkStoredName} from '../players/names.ts';
import {
  addKey,
  addPlayer,
  enrol,
  holderOf,
  holdName,
  mention,
  mergePlayers,
  notePlayedHere,
  playerNamed,
  playerWithId,
  setName,
} from '../players/players.ts';
import {addGameBetween, idForGame, rowFor} from '../recording.ts';
import {addHonour} from '../standings/honours.ts';
import type {Database} from '../storage/database.ts';
import {isObject, parseJson, refuseNewerFormat} from '../storage/format.ts';
import type {IdOfName} from './old-files.ts';

const MOST_LINES_LISTED = 10;
const KINDS = 'ban unban unlink key erase void restore game player merge rename local honour season'.split(' ');

const eventShape = once(() => {
  // An id passes for a name, since it is shown as one if its player's line is lost.
  const who = z.string().check(z.refine((text) => checkStoredName(text).ok));
  const [at, text, texts] = [z.iso.datetime({offset: true}), z.string(), z.array(z.string())];
  return z.discriminatedUnion('type', [
    z.object({type: z.literal('player'), id: who, name: who}),
    z.object({type: z.literal('merge'), from: who, into: who}),
    z.object({type: z.literal('rename'), from: who, to: who}),
    z.object({type: z.literal('local'), players: z.array(who)}),
    z.object({type: z.literal('key'), player: who, fingerprint: text}),
    z.object({
      type: z.literal('honour'),
      ...{id: text, title: text, game: text, winner: who, entrants: z.int(), wonAt: at},
      ...{decidedBy: z.optional(texts), tableGames: z.optional(texts)},
    }),
    z.object({type: z.literal('season'), name: text, at}),
    z.object({type: z.literal('void'), games: texts, at}),
    z.object({type: z.literal('restore'), games: texts, at}),
    z.object({type: z.literal('unlink'), player: who, fingerprint: text, at}),
    z.object({type: z.literal('ban'), player: who, digests: texts, reason: z.optional(text), at}),
    z.object({type: z.literal('unban'), player: who, at}),
    z.object({type: z.literal('erase'), player: who, at}),
  ]);
});

type Event = z.infer<ReturnType<typeof eventShape>>;

/** Format 1 had no bots, and let a person take such a name. They are renamed, so as to keep their place in the table. */
const asPerson = (name: string): string => (isBotName(name) ? `${unlabelled(name)} [bot]` : name);

function* linesOf(log: Buffer): Generator<Buffer> {
  for (let start = 0, end = 0; start < log.length; start = end) {
    end = log.indexOf('\n', start) + 1 || log.length;
    yield log.subarray(start, end);
  }
}

/** A log that was saved in a code page would change people's names. A torn line is not UTF-8 either, but is damage. */
export function refuseOtherEncoding(log: Buffer, path: string): void {
  const at = isUtf8(log) ? -1 : [...linesOf(log)].findIndex((line) => !isUtf8(line) && parseJson(String(line)));
  if (at < 0) return;
  throw new Failure(printable(`Line ${at + 1} of ${path} is not UTF-8. Save it as UTF-8. Nothing was changed.`));
}

/** Does to the database what each line of the log says, in order. */
export class OldLog {
  readonly #db: Database;
  readonly #format: 1 | 2;
  /** The last line about a game decides, wherever the game's own line is. */
  readonly #voids = new Map<string, boolean>();
  /** Where each name that format 1 renamed has gone, by its key. */
  readonly #renamed = new Map<string, string>();

  constructor(db: Database, format: 1 | 2) {
    this.#db = db;
    this.#format = format;
  }

  /** Gives a notice of the lines that are damaged, if there are any. */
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
    for (const [id, isVoid] of this.#voids) this.#db.run('UPDATE games SET is_void = ? WHERE id = ?', isVoid, id);
    if (lost.length === 0) return [];
    // What shuts somebody out is listed however many lines there are.
    const listed = lost.filter((line, at) => at < MOST_LINES_LISTED || /"(ban|unlink|erase)"/.test(line));
    const which = listed.join(', ') + (listed.length < lost.length ? ', ...' : '');
    return [
      `The old games.jsonl had ${count(lost.length, 'damaged line')}, which could not be carried over: ${which}.`,
    ];
  }

  /** A window that was open during a rename went on writing the old name in other files. */
  readonly idOfName: IdOfName = (typed, orNew) => {
    const [db, name] = [this.#db, asPerson(typed)];
    const known = holderOf(db, name) ?? playerWithId(db, this.#renamed.get(cachedKey(name)) ?? '');
    return known?.id ?? (orNew && checkName(name).ok ? mention(db, name) : undefined);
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
    const [row, {players}] = [rowFor(checked.value), checked.value.game];
    if (db.value('SELECT 1 FROM games WHERE id = ?', row.id)) return true;
    const idOf = (who: string): string => (this.#format === 1 ? idForGame(db, asPerson(who), row) : this.#id(who));
    addGameBetween(
      db,
      row,
      forEachSeat((seat) => idOf(players[seat])),
    );
    return true;
  }

  /** The id in the database for one of format 2. Where a player's own line was lost, it serves as their name. */
  #id(id: string): string {
    const db = this.#db;
    if (playerWithId(db, id)) return id;
    return /^[\da-f]{12}$/.test(id) || levelNamed(id) ? addPlayer(db, id, id) : mention(db, id);
  }

  /** The id of the player that a line means now, after any merge. */
  #player(who: string, {holdsName = true} = {}): string {
    const db = this.#db;
    if (this.#format === 1) return (holdsName ? enrol : mention)(db, asPerson(who));
    const id = playerWithId(db, this.#id(who))?.id ?? who;
    if (holdsName) holdName(db, id);
    return id;
  }

  #merge(from: string, into: string): void {
    if (from !== into) mergePlayers(this.#db, from, into);
  }

  #applyEvent(event: Event): void {
    const db = this.#db;
    const player = 'player' in event ? this.#player(event.player) : '';
    if ('at' in event && event.type !== 'season') {
      logAction(db, event.type, 'games' in event ? event.games.join(' ') : player, event.at);
    }
    switch (event.type) {
      case 'player':
        return setName(db, this.#id(event.id), event.name);
      case 'merge':
        return this.#merge(this.#player(event.from), this.#player(event.into));
      case 'rename': {
        const [id, name] = [this.#player(event.from), asPerson(event.to)];
        this.#renamed.set(cachedKey(asPerson(event.from)), id);
        return (playerNamed(db, name)?.id ?? id) === id ? setName(db, id, name) : this.#merge(id, enrol(db, name));
      }
      case 'local':
        return notePlayedHere(
          db,
          event.players.map((who) => this.#player(who)),
        );
      case 'key':
        return addKey(db, player, event.fingerprint);
      case 'honour':
        return addHonour(db, {...event, winner: this.#player(event.winner, {holdsName: false})});
      case 'season':
        return void db.run('INSERT INTO seasons (name, starts_at) VALUES (?, ?)', event.name, Date.parse(event.at));
      case 'void':
      case 'restore':
        for (const id of event.games) this.#voids.set(id, event.type === 'void');
        return;
      case 'unlink':
        return void db.run('DELETE FROM keys WHERE fingerprint = ? AND player = ?', event.fingerprint, player);
      case 'ban':
        return addBan(db, player, event.reason, event.digests);
      case 'unban':
        return liftBan(db, player);
      case 'erase':
        return void db.run('UPDATE players SET is_erased = 1, played_here = NULL WHERE id = ?', player);
    }
  }
}
