import {expect, onTestFinished, test, vi} from 'vitest';
import {connect4} from '../../source/games/connect4/game.ts';
import {openLeague} from '../../source/league/open.ts';
import {freshFolder} from '../support/folders.ts';
import {digits, gameBetween, localSession, onFillingDisk, openApp} from '../support/session.tsx';

async function play(game, names, moves = [], {session = localSession(), ...options} = {}) {
  const referee = gameBetween(session, game, names, moves);
  const screen = await openApp(session, [{screen: 'home'}, {screen: 'play', referee}], options);
  return {...screen, referee, league: session.league};
}

/** A computer that answers only when told to. */
function slowComputer() {
  const waiting = [];
  const spy = vi
    .spyOn(connect4.load, 'coach')
    .mockResolvedValue({choose: () => new Promise((resolve) => waiting.push(resolve))});
  onTestFinished(() => spy.mockRestore());
  return async (move) => {
    await expect.poll(() => waiting.length).toBe(1);
    waiting.pop()(move);
  };
}

test('arrows or a number aim, and Enter, Space or down drops', async () => {
  const {press, referee, text} = await play('connect4', ['Ann', 'Bob']);
  await press('left', 'enter', '7', 'right', 'space', '2', '1', 'down');
  expect(referee.moves).toEqual([3, 7, 1]);
  expect(text()).toMatch(/1 ● 3 +2 ○ 7[\s\S]*3 ● 1/);
});

test.each([
  ['connect4', '1111111', '1', 'Column 1 is full'],
  ['connect4', '4', '8', 'There is no column 8'],
  ['connect4', '4', '-1', 'There is no column -1'],
  ['connect4', '4', '4.5', '"4.5" is not a whole number'],
  ['connect4', '4', 'x', '"x" is not a whole number'],
  ['adding', '4', '1x0', '"1x0" is not a whole number'],
  ['adding', '4', '13', '13 is not allowed'],
  ['adding', '4', '1', '1 is not allowed'],
])('at %s after %s, %s is refused and costs no turn', async (game, moves, typed, reason) => {
  const {press, referee, text} = await play(game, ['Ann', 'Bob'], digits(moves));
  await press(...typed, 'enter');
  expect(text()).toContain(reason);
  expect(text()).toContain("Bob's turn");
  expect(referee.moves).toEqual(digits(moves));
});

test('the Adding Game previews the number under the cursor, and takes two digits as one number', async () => {
  const {press, text} = await play('adding', ['Ann', 'Bob'], [10]);
  await press('right');
  expect(text()).toContain('10 + 8 = 18');
  await press('1', '2', 'enter');
  expect(text()).toMatch(/Total: 22[\s\S]*Bob +\+12 +22/);
});

test('at cricket a number plays at once, and an Enter after it plays nothing more', async () => {
  const {press, referee} = await play('cricket', ['Ann', 'Bob']);
  await press('6', 'enter', '2', 'enter', 'right', 'enter', 'enter', '1');
  expect(referee.moves).toEqual([6, 2, referee.controls.start, 1]);
});

test('with two people at cricket, the screen is the same whatever the first has picked', async () => {
  const frames = new Set();
  for (const keys of [['1'], ['6'], ['right', 'right', 'enter']]) {
    const {press, coloured} = await play('cricket', ['Ann', 'Bob']);
    await press(...keys);
    frames.add(coloured());
  }
  expect(frames.size).toBe(1);
});

test('after a resignation the scoreboard no longer asks for a pick', async () => {
  const {press, text} = await play('cricket', ['Ann', 'Bob'], [6, 2]);
  expect(text()).toContain('to bowl');
  await press('r', 'y');
  expect(text()).not.toContain('to bowl');
});

test("cricket's five views open during the series", async () => {
  const {press, text} = await play('cricket', ['Ann', 'Bob'], [6, 2]);
  await press('s');
  for (const title of ['Match scorecard', 'Series stats', 'Leaderboard', 'Team stats', 'Player stats']) {
    expect(text()).toContain(title);
    await press('right');
  }
});

test('your move is drawn while the computer thinks, and moves typed ahead follow in order', async () => {
  const reply = slowComputer();
  const {press, referee, text} = await play('connect4', ['Ann', 'computer']);
  await press('1', 'enter', '2', 'enter', '3', 'enter');
  expect(text()).toContain('Ann played 1. Computer (medium) is thinking');
  await reply(7);
  await reply(6);
  await expect.poll(() => referee.moves).toEqual([1, 7, 2, 6, 3]);
});

