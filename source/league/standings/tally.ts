import {memoize} from '../../core/memoize.ts';
import {isBotName} from '../../core/players/players.ts';
import {games} from '../../games/catalogue.ts';
import {forEachSeat, otherSeat, type Seat} from '../../games/rules.ts';
import type {Feat} from '../../games/stats.ts';
import type {Database} from '../storage/database.ts';
import {NEW_REVISION} from '../storage/schema.ts';
import {fixedStrength, NEWCOMER, rate, type Strength, strengthAt} from './ratings.ts';

export const FORM_GAMES = 5;
/** Stands for the game in a row of the overall table. */
export const OVERALL = '';
const COUNTED_AS = {W: 'won', D: 'drawn', L: 'lost'} as const;
const SCORES = {W: 1, D: 0.5, L: 0};

export type ResultLetter = keyof typeof SCORES;

export const resultLetter = (winner: Seat | null, seat: Seat): ResultLetter =>
  winner === null ? 'D' : winner === seat ? 'W' : 'L';

/** A game with a bot in it counts for the bots alone. */
export const countsFor = (isBot: boolean, isAgainstBot: boolean): boolean => isBot || !isAgainstBot;

/** One player's results at one game in one season, and their rating after the last of them. */
export interface StandingRow extends Strength {
  readonly player: string;
  readonly game: string;
  readonly season: number;
  won: number;
  drawn: number;
  lost: number;
  form: string;
  rated_at: number | null;
}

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

/** Adds games up in memory, in the order in which they ended, and then stores the standings, ratings and records. */
function newTally(db: Database, {fromStart}: {fromStart: boolean}) {
  const seasons = db.column<number>('SELECT starts_at FROM seasons ORDER BY number');
  const changed = new Set<StandingRow>();
  const ratings: [game: number, first: number, second: number][] = [];
  /** By game and title. */
  const records = new Map<string, Feat & {game: string; number: number}>();

  const sideOf = memoize((id) => {
    const latest = 'SELECT *, max(season) FROM standings WHERE player = ? GROUP BY game';
    const rows = fromStart ? [] : db.all<StandingRow>(latest, id);
    const name = db.value<string>('SELECT name FROM players WHERE id = ?', id) ?? id;
    return {
      id,
      isBot: isBotName(name),
      /** The fixed strength at each game, if the player is one of the computer's levels. */
      fixed: new Map(games.map((game) => [game.id, fixedStrength(name, game.id)])),
      /** The row of the player's latest season, by game. */
      rows: new Map(rows.map((row) => [row.game, row])),
    };
  }, Number.POSITIVE_INFINITY);

  function count(side: ReturnType<typeof sideOf>, game: string, season: number, result: ResultLetter): StandingRow {
    let row = side.rows.get(game);
    if (row?.season !== season) {
      row = {player: side.id, game, season, won: 0, drawn: 0, lost: 0, form: '', ...NEWCOMER, rated_at: null};
      side.rows.set(game, row);
    }
    row[COUNTED_AS[result]]++;
    row.form = (row.form + result).slice(-FORM_GAMES);
    changed.add(row);
    return row;
  }

  function add(stored: RatedGame, preview: Preview = (same) => same): void {
    const [id, first, second, is_void, number, game, winner, time, feats, firstRating, secondRating] = stored;
    const now = preview({id, first, second, is_void});
    if (!now || now.is_void) return;
    const sides = [sideOf(now.first), sideOf(now.second)] as const;
    const before = forEachSeat(
      (seat) => sides[seat].fixed.get(game) ?? strengthAt(sides[seat].rows.get(game) ?? NEWCOMER, time),
    );
    const season = seasons.findLast((start) => start <= time) ?? Number.NEGATIVE_INFINITY;
    const after = forEachSeat((seat) => {
      const [side, result] = [sides[seat], resultLetter(winner, seat)];
      if (!countsFor(side.isBot, sides[otherSeat(seat)].isBot)) return 0;
      count(side, OVERALL, season, result);
      const [row, fixed] = [count(side, game, season, result), side.fixed.get(game)];
      Object.assign(row, fixed ?? rate(before[seat], [[before[otherSeat(seat)], SCORES[result]]]));
      row.rated_at = fixed ? null : time;
      return Math.round(row.rating);
    });
    if (after[0] !== firstRating || after[1] !== secondRating) ratings.push([number, ...after]);
    if (sides[0].isBot || sides[1].isBot) return;
    for (const [title, seat, merit, figure] of JSON.parse(feats) as StoredFeat[]) {
      const best = records.get(game + title);
      if (!best || merit > best.merit) records.set(game + title, {game, title, merit, figure, number, seat});
    }
  }

  return {
    addUpTo(last: number, preview?: Preview) {
      // The unary plus stops SQLite from searching by `number`, so it uses the index by time and need not sort.
      const sql = `${RATED_GAMES} +number <= ? ORDER BY ended_at, tie_break`;
      db.each<RatedGame>(sql, [last], (game) => add(game, preview));
      return this;
    },

    /** Adds the games stored after game `last`. They are in order of time: a game out of order causes a `rateAll`. */
    addAfter(last: number) {
      db.each<RatedGame>(`${RATED_GAMES} number > ? ORDER BY number`, [last], add);
      return this;
    },

    save(): void {
      if (fromStart) {
        db.run('DELETE FROM standings');
        db.run('DELETE FROM records');
        const revisions = `revision = ${NEW_REVISION}, ratings_revision = ${NEW_REVISION}`;
        db.run(`UPDATE league SET ${revisions}, level_ratings = ?`, levelRatings());
      }
      for (const {player, game, season, won, drawn, lost, form, rating, deviation, volatility, rated_at} of changed) {
        const values = [player, game, season, won, drawn, lost, form, rating, deviation, volatility, rated_at];
        db.run('INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
      }
      for (const row of ratings) db.run('INSERT OR REPLACE INTO ratings VALUES (?, ?, ?)', ...row);
      const keepBest = `INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT DO UPDATE SET (merit, figure, game_number, seat) = (?3, ?4, ?5, ?6) WHERE ?3 > merit`;
      for (const {game, title, merit, figure, number, seat} of records.values()) {
        db.run(keepBest, game, title, merit, figure, number, seat);
      }
    },
  };
}

const levelRatings = (): string => JSON.stringify(games.map((game) => game.levels.map(({rating}) => rating)));

export const lastGameNumber = (db: Database): number => db.value<number>('SELECT max(number) FROM games') ?? 0;

/** Counts the game that has just been stored, which must be the latest to end. */
export const rateLatest = (db: Database): void =>
  newTally(db, {fromStart: false})
    .addAfter(lastGameNumber(db) - 1)
    .save();

export const rateAll = (db: Database): void => newTally(db, {fromStart: true}).addUpTo(lastGameNumber(db)).save();

/** Changes past games and rates every game again. Rating comes before the transaction, so no result waits for it. */
export function reviseGames<Value>(db: Database, change: () => Value, preview?: Preview): Value {
  const [revision, last] = [db.revision('ratings_revision'), lastGameNumber(db)];
  const tally = newTally(db, {fromStart: true}).addUpTo(last, preview);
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
