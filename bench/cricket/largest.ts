import {setImmediate} from 'node:timers/promises';
import {seededRandom} from '../../source/core/random.ts';
import {valueOrFail} from '../../source/core/result.ts';
import {runWithPauses} from '../../source/core/time/scheduling.ts';
import {coach} from '../../source/games/cricket/coach/coach.ts';
import {cricket} from '../../source/games/cricket/game.ts';
import {limitsOf} from '../../source/games/cricket/innings.ts';
import {equilibriumValue} from '../../source/games/cricket/solver/equilibrium.ts';
import {type Move, replay} from '../../source/games/rules.ts';
import {heading, note, table} from '../report.ts';

const LARGEST = {matches: '5', overs: '10', wickets: '5', tie: 'super-over'};
/** No wicket falls and no chase gets there, so every ball of every innings is bowled. */
const MATCH: readonly Move[] = [...Array(60).fill([6, 1]), ...Array(60).fill([5, 2])].flat();

/** Processor time, so that a busy machine does not count against it. */
function cpuMs(): number {
  const {user, system} = process.cpuUsage();
  return (user + system) / 1000;
}

/** How long the work takes, and the longest that it keeps anything else from running. */
async function timed(name: string, work: () => Promise<unknown>): Promise<string[]> {
  let isDone = false;
  let longest = 0;
  const started = cpuMs();
  const running = setImmediate()
    .then(work)
    .finally(() => {
      isDone = true;
    });
  for (let last = started; !isDone; last = cpuMs()) {
    await setImmediate();
    longest = Math.max(longest, cpuMs() - last);
  }
  await running;
  return [name, (cpuMs() - started).toFixed(0), longest.toFixed(0)];
}

/** Must run before anything else has filled the tables of values. */
export async function timeLargestFormat(): Promise<void> {
  heading('Hand Cricket: the largest format, from cold (CPU milliseconds)');
  const options = cricket.setup.optionsFor(LARGEST, seededRandom(1));
  const moves = Array(5).fill(MATCH).flat();
  const {states, final} = valueOrFail(replay(cricket.rules, options, moves));
  const {signal} = new AbortController();
  const past = [0, 1].map(() => ({state: final, seat: 0}) as const);
  const thinking = {random: seededRandom(1), signal, opponentsGames: () => past, warn: note};
  const hardAt = (move: number) => () => coach.choose(states.at(move) ?? final, 1, 'hard', thinking);
  const review = async (): Promise<void> => {
    for await (const _ of coach.review(options, moves, signal));
  };
  table([
    ['', 'in all', 'longest hold-up'],
    await timed("the scoreboard's first win chance", () =>
      runWithPauses(equilibriumValue.prepare(limitsOf(final.format))),
    ),
    await timed("hard's first pick, with two such games to learn from", hardAt(0)),
    await timed('its pick on coming back at the 599th ball', hardAt(-5)),
    await timed('its next pick', hardAt(-3)),
    await timed('a review of all 600 balls', review),
  ]);
}
