import {readWholeNumber} from '../core/input/answers.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {either} from '../core/text/text.ts';
import type {Controls, Words} from './game.ts';
import type {Move} from './rules.ts';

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
