// The result of a round robin among three or more. Its tallies are in the order of `pairsOf`.

import {range, sum} from '../../core/lists.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {SEATS} from '../../games/rules.ts';
import {pairsOf} from './match.ts';
import {percent} from './report.ts';
import {fitRatings, independentGames, type Score, scoreOf} from './score.ts';
import type {Tally} from './tally.ts';

interface Contestant extends Score {
  /** Its place in the order given. */
  readonly index: number;
  /** Against each player, with null against itself. */
  readonly scores: readonly (number | null)[];
  readonly points: number;
  readonly forfeits: number;
  readonly rating: number;
}

function contestantsOf(size: number, tallies: readonly Tally[], isPaired: boolean): Contestant[] {
  const players = range(0, size - 1);
  const sides = pairsOf(players).flatMap((pair, at) => {
    const tally = tallies[at];
    if (!tally) return [];
    return SEATS.map((side) => ({
      player: pair[side],
      opponent: pair[1 - side],
      games: tally.games,
      points: tally.wins[side] + tally.draws / 2,
      forfeits: tally.forfeits[side],
      pairs: side === 0 ? tally.pairs : tally.pairs.toReversed(),
    }));
  });
  const scores = players.map((one) =>
    players.map((other) => sides.find(({player, opponent}) => player === one && opponent === other)?.points ?? null),
  );
  return fitRatings(scores).map((rating, index) => {
    const own = sides.filter(({player}) => player === index);
    const total = (field: 'games' | 'points' | 'forfeits'): number => sum(own.map((side) => side[field]));
    const pairs = range(0, 4).map((halfPoints) => sum(own.map(({pairs}) => pairs[halfPoints] ?? 0)));
    const games = Math.max(1, total('games'));
    return {
      ...{index, rating, scores: scores[index] ?? [], points: total('points'), forfeits: total('forfeits')},
      ...scoreOf(total('points') / games, isPaired ? independentGames(pairs) : games),
    };
  });
}

export function contestJson(players: readonly string[], tallies: readonly Tally[], isPaired: boolean): string {
  const contestants = contestantsOf(players.length, tallies, isPaired);
  const json = {
    games: sum(tallies.map(({games}) => games)),
    players,
    scores: contestants.map(({scores}) => scores),
    ratings: contestants.map(({rating}) => rating),
    intervals: contestants.map(({lowest, highest}) => [lowest, highest].map((share) => Number(share.toFixed(4)))),
    forfeits: contestants.map(({forfeits}) => forfeits),
  };
  return `${JSON.stringify(json)}\n`;
}

export function contestLines(names: readonly string[], tallies: readonly Tally[], isPaired: boolean): string[] {
  const ranked = contestantsOf(names.length, tallies, isPaired).sort((one, other) => other.share - one.share);
  const figure = (heading: string, cell: (row: Contestant) => string | number): Column<Contestant> => ({
    heading,
    cell,
    right: true,
  });
  const columns = [
    figure('#', (row) => 1 + ranked.findIndex(({share}) => share === row.share)),
    {heading: 'Player', cell: ({index}: Contestant) => names[index] ?? ''},
    ...ranked.map(({index}, place) => figure(`v ${place + 1}`, ({scores}) => scores[index] ?? '-')),
    figure('Points', ({points}) => points),
    figure('Score', ({share}) => percent(share)),
    figure('95% interval', ({lowest, highest}) => `${percent(lowest)} to ${percent(highest)}`),
    figure('Rating', ({rating}) => (rating > 0 ? `+${rating}` : rating)),
    ...(ranked.some(({forfeits}) => forfeits > 0) ? [figure('Forfeited', ({forfeits}) => forfeits)] : []),
  ];
  const repeats = tallies.some(({fewDifferent}) => fewDifferent !== undefined);
  return [
    ...tableLines(columns, ranked),
    '',
    'A win is 1 point and a draw a half. "v 1" is against the player on the first line. The mean rating is 0.',
    ...(repeats ? ['Some pairs kept repeating their games, which says little. To vary them, add --openings 4'] : []),
  ];
}
