import {userInfo} from 'node:os';
import {expect, test} from 'vitest';
import {CheckForWin, PlayAgain, TotalScore, VerifyInput, WhoseTurnIsIt} from '../../../source/games/adding/dialogue.ts';
import {tuckshop} from '../../support/command.ts';

const lines = (...answers) => `${answers.flat().join('\n')}\n`;
const historyOf = async (home) => JSON.parse((await tuckshop(['history', '--json'], {home})).stdout);

/** What the dialogue must be for these moves, to the letter. */
function transcript(first, moves) {
  let total = 0;
  const turns = moves.map((move, index) => {
    total += move;
    return `${index % 2 === first - 1 ? `Enter your choice (3-12): ${move}` : `I choose ${move}`}\nThe total is now ${total}`;
  });
  return lines(
    `Would you like to go first or second? (Enter 1 or 2): ${first}`,
    turns,
    moves.length % 2 === first % 2 ? 'You have won!!!' : 'I have won!!!',
    'Would you like to play another round? (Y/N): N',
    'Goodbye.',
  );
}

test.each([1, 2])('the dialogue is exact, going %d', async (first) => {
  const args = ['adding', '--seed', '5'];
  const [{moves}] = await historyOf((await tuckshop(args, {input: lines(first, Array(20).fill(10))})).home);
  const own = moves.filter((_, index) => index % 2 === first - 1);
  const {stdout, status, home} = await tuckshop(args, {input: lines(first, own, 'N')});
  expect(stdout).toBe(transcript(first, moves));
  expect(status).toBe(0);
  expect((await historyOf(home))[0].players.toSorted()).toEqual(['Computer (easy)', userInfo().username].toSorted());
});

test('a refused answer gets one line, and then the same prompt', async () => {
  const {stdout} = await tuckshop(['adding'], {input: lines('3', '1', '13', '4.5', '')});
  expect(stdout.split('\n').slice(0, 9)).toEqual([
    'Would you like to go first or second? (Enter 1 or 2): 3',
    '3 is not 1 or 2. Enter 1 to go first or 2 to go second.',
    'Would you like to go first or second? (Enter 1 or 2): 1',
    'Enter your choice (3-12): 13',
    '13 is not allowed. Add a whole number from 3 to 12.',
    'Enter your choice (3-12): 4.5',
    '"4.5" is not a whole number. Add a whole number from 3 to 12.',
    'Enter your choice (3-12): ',
    'Nothing was entered. Add a whole number from 3 to 12.',
  ]);
});

test('another round starts from 0, and the games go to the name last used here', async () => {
  const {home} = await tuckshop(['connect4', '--player', 'Ann', '--player', 'computer'], {input: 'resign\n'});
  const {stdout} = await tuckshop(['adding'], {home, input: lines(1, 9, 'resign', 'yes', 1, 5, 'undo', 4, 'resign')});
  expect(stdout).toContain('resign\nI have won!!!\n');
  expect(stdout).toContain('Enter your choice (3-12): 5\nThe total is now 5\n');
  expect(stdout).toContain('Move taken back.\nThe total is now 0\nEnter your choice (3-12): 4\nThe total is now 4\n');
  expect((await historyOf(home)).slice(0, 2)).toMatchObject([
    {players: ['Ann', 'Computer (easy)'], rated: false},
    {players: ['Ann', 'Computer (easy)'], rated: true},
  ]);
});

test('with two --player options nothing is asked first, and the level is the one named', async () => {
  const {stdout} = await tuckshop(['adding', '--player', 'computer:perfect', '--player', 'Ann'], {
    input: lines(Array(9).fill(7)),
  });
  expect(stdout).toMatch(/^I choose 1[12]\n/);
  expect(stdout).toContain('I have won!!!');
});

test('the small classes start as the rules say', () => {
  expect([new PlayAgain().anotherRound, new TotalScore().total, new WhoseTurnIsIt().whoseTurn]).toEqual([
    true,
    0,
    'human',
  ]);
  expect([100, 101].map((total) => new CheckForWin().isWin(total))).toEqual([false, true]);
  expect([2, 3, 12, 13].map((number) => new VerifyInput().isNumberToAdd(number))).toEqual([false, true, true, false]);
});
