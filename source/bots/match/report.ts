import {sum} from '../../core/lists.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count} from '../../core/text/text.ts';
import {withNames} from '../../games/explanation.ts';
import {otherSeat, type Pair, SEATS} from '../../games/rules.ts';
import type {Side} from './match.ts';
import type {Habit} from './mistakes.ts';
import {independentGames, ratingGap, scoreOf} from './score.ts';
import type {Tally} from './tally.ts';

const BAR_WIDTH = 24;
const MOST_MOVES_SHOWN = 49;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function points(share: number): string {
  const gap = Math.round(ratingGap(share));
  return gap > 0 ? `+${gap}` : String(gap + 0);
}

export const matchJson = ({games, wins, draws, forfeits}: Tally, players: readonly string[]): string =>
  `${JSON.stringify({games, players, wins, draws, forfeits})}\n`;

/** A match of two has its score too. */
export function progressLine(tallies: readonly Tally[], gamesEach: number): string {
  const [games, planned] = [sum(tallies.map(({games}) => games)), gamesEach * tallies.length];
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * games) / planned)).padEnd(BAR_WIDTH, '.');
  const [only, other] = tallies;
  const score = only && !other ? `  +${only.wins[0]} =${only.draws} -${only.wins[1]}` : '';
  return `[${bar}] ${games}/${planned}${score}`;
}

export function scoreLines(tally: Tally, names: Pair<string>, isPaired: boolean): string[] {
  const {games, wins, draws, forfeits, fewDifferent, pairs} = tally;
  const columns: Column<Side>[] = [
    {heading: 'Player', cell: (side) => names[side]},
    {heading: 'Won', cell: (side) => wins[side], right: true},
    {heading: 'Drawn', cell: () => draws, right: true},
    {heading: 'Lost', cell: (side) => wins[otherSeat(side)], right: true},
    {heading: 'Forfeited', cell: (side) => forfeits[side], right: true},
  ];
  const {share, lowest, highest} = scoreOf((wins[0] + draws / 2) / games, isPaired ? independentGames(pairs) : games);
  const gap =
    share === 1
      ? `at least ${points(lowest)}`
      : share === 0
        ? `at most ${points(highest)}`
        : `${points(share)} (${points(lowest)} to ${points(highest)})`;
  const stronger = lowest > 0.5 ? names[0] : highest < 0.5 ? names[1] : undefined;
  const verdict = stronger ? `${stronger} is the stronger.` : 'That is too close to call: more --games would tell.';
  return [
    ...tableLines(columns, SEATS),
    '',
    `${names[0]} scored ${percent(share)} (95% interval ${percent(lowest)} to ${percent(highest)}).`,
    `Rating difference: ${gap}.`,
    fewDifferent === undefined
      ? verdict
      : `With only ${count(fewDifferent, 'different game')}, that says little. To vary them, add --openings 4`,
  ];
}

export function habitLines(name: string, habit: Habit | undefined): string[] {
  if (!habit) return [`No mistake by ${name} was proved in a sample of its losses.`];
  const {example, times, outOf, losses} = habit;
  const {index, seat, move} = example.verdict;
  const comment = withNames(
    example.verdict.comment,
    seat === 0 ? ['The bot', 'The opponent'] : ['The opponent', 'The bot'],
  );
  const before = example.game.moves.slice(0, index);
  const after =
    index > MOST_MOVES_SHOWN ? `at move ${index + 1}` : index > 0 ? `after ${before.join(' ')}` : 'at the start';
  return [
    `Commonest mistake of ${name}: it ${example.kind} (${times} of ${outOf} found in ${count(losses, 'loss', 'losses')}).`,
    `In game ${example.game.number}, ${after}, it played ${move}. ${comment}`,
  ];
}
