import type {Level} from '../../../core/players/players.ts';
import {pickWeighted, type Random} from '../../../core/random.ts';
import {type Move, otherSeat, type Seat, seatOfTurn} from '../../rules.ts';
import {type Board, connect4Rules, heightOf, linesThrough, type Size} from '../rules.ts';
import {prospects, scoreOfMove, winWithin} from '../solver/best-play.ts';
import {loadBook} from '../solver/book.ts';
import {positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {byInstinct, obviousColumn, opensWin, sensibleColumns} from './instinct.ts';
import {perfectMove} from './perfect.ts';

type Strategy = (searcher: Searcher, board: Board, random: Random) => Promise<Move>;

/** The chance of noticing three in a line that runs up, across or on a diagonal. */
type Noticing = readonly [up: number, across: number, diagonal: number];

interface Attention {
  readonly ownFour: Noticing;
  readonly block: Noticing;
  /** The chance of checking whether a move lets the opponent win on top of it. */
  readonly above: number;
}

function noticedFours(board: Board, seat: Seat, [up, across, diagonal]: Noticing, random: Random): Move[] {
  return connect4Rules.legalMoves(board).filter((column) => {
    const row = heightOf(board, column);
    const [, next] = linesThrough(board, {column, row}, seat);
    return next !== undefined && random() < (next.column === column ? up : next.row === row ? across : diagonal);
  });
}

/** Looks no further than the next move, and overlooks some of that. Like people, it misses diagonals most. */
const glancing =
  ({ownFour, block, above}: Attention): Strategy =>
  async (_searcher, board, random) => {
    const seat = seatOfTurn(board.moves.length);
    const legal = connect4Rules.legalMoves(board);
    const choices = [
      noticedFours(board, seat, ownFour, random),
      noticedFours(board, otherSeat(seat), block, random),
      random() < above ? legal.filter((column) => !opensWin(board, column)) : [],
    ];
    return byInstinct(board, choices.find((columns) => columns.length > 0) ?? legal, random);
  };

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

/**
 * Sees every forced win, its own or the opponent's, that takes up to `sight` of the winner's moves. Beyond that it
 * goes by instinct, or with any `judgement` by the solver's move ordering: the higher, the more firmly.
 */
const calculating =
  (sight: number, judgement = 0): Strategy =>
  async (searcher, board, random) => {
    const obvious = obviousColumn(board);
    if (obvious !== undefined) return obvious;
    const columns = await bestInSight(searcher, board, sight);
    if (judgement === 0) return byInstinct(board, columns, random);
    const position = positionOf(board);
    const rated = [...(await prospects(searcher, position, 0)), ...(await prospects(searcher, position, 1))];
    const appeals = columns.map((column) =>
      rated.reduce((total, prospect) => total + (prospect.column === column ? prospect.appeal : 0), 0),
    );
    const weights = appeals.map((appeal) => Math.exp((judgement * (appeal - Math.max(...appeals))) / 2));
    return columns[pickWeighted(weights, random)] ?? byInstinct(board, columns, random);
  };

const perfect: Strategy = async (searcher, board, random) => perfectMove(searcher, await loadBook(), board, random);

const sometimes =
  (chance: number, better: Strategy, usual: Strategy): Strategy =>
  (searcher, board, random) =>
    (random() < chance ? better : usual)(searcher, board, random);

export const HARD_SIGHT = 5;

export const mediumMove = calculating(2);
export const hardMove = calculating(HARD_SIGHT, 3);

/** Away from the book's lines, a 7x7 position with fewer counters than this can take seconds to solve. */
const QUICK_TO_SOLVE = 16;

/**
 * Perfect until `opening` counters are down. After that it plays as `hard` does, but solves some of its moves: more of
 * them on 7x7, where a good opening is worth less.
 */
const booked =
  (opening: number, chanceOfSolving: Readonly<Record<Size, number>>): Strategy =>
  (searcher, board, random) => {
    const counters = board.moves.length;
    const chance = counters < opening ? 1 : counters < QUICK_TO_SOLVE ? 0 : chanceOfSolving[board.size];
    return sometimes(chance, perfect, hardMove)(searcher, board, random);
  };

/** After changing one, run `npm run bench -- ladder --full` and copy the ratings into game.ts. */
export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: glancing({ownFour: [0.82, 0.84, 0.72], block: [0.68, 0.58, 0.46], above: 0}),
  2: glancing({ownFour: [0.98, 0.98, 0.95], block: [0.97, 0.93, 0.85], above: 0.5}),
  3: sometimes(0.3, mediumMove, calculating(1)),
  medium: mediumMove,
  5: calculating(3, 0.55),
  6: calculating(4, 1.15),
  hard: hardMove,
  8: booked(12, {'7x7': 0.2, '7x6': 0.1}),
  9: booked(QUICK_TO_SOLVE, {'7x7': 0.68, '7x6': 0.45}),
  perfect,
};
