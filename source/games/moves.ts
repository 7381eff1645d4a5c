import {readWholeNumber} from '../core/answers.ts';
import type {Result} from '../core/result.ts';
import type {Controls} from './game.ts';
import type {Move} from './rules.ts';

/** "1-7". */
export const moveRange = ({moves}: Controls): string => `${moves[0]}-${moves.at(-1)}`;

/** Turns what was typed into a number. Whether it is a legal move is for the rules to say. */
export const readMove = (typed: string, {moves}: Controls): Result<Move> =>
  readWholeNumber(typed, `Enter a number from ${moves[0]} to ${moves.at(-1)}.`);
