import * as z from 'zod/mini';
import {once} from '../../core/once.ts';
import {isBotName, unlabelled} from '../../core/players.ts';
import {forEachSeat} from '../../games/rules.ts';
import {type CheckedGame, checkGame, winningSeatOf} from '../check-game.ts';
import {enrol, gameEntries} from '../players/enrol.ts';
import {checkStoredName, keyOf} from '../players/names.ts';
import {Ledger} from '../standings/ledger.ts';
import {sizeOf} from '../storage/disk.ts';
import {checkEvent, type Entry, HEADING, lineFor} from '../storage/entries.ts';
import {isObject, parseJson, refuseNewerFormat} from '../storage/format.ts';
import {GameIndex} from '../storage/game-index.ts';
import {advance, LOG_START, scanLines} from '../storage/log.ts';
import {emptySummary} from '../storage/summary.ts';

const eventShape = once(() => {
  const name = z.string().check(z.refine((text) => checkStoredName(text).ok));
  return z.discriminatedUnion('type', [
    z.object({type: z.literal('local'), names: z.array(name)}),
    z.object({type: z.literal('key'), name, fingerprint: z.string()}),
    z.object({type: z.literal('rename'), from: name, to: name}),
    z.looseObject({type: z.literal('honour'), winner: name}),
  ]);
});

interface Rename {
  readonly from: string;
  readonly to: string;
}

const nameAfter = (name: string, renames: readonly Rename[]): string =>
  renames.reduce((current, {from, to}) => (keyOf(current) === keyOf(from) ? to : current), name);

/** Format 1 had no bots, and let a person take such a name. They are renamed, so as to keep their place in the table. */
function namesLikeBots(line: Buffer): string[] {
  const stored = line.includes(')"') ? parseJson(String(line).trim()) : undefined;
  const fields = isObject(stored) ? [stored.players, stored.names, stored.name, stored.to].flat() : [];
  return fields.filter((name): name is string => typeof name === 'string' && isBotName(name));
}

/** Two opponents who were merged keep their two names in the games that they shared, which become practice. */
function gameAfter({game, final}: CheckedGame, renames: readonly Rename[]): CheckedGame {
  let {players, rated} = game;
  for (const rename of renames) {
    const after = forEachSeat((seat) => nameAfter(players[seat], [rename]));
    if (keyOf(after[0]) === keyOf(after[1])) rated = false;
    else players = after;
  }
  const seat = winningSeatOf(game);
  return {game: {...game, players, rated, winner: seat === undefined ? null : players[seat]}, final};
}

/**
 * Turns a log of format 1 into one of format 2. There a player was a name, and a rename changed the meaning of every
 * line above it. So each line is read under the names that it ends up with, and those names are given ids.
 */
export class LogConversion {
  readonly ledger = new Ledger(emptySummary(), new GameIndex());
  readonly #write: (bytes: Buffer) => void;
  readonly #renames: Rename[] = [];
  #renamesPassed = 0;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
    this.#put(Buffer.from(HEADING));
  }

  read(path: string, showLife: () => void): void {
    const labelled = new Set<string>();
    scanLines(path, LOG_START, sizeOf(path), ({bytes}) => {
      for (const name of namesLikeBots(bytes)) labelled.add(name);
      const event = bytes.includes('"rename"')
        ? eventShape().safeParse(parseJson(String(bytes).trim())).data
        : undefined;
      if (event?.type === 'rename') this.#renames.push(event);
    });
    this.#renames.push(...[...labelled].map((from) => ({from, to: `${unlabelled(from)} [bot]`})));
    let lines = 0;
    scanLines(path, LOG_START, sizeOf(path), ({bytes}) => {
      if (lines++ % 500 === 0) showLife();
      const text = String(bytes).trim();
      const stored = parseJson(text);
      refuseNewerFormat(stored, path);
      if (text === '' || (isObject(stored) && this.#convert(stored))) return;
      this.ledger.noteDamage(bytes);
      this.#put(Buffer.concat([bytes, Buffer.from('\n')]));
    });
    this.ledger.settle(showLife);
  }

  /** For a name in another file. A window that was open during a rename went on writing the old one. */
  idOf(name: string): string | undefined {
    const at = this.#renames.findLastIndex(({from}) => keyOf(from) === keyOf(name));
    const holder =
      this.ledger.holder(name) ?? (at < 0 ? undefined : this.ledger.holder(nameAfter(name, this.#renames.slice(at))));
    return holder?.id;
  }

  enrol(name: string, use: 'claim' | 'mention'): string {
    const {id, entries} = enrol(this.ledger, name, use);
    this.#add(...entries);
    return id;
  }

  /** False for a line that is damaged. */
  #convert(stored: Record<string, unknown>): boolean {
    if (stored.type === undefined) return stored.format === 1;
    const toCome = this.#renames.slice(this.#renamesPassed);
    if (stored.type === 'game') {
      const checked = checkGame(stored);
      if (checked.ok && !this.ledger.index.find(checked.value.game.id)) {
        this.#add(...gameEntries(this.ledger, gameAfter(checked.value, toCome)));
      }
      return checked.ok;
    }
    const event = eventShape().safeParse(stored).data;
    const claim = (name: string): string => this.enrol(nameAfter(name, toCome), 'claim');
    switch (event?.type) {
      case 'local':
        this.#add({type: 'local', players: event.names.map(claim)});
        return true;
      case 'key':
        this.#add({type: 'key', player: claim(event.name), fingerprint: event.fingerprint});
        return true;
      case 'rename':
        this.#renamesPassed++;
        return true;
      case 'honour': {
        const honour = checkEvent({...event, winner: this.enrol(nameAfter(event.winner, toCome), 'mention')});
        if (honour) this.#add(honour);
        return honour !== undefined;
      }
      default:
        return false;
    }
  }

  #add(...entries: readonly Entry[]): void {
    for (const entry of entries) {
      const bytes = Buffer.from(`${lineFor(entry)}\n`);
      this.ledger.add(entry, {offset: this.ledger.summary.log.bytes, bytes: bytes.subarray(0, -1)});
      this.#put(bytes);
    }
  }

  #put(bytes: Buffer): void {
    this.#write(bytes);
    this.ledger.summary.log = advance(this.ledger.summary.log, bytes);
  }
}
