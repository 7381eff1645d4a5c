import {valueOrFail} from '../../core/failure.ts';
import type {Verdict} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {otherSeat, replay} from '../../games/rules.ts';
import type {Played} from './match.ts';

/** Each takes about a tenth of a second. */
const MOST_LOSSES = 20;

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

/** The loser's moments, or in a game that has none, every verdict. */
async function verdictsOn(
  game: Game,
  {options, moves, winner = 0}: Played,
  signal: AbortSignal,
): Promise<readonly Verdict[]> {
  const coach = await game.load.coach();
  for await (const {moments, isComplete} of coach.moments?.(options, moves, signal, otherSeat(winner)) ?? []) {
    if (isComplete) return moments;
  }
  const verdicts: Verdict[] = [];
  for await (const verdict of coach.review(options, moves, signal)) verdicts.push(verdict);
  return verdicts;
}

async function mistakesIn(game: Game, loss: Played, openings: number, signal: AbortSignal): Promise<Mistake[]> {
  const {states} = valueOrFail(replay(game.rules, loss.options, loss.moves));
  return (await verdictsOn(game, loss, signal)).flatMap((verdict) => {
    const {seat, index} = verdict;
    const kind = seat === loss.winner || index < openings ? undefined : game.bots.mistakeIn(verdict, states[index]);
    return kind === undefined ? [] : {kind, game: loss, verdict};
  });
}

/** Reviews a sample of the losses. The random moves of an opening are nobody's mistake. */
export async function commonestMistake(
  game: Game,
  losses: readonly Played[],
  openings: number,
  signal: AbortSignal,
): Promise<Habit | undefined> {
  const found: Mistake[][] = [];
  try {
    for (const loss of losses.slice(0, MOST_LOSSES)) found.push(await mistakesIn(game, loss, openings, signal));
  } catch {
    // What was found before it stopped still stands.
  }
  const all = found.flat();
  const [commonest] = [...new Set(all.map(({kind}) => kind))]
    .map((kind) => all.filter((mistake) => mistake.kind === kind))
    .sort((one, other) => other.length - one.length);
  // The earliest in its game has the fewest moves to read.
  const example = commonest?.toSorted((one, other) => one.verdict.index - other.verdict.index)[0];
  return commonest && example && {example, times: commonest.length, outOf: all.length, losses: found.length};
}
