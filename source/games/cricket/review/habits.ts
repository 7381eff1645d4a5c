import {sum} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import type {PlayedTurn} from '../coach/turns.ts';
import {HIGHEST_PICK, PICKS} from '../innings.ts';
import type {Odds} from '../solver/equilibrium.ts';

/** A ball on which something was at stake, with the equilibrium's odds for the side being looked at. */
export interface Sample extends PlayedTurn {
  readonly best: Odds;
}

interface Pattern {
  /** To follow a name: "picked 6". */
  readonly doing: string;
  /** The pick that the pattern points to, given the earlier balls in the same role. */
  pointsTo(earlier: readonly Sample[]): Move | undefined;
}

export interface Habit {
  readonly doing: string;
  /** For each ball, the pick that the pattern pointed to, if any. */
  readonly targets: readonly (Move | undefined)[];
  /** Of `tries` balls on which it pointed to one, that pick was made on `hits`. The equilibrium averages `expected`. */
  readonly tries: number;
  readonly hits: number;
  readonly expected: number;
}

/** Twelve patterns are tried, each both ways, so a player with no habits is given one in about one role in forty. */
const MOST_LUCK = 0.002;

const stepping = (step: number) => (earlier: readonly Sample[]) => {
  const last = earlier.at(-1);
  return last && ((last.pick - 1 + step + HIGHEST_PICK) % HIGHEST_PICK) + 1;
};

function sequelOf(earlier: readonly Sample[]): Move | undefined {
  const before = earlier.slice(0, -1).findLastIndex(({pick}) => pick === earlier.at(-1)?.pick);
  return before < 0 ? undefined : earlier[before + 1]?.pick;
}

/** The plainest first, since it is the one named when two fit as well. */
const PATTERNS: readonly Pattern[] = [
  ...PICKS.map((pick) => ({doing: `picked ${pick}`, pointsTo: () => pick})),
  {doing: 'repeated the last pick', pointsTo: stepping(0)},
  {doing: 'counted up by one', pointsTo: stepping(1)},
  {doing: 'counted down by one', pointsTo: stepping(-1)},
  {doing: 'went back to the pick before last', pointsTo: (earlier) => earlier.at(-2)?.pick},
  {doing: "copied the other side's last pick", pointsTo: (earlier) => earlier.at(-1)?.answer},
  {doing: 'followed a number as they had the time before', pointsTo: sequelOf},
];

/** How likely independent events with these chances are to come to `hits`, or further still from their average. */
function luckOf(chances: readonly number[], hits: number): number {
  let ways = [1];
  for (const chance of chances) {
    const before = ways;
    ways = [...before, 0].map((way, count) => way * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return sum(hits > sum(chances) ? ways.slice(hits) : ways.slice(0, hits + 1));
}

/** Keeps a single pick that the equilibrium never makes from passing for a habit. */
const LEAST_CHANCE = 0.05;

/** The pattern, followed or shunned, that luck explains least, if luck is no fair explanation. */
export function habitIn(samples: readonly Sample[]): Habit | undefined {
  const histories = samples.map((_, index) => samples.slice(0, index));
  const tested = PATTERNS.map(({doing, pointsTo}) => {
    const targets = histories.map(pointsTo);
    const chances = targets.flatMap((target, index) => (target ? [samples[index]?.best[target - 1] ?? 0] : []));
    const hits = samples.filter(({pick}, index) => pick === targets[index]).length;
    const expected = sum(chances);
    const luck = luckOf(hits > expected ? chances.map((chance) => Math.max(chance, LEAST_CHANCE)) : chances, hits);
    return {habit: {doing, targets, tries: chances.length, hits, expected}, luck};
  });
  const [clearest] = tested.sort((one, other) => one.luck - other.luck);
  return clearest && clearest.luck < MOST_LUCK ? clearest.habit : undefined;
}
