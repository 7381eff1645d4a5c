import {sum} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import {NAMES} from '../../coach.ts';
import {SEATS, type Seat} from '../../rules.ts';
import {figure, heading, type Section, table} from '../../stats.ts';
import {weighted} from '../coach/odds.ts';
import {isWicket, PICKS} from '../innings.ts';
import type {Series} from '../series.ts';
import {keptAfter, type RoleReport, reportsOn, samplesOf} from './habits.ts';

/** With fewer balls than this, only the plainest habit would show. */
const FEWEST_BALLS = 12;
/** With fewer balls than this, the best mix and the wickets that luck takes round to nought. */
const FEWEST_TABLED = 4;

const KEY =
  'The best mix is how often a player whom nobody can read would make each pick. It leaves out the balls on which no pick mattered.';

type Counts = {readonly label: string; readonly counts: readonly number[]};

function picksTable({role, samples}: RoleReport, name: string): Section {
  const rows: Counts[] = [
    {label: 'Picked', counts: PICKS.map((number) => samples.filter(({pick}) => pick === number).length)},
    {label: 'Best mix', counts: PICKS.map((number) => sum(samples.map(({best}) => best[number - 1] ?? 0)))},
  ];
  const columns = PICKS.map((pick) => figure<Counts>(`${pick}`, ({counts}) => Math.round(counts[pick - 1] ?? 0)));
  const title = heading(`${name}, ${role}: ${count(samples.length, 'ball')}`);
  return [title, table([{heading: 'Number', cell: ({label}) => label}, ...columns], rows)];
}

function priceOf(costs: readonly number[]): string {
  const left = Math.round(50 * keptAfter(sum(costs)));
  if (left === 50) return 'costs next to nothing';
  return `turns an even match into ${left === 0 ? 'an almost sure loss' : `a chance of about ${left}%`}`;
}

function describeHabit({role, habit, exposures}: RoleReport, name: string): string[] {
  if (!habit) return [];
  const {doing, hits, tries, expected} = habit;
  const times = hits === 0 ? 'none' : `${hits < expected ? 'only ' : ''}${hits}`;
  const seen = `Habit: when ${role}, ${name} ${doing} on ${times} of ${count(tries, 'ball')}. With no habit it would be about ${Math.round(expected)}.`;
  return [`${seen} Against a ${role === 'batting' ? 'bowler' : 'batsman'} who spots it, that ${priceOf(exposures)}.`];
}

function describeWaste({role, wastes}: RoleReport): string[] {
  const wasted = wastes.filter((cost) => cost > 0).length;
  const fault = role === 'batting' ? 'too few runs for the score' : 'a number that was not worth batting';
  return wasted > 0 ? [`When ${role}, ${count(wasted, 'pick')} went on ${fault}, which ${priceOf(wastes)}.`] : [];
}

/** Compares the wickets lost with the average when both sides play the equilibrium, and counts any lost to a habit. */
function describeLuck(series: Series, seat: Seat, {samples, habit}: RoleReport): string {
  const balls = samplesOf(series, seat).filter(({role}) => role === 'batting');
  const wickets = balls.filter(({ball}) => isWicket(ball)).length;
  const followed = habit && habit.hits > habit.expected ? habit.targets : [];
  const toHabit = samples.filter(({ball, pick}, index) => isWicket(ball) && pick === followed[index]).length;
  const usual = sum(balls.map(({best, against}) => weighted(best, against)));
  const lost = `Luck: ${NAMES[seat]} lost ${count(wickets, 'wicket')} in ${count(balls.length, 'ball')}, where luck alone takes ${usual < 0.5 ? 'hardly any' : `about ${Math.round(usual)}`}.`;
  if (wickets === 0 || (!habit && balls.length < FEWEST_BALLS)) return lost;
  if (toHabit === 0) return `${lost} None fell to a habit that shows.`;
  const rest = wickets === toHabit ? '' : `, and ${wickets - toHabit} did not`;
  return `${lost} Of those, ${toHabit} fell on the habit's number${rest}.`;
}

/** Says for each side what was habit and what was luck, and then compares its picks with the best mix. */
export function* summaryOf(finished: Series): Work<Section[]> {
  const verdicts: Section[] = [];
  const tables: Section[] = [];
  for (const seat of SEATS) {
    const name = NAMES[seat];
    const reports = (yield* reportsOn(finished, seat)).filter(({samples}) => samples.length > 0);
    if (reports.length === 0) continue;
    const habits = reports.flatMap((report) => describeHabit(report, name));
    const isShort = reports.every(({samples}) => samples.length < FEWEST_BALLS);
    if (habits.length === 0)
      habits.push(isShort ? 'Habit: too few balls to show one.' : 'Habit: none that stands out.');
    const luck = reports
      .filter(({role, samples}) => role === 'batting' && samples.length >= FEWEST_TABLED)
      .map((report) => describeLuck(finished, seat, report));
    verdicts.push([heading(name), ...[...habits, ...luck, ...reports.flatMap(describeWaste)].map((text) => ({text}))]);
    for (const report of reports) if (report.samples.length >= FEWEST_TABLED) tables.push(picksTable(report, name));
  }
  return tables.length > 0 ? [...verdicts, ...tables, [{text: KEY, tone: 'muted'}]] : verdicts;
}
