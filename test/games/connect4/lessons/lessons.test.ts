import {expect, test} from 'vitest';
import {columnsScoring} from '../../../../scripts/puzzles/prove.ts';
import {REASONS} from '../../../../source/games/coach.ts';
import {HARD_SIGHT} from '../../../../source/games/connect4/coach/levels.ts';
import {
  findTactic,
  isOutOfSafeMoves,
  playableWins,
  threatsOn,
} from '../../../../source/games/connect4/explain/threats.ts';
import {lessons} from '../../../../source/games/connect4/lessons/lessons.ts';
import {connect4Rules, landing, played} from '../../../../source/games/connect4/rules.ts';
import {winWithin} from '../../../../source/games/connect4/solver/best-play.ts';
import {loadBook, withBook} from '../../../../source/games/connect4/solver/book.ts';
import {Pool} from '../../../../source/games/connect4/solver/pool.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {scoreForWinIn} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf} from '../solver/positions.ts';
import {everyLine} from './every-line.ts';

const searcher = withBook(
  new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move'),
  await loadBook(),
);
const signal = new AbortController().signal;

/** For each step: the right first moves, and the threats on the board, as yours or theirs with column and row. */
const FACTS = {
  four: [
    ['6', 'you 6,1'],
    ['4', 'you 4,1 they 4,2'],
    ['5', 'you 5,4'],
  ],
  block: [
    ['3', 'they 3,4'],
    ['5', 'they 5,1'],
    ['4', 'you 4,4 they 3,4'],
  ],
  middle: [
    ['4', ''],
    ['4', ''],
  ],
  above: [
    ['123567', 'they 4,2'],
    ['7', 'they 1,4 they 2,6 they 6,2'],
  ],
  double: [
    ['36', ''],
    ['2', ''],
    ['2', ''],
  ],
  'stop-double': [
    ['36', ''],
    ['246', ''],
    ['45', ''],
  ],
  forcing: [
    ['3', ''],
    ['4', ''],
  ],
  'stop-forcing': [
    ['13', ''],
    ['2', 'you 3,3 you 7,3 they 3,4 they 7,4'],
  ],
  zugzwang: [
    ['17', 'you 5,3'],
    ['156', 'you 7,4'],
  ],
  parity: [
    ['2', ''],
    ['5', ''],
  ],
  race: [
    ['27', 'you 1,3 they 6,4'],
    ['6', 'you 7,4 they 1,5'],
  ],
  hard: [
    ['12567', 'you 2,2 you 5,3'],
    ['27', 'you 5,6 they 5,4'],
  ],
  'on-top': [
    ['567', 'you 2,4'],
    ['2367', ''],
  ],
};

const steps = lessons.flatMap(({id, steps}) =>
  steps.map((step, index) => {
    const {size, moves, aim, turns} = step.exercise.problem;
    const [answers, threats] = FACTS[id][index];
    return {
      ...step,
      id,
      number: index + 1,
      aim,
      turns,
      threats,
      board: boardOf(moves, size),
      answers: Array.from(answers, Number),
    };
  }),
);
const stepsOf = (lesson) => steps.filter(({id}) => id === lesson);

const threatsFor = (board, seat) =>
  threatsOn(board)
    .map((threat) => `${threat.seat === seat ? 'you' : 'they'} ${threat.column},${threat.row + 1}`)
    .sort((one, other) => other[0].localeCompare(one[0]))
    .join(' ');

/** A safe move is one after which the solver finds no win as quick as those that the other moves allow. */
async function provedAnswers({board, aim, turns}) {
  const position = positionOf(board);
  if (aim !== 'guard') return columnsScoring(searcher, position, turns ? scoreForWinIn(position, turns) : 1);
  const legal = connect4Rules.legalMoves(board);
  const sight = Math.max(...legal.map((move) => ((findTactic(played(board, move))?.moves.length ?? 1) + 1) / 2));
  const safe = [];
  for (const move of legal) if (!(await winWithin(searcher, positionOf(played(board, move)), sight))) safe.push(move);
  return safe;
}

/** The boards of a step that is played by its own hints, to its end. */
async function playThrough({board, exercise}) {
  const boards = [board];
  for (;;) {
    const state = boards.at(-1);
    const {move} = await exercise.hint(state, signal);
    const {isRight, isSolved, reply} = await exercise.judge(state, move, signal);
    expect(isRight).toBe(true);
    boards.push(played(state, move));
    if (isSolved) return boards;
    boards.push(played(state, move, reply));
  }
}

test('every kind of mistake has one lesson', () => {
  expect(lessons.flatMap(({cures = []}) => cures).sort()).toEqual(REASONS.toSorted());
});

