import {sum} from '../../core/lists.ts';
import {isBotName} from '../../core/players.ts';
import type {Standing, TableView} from '../league.ts';
import {keyOf} from '../players/names.ts';
import type {StoredPlayer, Summary} from '../storage/summary.ts';
import {ratingFrom} from './ratings.ts';

const POINTS_FOR_WIN = 3;
const POINTS_FOR_DRAW = 1;

export const pointsFor = (won: number, drawn: number): number => won * POINTS_FOR_WIN + drawn * POINTS_FOR_DRAW;

/** The same on every machine, which a locale's order is not. Accented letters sort with their plain ones. */
export function compareNames(one: string, other: string): number {
  const [first, second] = [keyOf(one).normalize('NFD'), keyOf(other).normalize('NFD')];
  return first < second ? -1 : Number(first > second);
}

export function standingOf(player: StoredPlayer, game?: string): Omit<Standing, 'rank'> {
  const inGame = game === undefined ? undefined : player.standings[game];
  const counted = game === undefined ? Object.values(player.standings) : inGame ? [inGame] : [];
  const won = sum(counted.map((results) => results.won));
  const drawn = sum(counted.map((results) => results.drawn));
  const lost = sum(counted.map((results) => results.lost));
  return {
    name: player.name,
    played: won + drawn + lost,
    won,
    drawn,
    lost,
    points: pointsFor(won, drawn),
    ...(inGame && {rating: ratingFrom(inGame.strength)}),
    form: (inGame ?? player).form,
  };
}

type Unranked = Omit<Standing, 'rank'>;

/** Zero for two who can only be told apart by name. */
export const comparePoints = (one: Unranked, other: Unranked): number =>
  other.points - one.points || one.played - other.played || other.won - one.won;

export function ranked(standings: readonly Unranked[], order: TableView['order'] = 'points'): Standing[] {
  const ratingOf = ({rating}: Unranked): number => (order === 'rating' && rating ? rating.rating : 0);
  return standings
    .filter(({played}) => played > 0)
    .sort(
      (one, other) =>
        ratingOf(other) - ratingOf(one) || comparePoints(one, other) || compareNames(one.name, other.name),
    )
    .map((standing, place) => ({...standing, rank: place + 1}));
}

/** Over all time. */
export const tableOf = ({players}: Summary, game?: string, {bots = false} = {}): Standing[] =>
  ranked(players.filter(({name}) => isBotName(name) === bots).map((player) => standingOf(player, game)));
