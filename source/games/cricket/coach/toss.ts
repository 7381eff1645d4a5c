import type {Level} from '../../../core/players/players.ts';
import type {Hint, Verdict} from '../../coach.ts';
import {moveName} from '../../moves.ts';
import type {Move} from '../../rules.ts';
import {limitsOf} from '../innings.ts';
import {type Series, stageOf} from '../series.ts';
import {chanceBattingFirst, percent} from '../solver/chances.ts';
import {EVEN_ODDS, type Odds} from '../solver/equilibrium.ts';
import {BAT, BOWL, CALLS, CHOICES} from '../toss.ts';
import {hopesToBatFirst} from './optimistic-values.ts';

const EITHER: Odds = [0.5, 0.5];

const bestChoice = (view: Series): Move => (chanceBattingFirst(view) > 0.5 ? BAT : BOWL);

/** What the better choice is worth, as a chance of the match. */
const edgeOf = (view: Series): number => Math.abs(chanceBattingFirst(view) - 0.5);

/** An even pick makes the sum odd half the time whatever the other side does, so only the choice takes any skill. */
export function tossOdds(view: Series, level: Level): Odds {
  const stage = stageOf(view);
  if (stage === 'throw') return EVEN_ODDS;
  if (stage === 'call' || level === 'easy') return EITHER;
  const bats = level === 'hard' ? hopesToBatFirst(limitsOf(view.format)) : bestChoice(view) === BAT;
  return bats ? [1, 0] : [0, 1];
}

/** `move` was drawn from `tossOdds`. */
export function tossHint(view: Series, move: Move): Hint {
  const stage = stageOf(view);
  if (stage !== 'choice')
    return {move, reason: 'as good as any at a toss', proved: true, ...(stage === 'call' && {words: CALLS})};
  return {move, words: CHOICES, reason: `wins ${(50 + 100 * edgeOf(view)).toFixed(1)}% with best play`, proved: true};
}

export function judgeToss(view: Series, move: Move): Pick<Verdict, 'grade' | 'better' | 'comment' | 'words'> {
  const stage = stageOf(view);
  if (stage === 'call') return {grade: 'best', words: CALLS, comment: 'Odd and even are as likely as each other.'};
  if (stage === 'throw') return {grade: 'best', comment: 'At a toss, any number is as good as another.'};
  const better = bestChoice(view);
  const word = moveName(better, CHOICES);
  if (move === better) return {grade: 'best', words: CHOICES, comment: `With best play it is better to ${word} first.`};
  const cost = 2 * edgeOf(view);
  const comment = `It is better to ${word} first: costs ${cost < 0.01 ? 'under 1%' : percent(cost)} of the match.`;
  return {grade: cost < 0.02 ? 'good' : 'inaccuracy', better, words: CHOICES, comment};
}
