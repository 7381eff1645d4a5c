import {isBotName} from '../../core/players/players.ts';
import {games} from '../../games/catalogue.ts';
import {forEachSeat, otherSeat, type Seat} from '../../games/rules.ts';
import type {Feat} from '../../games/stats.ts';
import type {Streak} from '../league.ts';
import type {Database} from '../storage/database.ts';
import {NEW_REVISION} from '../storage/schema.ts';
import {fixedStrength, NEWCOMER, rate, type Strength, strengthAt} from './ratings.ts';

export const FORM_GAMES = 5;
/** Stands for the game in a row of the overall table. */
export const OVERALL = '';
const COUNTED_AS = {W: 'won', D: 'drawn', L: 'lost'} as const;
const SCORES = {W: 1, D: 0.5, L: 0};

export const resultLetter = (winner: Seat | null, seat: Seat): Streak['result'] =>
  winner === null ? 'D' : winner === seat ? 'W' : 'L';

/** A game with a bot in it counts for the bots alone. */
export const countsFor = (isBot: boolean, isAgainstBot: boolean): boolean => isBot || !isAgainstBot;

/** One player's results at one game in one season, and their rating after the last of them. */
export interface StandingRow {
  readonly player: string;
  readonly game: string;
  readonly season: number;
  won: number;
  drawn: number;
  lost: number;
  form: string;
  rating: number;
  deviation: number;
  volatility: number;
  rated_at: number | null;
}

export const strengthIn = (row: Omit<StandingRow, 'player' | 'season'>): Strength => ({
  rating: row.rating,
  deviation: row.deviation,
  volatility: row.volatility,
  ratedAt: row.rated_at ?? undefined,
});

/** A candidate for a league record, as it is stored in the game's row. */
export type StoredFeat = [title: string, seat: Seat, merit: number, figure: string];

interface Changeable {
  readonly id: string;
  readonly first: string;
  readonly second: string;
  readonly is_void: number;
}

/** Returns a game as it will be once a change is stored, or undefined if the change makes the game practice. */
type Preview = (game: Changeable) => Changeable | undefined;

type RatedGame = [
  ...[id: string, first: string, second: string, isVoid: number, number: number, game: string],
  ...[winner: Seat | null, time: number, feats: string, firstRating: number | null, secondRating: number | null],
];

const RATED_GAMES = `
  SELECT id, first, second, is_void, number, game, winner, ended_at, feats, first_rating, second_rating
  FROM games LEFT JOIN ratings ON game_number = number WHERE rated AND`;

type RecordRow = Feat & {readonly game: string; readonly number: number};

interface Side {
  readonly id: string;
  readonly isBot: boolean;
  /** The fixed strength at each game, if the player is one of the computer's levels. */
  readonly fixed: ReadonlyMap<string, Strength | undefined>;
  /** The row of the player's latest season, by game. */
  readonly rows: Map<string, StandingRow>;
}

/** Adds games up in memory, in the order in which they ended, and then stores the standings, ratings and records. */
class Tally {
  readonly #db: Database;
  /** Whether the tally starts from nothing, in place of the stored standings. */
  readonly #isFromStart: boolean;
  readonly #seasons: readonly number[];
  readonly #sides = new Map<string, Side>();
  readonly #rows = new Set<StandingRow>();
  readonly #ratings: [game: number, first: number, second: number][] = [];
  /** By game and title. */
  readonly #records = new Map<string, RecordRow>();

  constructor(db: Database, {fromStart}: {fromStart: boolean}) {
    this.#db = db;
    this.#isFromStart = fromStart;
    this.#seasons = db.column('SELECT starts_at FROM seasons ORDER BY number');
  }

  addUpTo(last: number, preview?: Preview): this {
    // The unary plus stops SQLite from searching by `number`, so it uses the index by time and need not sort.
    const sql = `${RATED_GAMES} +number <= ? ORDER BY ended_at, tie_break`;
    this.#db.each<RatedGame>(sql, [last], (game) => this.#add(game, preview));
    return this;
  }

  /** Adds the games stored after game `last`. They are in order of time: a game out of order causes a `rateAll`. */
  addAfter(last: number): this {
    this.#db.each<RatedGame>(`${RATED_GAMES} number > ? ORDER BY number`, [last], (game) => this.#add(game));
    return this;
  }

