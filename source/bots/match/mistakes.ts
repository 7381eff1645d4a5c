import {clock} from '../../core/clock.ts';
import {valueOrFail} from '../../core/failure.ts';
import type {Verdict} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {replay} from '../../games/rules.ts';
import type {Played} from './match.ts';

/** Early Connect 4 positions can take minutes to prove. A review starts from the end, so those are what is left out. */
const MS_A_GAME = 1500;
const MS_IN_ALL = 6000;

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

async function mistakesIn(game: Game, loss: Played, openings: number, stop: AbortSignal): Promise<Mistake[]> {
  const [coach, support] = await Promise.all([game.loadCoach(), game.loadBotSupport()]);
  const {states} = valueOrFail(replay(game.rules, loss.options, loss.moves));
  const limit = new AbortController();
  const cancel = clock.after(MS_A_GAME, () => limit.abort());
  const verdicts = new Map<number, Verdict>();
  try {
    for await (const verdict of coach.review(loss.options, loss.moves, AbortSignal.any([stop, limit.signal]))) {
      if (verdict.seat !== loss.winner && verdict.index >= openings) verdicts.set(verdict.index, verdict);
    }
  } catch {
    // What was proved before it stopped still stands.
  }
  cancel();
  return [...verdicts.values()].flatMap((verdict) => {
    const kind = support.mistakeIn(verdict, states[verdict.index]);
    return kind === undefined ? [] : [{kind, game: loss, verdict}];
  });
}

/** Reviews as many of the losses as time allows. The random moves of an opening are nobody's mistake. */
export async function commonestMistake(
  game: Game,
  losses: readonly Played[],
  openings: number,
  signal: AbortSignal,
): Promise<Habit | undefined> {
  const deadline = clock.now() + MS_IN_ALL;
  const found: Mistake[][] = [];
  for (const loss of losses) {
    if (clock.now() < deadline && !signal.aborted) found.push(await mistakesIn(game, loss, openings, signal));
  }
  const all = found.flat();
  const [commonest] = [...new Set(all.map(({kind}) => kind))]
    .map((kind) => all.filter((mistake) => mistake.kind === kind))
    .sort((one, other) => other.length - one.length);
  // The earliest in its game has the fewest moves to read.
  const example = commonest?.toSorted((one, other) => one.verdict.index - other.verdict.index)[0];
  return commonest && example && {example, times: commonest.length, outOf: all.length, losses: found.length};
}
