import {sum} from '../../core/lists.ts';
import {isBotName} from '../../core/players.ts';
import type {Standing} from '../league.ts';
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

export const tableOf = ({players}: Summary, game?: string, {bots = false} = {}): Standing[] =>
  players
    .filter(({name}) => isBotName(name) === bots)
    .map((player) => standingOf(player, game))
    .filter(({played}) => played > 0)
    .sort(
      (one, other) =>
        other.points - one.points ||
        one.played - other.played ||
        other.won - one.won ||
        compareNames(one.name, other.name),
    )
    .map((standing, place) => ({rank: place + 1, ...standing}));
