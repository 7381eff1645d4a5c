import {crc32} from 'node:zlib';
import {isBotName} from '../../core/players.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {forEachSeat, otherSeat, SEATS, type Seat} from '../../games/rules.ts';
import {type CheckedGame, winningSeatOf} from '../check-game.ts';
import type {Streak} from '../league.ts';
import {Roster} from '../players/roster.ts';
import type {Entry} from '../storage/entries.ts';
import {compareMoments, type GameIndex, hashOfId, type IndexRow} from '../storage/game-index.ts';
import {type LogLine, placeOf} from '../storage/log.ts';
import type {Results, Summary} from '../storage/summary.ts';
import {fixedStrength, NEWCOMER, rate, strengthAt} from './ratings.ts';

export const FORM_GAMES = 5;
const SCORES = {W: 1, D: 0.5, L: 0};
export const COUNTED_AS = {W: 'won', D: 'drawn', L: 'lost'} as const;

export const resultFor = ({winner}: IndexRow, seat: Seat): Streak['result'] =>
  winner === undefined ? 'D' : winner === seat ? 'W' : 'L';

/** Adds up the log, entry by entry. The sum depends on when games ended, never on the order in which they arrived. */
export class Ledger extends Roster {
  readonly index: GameIndex;
  /** While the log is added up afresh: which games the host has voided or restored, and the lines that say so. */
  readonly voids = {byId: new Map<string, boolean>(), lines: new Set<string>()};
  #inOrder = true;

  constructor(summary: Summary, index: GameIndex) {
    super(summary);
    this.index = index;
  }

