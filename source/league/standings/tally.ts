import {isBotName} from '../../core/players.ts';
import {games} from '../../games/catalogue.ts';
import type {Feat} from '../../games/game.ts';
import {forEachSeat, otherSeat, SEATS, type Seat} from '../../games/rules.ts';
import type {Streak} from '../league.ts';
import type {Database} from '../storage/database.ts';
import {NEW_REVISION} from '../storage/schema.ts';
import {fixedStrength, NEWCOMER, rate, type Strength, strengthAt} from './ratings.ts';

export const FORM_GAMES = 5;
/** Stands for the game in a row of the overall table. */
export const OVERALL = '';
export const COUNTED_AS = {W: 'won', D: 'drawn', L: 'lost'} as const;
const SCORES = {W: 1, D: 0.5, L: 0};

export const resultFor = (winner: Seat | null, seat: Seat): Streak['result'] =>
  winner === null ? 'D' : winner === seat ? 'W' : 'L';

/** A game with a bot in it counts for the bots alone. */
export const countsFor = (name: string, opponent: string): boolean => isBotName(name) || !isBotName(opponent);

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

export const strengthIn = ({
  rating,
  deviation,
  volatility,
  rated_at,
}: Omit<StandingRow, 'player' | 'season'>): Strength => ({
  rating,
  deviation,
  volatility,
  ratedAt: rated_at ?? undefined,
});

interface RatedGame {
  readonly number: number;
  readonly id: string;
  readonly game: string;
  readonly first: string;
  readonly second: string;
  readonly winner: Seat | null;
  readonly is_void: number;
  readonly ended_at: number;
  readonly feats: string;
  readonly first_rating: number | null;
  readonly second_rating: number | null;
}

/** How a game will be once a change is stored, or undefined if it will be practice. */
type Preview = (game: RatedGame) => RatedGame | undefined;

interface Side {
  readonly name: string;
  /** The row of their latest season, by game. */
  readonly rows: Map<string, StandingRow>;
}

const RATED_GAMES = `
  SELECT number, id, game, first, second, winner, is_void, ended_at, feats, first_rating, second_rating
  FROM games LEFT JOIN ratings ON game_number = number WHERE rated AND`;

/** Adds games up in memory, in the order in which they ended, and then stores the standings, ratings and records. */
class Tally {
  readonly #db: Database;
  /** From the first game, and not from the stored standings. */
  readonly #isFromStart: boolean;
  readonly #seasons: readonly number[];
  readonly #sides = new Map<string, Side>();
  readonly #rows = new Set<StandingRow>();
  readonly #ratings: [game: number, first: number, second: number][] = [];
  readonly #records = new Map<string, Feat & {game: string; number: number}>();

  constructor(db: Database, {fromStart}: {fromStart: boolean}) {
    this.#db = db;
    this.#isFromStart = fromStart;
    this.#seasons = db.column('SELECT starts_at FROM seasons ORDER BY number');
  }

  addUpTo(last: number, preview: Preview = (game) => game): void {
    // The plus keeps SQLite to the index by time, so that it has nothing to sort.
    const sql = `${RATED_GAMES} +number <= ? ORDER BY ended_at, tie_break`;
    this.#db.each<RatedGame>(sql, [last], (game) => this.#add(preview(game)));
  }

