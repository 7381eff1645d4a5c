import {valueOrFail} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {type Verdict, withNames} from '../../games/coach.ts';
import {forEachSeat, otherSeat, replay} from '../../games/rules.ts';
import type {MatchPlan, Played} from './match.ts';

const MOST_MOVES_SHOWN = 49;

interface Mistake extends Verdict {
  readonly kind: string;
  readonly loss: Played;
}

/** The loser's most instructive mistakes, or every verdict if the game's coach does not pick any out. */
async function verdictsOn({game, signal}: MatchPlan, loss: Played): Promise<readonly Verdict[]> {
  const {options, moves, winner = 0} = loss;
  const coach = await game.load.coach();
  for await (const {moments, isComplete} of coach.moments?.(options, moves, signal, otherSeat(winner)) ?? []) {
    if (isComplete) return moments;
  }
  const verdicts: Verdict[] = [];
  for await (const verdict of coach.review(options, moves, signal)) verdicts.push(verdict);
  return verdicts;
}

async function mistakesIn(plan: MatchPlan, loss: Played): Promise<Mistake[]> {
  const {states} = valueOrFail(replay(plan.game.rules, loss.options, loss.moves));
  return (await verdictsOn(plan, loss)).flatMap((verdict) => {
    // The random moves of an opening are nobody's mistake.
    if (verdict.seat === loss.winner || verdict.index < plan.openings) return [];
    const kind = plan.game.bots.mistakeIn(verdict, states[verdict.index]);
    return kind === undefined ? [] : {...verdict, kind, loss};
  });
}

/** Reviews a bot's losses, and describes its commonest mistake with an example. */
export async function commonestMistake(plan: MatchPlan, name: string, losses: readonly Played[]): Promise<string[]> {
  const found: Mistake[][] = [];
  try {
    for (const loss of losses) found.push(await mistakesIn(plan, loss));
  } catch {
    // If the review is stopped, the mistakes found so far are still worth reporting.
  }
  const all = found.flat();
  const [commonest = []] = [...new Set(all.map(({kind}) => kind))]
    .map((kind) => all.filter((mistake) => mistake.kind === kind))
    .sort((one, other) => other.length - one.length);
  // The earliest example has the fewest moves to read.
  const [example] = commonest.toSorted((one, other) => one.index - other.index);
  if (!example) return [`No mistake by ${name} was proved in a sample of its losses.`];

  const {kind, loss, index, seat, move, comment} = example;
  const names = forEachSeat((each) => (each === seat ? 'The bot' : 'The opponent'));
  const after = index > 0 ? `after ${loss.moves.slice(0, index).join(' ')}` : 'at the start';
  return [
    `Commonest mistake of ${name}: it ${kind} (${commonest.length} of ${all.length} found in ${count(found.length, 'loss', 'losses')}).`,
    `In game ${loss.number}, ${index > MOST_MOVES_SHOWN ? `at move ${index + 1}` : after}, it played ${move}. ${withNames(comment, names)}`,
  ];
}