  /** A game must not be held already. Call `settle` after the last entry. */
  add(entry: Entry, line: LogLine): void {
    const {summary} = this;
    switch (entry.type) {
      case 'game':
        this.#addGame(entry, line);
        break;
      case 'player':
        this.setName(entry.id, entry.name);
        break;
      case 'merge':
        this.#claim(entry.into);
        break;
      case 'local': {
        const numbers = entry.players.map((id) => this.#claim(id));
        summary.recent = [...new Set([...numbers, ...summary.recent])];
        break;
      }
      case 'key':
        for (const player of summary.players) player.keys = player.keys.filter((key) => key !== entry.fingerprint);
        this.at(this.#claim(entry.player)).keys.push(entry.fingerprint);
        summary.accessChanges = (summary.accessChanges ?? 0) + 1;
        break;
      case 'unlink':
      case 'ban':
      case 'unban':
      case 'erase':
        this.#restrict(entry);
        break;
      case 'season':
        summary.seasons = [...(summary.seasons ?? []), {name: entry.name, from: Date.parse(entry.at)}];
        break;
      case 'honour': {
        const {type: _, ...honour} = entry;
        if (summary.honours.some(({id}) => id === honour.id)) break;
        summary.honours.push({...honour, winner: this.enter(this.survivorOf(honour.winner))});
        break;
      }
    }
  }

  noteDamage(line: Buffer): void {
    this.summary.damagedLines.push(crc32(line));
  }

  /** If a game arrived after a later one, puts it in its place and works out the standings again. */
  settle(showLife: () => void = () => {}): void {
    if (this.#inOrder) return;
    this.index.sort();
    for (const player of this.summary.players) Object.assign(player, {form: '', standings: {}});
    for (let number = 0; number < this.index.length; number++) {
      if (number % 10_000 === 0) showLife();
      this.#score(number);
    }
    this.#inOrder = true;
  }

  gameOf(row: IndexRow): string {
    return this.summary.catalogue[row.game] ?? '';
  }

  #restrict(entry: Entry & {type: 'unlink' | 'ban' | 'unban' | 'erase'}): void {
    const number = this.#claim(entry.player);
    const player = this.at(number);
    this.summary.accessChanges = (this.summary.accessChanges ?? 0) + 1;
    if (entry.type === 'unlink') player.keys = player.keys.filter((key) => key !== entry.fingerprint);
    if (entry.type === 'unban') player.ban = undefined;
    if (entry.type === 'ban') {
      player.ban = {digests: [...(player.ban?.digests ?? []), ...entry.digests], reason: entry.reason};
    }
    if (entry.type === 'erase') {
      player.isErased = true;
      this.summary.erasures = (this.summary.erasures ?? 0) + 1;
      this.summary.recent = this.summary.recent.filter((each) => each !== number);
    }
  }

  #addGame(checked: CheckedGame, line: LogLine): void {
    const {game} = checked;
    const [time, hash] = [Date.parse(game.endedAt), hashOfId(game.id)];
    const survivors = forEachSeat((seat) => this.survivorOf(game.players[seat]));
    // Nobody plays against themselves, so a game between two who were merged stays theirs, as practice.
    const areMerged = survivors[0] === survivors[1];
    const [ids, rated] = [areMerged ? game.players : survivors, game.rated && !areMerged];
    const isVoid = this.voids.byId.get(game.id) ?? game.void;
    const row: IndexRow = {
      time,
      hash,
      place: placeOf(line),
      game: this.summary.catalogue.indexOf(game.game),
      players: forEachSeat((seat) => (rated ? this.#claim(ids[seat]) : this.enter(ids[seat]))),
      winner: winningSeatOf(game),
      rated: rated && !isVoid,
      isVoid,
    };
    if (isVoid) this.summary.hasVoids = true;
    const latest = this.index.latest();
    if (latest && compareMoments(row, latest) < 0) this.#inOrder = false;
    this.index.add(row);
    if (this.#inOrder) this.#score(this.index.length - 1);
    if (!rated) return;
    if (!isVoid && !this.#hasBot(row)) this.#addFigures(checked, row);
    for (const player of row.players.map((number) => this.at(number))) {
      if (!player.firstRated || compareMoments(row, player.firstRated) < 0) player.firstRated = {time, hash};
    }
  }

  /** A game with a bot in it counts for the bots alone. */
  countsFor(row: IndexRow, seat: Seat): boolean {
    return row.rated && (!this.#hasBot(row) || isBotName(this.at(row.players[seat]).name));
  }

  #hasBot({players}: IndexRow): boolean {
    return players.some((number) => isBotName(this.at(number).name));
  }

  #claim(id: string): number {
    const number = this.enter(this.survivorOf(id));
    if (!this.at(number).holdsName) this.summary.nameChanges++;
    this.at(number).holdsName = true;
    return number;
  }

  #score(number: number): void {
    const row = this.index.row(number);
    if (!row.rated) return;
    const game = this.gameOf(row);
    const held = forEachSeat((seat) => this.at(row.players[seat]).standings[game]?.strength ?? NEWCOMER);
    const fixed = forEachSeat((seat) => fixedStrength(this.at(row.players[seat]).name, game));
    const before = forEachSeat((seat) => fixed[seat] ?? strengthAt(held[seat], row.time));
    for (const seat of SEATS) {
      if (!this.countsFor(row, seat)) continue;
      const result = resultFor(row, seat);
      const side = this.#resultsOf(row.players[seat], game);
      side[COUNTED_AS[result]]++;
      side.strength = fixed[seat] ?? {
        ...rate(before[seat], [[before[otherSeat(seat)], SCORES[result]]]),
        ratedAt: row.time,
      };
      for (const kept of [side, this.at(row.players[seat])]) kept.form = (kept.form + result).slice(-FORM_GAMES);
      this.index.setRatingAfter(number, seat, side.strength);
    }
  }

  #resultsOf(player: number, game: string): Results {
    const {standings} = this.at(player);
    standings[game] ??= {won: 0, drawn: 0, lost: 0, form: '', strength: NEWCOMER};
    return standings[game];
  }

  #addFigures({game: {id: gameId, game}, final}: CheckedGame, row: IndexRow): void {
    const {records} = this.summary;
    const {feats, career} = gameWithId(game);
    for (const {title, seat, merit, figure} of feats(final)) {
      const at = records.findIndex((record) => record.game === game && record.title === title);
      const held = records[at];
      if (held && (merit - held.merit || compareMoments(held, row)) <= 0) continue;
      const record = {game, title, merit, figure, holder: row.players[seat], gameId, time: row.time, hash: row.hash};
      records[held ? at : records.length] = record;
    }
    if (!career) return;
    for (const seat of SEATS) {
      const {careers} = this.at(row.players[seat]);
      careers[game] = career.add(careers[game] ?? {}, final, seat);
    }
  }
}
