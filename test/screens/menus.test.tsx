import {expect, test} from 'vitest';
import {computer, person} from '../../source/core/players/players.ts';
import {Referee} from '../../source/play/referee.ts';
import {pairingsOf, resultsOf} from '../../source/tournament/results.ts';
import {Tournaments} from '../../source/tournament/tournaments.ts';
import {tuckshop} from '../support/command.ts';
import {choose, digits, gameBetween, localSession, openApp} from '../support/session.tsx';

test('Continue is only there when a game is waiting, and moves no other number', async () => {
  const session = localSession();
  const items = async () => (await openApp(session)).text().match(/(?<=^.{6,12})\d+ [A-Z]\w+( \w+)?/gm);
  const usual = await items();
  expect(usual.slice(0, 3)).toEqual(['1 Connect 4', '2 Adding Game', '3 Hand Cricket']);
  expect(usual.join()).toMatch(/League Table.*History.*Settings.*Quit/);
  gameBetween(session, 'connect4', ['Ann', 'Bob'], [4]);
  expect(await items()).toEqual(['0 Continue', ...usual]);
});

test.each(['hard', 'HARD ', 'perf'])('%j and Enter seats the computer, not a new person', async (typed) => {
  const screen = await openApp(localSession());
  await screen.press('enter', 'enter', 'enter', ...typed, 'enter');
  expect(screen.text()).toMatch(/Computer \((hard|perfect)\)[\s\S]*Your turn/);
});

test('a short name that is only part of a level stays a name', async () => {
  const screen = await openApp(localSession());
  await screen.press('enter', 'enter', 'enter', ...'Per', 'enter');
  expect(screen.text()).toMatch(/pat's turn/);
});

test('set-up remembers the board, on the screens alone', async () => {
  const session = {...localSession(), isFullScreen: true};
  await (await openApp(session)).press('enter', 'enter', 'tab', 'enter', 'enter');
  const later = await openApp(session);
  await later.press('1', 'enter', 'enter');
  expect(later.text()).toContain('Board: 7x7 [7x6]');
  const {stdout} = await tuckshop(['connect4'], {home: session.league.folder, input: '1\nAnn\nBob\n'});
  expect(stdout.match(/^(\. ){6}\.$/gm)).toHaveLength(7);
});

test('a number only highlights, and the arrows carry on from it', async () => {
  const screen = await openApp(localSession());
  await screen.press('3');
  expect(screen.text()).toMatch(/▸ +3 Hand Cricket/);
  await screen.press('up', 'enter');
  expect(screen.text()).toMatch(/▸ 1 Play Adding Game\s+2 View League Table\s+3 Quit/);
  expect(screen.text()).toContain('The total starts at 0.');
});

test.each([
  ['Connect 4', [], 'Your turn.'],
  ['Adding Game', ['enter'], 'Your turn.'],
  ['Hand Cricket', ['enter'], 'Pick 1 to 6.'],
])('Enter alone leads a newcomer to a first move at %s', async (game, extra, prompt) => {
  const screen = await openApp(localSession());
  await choose(screen, game);
  await screen.press('enter', 'enter', 'enter', ...extra);
  expect(screen.text()).toContain(prompt);
  expect(screen.text()).toMatch(/pat[\s\S]*Computer \(easy\)/);
});

test('name entry offers earlier names, and narrows them as you type', async () => {
  const session = localSession();
  gameBetween(session, 'connect4', ['Ann', 'Bob']);
  const screen = await openApp(session);
  await screen.press('1', 'enter', 'enter');
  expect(screen.text()).toMatch(/▸ Ann\s+Bob/);
  await screen.type('bo');
  expect(screen.text()).not.toContain('Ann');
  await screen.press('down', 'enter');
  expect(screen.text()).toContain('Who will play against Bob?');
});

test('a refused name gets its reason, and stays to be put right', async () => {
  const screen = await openApp(localSession());
  await screen.press('enter', 'enter', ...'Ann', 'enter', ...'ANN', 'enter');
  expect(screen.text()).toContain('Nobody plays against themselves');
  await screen.press('a', 'tab', 'enter');
  expect(screen.text()).toMatch(/7x6, 0 moves[\s\S]*ANNa/);
});

test('the Adding Game asks first or second, and cricket shows who is in each team', async () => {
  const screen = await openApp(localSession());
  await screen.press('2', 'enter', 'enter', 'enter', 'enter');
  await choose(screen, 'Second');
  await expect.poll(screen.text).toMatch(/Computer \(easy\) added \d+\. Your turn/);
  await screen.press('escape', 'escape', '3', 'enter', 'enter', 'enter', 'enter');
  expect(screen.text()).toMatch(/pat, pick your team[\s\S]*Batsmen: \w+, \w+, \w+\s+Bowlers: \w+, \w+/);
});

test('help lists the keys, and takes them all until it is closed', async () => {
  const screen = await openApp(localSession());
  await screen.press('?', 'down', '3');
  expect(screen.text()).toMatch(/Help[\s\S]*Ctrl\+C/);
  await screen.press('escape');
  expect(screen.text()).toMatch(/▸ +1 Connect 4/);
});

test('a setting shows at once, and is kept', async () => {
  const session = localSession();
  const screen = await openApp(session, [{screen: 'settings'}]);
  expect(screen.text()).toContain('● Ann');
  await screen.press('left', 'down', 'enter');
  expect(screen.text()).toContain('X Ann');
  expect(session.playerData.settings.get()).toMatchObject({theme: 'colour-blind safe', ascii: true});
});

test('Continue goes back to a game where it was, and only discards one when told twice', async () => {
  const session = localSession();
  gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('445'));
  const screen = await openApp(session);
  await screen.press('down', 'enter', 'd', 'n', 'enter');
  expect(screen.text()).toContain("Ann played 5. Bob's turn.");
  await screen.press('escape');
  await screen.press('enter', 'd', 'y');
  expect(screen.text()).toContain('No game is waiting.');
});

