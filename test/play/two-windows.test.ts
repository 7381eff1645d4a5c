import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {expect, onTestFinished, test} from 'vitest';
import {openLeague} from '../../source/league/open.ts';
import {Referee} from '../../source/play/referee.ts';
import {findHint, thinkerFor} from '../../source/play/thinking.ts';
import {builtApp, tuckshop} from '../support/command.ts';
import {digits, gameBetween, localSession, playMoves} from '../support/session.tsx';

/** One game, open in two windows that share nothing but the folder. */
function twoWindows(game, moves, names = ['Ann', 'Bob']) {
  const session = localSession();
  const one = gameBetween(session, game, names, moves);
  const league = openLeague(session.league.folder);
  return {one, other: new Referee(league, league.savedGames.all()[0]), league};
}

test.each([
  ['a move', (referee) => referee.play(1, 7)],
  ['an undo', (referee) => referee.undo()],
  ['a resignation', (referee) => referee.concede(1, 'resigned')],
])('%s in a window that has fallen behind loses nothing, and the window follows', (_, act) => {
  const {one, other, league} = twoWindows('connect4', [1]);
  playMoves(one, digits('23456712'));
  expect(act(other).reason).toBe('This game has moved on in another window.');
  expect(other.moves).toEqual(digits('123456712'));
  playMoves(other, [3]);
  expect(league.savedGames.all()).toMatchObject([{turns: {length: 10}, assisted: false}]);
});

test('a game that has ended in one window ends the same way in the other, and counts once', () => {
  const {one, other, league} = twoWindows('connect4', digits('445566'));
  one.play(0, 7);
  expect(other.play(0, 1).reason).toBe('This game has ended in another window.');
  expect(other.conclusion.game).toMatchObject({winner: 'Ann', moves: digits('4455667')});
  expect([league.games.count(), league.savedGames.all()]).toEqual([1, []]);
});

test.each([false, true])(
  'a hint in one window makes the finish in the other practice (discarded: %s)',
  async (discards) => {
    const {one, other, league} = twoWindows('adding', Array(8).fill(12));
    const thinking = thinkerFor(other, league.games, () => undefined)(0, new AbortController().signal);
    expect((await findHint(other, 0, thinking)).ok).toBe(true);
    if (discards) league.savedGames.remove(other.saved.id);
    expect(playMoves(one, [12]).conclusion.game).toMatchObject({winner: 'Ann', rated: false});
  },
);

test('a ball that is tried in one window has been played in both', () => {
  const {one, other} = twoWindows('cricket', [1, 2], ['Ann', 'computer']);
  other.play(1, 4);
  other.play(0, 4);
  expect(one.play(0, 6).ok).toBe(false);
  expect(one.moves).toEqual([1, 2, 4, 4]);
});

function continued(home) {
  const child = spawn(process.execPath, [builtApp, 'continue', '--home', home]);
  onTestFinished(() => child.kill('SIGKILL'));
  let said = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (said += text));
  return {child, hears: (wanted) => expect.poll(() => said).toMatch(wanted)};
}

test('a second process takes up a game at once where a killed one left it', async () => {
  const {home} = await tuckshop(['adding', '--player', 'Ann', '--player', 'Bob'], {input: '3\n'});
  const [one, other] = [continued(home), continued(home)];
  for (const window of [one, other]) await window.hears('(3-12): ');
  one.child.stdin.write('4\n5\n');
  await one.hears('The total is now 12');
  one.child.kill('SIGKILL');
  await once(one.child, 'close');
  other.child.stdin.end('10\n6\n');
  await other.hears(/now 12\nThis game has moved on in another window\..*now 18.*Goodbye/s);
  expect(
    openLeague(home)
      .savedGames.all()[0]
      .turns.map(([, move]) => move),
  ).toEqual([3, 4, 5, 6]);
});
