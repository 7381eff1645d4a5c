import {clock} from '../../core/clock.ts';
import {valueOrFail} from '../../core/failure.ts';
import type {Verdict} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {replay} from '../../games/rules.ts';
import type {Played} from './match.ts';

/** Early Connect 4 positions can take minutes to prove. A review starts from the end, so those are what is left out. */
const MS_A_GAME = 1500;
const MS_IN_ALL = 6000;
/** On a slow machine, loading the coach alone can take longer than those. */
const MS_FOR_THE_FIRST = 30_000;

export interface Mistake {
  readonly kind: string;
  readonly game: Played;
  readonly verdict: Verdict;
}

export interface Habit {
  readonly example: Mistake;
  readonly times: number;
  /** How many mistakes of any kind were found, and in how many losses. */
  readonly outOf: number;
  readonly losses: number;
}

/** `isFirst` if no mistake has been found yet, in which case this review goes on until it finds one. */
async function mistakesIn(
  game: Game,
  loss: Played,
  openings: number,
  isFirst: boolean,
  stop: AbortSignal,
): Promise<Mistake[]> {
  const [coach, support] = await Promise.all([game.loadCoach(), game.loadBotSupport()]);
  const {states} = valueOrFail(replay(game.rules, loss.options, loss.moves));
  const limit = new AbortController();
  const startClock = (): (() => void) => clock.after(MS_A_GAME, () => limit.abort());
  let stopClock = isFirst ? undefined : startClock();
  const found = new Map<number, Mistake>();
  try {
    for await (const verdict of coach.review(loss.options, loss.moves, AbortSignal.any([stop, limit.signal]))) {
      const {seat, index} = verdict;
      const kind = seat === loss.winner || index < openings ? undefined : support.mistakeIn(verdict, states[index]);
      if (kind === undefined) continue;
      found.set(index, {kind, game: loss, verdict});
      stopClock ??= startClock();
    }
  } catch {
    // What was proved before it stopped still stands.
  }
  stopClock?.();
  return [...found.values()];
}

/** Reviews as many of the losses as time allows. The random moves of an opening are nobody's mistake. */
export async function commonestMistake(
  game: Game,
  losses: readonly Played[],
  openings: number,
  signal: AbortSignal,
): Promise<Habit | undefined> {
  const deadline = clock.now() + MS_IN_ALL;
  const patience = new AbortController();
  const stopClock = clock.after(MS_FOR_THE_FIRST, () => patience.abort());
  const stop = AbortSignal.any([signal, patience.signal]);
  const found: Mistake[][] = [];
  for (const loss of losses) {
    const isFirst = found.flat().length === 0;
    if (stop.aborted || (!isFirst && clock.now() > deadline)) break;
    found.push(await mistakesIn(game, loss, openings, isFirst, stop));
  }
  stopClock();
  const all = found.flat();
  const [commonest] = [...new Set(all.map(({kind}) => kind))]
    .map((kind) => all.filter((mistake) => mistake.kind === kind))
    .sort((one, other) => other.length - one.length);
  // The earliest in its game has the fewest moves to read.
  const example = commonest?.toSorted((one, other) => one.verdict.index - other.verdict.index)[0];
  return commonest && example && {example, times: commonest.length, outOf: all.length, losses: found.length};
}