  save(): void {
    const db = this.#db;
    if (this.#isFromStart) {
      db.run('DELETE FROM standings');
      db.run('DELETE FROM records');
      const revisions = `revision = ${NEW_REVISION}, ratings_revision = ${NEW_REVISION}`;
      db.run(`UPDATE league SET ${revisions}, level_ratings = ?`, levelRatings());
    }
    for (const {player, game, season, won, drawn, lost, form, rating, deviation, volatility, rated_at} of this.#rows) {
      const values = [player, game, season, won, drawn, lost, form, rating, deviation, volatility, rated_at];
      db.run('INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
    }
    for (const ratings of this.#ratings) db.run('INSERT OR REPLACE INTO ratings VALUES (?, ?, ?)', ...ratings);
    const keepBest = `INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6)
      ON CONFLICT DO UPDATE SET (merit, figure, game_number, seat) = (?3, ?4, ?5, ?6) WHERE ?3 > merit`;
    for (const {game, title, merit, figure, number, seat} of this.#records.values()) {
      db.run(keepBest, game, title, merit, figure, number, seat);
    }
  }

  #add(stored: RatedGame, preview: Preview = (same) => same): void {
    const [id, first, second, is_void, number, game, winner, time, feats, firstRating, secondRating] = stored;
    const now = preview({id, first, second, is_void});
    if (!now || now.is_void) return;
    const sides = [this.#side(now.first), this.#side(now.second)] as const;
    const before = forEachSeat((seat) => {
      const row = sides[seat].rows.get(game);
      return sides[seat].fixed.get(game) ?? (row ? strengthAt(strengthIn(row), time) : NEWCOMER);
    });
    const season = this.#seasons.findLast((start) => start <= time) ?? Number.NEGATIVE_INFINITY;
    const after = forEachSeat((seat) => {
      const [side, result] = [sides[seat], resultLetter(winner, seat)];
      if (!countsFor(side.isBot, sides[otherSeat(seat)].isBot)) return 0;
      this.#count(side, OVERALL, season, result);
      const [row, fixed] = [this.#count(side, game, season, result), side.fixed.get(game)];
      Object.assign(row, fixed ?? rate(before[seat], [[before[otherSeat(seat)], SCORES[result]]]));
      row.rated_at = fixed ? null : time;
      return Math.round(row.rating);
    });
    if (after[0] !== firstRating || after[1] !== secondRating) this.#ratings.push([number, ...after]);
    if (sides[0].isBot || sides[1].isBot) return;
    for (const [title, seat, merit, figure] of JSON.parse(feats) as StoredFeat[]) {
      const best = this.#records.get(game + title);
      if (!best || merit > best.merit) this.#records.set(game + title, {game, title, merit, figure, number, seat});
    }
  }

  #side(id: string): Side {
    const known = this.#sides.get(id);
    if (known) return known;
    const latest = 'SELECT *, max(season) FROM standings WHERE player = ? GROUP BY game';
    const rows = this.#isFromStart ? [] : this.#db.all<StandingRow>(latest, id);
    const name = this.#db.value<string>('SELECT name FROM players WHERE id = ?', id) ?? id;
    const fixed = new Map(games.map((game) => [game.id, fixedStrength(name, game.id)]));
    const side = {id, isBot: isBotName(name), fixed, rows: new Map(rows.map((row) => [row.game, row]))};
    this.#sides.set(id, side);
    return side;
  }

  #count({id: player, rows}: Side, game: string, season: number, result: Streak['result']): StandingRow {
    let row = rows.get(game);
    if (row?.season !== season) {
      row = {player, game, season, won: 0, drawn: 0, lost: 0, form: '', ...NEWCOMER, rated_at: null};
      rows.set(game, row);
    }
    row[COUNTED_AS[result]]++;
    row.form = (row.form + result).slice(-FORM_GAMES);
    this.#rows.add(row);
    return row;
  }
}

const levelRatings = (): string => JSON.stringify(games.map((game) => game.levels.map(({rating}) => rating)));

export const lastGameNumber = (db: Database): number => db.value<number>('SELECT max(number) FROM games') ?? 0;

/** Counts the game that has just been stored, which must be the latest to end. */
export const rateLatest = (db: Database): void =>
  new Tally(db, {fromStart: false}).addAfter(lastGameNumber(db) - 1).save();

/** Works out the standings from the first game. The caller is in a transaction. */
export const rateAll = (db: Database): void => new Tally(db, {fromStart: true}).addUpTo(lastGameNumber(db)).save();

/** Changes past games and rates every game again. Rating comes before the transaction, so no result waits for it. */
export function reviseGames<Value>(db: Database, change: () => Value, preview?: Preview): Value {
  const [revision, last] = [db.revision('ratings_revision'), lastGameNumber(db)];
  const tally = new Tally(db, {fromStart: true}).addUpTo(last, preview);
  return db.transact(() => {
    const value = change();
    // If another process has rated the games again meanwhile, the tally is out of date.
    if (db.revision('ratings_revision') === revision) tally.addAfter(last).save();
    else rateAll(db);
    return value;
  });
}

/** A release may change the ratings of the computer's levels, on which everyone else's ratings depend. */
export function rateAgainIfLevelsChanged(db: Database): void {
  if (db.value('SELECT level_ratings FROM league') !== levelRatings()) reviseGames(db, () => {});
}
