import {expect, test} from 'vitest';
import {connect4} from '../../source/games/connect4/game.ts';
import {choose, digits, gameBetween, localSession, openApp} from '../support/session.tsx';

const boardAt = (moves) => ({
  screen: 'analysis',
  subject: {game: connect4, options: {size: '7x6'}, moves: digits(moves)},
});
const sees = (screen, text) => expect.poll(screen.text).toContain(text);

test('from the home menu, moves are pasted, and a wrong one is named', async () => {
  const screen = await openApp(localSession());
  await choose(screen, 'Analysis board');
  await screen.press('enter', 'ctrl+p', ...'44559', 'enter');
  expect(screen.text()).toContain('Move 5: There is no column 9.');
  await screen.press('backspace', '6', 'enter');
  await sees(screen, 'Column 4 loses in 1');
  expect(screen.text()).toContain('Player 1 threatens four in columns 3 and 7.');
  expect(screen.text().match(/▲/g)).toHaveLength(2);
});

test('a step back and another move make a branch, and r returns to the fork', async () => {
  const screen = await openApp(localSession(), [boardAt('44556')]);
  await screen.press('up', 'up', '1', 'enter');
  expect(screen.text()).toContain('Move 4 of 4, branch 1');
  await screen.press('b');
  expect(screen.text()).toContain('Move 3 of 5');
  await screen.press('tab');
  expect(screen.text()).toContain('Move 4 of 4, branch 1');
});

test('the move under the cursor is explained, and t opens the line that punishes it', async () => {
  const screen = await openApp(localSession(), [boardAt('445')]);
  await screen.press('1');
  await sees(screen, 't try it');
  expect(screen.text()).toContain('Column 1 loses in 2');
  await screen.press('t', 'end');
  await sees(screen, 'Player 1 has won.');
});

test('a replay opens on the board at the move that it has reached', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('4455667'));
  await expect.poll(() => referee.conclusion).toBeDefined();
  const screen = await openApp(session, [{screen: 'replay', game: referee.conclusion.game}]);
  await screen.press('end', 'left', 'a');
  await sees(screen, 'Ann can make four in column 3 or 7.');
  expect(screen.text()).toContain('Move 6 of 7');
});
