import {expect, test} from 'vitest';
import {loadPuzzleBook} from '../../source/study/puzzles/book.ts';
import {tuckshop} from '../support/command.ts';

const [first, second] = (await loadPuzzleBook()).all.filter(({winIn}) => winIn === 2);
const ownMoves = ({solution}) => solution.filter((_, index) => index % 2 === 0);
const run = (args, answers, home) => tuckshop(args, {home, input: answers.flat().join('\n')});

test('a hinted puzzle does not count, and neither it nor a solved one is set again', async () => {
  const {home, stdout} = await run(['puzzle', '--win-in', '2'], ['hint', ownMoves(first), 'n']);
  expect(stdout).toContain('Puzzle: win in 2. Enter a move, hint, help or quit.');
  expect(stdout).toContain('Hint: 3, the only win in 2. With a hint the puzzle does not count.');
  expect(stdout).toMatch(/Solved, with a hint\.[\s\S]*Would you like another puzzle\? \(Y\/N\): n\nGoodbye/);
  expect((await run(['puzzle', '--win-in', '2'], [ownMoves(second)], home)).stdout).toContain('Solved!');
});

test('the puzzle menu keeps its numbers, the new items follow them, and a wrong move is refuted and asked again', async () => {
  const {stdout} = await run([], ['puzzles', '2', '1', ownMoves(first), 'n', 'puzzles', 'themes', '2', 'back']);
  expect(stdout).toMatch(
    /1 Daily puzzle\n2 Win in 2, \d+ puzzles\n(.*\n){4}7 Win in 7.*\n8 Rated puzzles\n9 Your mistakes\n10 Puzzles by theme\n11 Puzzles that are won by a plan\n/,
  );
  expect(stdout).toMatch(/You drop in column 1.*\nThat is not it\. Rating.*\n.*Coach.*\nCoach drops in/);
  expect(stdout).toMatch(/Try again: win in 2\.[\s\S]*Solved, but not at the first try\./);
  expect(stdout).toMatch(/Puzzle: find the only defence\.[\s\S]*You \([XO]\), choose a column \(1-7\): back/);
});

test('a lesson goes from step to step, and offers the next', async () => {
  const {stdout} = await run(['learn'], ['safe', 'x', '10', '11', '3', '12', 'n']);
  expect(stdout).toMatch(/\n13 Adding Game: Safe totals\n[\s\S]*\n17 Connect 4: Answer on top\n/);
  expect(stdout).toContain('Enter a number from 3 to 12.');
  expect(stdout).toMatch(/That leaves 100\. Coach adds \d+ to make \d+, and wins\./);
  expect(stdout).toMatch(/Lesson done!\n86, 87 and 88.*\nWould you like the next lesson, Make fifteen\?/);
});

test.each([
  [['learn', 'chess'], 'There is no lesson "chess". Use a number from 1 to 17, or four, block'],
  [['puzzle', '--win-in', '1'], 'There is no win in 1. Use 2, 3, 4, 5, 6, 7.'],
  [['puzzle', '--theme', 'missed-block', '--win-in', '3'], 'No puzzle on missed-block is a win in 3.'],
])('%j is wrong usage', async (args, reason) => {
  expect(await tuckshop(args)).toMatchObject({status: 2, stderr: expect.stringContaining(reason)});
});

test("where no move decided the game, a review offers the loser's mistake to try again, not the winner's", async () => {
  const {home} = await tuckshop(['adding', '--player', 'Ann', '--player', 'Bob'], {input: '5\n11\nresign\n'});
  const [{id}] = JSON.parse((await tuckshop(['history', '--json'], {home})).stdout);
  expect((await tuckshop(['review', id], {home})).stdout).toContain(`tuckshop retry ${id} 1\n`);
});
