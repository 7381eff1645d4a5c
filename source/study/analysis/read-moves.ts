import {readWholeNumber} from '../../core/input/answers.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import type {Game} from '../../games/game.ts';
import type {Move} from '../../games/rules.ts';

/** Enough for the longest game, which is 1,000 moves of 1, with a comma and a space after each move. */
const LONGEST_TEXT = 4000;

/** Brackets and quotes also separate moves, so that a list can be pasted from JSON or a spreadsheet. */
const GAPS = /[\s+|[\]"'\u200b]+/;
const COMMAS = /[,，、;]/;

/** An empty field before a comma stays as an empty word, since skipping a missing move would swap the sides. */
function wordsIn(typed: string): string[] {
  const fields = typed.split(COMMAS).map((field) => field.split(GAPS).filter(Boolean));
  const last = fields.findLastIndex((words) => words.length > 0);
  return fields.slice(0, last + 1).flatMap((words) => (words.length > 0 ? words : ['']));
}

/**
 * Reads moves, and plays them on from `start`: "4 4 5", "4,4,5", or "445" where every move is one digit. A dash alone
 * is no moves. A refusal has the number of the first move that is wrong, counted from the start of the game.
 */
export function readMoves(typed: string, {rules, controls}: Game, start: unknown): Result<Move[]> {
  if (typed.length > LONGEST_TEXT) return refuse('That is longer than any game.');
  const {moves: all} = controls(start);
  const words = wordsIn(typed);
  const [only] = words.length === 1 ? words : [];
  if (only === '-') return accept([]);
  const takesDigits = all.every((move) => move < 10);
  const advice = `Give numbers from ${all[0]} to ${all.at(-1)}.`;

  const moves: Move[] = [];
  const made = rules.movesOf(start).length;
  let state = start;
  for (const word of only && takesDigits && /^\p{Nd}/u.test(only) ? only : words) {
    const wrong = (reason: string): Result<never> => refuse(`Move ${made + moves.length + 1}: ${reason}`);
    const [seat] = rules.waitingFor(state);
    if (seat === undefined) return wrong(`The game ended at move ${made + moves.length}.`);
    const move = readWholeNumber(word, advice);
    if (!move.ok) return wrong(move.reason);
    if (takesDigits && move.value >= 10)
      return wrong(`${move.value} is not one move. Put spaces between all of the moves, or between none of them.`);
    const next = rules.play(state, seat, move.value);
    if (!next.ok) return wrong(next.reason);
    moves.push(move.value);
    state = next.value;
  }
  return accept(moves);
}

/** Writes moves in the shortest form that `readMoves` reads. `all` is every move that the game has. */
export const writeMoves = (moves: readonly Move[], all: readonly Move[]): string =>
  moves.join(all.every((move) => move < 10) ? '' : ' ') || '-';
