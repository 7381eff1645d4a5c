import {sum} from '../../../core/lists.ts';
import {valueOrFail} from '../../../core/result.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import {type Grade, NAMES, type Verdict} from '../../coach.ts';
import {type Move, replay, type Seat} from '../../rules.ts';
import {bestPick} from '../coach/odds.ts';
import {Reader} from '../coach/reader.ts';
import {isWicket, limitsOf} from '../innings.ts';
import type {CricketOptions} from '../options.ts';
import {cricketRules} from '../rules.ts';
import {CALLS, CHOICES, type Series, stageOf} from '../series.ts';
import {edgeOfBattingFirst, percent, prepareChances, seriesChance} from '../solver/chances.ts';
import type {Odds} from '../solver/equilibrium.ts';
import {keptBy, NO_COST, type Sample, samplesOf} from './habits.ts';

/** The grade for giving away less than this share of the match. */
const GRADES: readonly (readonly [cost: number, grade: Grade])[] = [
  [0.02, 'good'],
  [0.06, 'inaccuracy'],
  [0.2, 'mistake'],
];
/** A pick is predictable when `Reader` gives it a chance this much above the equilibrium's. */
const PREDICTABLE_MARGIN = 0.45;
/** Fewer picks than this say nothing about habits. */
const FEWEST_PICKS = 12;

type Judgement = Pick<Verdict, 'grade' | 'better' | 'comment' | 'isRoutine' | 'isFlagged' | 'words'>;

interface ReadTurn extends Sample {
  /** The odds that `Reader` predicted from the earlier balls alone. */
  readonly expected: Odds;
}

function* turnsRead(series: Series, seat: Seat): Work<ReadTurn[]> {
  yield* prepareChances(limitsOf(series.format));
  const reader = new Reader();
  const turns: ReadTurn[] = [];
  for (const turn of samplesOf(series, seat)) {
    const prediction = reader.predict(turn);
    prediction.reveal(turn.pick, turn.answer);
    turns.push({...turn, expected: prediction.odds});
    yield;
  }
  return turns;
}

const describeCost = (cost: number): string => `costs ${cost < 0.01 ? 'under 1%' : percent(cost)} of the match`;

/** Judges a pick by what the player could know at the time, so that a wicket alone is never a mistake. */
function judgePick({role, gains, best, waste, ball, pick, expected}: ReadTurn): Judgement {
  if (gains.every((gain) => gain <= 0))
    return {grade: 'best', isRoutine: true, comment: 'Against best play, no pick matters now.'};

  if (waste > NO_COST) {
    const fault = role === 'batting' ? 'Too few for the score' : 'Guards a number not worth batting';
    const grade = GRADES.find(([limit]) => waste < limit)?.[1] ?? 'blunder';
    return {grade, better: bestPick(best), isFlagged: true, comment: `${fault}: ${describeCost(waste)}.`};
  }

  const [share = 0, foreseen = 0] = [best[pick - 1], expected[pick - 1]];
  if (foreseen - share > PREDICTABLE_MARGIN)
    return {grade: 'inaccuracy', comment: `Easy to read: the earlier picks made it ${percent(foreseen)} likely.`};
  const onWicket = role === 'batting' ? 'The bowler happened on the same number.' : 'It took the wicket.';
  if (isWicket(ball)) return {grade: 'best', comment: onWicket};
  const comment = share > 0 ? `The best mix picks it ${percent(share)} of the time.` : 'It costs nothing.';
  return {grade: 'best', isRoutine: true, comment};
}

function judgeToss(view: Series, move: Move): Judgement {
  const stage = stageOf(view);
  if (stage === 'call') return {grade: 'best', words: CALLS, comment: 'Odd and even are as likely as each other.'};
  if (stage === 'throw') return {grade: 'best', comment: 'At a toss, any number is as good as another.'};
  const edge = edgeOfBattingFirst(view);
  const word = edge > 0 ? 'bat' : 'bowl';
  const better = CHOICES.indexOf(word) + 1;
  if (move === better) return {grade: 'best', words: CHOICES, comment: `With best play it is better to ${word} first.`};
  const cost = 2 * Math.abs(edge);
  const comment = `It is better to ${word} first: ${describeCost(cost)}.`;
  return {grade: cost < 0.02 ? 'good' : 'inaccuracy', better, isFlagged: true, words: CHOICES, comment};
}

export function* verdictsOn(options: CricketOptions, moves: readonly Move[]): Work<Verdict[]> {
  const {states, final} = valueOrFail(replay(cricketRules, options, moves));
  const turns = [yield* turnsRead(final, 0), yield* turnsRead(final, 1)] as const;
  const keptByBall = [yield* keptBy(final, 0), yield* keptBy(final, 1)] as const;
  const verdicts: Verdict[] = [];
  for (const [index, move] of moves.entries()) {
    const [before = final, after = final] = states.slice(index, index + 2);
    const [seat = 0] = cricketRules.waitingFor(before);
    const turn = before.live && turns[seat].shift();
    if (before.live && !turn) break;
    const judgement = turn ? judgePick(turn) : judgeToss(before, move);
    const kept = (turn && keptByBall[seat].get(turn.ball)) ?? 1;
    verdicts.push({index, seat, move, ...judgement, kept, chance: seriesChance(after, 0)});
    yield;
  }
  return verdicts;
}

function remarkOn(turns: readonly ReadTurn[], name: string): string {
  if (turns.length < FEWEST_PICKS) return `${name} made too few picks to say how easy they were to guess.`;
  const guessed = turns.filter(({pick, expected}) => bestPick(expected) === pick).length;
  // The best mix favours some numbers, so even a player with no habits is guessed more than one time in six.
  const byLuck = turns.map(({best, expected}) => best[bestPick(expected) - 1] ?? 0);
  const deviations = (guessed - sum(byLuck)) / Math.sqrt(1 + sum(byLuck.map((chance) => chance * (1 - chance))));
  const verdict = deviations > 3 ? 'easy to read' : deviations > 1.5 ? 'a little predictable' : 'hard to read';
  const shares = `watching the earlier picks would have guessed ${percent(guessed / turns.length)}, and luck alone ${percent(sum(byLuck) / turns.length)}`;
  return `${name} was ${verdict}: ${shares}.`;
}

export function* remarksOn(finished: Series): Work<string[]> {
  return [remarkOn(yield* turnsRead(finished, 0), NAMES[0]), remarkOn(yield* turnsRead(finished, 1), NAMES[1])];
}
