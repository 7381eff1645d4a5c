import {isBotName} from '../../core/players/players.ts';
import {findGame, games} from '../../games/catalogue.ts';
import type {Seat} from '../../games/rules.ts';
import type {Totals} from '../../games/stats.ts';
import type {LeagueRecord, Profile, Rating, Rival, Streak} from '../league.ts';
import {compareNames} from '../players/names.ts';
import {holderOf} from '../players/players.ts';
import type {Database} from '../storage/database.ts';
import {firstStrength, ratingFrom, type Strength} from './ratings.ts';
import {ALL_TIME} from './seasons.ts';
import {seasonTable} from './standings.ts';
import {countsFor, resultLetter, type StandingRow, strengthIn} from './tally.ts';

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
export function strengthOf(db: Database, id: string | undefined, game: string): Strength | undefined {
  const latest = 'SELECT * FROM standings WHERE player = ? AND game = ? ORDER BY season DESC LIMIT 1';
  const row = db.get<StandingRow>(latest, id, game);
  return row && strengthIn(row);
}

export function ratingOf(db: Database, name: string, game: string): Rating | undefined {
  const strength = strengthOf(db, holderOf(db, name)?.id, game);
  return strength && ratingFrom(strength);
}

const RIVALS = `
  SELECT name, total(winner = (second = ?1)) won, total(winner IS NULL) drawn, total(winner = (first = ?1)) lost
  FROM games JOIN players ON players.id = iif(first = ?1, second, first)
  WHERE (first = ?1 OR second = ?1) AND game = coalesce(?2, game) AND rated AND NOT is_void
  GROUP BY name`;

const gamesIn = ({won, drawn, lost}: Rival): number => won + drawn + lost;

export const rivalsOf = (db: Database, name: string, game?: string): Rival[] =>
  db
    .all<Rival>(RIVALS, holderOf(db, name)?.id, game)
    .filter((rival) => countsFor(isBotName(name), isBotName(rival.name)))
    .map((rival) => ({...rival}))
    .sort((one, other) => gamesIn(other) - gamesIn(one) || compareNames(one.name, other.name));

export function profileOf(db: Database, name: string, game?: string): Profile | undefined {
  const player = holderOf(db, name);
  const table = seasonTable(db, game, {season: ALL_TIME, bots: isBotName(name)});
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
    outOf: table.length,
    ratings: game === undefined ? [] : [firstStrength(player.name, game).rating, ...played.map(({rating}) => rating)],
    streak,
    longestWinningStreak,
    rivals: rivalsOf(db, name, game),
    career: career ? career.describe(career.sum(totals)) : [],
    firstPlayedAt: new Date(played[0]?.ended_at ?? 0).toISOString(),
    lastPlayedAt: new Date(played.at(-1)?.ended_at ?? 0).toISOString(),
  };
}

/** In order of game, and then of title. */
export function recordsOf(db: Database): LeagueRecord[] {
  const placeOf = (game: string): number => games.findIndex(({id}) => id === game);
  return db
    .all<Omit<LeagueRecord, 'setAt'> & {ended_at: number}>(
      `SELECT records.game, title, figure, name holder, games.id gameId, ended_at
       FROM records JOIN games ON number = game_number JOIN players ON players.id = iif(seat, second, first)`,
    )
    .map(({ended_at, ...record}) => ({...record, setAt: new Date(ended_at).toISOString()}))
    .sort((one, other) => placeOf(one.game) - placeOf(other.game) || compareNames(one.title, other.title));
}
