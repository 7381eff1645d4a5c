import {sum} from '../../../core/lists.ts';
import type {Column} from '../../../core/text/table.ts';
import {count} from '../../../core/text/text.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import {NAMES} from '../../explanation.ts';
import {SEATS, type Seat} from '../../rules.ts';
import type {Section} from '../../stats.ts';
import {weighted} from '../coach/payoffs.ts';
import {type Role, turnsPlayed} from '../coach/turns.ts';
import {isWicket, PICKS} from '../innings.ts';
import type {Series} from '../series.ts';
import {solve} from '../solver/equilibrium.ts';
import {heading, table} from '../stats/layout.ts';
import {keptAfter, ROLES, type Showing, showingOf} from './costs.ts';
import type {Habit} from './habits.ts';

/** Fewer balls than this can hide any but the plainest habit. */
const FEWEST_BALLS = 12;

/** Over fewer balls than this, the best mix rounds to a row of noughts. */
const FEWEST_TABLED = 4;

const KEY =
  'The best mix is how often a player whom nobody can read would make each pick. It leaves out the balls on which no pick mattered.';

interface Counts {
  readonly label: string;
  readonly counts: readonly number[];
}

const COLUMNS: readonly Column<Counts>[] = [
  {heading: 'Number', cell: ({label}) => label},
  ...PICKS.map((pick) => ({
    heading: String(pick),
    right: true,
    cell: ({counts}: Counts) => Math.round(counts[pick - 1] ?? 0),
  })),
];

const countsIn = ({samples}: Showing): Counts[] => [
  {label: 'Picked', counts: PICKS.map((number) => samples.filter(({pick}) => pick === number).length)},
  {label: 'Best mix', counts: PICKS.map((number) => sum(samples.map(({best}) => best[number - 1] ?? 0)))},
];

function priceOf(costs: readonly number[]): string {
  const left = Math.round(50 * keptAfter(sum(costs)));
  if (left === 50) return 'costs next to nothing';
  return `turns an even match into ${left === 0 ? 'an almost sure loss' : `a chance of about ${left}%`}`;
}

function describeHabit({exposures}: Showing, {doing, hits, tries, expected}: Habit, role: Role, name: string): string {
  const times = hits === 0 ? 'none' : `${hits < expected ? 'only ' : ''}${hits}`;
  const habit = `Habit: when ${role}, ${name} ${doing} on ${times} of ${count(tries, 'ball')}. With no habit it would be about ${Math.round(expected)}.`;
  return `${habit} Against a ${role === 'batting' ? 'bowler' : 'batsman'} who spots it, that ${priceOf(exposures)}.`;
}

function describeWaste({wastes}: Showing, role: Role): string[] {
  const wasted = wastes.filter((cost) => cost > 0).length;
  const fault = role === 'batting' ? 'too few runs for the score' : 'a number that was not worth batting';
  return wasted > 0 ? [`When ${role}, ${count(wasted, 'pick')} went on ${fault}, which ${priceOf(wastes)}.`] : [];
}

/** Parts the wickets that a batting habit lost from the rest, and sets those beside what two unreadable sides would lose. */
function describeLuck(series: Series, seat: Seat, {samples, habit}: Showing): string[] {
  const balls = turnsPlayed(series, seat).filter(({role}) => role === 'batting');
  if (balls.length === 0) return [];
  const wickets = balls.filter(({ball}) => isWicket(ball)).length;
  const followed = habit && habit.hits > habit.expected ? habit.targets : [];
  const toHabit = samples.filter(({ball, pick}, index) => isWicket(ball) && pick === followed[index]).length;
  const usual = sum(balls.map(({position}) => weighted(solve(position).batting, solve(position).bowling)));
  const lost = `Luck: ${NAMES[seat]} lost ${count(wickets, 'wicket')} in ${count(balls.length, 'ball')}, where luck alone takes ${usual < 0.5 ? 'hardly any' : `about ${Math.round(usual)}`}.`;
  if (wickets === 0) return [lost];
  const rest = wickets === toHabit ? '' : `, and ${wickets - toHabit} did not`;
  return [
    `${lost} ${toHabit > 0 ? `Of those, ${toHabit} fell on the habit's number${rest}.` : 'None fell to a habit that shows.'}`,
  ];
}

/** For each side, what was habit and what was luck. Then their picks, beside the best mix. */
export function* summaryOf(finished: Series): Work<Section[]> {
  const verdicts: Section[] = [];
  const tables: Section[] = [];
  for (const seat of SEATS) {
    const name = NAMES[seat];
    const showings: [Role, Showing][] = [];
    for (const role of ROLES) {
      showings.push([role, showingOf(finished, seat, role)]);
      yield;
    }
    const played = showings.filter(([, {samples}]) => samples.length > 0);
    if (played.length === 0) continue;
    const habits = played.flatMap(([role, each]) => (each.habit ? describeHabit(each, each.habit, role, name) : []));
    const isShort = played.every(([, {samples}]) => samples.length < FEWEST_BALLS);
    const sentences = [
      ...(habits.length > 0
        ? habits
        : [isShort ? 'Habit: too few balls to show one.' : 'Habit: none that stands out.']),
      ...played.flatMap(([role, showing]) => (role === 'batting' ? describeLuck(finished, seat, showing) : [])),
      ...played.flatMap(([role, showing]) => describeWaste(showing, role)),
    ];
    verdicts.push([heading(name), ...sentences.map((text) => ({text}))]);
    for (const [role, showing] of played.filter(([, {samples}]) => samples.length >= FEWEST_TABLED)) {
      tables.push([
        heading(`${name}, ${role}: ${count(showing.samples.length, 'ball')}`),
        table(COLUMNS, countsIn(showing)),
      ]);
    }
  }
  return tables.length > 0 ? [...verdicts, ...tables, [{text: KEY, tone: 'muted'}]] : verdicts;
}
