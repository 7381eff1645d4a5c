import {sum} from '../../../core/lists.ts';
import type {Work} from '../../../core/slices.ts';
import type {Column} from '../../../core/table.ts';
import {count} from '../../../core/text.ts';
import type {Section} from '../../game.ts';
import {type Pair, SEATS, type Seat} from '../../rules.ts';
import type {Role} from '../coach/turns.ts';
import {isWicket, PICKS} from '../innings.ts';
import type {Series} from '../series.ts';
import {heading, table} from '../stats/layout.ts';
import {keptAfter, ROLES, type Showing, showingOf} from './costs.ts';
import type {Habit} from './habits.ts';

/** Fewer balls than this can hide any but the plainest habit. */
const FEWEST_BALLS = 12;

const KEY =
  'Best mix is how often the equilibrium, which nobody can read, would make each pick on the same balls. Balls on which nothing was at stake are left out. Accuracy is the share of an even chance that is kept against someone who knows your habits.';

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

function describeHabit({samples, exposures}: Showing, habit: Habit, role: Role): string[] {
  const {doing, hits, tries, expected, targets} = habit;
  const times =
    hits === 0
      ? `none of ${count(tries, 'ball')}`
      : `${hits < expected ? 'only ' : ''}${hits} of ${count(tries, 'ball')}`;
  const wickets = samples.filter(({ball}) => isWicket(ball)).length;
  const caught = samples.filter(({ball, pick}, index) => isWicket(ball) && pick === targets[index]).length;
  const fell =
    role === 'batting' && hits > expected && caught > 0 ? ` It lost ${caught} of ${count(wickets, 'wicket')}.` : '';
  return [
    `Habit: ${doing} on ${times}, where the best mix would on about ${Math.round(expected)}.${fell}`,
    `Against a ${role === 'batting' ? 'bowler' : 'batsman'} who reads it, that ${priceOf(exposures)}.`,
  ];
}

function sectionOn(series: Series, seat: Seat, role: Role, name: string): Section[] {
  const showing = showingOf(series, seat, role);
  const {samples, habit, wastes} = showing;
  const wasted = wastes.filter((cost) => cost > 0).length;
  if (samples.length === 0) return [];
  const none = samples.length < FEWEST_BALLS ? 'Too few balls to show a habit.' : 'No habit stands out from luck.';
  const fault = role === 'batting' ? 'too small for the score' : 'guarded a number not worth batting';
  const waste = `${count(wasted, 'pick')} ${role === 'batting' ? `${wasted === 1 ? 'was' : 'were'} ` : ''}${fault}, which ${priceOf(wastes)}.`;
  const sentences = [...(habit ? describeHabit(showing, habit, role) : [none]), ...(wasted > 0 ? [waste] : [])];
  return [
    [
      heading(`${name} ${role}, ${count(samples.length, 'ball')}`),
      table(COLUMNS, countsIn(showing)),
      ...sentences.map((text) => ({text})),
    ],
  ];
}

/** Each side's picks beside the equilibrium's, the habit that could be read, and about what it cost. */
export function* summaryOf(finished: Series, names: Pair<string>): Work<Section[]> {
  const sections: Section[] = [];
  for (const seat of SEATS) {
    for (const role of ROLES) {
      sections.push(...sectionOn(finished, seat, role, names[seat]));
      yield;
    }
  }
  return sections.length > 0 ? [...sections, [{text: KEY, tone: 'muted'}]] : [];
}
