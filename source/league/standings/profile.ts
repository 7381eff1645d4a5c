import {isBotName} from '../../core/players/players.ts';
import {findGame, games} from '../../games/catalogue.ts';
import type {Seat} from '../../games/rules.ts';
import type {Totals} from '../../games/stats.ts';
import {compareNames} from '../players/names.ts';
import {holderOf} from '../players/players.ts';
import type {Database} from '../storage/database.ts';
import {firstStrength, type Rating, ratingFrom, type Strength} from './ratings.ts';
import {ALL_TIME, currentSeason, type Season, seasonsOf} from './seasons.ts';
import {rankedTable, rowsIn, type Standing, type StandingsFile, type TableView, type WinDrawLoss} from './standings.ts';
import {countsFor, OVERALL, type ResultLetter, resultLetter} from './tally.ts';

/** A busy server stores many results a second, and each would redraw every open table. */
const WATCH_MS = 300;

export interface Rival extends WinDrawLoss {
  readonly name: string;
}

export interface Streak {
  readonly result: ResultLetter;
  readonly length: number;
}

/** The best figure that anyone has reached, such as the fastest win. A tie stays with the earlier game. */
export interface LeagueRecord {
  readonly game: string;
  readonly title: string;
  readonly figure: string;
  readonly holder: string;
  readonly gameId: string;
  readonly setAt: string;
}

interface PlayedRow {
  readonly seat: Seat;
  readonly winner: Seat | null;
  readonly opponent: string;
  readonly ended_at: number;
  readonly rating: number;
  readonly career: string | null;
}

const PLAYED = `
  SELECT second = ?1 seat, winner, name opponent, ended_at, iif(first = ?1, first_rating, second_rating) rating,
    iif(?2 IS NULL, NULL, careers -> (second = ?1)) career
  FROM games JOIN players ON players.id = iif(first = ?1, second, first) JOIN ratings ON game_number = number
  WHERE (first = ?1 OR second = ?1) AND game = coalesce(?2, game) AND rated AND NOT is_void
  ORDER BY ended_at, tie_break`;

/** Undefined until the player has played a game that counts. */
export const strengthOf = (db: Database, id: string | undefined, game: string): Strength | undefined =>
  db.get('SELECT * FROM standings WHERE player = ? AND game = ? ORDER BY season DESC LIMIT 1', id, game);

const RIVALS = `
  SELECT name, total(winner = (second = ?1)) won, total(winner IS NULL) drawn, total(winner = (first = ?1)) lost
  FROM games JOIN players ON players.id = iif(first = ?1, second, first)
  WHERE (first = ?1 OR second = ?1) AND game = coalesce(?2, game) AND rated AND NOT is_void
  GROUP BY name`;

const gamesIn = ({won, drawn, lost}: Rival): number => won + drawn + lost;

const rivalsOf = (db: Database, name: string, game?: string): Rival[] =>
  db
    .all<Rival>(RIVALS, holderOf(db, name)?.id, game)
    .filter((rival) => countsFor(isBotName(name), isBotName(rival.name)))
    .map((rival) => ({...rival}))
    .sort((one, other) => gamesIn(other) - gamesIn(one) || compareNames(one.name, other.name));

export type Profile = Readonly<NonNullable<ReturnType<typeof profileOf>>>;

function profileOf(db: Database, name: string, game?: string, {withoutComputer = false} = {}) {
  const player = holderOf(db, name);
  const table = rankedTable(rowsIn(db, ALL_TIME, game ?? OVERALL), game, {bots: isBotName(name), withoutComputer});
  const standing = table.find((standing) => standing.name === player?.name);
  if (!player || !standing) return undefined;

  const played = db
    .all<PlayedRow>(PLAYED, player.id, game)
    .filter(({opponent}) => countsFor(isBotName(name), isBotName(opponent)));
  let streak: Streak = {result: 'W', length: 0};
  let longestWinningStreak = 0;
  for (const {seat, winner} of played) {
    const result = resultLetter(winner, seat);
    streak = {result, length: streak.result === result ? streak.length + 1 : 1};
    if (result === 'W') longestWinningStreak = Math.max(longestWinningStreak, streak.length);
  }

  const career = game === undefined || isBotName(player.name) ? undefined : findGame(game)?.stats.career;
  const totals = played.flatMap((row): Totals[] => (row.career ? [JSON.parse(row.career)] : []));
  return {
    standing,
    /** How many players share the table. */
    outOf: table.length,
    /** The rating before the first game and after each one. Empty overall. */
    ratings: game === undefined ? [] : [firstStrength(player.name, game).rating, ...played.map(({rating}) => rating)],
    streak,
    longestWinningStreak,
    /** The most played first, each with this player's score against them. */
    rivals: rivalsOf(db, name, game),
    career: career ? career.describe(totals) : [],
    firstPlayedAt: new Date(played[0]?.ended_at ?? 0).toISOString(),
    lastPlayedAt: new Date(played.at(-1)?.ended_at ?? 0).toISOString(),
  };
}

export const standingsIn = (db: Database, file: StandingsFile) => ({
  table(game?: string, view: TableView = {}): Standing[] {
    const current = currentSeason(db);
    const {season = current} = view;
    const isCurrent = season.from === current.from && season.to === current.to;
    return rankedTable(isCurrent ? file.rows() : rowsIn(db, season, game ?? OVERALL), game, view);
  },
  /** Oldest first, and empty until a season is started. Games from before the first have a season of their own. */
  seasons: (): Season[] => seasonsOf(db),
  ratingOf(name: string, game: string): Rating | undefined {
    const strength = strengthOf(db, holderOf(db, name)?.id, game);
    return strength && ratingFrom(strength);
  },
  /** Undefined for someone who is not in that game's table. */
  profile: (name: string, game?: string, view?: Pick<TableView, 'withoutComputer'>) => profileOf(db, name, game, view),
  /** The same as a profile's `rivals`, but much quicker to find. */
  rivals: (name: string, game?: string): Rival[] => rivalsOf(db, name, game),
  /** In order of game, and then of title. */
  records(): LeagueRecord[] {
    const placeOf = (game: string): number => games.findIndex(({id}) => id === game);
    return db
      .all<Omit<LeagueRecord, 'setAt'> & {ended_at: number}>(
        `SELECT records.game, title, figure, name holder, games.id gameId, ended_at
         FROM records JOIN games ON number = game_number JOIN players ON players.id = iif(seat, second, first)`,
      )
      .map(({ended_at, ...record}) => ({...record, setAt: new Date(ended_at).toISOString()}))
      .sort((one, other) => placeOf(one.game) - placeOf(other.game) || compareNames(one.title, other.title));
  },
  /** Calls the listener soon after any process has changed the standings. Returns the function that stops watching. */
  watch: (listener: () => void) => db.watch('revision', WATCH_MS, listener),
});