test.each(steps)(
  '$id $number: the right moves are those that the solver proves, and the rest are refuted',
  async (step) => {
    const {board, exercise, answers} = step;
    expect(await provedAnswers(step)).toEqual(answers);
    for (const move of connect4Rules.legalMoves(board)) {
      expect((await exercise.judge(board, move, signal)).isRight).toBe(answers.includes(move));
      if (answers.includes(move)) continue;
      const {comment, line = []} = await exercise.refute(board, move, signal);
      expect(comment).toMatch(/column \d|make four|threaten four|too deep to see|quicker way/);
      expect(played(board, move, ...line).moves).toHaveLength(board.moves.length + 1 + line.length);
    }
  },
);

test.each(steps)('$id $number: the threats are as the words say, and its hints solve it', async (step) => {
  const {board, threats, cells, text, aim} = step;
  const seat = board.moves.length % 2;
  expect(threatsFor(board, seat)).toBe(threats);
  for (const {column, row} of cells) expect(threats).toContain(`${column},${row + 1}`);
  if (/you went (first|second)|that is you/i.test(text)) expect(seat).toBe(/You went first/.test(text) ? 0 : 1);
  const end = (await playThrough(step)).at(-1);
  if (aim === 'win') expect(connect4Rules.outcome(end)).toEqual({winner: seat});
});

test.each([6, 7])(
  'on %i rows a corner is in 3 fours, the foot of the middle in 7, and only upright ones avoid the middle',
  (rows) => {
    const lines = everyLine(rows);
    const through = (column) => lines.filter((line) => line.some((cell) => cell.column === column && cell.row === 0));
    expect([through(1).length, through(4).length]).toEqual([3, 7]);
    const avoiding = lines.filter((line) => line.every(({column}) => column !== 4));
    expect(avoiding.every(([first, second]) => first.column === second.column)).toBe(true);
  },
);

test('the double threats are the two ends of a row, two lines that cross, and one cell above another', () => {
  const made = stepsOf('double').map(({board, answers}) =>
    threatsFor(played(board, answers[0]), board.moves.length % 2),
  );
  expect(made).toEqual(['you 2,1 you 6,1', 'you 2,4 you 3,3', 'you 1,1 you 1,2 you 5,2 you 5,5']);
});

test.each([
  ['forcing', (board) => [board], [[5], [7]]],
  ['stop-double', (board, wrong) => wrong.map((move) => played(board, move)), [[3], [3], [3]]],
  ['stop-forcing', (board, wrong) => wrong.map((move) => played(board, move)), [[5], [5]]],
])('in %s the wins are by threats alone, and as long as the words say', (id, boardsOf, lengths) => {
  const found = stepsOf(id).map(({board, answers}) => {
    const wrong = connect4Rules.legalMoves(board).filter((move) => !answers.includes(move));
    return [...new Set(boardsOf(board, wrong).map((each) => findTactic(each).moves.length))];
  });
  expect(found).toEqual(lengths);
});

test('in "Look above" nothing needs blocking, and in "Take the middle" nothing is urgent', () => {
  for (const {board} of [...stepsOf('above'), ...stepsOf('middle')]) {
    expect([...playableWins(board, 0), ...playableWins(board, 1)]).toEqual([]);
  }
});

test.each([...stepsOf('zugzwang'), ...stepsOf('race')])(
  '$id $number: playing under your threat loses the win, and waiting leaves no safe move',
  async (step) => {
    const {board, answers} = step;
    const own = threatsOn(board).find(({seat}) => seat === board.moves.length % 2);
    expect(landing(board, own.column).row).toBe(own.row - 1);
    expect(answers).not.toContain(own.column);
    expect(isOutOfSafeMoves((await playThrough(step)).at(-3))).toBe(true);
  },
);

test.each([
  [0, {2: 'you 1,3', 4: 'you 6,6'}],
  [1, {1: 'you 2,3', 5: 'you 6,4'}],
])('parity step %i offers a threat on each of the rows that it names', (index, threats) => {
  const {board} = stepsOf('parity')[index];
  for (const [move, threat] of Object.entries(threats)) {
    expect(threatsFor(played(board, Number(move)), board.moves.length % 2)).toBe(threat);
  }
});

test('a threat on the wrong row is refused for that reason', async () => {
  const [{board, exercise}] = stepsOf('parity');
  const {comment} = await exercise.refute(board, 4, signal);
  expect(comment).toContain('That makes a winning cell at column 6, row 6, but row 6 is even.');
});

test.each(stepsOf('on-top'))('on-top $number: answering on top is all that it takes', async (step) => {
  const boards = await playThrough(step);
  const line = boards.at(-1).moves.slice(step.board.moves.length + 1);
  expect(line.filter((_, index) => index % 2 === 1)).toEqual(line.filter((_, index) => index % 2 === 0));
  expect(isOutOfSafeMoves(boards.at(-3))).toBe(true);
});

test('the wins against hard are beyond the five moves that it sees', async () => {
  expect(HARD_SIGHT).toBe(5);
  for (const {board} of stepsOf('hard'))
    expect(await winWithin(searcher, positionOf(board), HARD_SIGHT)).toBeUndefined();
});
