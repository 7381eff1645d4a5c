import {describe, expect, test} from 'vitest';
import {dayNumber, withStreak} from '../../source/study/puzzles/record.ts';
import {against} from '../league/games.ts';
import {choose, digits, gameBetween, localSession, openApp, openLobby, remoteSession} from '../support/session.tsx';

function annAfter(results) {
  const session = localSession();
  for (const game of against('Ann', results)) session.league.record(game);
  session.league.players.rememberNames(['Ann']);
  return session;
}

/** A game against this level, which Ann wins by playing 1. */
const aboutToWin = (session, level) =>
  openApp(session, [
    {screen: 'play', referee: gameBetween(session, 'connect4', ['Ann', `computer:${level}`], digits('121212'))},
  ]);

describe('the home screen', () => {
  test('shows a returning player their level, puzzle, streak and lesson, and Enter starts their next game', async () => {
    const session = annAfter('W1 W2');
    const {puzzles} = session.playerData;
    puzzles.put(withStreak(withStreak(puzzles.get(), dayNumber() - 2), dayNumber() - 1));
    const screen = await openApp(session);
    await expect
      .poll(screen.text)
      .toMatch(/Ann[\s\S]*✓ ✓ \[3\] 4[\s\S]*Daily puzzle +\w[\s\S]*2 days[\s\S]*Next lesson +\w/);
    await screen.press('enter');
    expect(screen.text()).toMatch(/Computer \(level 3\)[\s\S]*Ann[\s\S]*Always blocks/);
  });

  test('continues with Enter the game that is waiting for them, and not somebody else’s', async () => {
    const session = annAfter('');
    gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('445'));
    gameBetween(session, 'adding', ['Cy', 'Di'], [9]);
    session.league.players.rememberNames(['Ann']);
    const screen = await openApp(session);
    await screen.press('enter');
    expect(screen.text()).toContain("Ann played 5. Bob's turn.");
  });

  test.each([
    ['z', /Daily puzzle/],
    ['e', /Make four/],
  ])('opens what %s stands beside', async (key, title) => {
    const screen = await openApp(annAfter(''));
    await screen.press(key);
    await expect.poll(() => screen.text().split('\n')[0]).toMatch(title);
  });

  test('switches player with Tab, and each has their own level and lessons', async () => {
    const session = annAfter('W1');
    session.playerData.lessons.put(['first']);
    const screen = await openApp(session);
    await screen.press('tab', ...'computer', 'enter');
    expect(screen.text()).toContain('That is the computer.');
    await screen.press('ctrl+u', ...'Bob', 'enter');
    expect(screen.text()).toMatch(/▸ +0 Play level 1 .* Bob /);
    expect(session.playerData.lessons.get()).toEqual([]);
    await screen.press('tab', 'enter');
    expect(screen.text()).toMatch(/▸ +0 Play level 2 .* Ann /);
    expect(session.playerData.lessons.get()).toEqual(['first']);
  });

  test('gives the lessons that a keyboard once shared to whoever played last, and to nobody after them', () => {
    const {league, playerData} = annAfter('');
    league.keyValueStore('lessons', (stored) => stored).put('local', ['first']);
    expect(playerData.lessons.get()).toEqual(['first']);
    league.players.rememberNames(['Bob']);
    expect(playerData.lessons.get()).toEqual([]);
  });

  test('stays with the same player through a rematch at one keyboard', async () => {
    const session = localSession();
    const referee = gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('121212'));
    const screen = await openApp(session, [{screen: 'home'}, {screen: 'play', referee}]);
    await screen.press('1', 'enter', 'g', 'escape');
    expect(screen.text().split('\n')[0]).toMatch(/Ann$/);
  });
});

describe('climbing', () => {
  test('set-up starts on the even level, and takes a level by its number', async () => {
    const screen = await openApp(annAfter('W1 W2'));
    await screen.press('1', 'enter', 'enter', 'enter');
    expect(screen.text()).toMatch(/\(level 2\) +✓ beaten\s+▸ Computer \(level 3\) +← your level/);
    await screen.press('7', 'enter');
    expect(screen.text()).toMatch(/Computer \(hard\)[\s\S]*Your turn/);
  });

  test('a win offers the next level, and shows a beginner their ladder and no rating', async () => {
    const screen = await aboutToWin(annAfter('L4 W1'), 2);
    await screen.press('1', 'enter');
    await expect.poll(screen.text).toMatch(/✓ ✓ 3 4[\s\S]*Press n to play Computer \(level 3\)/);
    expect(screen.text()).not.toMatch(/\d{3}/);
    await screen.press('n');
    expect(screen.text()).toMatch(/Computer \(level 3\)[\s\S]*h hint/);
  });

  test('a second loss in a row offers an easier level', async () => {
    const screen = await aboutToWin(annAfter('W2'), 3);
    await screen.press('r', 'y');
    expect(screen.text()).not.toContain('easier');
    await screen.press('g', 'r', 'y', 'p');
    expect(screen.text()).toMatch(/Computer \(level 2\)[\s\S]*h hint/);
  });

  test('stray letters at a result do nothing, and a late r starts no game', async () => {
    const screen = await aboutToWin(annAfter(''), 1);
    await screen.press('1', 'enter');
    const result = screen.text();
    await screen.press(...'rydxq');
    expect(screen.text()).toBe(result);
  });

  test('the table on screen has only people in it, with the levels that they have beaten', async () => {
    const session = annAfter('W2 L4 L4');
    const screen = await openApp(session, [{screen: 'league', game: 'connect4'}]);
    expect(screen.text()).toMatch(/1 player[\s\S]*1 +Ann +3 +1 +0 +2 +3 +level 2 +WLL/);
    expect(screen.text()).not.toContain('Computer');
    expect(session.league.standings.table('connect4')[0].name).toBe('Computer (medium)');
  });
});

describe('fewer choices', () => {
  test('the picker has three games, and remembers the last with its format', async () => {
    const ann = await openApp(remoteSession(openLobby(), 'Ann'));
    await ann.press('4', 'enter', 'enter');
    expect(ann.text()).toMatch(/1 Connect 4\s+2 Adding Game\s+3 Hand Cricket\s+Board/);
    await ann.press('2', 'tab', 'enter', 'x', 'enter', 'enter');
    expect(ann.text()).toMatch(/▸ 2 Adding Game[\s\S]*classic \[race\] dodge/);
  });

  test('playground cricket is in the game’s menu', async () => {
    const screen = await openApp(localSession());
    await choose(screen, 'Hand Cricket');
    expect(screen.text()).toContain('A series is 3 matches');
    await choose(screen, 'Playground rules');
    await screen.press('enter', 'enter', 'enter');
    expect(screen.text()).toMatch(/Hand Cricket \(playground\)[\s\S]*ODD OR EVEN/);
  });
});
