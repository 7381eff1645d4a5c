import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';

const run = (command, answers = '', home?) =>
  tuckshop(command.split(' '), {input: `${answers.split(' ').join('\n')}\n`, home});
const historyOf = async (home) => JSON.parse((await run('history --json', '', home)).stdout);

test('a playground match is played in words and picks, through a super over, and survives an export', async () => {
  const answers = '1 ODD 3 4 bat 6 1 2 2 6 1 3 3 4 1 5 5 6 1 n';
  const {stdout, status, home} = await run('cricket --format playground --player Ann --player Bob', answers);
  expect(status).toBe(0);
  expect(stdout.split('\n')).toEqual(
    expect.arrayContaining([
      'Enter odd or even.',
      'Ann picked 3, Bob picked 4. 3 + 4 = 7, odd. Ann wins the toss.',
      'Ann, bat or bowl: bat',
      "The scores are level. Super over: one over and one wicket each. Bob's Badgers bat first.",
      'Kestrels won the super over.',
      'Player of the match: Fizzer, 1/6.',
    ]),
  );
  const [game] = await historyOf(home);
  expect(game).toMatchObject({winner: 'Ann', rated: true, options: {format: 'playground', overs: 10}});
  expect(game.matches[0].innings.map(({superOver}) => superOver)).toEqual([undefined, undefined, true, true]);
  expect(await historyOf((await tuckshop(['import', '-'], {input: JSON.stringify([game])})).home)).toEqual([game]);
});

test('a combination of your own is practice, even if an import says otherwise', async () => {
  const {home, stdout} = await run('adding --min 1 --max 2 --target 3 --player Ann --player Bob', '2 2');
  const [game] = await historyOf(home);
  expect([game.winner, game.rated, stdout.includes('Practice')]).toEqual(['Bob', false, true]);
  expect(
    (await historyOf((await tuckshop(['import', '-'], {input: JSON.stringify([{...game, rated: true}])})).home))[0]
      .rated,
  ).toBe(false);
});

test("the Adding Game's dialogue follows the format, and checks a class's sums", async () => {
  const {stdout} = await run('adding --min 1 --max 2 --target 2 --last loses --sums typed', '1 3 2 4 2');
  expect(stdout).toMatch(
    /\(1-2\): 3\n3 is not allowed.*\n.*: 2\n0 \+ 2 = 4\nGood try! 0 \+ 2 = 2\. Type 2 to go on\.\n0 \+ 2 = 2\nThe total is now 2\nI choose .\n.*\nYou have won!!!/,
  );
});

test('two people in a class are both asked their sums', async () => {
  const {stdout} = await run('adding --format race --sums typed --player Ann --player Bob', '3 3 2 6 5');
  expect(stdout).toContain('3 + 2 = 6\nSo close! 3 + 2 = 5. Type 5 to go on.\n3 + 2 = 5\nBob adds 2');
});

test('a tournament takes a format by its name, and the numbers are as they were', async () => {
  const {stdout} = await run('tournament', 'dodge 2 Ann Bob  quit');
  expect(stdout).toMatch(
    /^4 Hand Cricket\n5 Adding Game \(race\)\n6 Adding Game \(dodge\)\n(.*\n){4}Enter your choice \(1-10\): dodge$[\s\S]*Adding Game \(dodge\): Ann against Bob/m,
  );
});

test('solve follows the format, and at cricket always counts a tie as half', async () => {
  expect((await run('solve adding --format dodge', '16 17')).stdout).toBe('16 loss\n17 win 3\n');
  const {stdout} = await tuckshop(['solve', 'cricket', '--format', 'playground'], {input: '2 1 1 6\n1 60 1 0\n'});
  expect(stdout).toMatch(/^2 1 1 6 0\.333333333333 .*\n1 60 1 0 0\.\d+ /);
});

test.each([
  ['cricket --overs 11', '--overs must be a whole number from 1 to 10, not "11".'],
  ['cricket --matches 2', '--matches must be 1, 3 or 5, not "2".'],
  ['adding --min 12', 'With --min 12, --max must be from 13 to 31 (2 to 20 numbers), not 12.'],
  ['solve adding --overs 2', '--overs does not apply to Adding Game.'],
])('"%s" gets one line and exits 2', async (command, line) => {
  expect(await run(command)).toMatchObject({status: 2, stdout: '', stderr: `${line}\n`});
});
