import {Failure, valueOrFail} from '../core/failure.ts';
import {seededRandom} from '../core/random.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Verdict} from '../games/coach.ts';
import {type Explanation, prospectsOf} from '../games/explanation.ts';
import type {Game} from '../games/game.ts';
import {type Move, otherSeat, replay} from '../games/rules.ts';
import type {Exercise, Trial} from '../games/teaching.ts';
import type {FinishedGame} from '../league/league.ts';
import {isMistake, namesInSentences} from './review.ts';

async function judged(game: Game, {state, move, signal, names}: Trial): Promise<Verdict> {
  const verdict = await (await game.loadCoach()).judge?.(state, move, signal, namesInSentences(names));
  if (!verdict) throw new Failure(`A single move of ${game.title} cannot be judged.`);
  return verdict;
}

/** The verdict on one move of a finished game. There is none where luck decides. */
export async function verdictAt(
  finished: FinishedGame,
  index: number,
  signal: AbortSignal,
): Promise<Verdict | undefined> {
  const {options, moves, players: names} = finished;
  const game = gameWithId(finished.game);
  const move = moves[index];
  if (game.secret || move === undefined) return undefined;
  const state = valueOrFail(replay(game.rules, options, moves.slice(0, index))).final;
  return judged(game, {state, move, signal, names});
}

/** What the move should have done. There is no goal where the game was lost and the move was as good as any. */
export function goalOf(verdict: Verdict): string | undefined {
  const {was} = prospectsOf(verdict);
  if (verdict.grade === 'inaccuracy') return was === 'win' ? 'find the quickest win' : 'hold out as long as you can';
  return {win: 'find a move that wins', draw: 'find a move that draws', loss: undefined}[was];
}

/** A verdict's own comment may name the better move, which is for the player to find. */
async function refutation(game: Game, trial: Trial): Promise<Explanation> {
  const {state, move, signal, names} = trial;
  const shown = await (await game.loadCoach()).refute?.(state, move, signal, namesInSentences(names));
  if (shown) return shown;
  const {seat, line} = await judged(game, trial);
  const opponent = namesInSentences(names)[otherSeat(seat)];
  return {line, comment: line ? `That lets ${opponent} win, starting with ${line[0]}.` : 'That loses at once.'};
}

/** The position before a move, to be played better. `onSolved` hears which move did it. */
export function drillFor(
  finished: FinishedGame,
  original: Verdict,
  goal: string,
  onSolved: (move: Move) => void,
): Exercise {
  const game = gameWithId(finished.game);
  return {
    options: finished.options,
    moves: finished.moves.slice(0, original.index),
    goal: () => goal,
    async judge(trial) {
      const verdict = await judged(game, trial);
      const isRight = original.grade === 'inaccuracy' ? verdict.better === undefined : !isMistake(verdict);
      if (isRight) onSolved(trial.move);
      return {isRight, isSolved: isRight, comment: verdict.comment};
    },
    refute: (trial) => refutation(game, trial),
    async hint(state, signal) {
      const coach = await game.loadCoach();
      const thinking = {random: seededRandom(0), signal, opponentsGames: () => [], warn: () => undefined};
      return (coach.proveHint ?? coach.hint)(state, original.seat, thinking);
    },
  };
}
