import blossom from 'edmonds-blossom-fixed';
import {isSettled, pairingOf, type Round} from './pairing.ts';
import {type Place, placesAfter} from './places.ts';
import type {Tournament} from './tournament.ts';

type Draw = NonNullable<Tournament['drawn']>[number];

/** Each aim outweighs the next: close scores, then fair seats, then the top half of a score against its bottom half. */
const COST = {score: 100_000, seats: 1000, order: 1};

/** Enough to leave one player unbeaten, unless a number was asked for. Never more than there are opponents. */
export function roundsIn({entrants: {length}, roundCount}: Tournament): number {
  return Math.min(roundCount ?? Math.ceil(Math.log2(length)), length - 1 + (length % 2));
}

export const swiss = (tournament: Tournament): Round[] =>
  (tournament.drawn ?? []).map((draw, round) => ({
    title: `Round ${round + 1}`,
    pairings: draw.map((players, table) => pairingOf(tournament, `round ${round}, ${table}`, players, 1)),
  }));

/** Pairs the whole table at once, as a matching of least cost. Undefined if that would take a repeat or a second bye. */
function drawRound(table: readonly Place[], earlier: Draw): Draw | undefined {
  const field = table.map(({name, points}) => {
    const own = earlier.filter((pair) => pair.includes(name));
    const games = own.filter(([, second]) => second !== null);
    const firstSeats = games.filter(([first]) => first === name).length;
    const level = table.filter((other) => other.points === points).length;
    return {name, points, level, met: own.flat(), extraStarts: 2 * firstSeats - games.length};
  });
  const bye = field.length;
  const belowAll = Math.min(...field.map(({points}) => points)) - 1;

  const costs = field.flatMap((one, rank): [number, number, number][] => {
    const games = field.flatMap((other, otherRank): [number, number, number][] => {
      if (otherRank <= rank || one.met.includes(other.name)) return [];
      const idealGap = one.points === other.points ? Math.floor(one.level / 2) : 1;
      const cost =
        COST.score * (one.points - other.points) ** 2 +
        COST.seats * Math.max(0, one.extraStarts * other.extraStarts) +
        COST.order * Math.abs(otherRank - rank - idealGap);
      return [[rank, otherRank, cost]];
    });
    const mayRest = field.length % 2 === 1 && !one.met.includes(null);
    return mayRest
      ? [...games, [rank, bye, COST.score * (one.points - belowAll) ** 2 + COST.seats * (bye - rank)]]
      : games;
  });
  const most = Math.max(...costs.map(([, , cost]) => cost));
  const partners = blossom(
    costs.map(([one, other, cost]) => [one, other, most + 1 - cost]),
    true,
  );
  if (field.some((_, rank) => (partners[rank] ?? -1) < 0)) return undefined;

  const draw = field.flatMap((one, rank): Draw => {
    const other = field[partners[rank] ?? bye];
    if (!other) return [[one.name, null]];
    if (field.indexOf(other) < rank) return [];
    const startsFirst = one.extraStarts === other.extraStarts ? rank % 2 === 0 : one.extraStarts < other.extraStarts;
    return [startsFirst ? [one.name, other.name] : [other.name, one.name]];
  });
  return draw.toSorted((one, other) => Number(one[1] === null) - Number(other[1] === null));
}

/** With its next round drawn, if one is due. A Swiss that cannot be paired again is left as it is, and so ends. */
export function withNextRound(tournament: Tournament): Tournament {
  const {format, started, drawn = []} = tournament;
  if (format !== 'swiss' || !started || drawn.length >= roundsIn(tournament)) return tournament;
  const rounds = swiss(tournament);
  if (!rounds.every(({pairings}) => pairings.every(isSettled))) return tournament;
  const table = placesAfter(tournament, rounds).filter(({hasLeft}) => !hasLeft);
  const draw = table.length < 2 ? undefined : drawRound(table, drawn.flat());
  return draw ? {...tournament, drawn: [...drawn, draw]} : tournament;
}
