// Adds puzzles, from games that `medium` plays against itself, until there are enough of each kind on each board
// or its processor time is up. Those already in the file keep their places, and are classified again.

import {writeFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {range} from '../../source/core/lists.ts';
import {type Random, seededRandom} from '../../source/core/random.ts';
import {mediumMove} from '../../source/games/connect4/coach/levels.ts';
import {Prover} from '../../source/games/connect4/coach/prover.ts';
import {exampleOf} from '../../source/games/connect4/explain/lines.ts';
import {
  endsInZugzwang,
  findTactic,
  obviousColumn,
  threatsOn,
  winningColumns,
} from '../../source/games/connect4/explain/threats.ts';
import {puzzles} from '../../source/games/connect4/puzzles/puzzles.ts';
import {type Board, type BoardSize, boardAfter, connect4Rules, played} from '../../source/games/connect4/rules.ts';
import {winWithin} from '../../source/games/connect4/solver/best-play.ts';
import {loadBook} from '../../source/games/connect4/solver/book.ts';
import {Pool} from '../../source/games/connect4/solver/pool.ts';
import {positionKey, positionOf} from '../../source/games/connect4/solver/position.ts';
import {turnsToEnd} from '../../source/games/connect4/solver/scores.ts';
import type {Plan} from '../../source/games/connect4/solver/visible.ts';
import type {Move} from '../../source/games/rules.ts';
import {endProgress, showProgress} from '../progress.ts';
import {type Classified, classifyDefence, classifyPlan, classifyWin, faultOf} from './classify.ts';
import {columnsScoring, onlyWin} from './prove.ts';

const SIZES: readonly BoardSize[] = ['7x7', '7x6'];
const LONGEST = 7;
const DEFENCES = ['missed-block', 'under-threat', 'allowed-double', 'allowed-forcing', 'spent-threat'];
const WINS = [...range(1, LONGEST).map((turns) => `win in ${turns}`), 'zugzwang'];
const KINDS = [...WINS, ...DEFENCES, 'plan'];

/** Enough on the board to look like a game and be quick to prove, and enough columns left to go wrong in. */
const FEWEST_COUNTERS = 14;
const FEWEST_COLUMNS = 4;

const {values} = parseArgs({
  options: {each: {type: 'string', default: '20'}, seconds: {type: 'string', default: '180'}},
});
const searcher = new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move');
const lines: string[] = [];
const seen = new Set<bigint>();
const lacking = new Map(SIZES.flatMap((size) => KINDS.map((kind) => [`${size} ${kind}`, Number(values.each)])));

interface Found extends Classified {
  readonly aim: 'win' | 'hold' | Plan['pick'];
  readonly solution: readonly Move[];
}

function kindOf({aim, theme, solution}: Found): string {
  if (aim !== 'win' && aim !== 'hold') return 'plan';
  return aim === 'hold' || theme === 'zugzwang' ? theme : `win in ${(solution.length + 1) / 2}`;
}

const isWanted = (size: BoardSize, kind: string): boolean => (lacking.get(`${size} ${kind}`) ?? 0) > 0;

function add(board: Board, found: Found): void {
  const {aim, theme, rating, solution} = found;
  const shelf = `${board.size} ${kindOf(found)}`;
  lacking.set(shelf, (lacking.get(shelf) ?? 0) - 1);
  seen.add(positionKey(positionOf(board)).key);
  lines.push([board.size, aim, theme, rating, board.moves.join(''), solution.join('')].join(' '));
}

const asWin = (board: Board, solution: readonly Move[]): Found => ({
  aim: 'win',
  solution,
  ...classifyWin(board, solution),
});

function asDefence(board: Board, move: Move): Found | undefined {
  const classified = classifyDefence(board, move);
  return classified && {aim: 'hold', solution: [move], ...classified};
}

const asPlan = (board: Board, plan: Plan): Found => ({
  aim: plan.pick,
  solution: [plan.move],
  ...classifyPlan(board, plan),
});

/** The only winning move makes a winning cell, and then the shortest kind of rule waits for it. */
async function planAt(board: Board): Promise<Found | undefined> {
  if (!isWanted(board.size, 'plan') || obviousColumn(board) !== undefined) return undefined;
  const prover = new Prover(searcher, await loadBook());
  const plan = await prover.win(board);
  if (plan?.kind !== 'plan' || plan.leave || plan.prefer) return undefined;
  const makesThreat = threatsOn(played(board, plan.move)).length > threatsOn(board).length;
  if (!makesThreat || !endsInZugzwang(board, await exampleOf(prover, board, plan))) return undefined;
  return (await columnsScoring(searcher, positionOf(board), 1)).length === 1 ? asPlan(board, plan) : undefined;
}

async function winAt(board: Board): Promise<Found | undefined> {
  const fours = winningColumns(board);
  if (fours.length === 1) return asWin(board, fours);
  if (obviousColumn(board) !== undefined || !WINS.some((kind) => isWanted(board.size, kind))) return undefined;
  const position = positionOf(board);
  const score = await winWithin(searcher, position, LONGEST);
  if (score === undefined) return undefined;
  const turns = turnsToEnd(position, score);
  const mayBeWanted =
    isWanted(board.size, `win in ${turns}`) || (isWanted(board.size, 'zugzwang') && !findTactic(board));
  const solution = mayBeWanted ? await onlyWin(searcher, position, turns) : undefined;
  return solution && asWin(board, solution);
}

async function defenceAt(board: Board): Promise<Found | undefined> {
  if (!DEFENCES.some((kind) => isWanted(board.size, kind))) return undefined;
  const isUnrefuted = (move: Move): boolean => !faultOf(board, move);
  const legal = connect4Rules.legalMoves(board);
  const move = legal.find(isUnrefuted);
  if (move === undefined || move !== legal.findLast(isUnrefuted) || findTactic(board)) return undefined;
  const found = asDefence(board, move);
  if (!found || !isWanted(board.size, kindOf(found))) return undefined;
  const holding = await columnsScoring(searcher, positionOf(board), 0);
  return holding.length === 1 && holding[0] === move ? found : undefined;
}

/** A game gives one puzzle at most, so that none is the end of another. */
async function lookThroughGame(size: BoardSize, random: Random): Promise<void> {
  let board = connect4Rules.start({size});
  while (connect4Rules.legalMoves(board).length >= FEWEST_COLUMNS) {
    if (board.moves.length >= FEWEST_COUNTERS && !seen.has(positionKey(positionOf(board)).key)) {
      const found = (await planAt(board)) ?? (await winAt(board)) ?? (await defenceAt(board));
      if (found && isWanted(size, kindOf(found))) return add(board, found);
    }
    board = played(board, await mediumMove(searcher, board, random));
  }
}

for (const {id, options, moves, solution, winIn, plan} of puzzles) {
  const board = boardAfter(options.size, moves);
  const found = plan
    ? asPlan(board, plan as Plan)
    : winIn
      ? asWin(board, solution)
      : asDefence(board, solution[0] ?? 0);
  if (!found) throw new RangeError(`Puzzle ${id} no longer has a theme.`);
  add(board, found);
}

const stillLacking = (): string[] => [...lacking].flatMap(([shelf, left]) => (left > 0 ? `${left} ${shelf}` : []));
// Seeded by how many there were, so that each run plays games that the last one did not.
const seed = lines.length;
for (let game = 0; process.cpuUsage().user < Number(values.seconds) * 1e6 && stillLacking().length > 0; game++) {
  showProgress(`game ${game}: ${lines.length} puzzles`);
  const size = SIZES[game % SIZES.length] ?? '7x7';
  if (KINDS.some((kind) => isWanted(size, kind))) await lookThroughGame(size, seededRandom(seed, game));
}

const file = new URL('../../source/games/connect4/puzzles/lines.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(lines, undefined, 2)}\n`);
endProgress(`Wrote ${lines.length} puzzles. Still lacking: ${stillLacking().join(', ') || 'none'}.`);
