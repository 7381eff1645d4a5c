import {valueOrFail} from '../../../core/failure.ts';
import {sum} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Grade, Verdict} from '../../coach.ts';
import {NAMES} from '../../explanation.ts';
import {type Move, replay, type Seat} from '../../rules.ts';
import {isWicket, limitsOf} from '../innings.ts';
import type {CricketOptions} from '../options.ts';
import {keptBy} from '../review/costs.ts';
import {cricketRules} from '../rules.ts';
import type {Series} from '../series.ts';
import {percent, prepareChances, seriesChance} from '../solver/chances.ts';
import {equilibriumValue, type Odds, solve} from '../solver/equilibrium.ts';
import {stakesAt} from '../solver/values.ts';
import {bestPick, payoffs} from './payoffs.ts';
import {Reader} from './reader.ts';
import {judgeToss} from './toss.ts';
import {otherRole, type PlayedTurn, turnsPlayed} from './turns.ts';

/** The grade for giving away less than this much of the match. */
const GRADES: readonly (readonly [cost: number, grade: Grade])[] = [
  [0.02, 'good'],
  [0.06, 'inaccuracy'],
  [0.2, 'mistake'],
];
const NO_COST = 1e-9;
/** A pick gives itself away when the reader expects it this much more than the best mix would play it. */
const TELL = 0.45;
/** Fewer picks than this say nothing about habits. */
const FEWEST_PICKS = 12;

interface ReadTurn extends PlayedTurn {
  /** What a reader who had seen only the earlier balls expected. */
  readonly expected: Odds;
}

function* turnsRead(series: Series, seat: Seat): Work<ReadTurn[]> {
  yield* prepareChances(limitsOf(series.format));
  const reader = new Reader();
  const turns: ReadTurn[] = [];
  for (const turn of turnsPlayed(series, seat)) {
    const prediction = reader.predict(turn);
    prediction.reveal(turn.pick, turn.answer);
    turns.push({...turn, expected: prediction.odds});
    yield;
  }
  return turns;
}

/** Judges a pick by what could be known when it was made, so that a wicket alone is never a mistake. */
function judge({
  role,
  position,
  ball,
  pick,
  expected,
}: ReadTurn): Pick<Verdict, 'grade' | 'better' | 'comment' | 'isRoutine'> {
  const {gains} = stakesAt(position, equilibriumValue);
  if (gains.every((gain) => gain <= 0))
    return {grade: 'best', isRoutine: true, comment: 'Against best play, no pick matters now.'};

  const solution = solve(position);
  const share = solution[role][pick - 1] ?? 0;
  const worths = payoffs(role, gains, solution[otherRole(role)]);
  const cost = Math.max(...worths) - (worths[pick - 1] ?? 0);
  if (cost > NO_COST) {
    const fault = role === 'batting' ? 'Too few for the score' : 'Guards a number not worth batting';
    const grade = GRADES.find(([limit]) => cost < limit)?.[1] ?? 'blunder';
    const amount = cost < 0.01 ? 'under 1%' : percent(cost);
    return {grade, better: bestPick(solution[role]), comment: `${fault}: costs ${amount} of the match.`};
  }

  const foreseen = expected[pick - 1] ?? 0;
  if (foreseen - share > TELL) {
    return {grade: 'inaccuracy', comment: `Easy to read: the earlier picks made it ${percent(foreseen)} likely.`};
  }
  if (isWicket(ball)) {
    return {
      grade: 'best',
      comment: role === 'batting' ? 'The bowler happened on the same number.' : 'It took the wicket.',
    };
  }
  return {
    grade: 'best',
    isRoutine: true,
    comment: share > 0 ? `The best mix picks it ${percent(share)} of the time.` : 'It costs nothing.',
  };
}

export function* verdictsOn(options: CricketOptions, moves: readonly Move[]): Work<Verdict[]> {
  const {states, final} = valueOrFail(replay(cricketRules, options, moves));
  const turns = [yield* turnsRead(final, 0), yield* turnsRead(final, 1)] as const;
  const kept = [keptBy(final, 0), keptBy(final, 1)] as const;
  const verdicts: Verdict[] = [];
  for (const [index, move] of moves.entries()) {
    const [before = final, after = final] = states.slice(index, index + 2);
    const [seat = 0] = cricketRules.waitingFor(before);
    const turn = before.live && turns[seat].shift();
    if (before.live && !turn) break;
    const judgement = turn ? judge(turn) : judgeToss(before, move);
    verdicts.push({
      index,
      seat,
      move,
      ...judgement,
      ...(judgement.better !== undefined && {isFlagged: true}),
      kept: (turn && kept[seat].get(turn.ball)) ?? 1,
      chance: seriesChance(after, 0),
    });
    yield;
  }
  return verdicts;
}

function remarkOn(turns: readonly ReadTurn[], name: string): string {
  if (turns.length < FEWEST_PICKS) return `${name} made too few picks to say how easy they were to guess.`;
  const guessed = turns.filter(({pick, expected}) => bestPick(expected) === pick).length;
  // The best mix favours some numbers, so even a player with no habits is guessed more than one time in six.
  const byLuck = turns.map(({role, position, expected}) => solve(position)[role][bestPick(expected) - 1] ?? 0);
  const deviations = (guessed - sum(byLuck)) / Math.sqrt(1 + sum(byLuck.map((chance) => chance * (1 - chance))));
  const verdict = deviations > 3 ? 'easy to read' : deviations > 1.5 ? 'a little predictable' : 'hard to read';
  const shares = `watching the earlier picks would have guessed ${percent(guessed / turns.length)}, and luck alone ${percent(sum(byLuck) / turns.length)}`;
  return `${name} was ${verdict}: ${shares}.`;
}

export function* remarksOn(finished: Series): Work<string[]> {
  return [remarkOn(yield* turnsRead(finished, 0), NAMES[0]), remarkOn(yield* turnsRead(finished, 1), NAMES[1])];
}