  /** Those that arrived later ended later too, or else their arrival would have had every game rated again. */
  addAfter(last: number): void {
    for (const game of this.#db.all<RatedGame>(`${RATED_GAMES} number > ? ORDER BY number`, last)) this.#add(game);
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
    for (const {game, title, merit, figure, number, seat} of this.#records.values()) {
      db.run(
        `INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET (merit, figure, game_number, seat) = (?3, ?4, ?5, ?6) WHERE ?3 > merit`,
        ...[game, title, merit, figure, number, seat],
      );
    }
  }

  #add(rated: RatedGame | undefined): void {
    if (!rated || rated.is_void) return;
    const {number, game, winner, ended_at: time} = rated;
    const ids = [rated.first, rated.second] as const;
    const sides = forEachSeat((seat) => this.#side(ids[seat]));
    const fixed = forEachSeat((seat) => fixedStrength(sides[seat].name, game));
    const before = forEachSeat((seat) => {
      const row = sides[seat].rows.get(game);
      return fixed[seat] ?? (row ? strengthAt(strengthIn(row), time) : NEWCOMER);
    });
    const season = this.#seasons.findLast((start) => start <= time) ?? Number.NEGATIVE_INFINITY;
    const counts = forEachSeat((seat) => countsFor(sides[seat].name, sides[otherSeat(seat)].name));
    const after = forEachSeat((seat) => {
      if (!counts[seat]) return 0;
      const result = resultFor(winner, seat);
      const strength = fixed[seat] ?? rate(before[seat], [[before[otherSeat(seat)], SCORES[result]]]);
      for (const table of [game, OVERALL]) {
        const row = this.#row(ids[seat], table, season);
        row[COUNTED_AS[result]]++;
        row.form = (row.form + result).slice(-FORM_GAMES);
        if (table === game) Object.assign(row, strength, {rated_at: fixed[seat] ? null : time});
      }
      return Math.round(strength.rating);
    });
    if (after[0] !== rated.first_rating || after[1] !== rated.second_rating) this.#ratings.push([number, ...after]);
    if (SEATS.some((seat) => isBotName(sides[seat].name))) return;
    for (const feat of JSON.parse(rated.feats) as Feat[]) {
      const key = `${game} ${feat.title}`;
      const held = this.#records.get(key);
      if (!held || feat.merit > held.merit) this.#records.set(key, {...feat, game, number});
    }
  }

  #side(id: string): Side {
    const known = this.#sides.get(id);
    if (known) return known;
    const latest = 'SELECT *, max(season) FROM standings WHERE player = ? GROUP BY game';
    const rows = this.#isFromStart ? [] : this.#db.all<StandingRow>(latest, id);
    const name = this.#db.value<string>('SELECT name FROM players WHERE id = ?', id) ?? id;
    const side = {name, rows: new Map(rows.map((row) => [row.game, row]))};
    this.#sides.set(id, side);
    return side;
  }

  #row(player: string, game: string, season: number): StandingRow {
    const {rows} = this.#side(player);
    const latest = rows.get(game);
    const row =
      latest?.season === season
        ? latest
        : {player, game, season, won: 0, drawn: 0, lost: 0, form: '', ...NEWCOMER, rated_at: null};
    rows.set(game, row);
    this.#rows.add(row);
    return row;
  }
}

const levelRatings = (): string => JSON.stringify(games.map((game) => game.levels.map(({rating}) => rating)));

export const lastGameNumber = (db: Database): number => db.value<number>('SELECT max(number) FROM games') ?? 0;

/** Counts the game that has just been stored, which must be the latest to end. */
export function rateLatest(db: Database): void {
  const tally = new Tally(db, {fromStart: false});
  tally.addAfter(lastGameNumber(db) - 1);
  tally.save();
}

/** Works out the standings from the first game. The caller is in a transaction. */
export function rateAll(db: Database): void {
  const tally = new Tally(db, {fromStart: true});
  tally.addUpTo(lastGameNumber(db));
  tally.save();
}

/** Makes a change to past games, and rates them all again. That work comes first, so that no result waits for it. */
export function reviseGames<Value>(db: Database, change: () => Value, preview?: Preview): Value {
  const [revision, last] = [db.revision('ratings_revision'), lastGameNumber(db)];
  const tally = new Tally(db, {fromStart: true});
  tally.addUpTo(last, preview);
  return db.transact(() => {
    const value = change();
    if (db.revision('ratings_revision') === revision) {
      tally.addAfter(last);
      tally.save();
    } else rateAll(db);
    return value;
  });
}

/** A release may change the ratings of the computer's levels, on which everyone else's depend. */
export function rateAgainIfLevelsChanged(db: Database): void {
  if (db.value('SELECT level_ratings FROM league') !== levelRatings()) reviseGames(db, () => {});
}
