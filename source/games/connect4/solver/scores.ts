// A score is for the side to move: 0 is a draw, and a win is worth one more for each turn sooner that it comes.

import {clamp} from '../../../core/lists.ts';
import type {Position} from './position.ts';

/** The score lies between these two, both included. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

export const exactly = (score: number): Bounds => ({lower: score, upper: score});

export const isExact = ({lower, upper}: Bounds): boolean => lower === upper;

/** The part of `window` that lies within `known`, or else the end of `window` that is nearest to `known`. */
export const narrowed = (window: Bounds, known: Bounds): Bounds => ({
  lower: clamp(known.lower, window.lower, window.upper),
  upper: clamp(known.upper, window.lower, window.upper),
});

/** Subtracts from zero, because negating a draw would give -0. */
export const opposite = (score: number): number => 0 - score;

export const forOtherSide = ({lower, upper}: Bounds): Bounds => ({lower: opposite(upper), upper: opposite(lower)});

/** The mover's score for winning with their `turns`th counter from now. */
export const scoreForWinIn = ({empties}: Position, turns: number): number => ((empties + 1) >> 1) + 1 - turns;

/** The mover's score for losing to the opponent's `turns`th counter from now. */
export const scoreForLossIn = ({empties}: Position, turns: number): number => turns - 1 - (empties >> 1);

/** How many more counters the winner plays. */
export const turnsToEnd = (position: Position, score: number): number =>
  score > 0 ? scoreForWinIn(position, 0) - score : score - scoreForLossIn(position, 0);

/** Every score that a position could have while the game goes on. */
export const anyScore = (position: Position): Bounds => ({
  lower: scoreForLossIn(position, 1),
  upper: scoreForWinIn(position, 1),
});

export const WIN_DRAW_OR_LOSS: Bounds = {lower: -1, upper: 1};
