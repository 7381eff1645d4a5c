import {isBotName} from '../../core/players/players.ts';
import type {Season, Standing, TableView} from '../league.ts';
import {keyOf} from '../players/names.ts';
import type {Database} from '../storage/database.ts';
import {ratingFrom} from './ratings.ts';
import {FORM_GAMES, OVERALL, type StandingRow, strengthIn} from './tally.ts';

const POINTS_FOR_WIN = 3;
const POINTS_FOR_DRAW = 1;

export const pointsFor = (won: number, drawn: number): number => won * POINTS_FOR_WIN + drawn * POINTS_FOR_DRAW;

/** The same on every machine, which a locale's order is not. Accented letters sort with their plain ones. */
export function compareNames(one: string, other: string): number {
  const [first, second] = [keyOf(one).normalize('NFD'), keyOf(other).normalize('NFD')];
  return first < second ? -1 : Number(first > second);
}

type Unranked = Omit<Standing, 'rank'>;

/** Zero for two who can only be told apart by name. */
export const comparePoints = (one: Unranked, other: Unranked): number =>
  other.points - one.points || one.played - other.played || other.won - one.won;

export type TableRow = Omit<StandingRow, 'player' | 'season'> & {readonly name: string};

/** A row for each player and game, over one season or all. With no `game`, those of every table. */
export const rowsIn = (db: Database, {from, to}: Season, game?: string): TableRow[] =>
  // With max(), SQLite takes the plain columns from the row that has the maximum.
  db
    .all<TableRow & {latest: number}>(
      `SELECT name, game, sum(won) won, sum(drawn) drawn, sum(lost) lost,
         substr(group_concat(form, '' ORDER BY season), -${FORM_GAMES}) form,
         rating, deviation, volatility, rated_at, max(season) latest
       FROM standings JOIN players ON id = player
       WHERE season >= ? AND season < ? AND game = coalesce(?, game) GROUP BY player, game`,
      from,
      to,
      game,
    )
    .map(({latest: _, ...row}) => row);

/** One table out of the rows. A past season's ratings are as they stood when it ended. */
export function tableOf(rows: readonly TableRow[], game: string | undefined, view: TableView): Standing[] {
  const {season, order, bots = false} = view;
  const time = season && Number.isFinite(season.to) ? season.to : Date.now();
  const ratingOf = ({rating}: Unranked): number => (order === 'rating' && rating ? rating.rating : 0);
  return rows
    .filter((row) => row.game === (game ?? OVERALL) && isBotName(row.name) === bots)
    .map((row): Unranked => {
      const {name, won, drawn, lost, form} = row;
      const rating = game !== undefined && {rating: ratingFrom(strengthIn(row), time)};
      return {name, played: won + drawn + lost, won, drawn, lost, points: pointsFor(won, drawn), ...rating, form};
    })
    .sort(
      (one, other) =>
        ratingOf(other) - ratingOf(one) || comparePoints(one, other) || compareNames(one.name, other.name),
    )
    .map((standing, place) => ({...standing, rank: place + 1}));
}

export const seasonTable = (db: Database, game: string | undefined, view: TableView & {season: Season}): Standing[] =>
  tableOf(rowsIn(db, view.season, game ?? OVERALL), game, view);
