import {pickWeighted, type Random} from '../../../core/random.ts';
import type {Move} from '../../rules.ts';
import type {Board} from '../rules.ts';
import {prospects, scoreOfMove, winWithin} from '../solver/best-play.ts';
import {positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {byInstinct, obviousColumn, sensibleColumns} from './instinct.ts';

/** How many of a side's own turns ahead each level sees a forced win, its own or the opponent's. */
const MEDIUM_SIGHT = 2;
export const HARD_SIGHT = 5;

/** How firmly `hard` keeps to the move that looks best: 0 would be at random. */
const HARD_CONVICTION = 3;

/** The columns that are best as far as `sight` reaches: the quickest wins, else the safe, else the slowest losses. */
async function bestInSight(searcher: Searcher, board: Board, sight: number): Promise<Move[]> {
  const position = positionOf(board);
  const win = await winWithin(searcher, position, sight);
  const window =
    win === undefined
      ? {lower: anyScore(position).lower, upper: Math.min(0, scoreForLossIn(position, sight + 1))}
      : {lower: win - 1, upper: win};
  const columns = sensibleColumns(board);
  const scores: number[] = [];
  for (const column of columns) scores.push(await scoreOfMove(searcher, position, column, window));
  return columns.filter((_, index) => scores[index] === Math.max(...scores));
}

export async function mediumMove(searcher: Searcher, board: Board, random: Random): Promise<Move> {
  return obviousColumn(board) ?? byInstinct(board, await bestInSight(searcher, board, MEDIUM_SIGHT), random);
}

/** Its tactics are sound, but beyond them it has only a feel for the game, and can be outplayed in the long run. */
export async function hardMove(searcher: Searcher, board: Board, random: Random): Promise<Move> {
  const obvious = obviousColumn(board);
  if (obvious !== undefined) return obvious;
  const position = positionOf(board);
  const columns = await bestInSight(searcher, board, HARD_SIGHT);
  const feelings = [...(await prospects(searcher, position, 0)), ...(await prospects(searcher, position, 1))];
  const appeals = columns.map((column) =>
    feelings.reduce((total, feeling) => total + (feeling.column === column ? feeling.appeal : 0), 0),
  );
  const weights = appeals.map((appeal) => Math.exp((HARD_CONVICTION * (appeal - Math.max(...appeals))) / 2));
  return columns[pickWeighted(weights, random)] ?? byInstinct(board, columns, random);
}
