import {readWholeNumber} from '../core/input/answers.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {either} from '../core/text/text.ts';
import type {Move} from './rules.ts';

export interface Controls {
  /** Every move there is, left to right. */
  readonly moves: readonly Move[];
  readonly start: Move;
  /** What a move is called, and what playing a move is called: "column" and "drop". */
  readonly noun: string;
  readonly verb: string;
  /** Keys besides Enter that play the move under the cursor. */
  readonly playKeys?: readonly string[];
  /** A typed number is played at once, and is never shown. */
  readonly secret?: boolean;
  /** Players type and see these words in place of the moves' numbers. */
  readonly words?: Words;
  /** A question that the player must get right before this move is played. */
  quiz?(move: Move): Quiz;
}

/** The word for move 1, for move 2 and so on, such as "odd" and "even". */
export type Words = readonly string[];

export interface Quiz {
  /** "64 + 7 = ". */
  readonly question: string;
  /** What to say to a wrong answer before asking again. Undefined for the right answer. */
  correct(typed: string): string | undefined;
}

/** "1-7", or "odd or even". */
export const moveRange = ({moves, words}: Controls): string => (words ? either(words) : `${moves[0]}-${moves.at(-1)}`);

/** A move as a player would say it: "4", or "bat". */
export const moveName = (move: Move, words?: Words): string => words?.[move - 1] ?? String(move);

/** Turns what was typed into a number. Whether it is a legal move is for the rules to say. */
export function readMove(typed: string, controls: Controls): Result<Move> {
  const {moves, words} = controls;
  if (!words) return readWholeNumber(typed, `Enter a number from ${moves[0]} to ${moves.at(-1)}.`);
  const move = moves.find((each) => moveName(each, words) === typed.toLowerCase());
  return move ? accept(move) : refuse(`Enter ${moveRange(controls)}.`);
}