test('an undo typed ahead waits for the moves typed before it', async () => {
  const reply = slowComputer();
  const {press, referee} = await play('connect4', ['Ann', 'computer']);
  await press('1', 'enter', '2', 'enter', 'u', 'y', '3', 'enter');
  await reply(7);
  await reply(6);
  await expect.poll(() => referee.moves).toEqual([1, 7, 3]);
});

test('the bell rings when your turn comes, if it is on', async () => {
  const reply = slowComputer();
  const session = localSession();
  session.playerData.settings.put({...session.playerData.settings.get(), bell: true});
  const ringBell = vi.fn();
  await play('connect4', ['computer', 'Ann'], [], {session, display: {ringBell}});
  expect(ringBell).not.toHaveBeenCalled();
  await reply(4);
  await expect.poll(() => ringBell.mock.calls.length).toBe(1);
});

test('the first hint or undo warns that it makes the game practice, and can be turned down', async () => {
  const {press, referee, text} = await play('adding', ['Ann', 'Bob'], [5]);
  await press('u');
  expect(text()).toContain('it will not count in the league');
  await press('n');
  expect([referee.isRated, referee.moves]).toEqual([true, [5]]);
  await press('h', 'y');
  await expect.poll(text).toContain('Hint: 8, leaves 13, a safe total');
  expect(text()).toContain('practice');
  await press('u');
  expect(referee.moves).toEqual([]);
  expect(text()).not.toContain('Hint:');
});

test('resigning asks first, and Esc only answers the question', async () => {
  const {press, text} = await play('connect4', ['Ann', 'Bob'], [4]);
  await press('r', 'enter', 'escape');
  expect(text()).toContain("Bob's turn");
  await press('r', 'y');
  expect(text()).toContain('Ann wins: Bob resigned.');
});

test('the result shows the change in rating, outlasts a stray Enter, and offers a rematch the other way round', async () => {
  const {press, text} = await play('connect4', ['Ann', 'Bob'], digits('445566'));
  await press('7', 'enter', 'enter');
  expect(text()).toMatch(/Ann wins![\s\S]*1662\? \(\+162\)[\s\S]*1338\? \(-162\)/);
  await press('l');
  expect(text()).toMatch(/Ann +1 +1 +0 +0 +3/);
  await press('escape', 'r');
  expect(text()).toContain('Ann wins!');
  await press('g');
  expect(text()).toContain("Bob's turn");
});

test('a result that could not be saved says so, and Enter saves it', async () => {
  const {league, disk} = onFillingDisk(openLeague(freshFolder()));
  const {press, text} = await play('connect4', ['Ann', 'Bob'], digits('445566'), {session: localSession(league)});
  disk.full = true;
  await press('7', 'enter', 'escape');
  expect(text()).toContain('This game cannot be saved. Leave, and lose it?');
  await press('n');
  expect(text()).toContain('Not saved! Press Enter to try again. The disk is full.');
  disk.full = false;
  await press('enter');
  expect(league.standings.table()[0]).toMatchObject({name: 'Ann', won: 1});
});

test('Enter does not agree to a hint, and a hint takes the cursor with it', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('15151'));
  const screen = await openApp(session, [{screen: 'play', referee}]);
  await screen.press('h', 'enter');
  expect(screen.text()).toContain('Go on? (y/n)');
  expect(referee.isRated).toBe(true);
  await screen.press('h');
  await expect.poll(screen.text).toContain('Hint: 1');
  await screen.press('enter');
  expect(referee.moves.at(-1)).toBe(1);
});

test('no key waits for a big moment at cricket', async () => {
  const session = localSession();
  session.playerData.settings.put({...session.playerData.settings.get(), animations: true});
  const {press, referee} = await play('cricket', ['Ann', 'Bob'], [], {session});
  await press(...'336122');
  expect(referee.moves).toEqual(digits('336122'));
});

test.each([
  [false, true],
  [true, false],
])('with animations %s, the status line telling a ball is %s', async (animations, isTold) => {
  const session = localSession();
  session.playerData.settings.put({...session.playerData.settings.get(), animations});
  const {press, text} = await play('cricket', ['Ann', 'Bob'], [], {session});
  await press(...'33');
  expect(/ is out\. \w+ is batting/.test(text())).toBe(isTold);
  expect(text()).toMatch(/\w+ is batting/);
});

test('all four levels of the Adding Game fit beside the board at 80x24', async () => {
  const {text} = await play('adding', ['Ann', 'computer:easy']);
  expect(text()).toContain('▸easy medium hard perfect │');
});
