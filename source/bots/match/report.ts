// The result of a match between two, or of a round robin among more. Tallies are in the order of `pairsOf`.

import {range, sum} from '../../core/lists.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count} from '../../core/text/text.ts';
import {otherSeat, SEATS, type Seat} from '../../games/rules.ts';
import {figure} from '../../games/stats.ts';
import {pairsOf} from './match.ts';
import {fitRatings, independentGames, type MatchTally, ratingGap, scoreOf} from './score.ts';

type Standing = ReturnType<typeof standingsOf>[number];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const signed = (number: number): string => `${number > 0 ? '+' : ''}${number}`;

/** `isPaired` means that games were played in pairs from one opening. */
export function scoreLines(tally: MatchTally, names: readonly string[], isPaired: boolean): string[] {
  const {games, wins, draws, forfeits, fewDifferent, pairs} = tally;
  const columns: Column<Seat>[] = [
    {heading: 'Player', cell: (side) => names[side] ?? ''},
    figure('Won', (side) => wins[side]),
    figure('Drawn', () => draws),
    figure('Lost', (side) => wins[otherSeat(side)]),
    figure('Forfeited', (side) => forfeits[side]),
  ];
  const {share, lowest, highest} = scoreOf((wins[0] + draws / 2) / games, isPaired ? independentGames(pairs) : games);
  const [likely, least, most] = [share, lowest, highest].map((each) => signed(Math.round(ratingGap(each))));
  const bound = share === 1 ? `at least ${least}` : `at most ${most}`;
  const stronger = lowest > 0.5 ? names[0] : highest < 0.5 ? names[1] : undefined;
  const verdict = stronger ? `${stronger} is the stronger.` : 'That is too close to call: more --games would tell.';
  const advice = fewDifferent
    ? `With only ${count(fewDifferent, 'different game')}, that says little. To vary them, add --openings 4`
    : verdict;
  return [
    ...tableLines(columns, SEATS),
    '',
    `${names[0]} scored ${percent(share)} (95% interval ${percent(lowest)} to ${percent(highest)}).`,
    `Rating difference: ${share === 0 || share === 1 ? bound : `${likely} (${least} to ${most})`}.`,
    forfeits[0] + forfeits[1] === games ? 'Every game was forfeited, so that says nothing about strength.' : advice,
  ];
}

/** A standing's `index` is its place on the command line, and its `scores` are its points against each other player. */
function standingsOf(tallies: readonly MatchTally[], size: number, isPaired: boolean) {
  const players = range(0, size - 1);
  const opponents = pairsOf(players);
  const unrated = players.map((index) => {
    const own = tallies.flatMap((tally, at) =>
      SEATS.filter((side) => opponents[at]?.[side] === index).map((side) => ({...tally, side})),
    );
    const points = own.map(({wins, draws, side}) => wins[side] + draws / 2);
    const forfeits = sum(own.map(({forfeits, side}) => forfeits[side]));
    const games = Math.max(1, sum(own.map(({games}) => games)));
    const pairs = range(0, 4).map((halves) => sum(own.map(({pairs, side}) => pairs[side ? 4 - halves : halves] ?? 0)));
    const score = scoreOf(sum(points) / games, isPaired ? independentGames(pairs) : games);
    const scores = [...points.slice(0, index), null, ...points.slice(index)];
    return {index, scores, points: sum(points), forfeits, ...score};
  });
  const ratings = fitRatings(unrated.map(({scores}) => scores));
  return unrated.map((standing) => ({...standing, rating: ratings[standing.index] ?? 0}));
}

export function crosstableLines(tallies: readonly MatchTally[], names: readonly string[], isPaired: boolean): string[] {
  const ranked = standingsOf(tallies, names.length, isPaired).sort((one, other) => other.share - one.share);
  const columns: Column<Standing>[] = [
    figure('#', (row) => 1 + ranked.findIndex(({share}) => share === row.share)),
    {heading: 'Player', cell: ({index}) => names[index] ?? ''},
    ...ranked.map(({index}, place) => figure<Standing>(`v ${place + 1}`, ({scores}) => scores[index] ?? '-')),
    figure('Points', ({points}) => points),
    figure('Score', ({share}) => percent(share)),
    figure('95% interval', ({lowest, highest}) => `${percent(lowest)} to ${percent(highest)}`),
    figure('Rating', ({rating}) => signed(rating)),
  ];
  if (ranked.some(({forfeits}) => forfeits > 0)) columns.push(figure('Forfeited', ({forfeits}) => forfeits));
  const repeats = tallies.some(({fewDifferent}) => fewDifferent !== undefined);
  return [
    ...tableLines(columns, ranked),
    '',
    'A win is 1 point and a draw a half. "v 1" is against the player on the first line. The mean rating is 0.',
    ...(repeats ? ['Some pairs kept repeating their games, which says little. To vary them, add --openings 4'] : []),
  ];
}

/** What `match --json` prints. */
export function matchJson(tallies: readonly MatchTally[], players: readonly string[], isPaired: boolean): object {
  const games = sum(tallies.map(({games}) => games));
  const [only, other] = tallies;
  if (only && !other) return {games, players, wins: only.wins, draws: only.draws, forfeits: only.forfeits};
  const standings = standingsOf(tallies, players.length, isPaired);
  return {
    games,
    players,
    scores: standings.map(({scores}) => scores),
    ratings: standings.map(({rating}) => rating),
    intervals: standings.map(({lowest, highest}) => [lowest, highest].map((share) => Number(share.toFixed(4)))),
    forfeits: standings.map(({forfeits}) => forfeits),
  };
}