test('a tournament at one keyboard runs to its winner, who is honoured', async () => {
  const session = localSession();
  const screen = await openApp(session);
  await choose(screen, 'Tournaments');
  await screen.press('enter', 'enter');
  await choose(screen, 'Knockout');
  await screen.press(...'Ann', 'enter', ...'Bob', 'enter', ...'Cy', 'enter', 'tab');
  expect(screen.text()).toMatch(/bye[\s\S]*Next: Bob v Cy/);
  await screen.press('enter', 'h');
  expect(screen.text()).toContain('There are no hints in this game.');
  await screen.press('r', 'y', 'b', 'enter', 'r', 'y', 'b');
  expect(screen.text()).toContain('Cy wins the tournament!');
  expect(session.league.honours.all()).toMatchObject([{winner: 'Cy', entrants: 3}]);
});

test('a window that is too small says what size is needed', async () => {
  const screen = await openApp(localSession(), undefined, {display: {columns: 39, rows: 10}});
  expect(screen.text()).toContain('Need 40x16');
  expect(screen.text()).not.toContain('Connect 4');
});

test('Tab enters a name that is still being typed, and anyone can be taken out later', async () => {
  const screen = await openApp(localSession());
  await choose(screen, 'Tournaments');
  await screen.press('enter', 'enter');
  await choose(screen, 'Round robin');
  await screen.press(...'Ann', 'enter', ...'Bob', 'enter', ...'ann', 'tab');
  expect(screen.text()).toContain('is already in.');
  await screen.press('ctrl+u', ...'Cy', 'tab');
  expect(screen.text()).toContain('3 players, under way');
  await screen.press('k', 'enter', 'y');
  expect(screen.text()).toMatch(/Ann \(left\)[\s\S]*Next: (Bob v Cy|Cy v Bob)/);
});

test('at one keyboard, a champion who loses the last game is told at its result', async () => {
  const session = localSession();
  const tournaments = new Tournaments(session.league, 'local');
  const entrants = [person('Ann'), ...['easy', 'medium', 'hard'].map(computer)];
  const {id} = tournaments.open({game: 'adding', chosen: {}, format: 'round robin', title: 'the Cup'}, entrants);
  tournaments.start(id);
  const isHerLast = ({names}) => names.includes('Ann') && tournaments.find(id).games.length > 4;
  const due = () => pairingsOf(resultsOf(tournaments.find(id))).filter(({state}) => state === 'due');
  let last;
  for (let [pairing] = due(); pairing; [pairing] = due()) {
    const referee = new Referee(session.league, tournaments.gameFor(tournaments.find(id), pairing, session.random));
    referee.store();
    const loser = ['Computer (easy)', 'Computer (hard)'].find((name) => referee.names.includes(name));
    if (isHerLast(referee)) last = referee;
    else referee.concede(referee.names.indexOf(loser ?? 'Computer (medium)'), 'resigned');
    tournaments.catchUp();
  }
  const screen = await openApp(session, [{screen: 'play', referee: last, tournaments}]);
  await screen.press('r', 'y');
  await expect.poll(screen.text).toMatch(/Champion[\s\S]*Ann\s[\s\S]*resigned[\s\S]*You have won the Cup!/);
});
