import {expect, test} from 'vitest';
import {connect4} from '../../source/games/connect4/game.ts';
import {loadApp} from '../../source/screens/app.tsx';
import {runEmulated} from '../support/emulated-app.ts';
import {emulator} from '../support/emulator.ts';
import {tuckshopInPty} from '../support/pty.ts';
import {gameBetween, localSession} from '../support/session.tsx';

async function open(routeFor, text) {
  const session = localSession();
  const app = runEmulated(await loadApp(session, [routeFor(session)]));
  await app.shows(text);
  return app;
}

const atGame = () =>
  open((session) => ({screen: 'play', referee: gameBetween(session, 'connect4', ['Ann', 'Bob'])}), "Ann's turn");

const atMenu = () => open(() => ({screen: 'game', request: {game: connect4, players: [], chosen: {}}}), '▸ 1');

test('the mouse wheel drops no counter, and one down arrow drops one', async () => {
  const game = await atGame();
  game.press('down', 'down', 'down', '2', 'down');
  await game.shows(/1 ● 2/);
  expect(game.text()).toContain("Bob's turn");
});

test('the mouse wheel still moves through a menu', async () => {
  const menu = await atMenu();
  menu.press('down', 'down');
  await menu.shows('▸ 3');
});

test("AZERTY's top row picks columns, and a Russian letter is the shortcut on its key", async () => {
  const game = await atGame();
  game.press('&', "'", 'enter', '-', 'enter');
  await game.shows(/1 ● 4 +2 ○ 6/);
  game.press('к');
  await game.shows(/resign.*\?/i);
});

test.each(['Иван', "Zoé d'Arc"])('the name %s is typed as it is', async (name) => {
  const game = await atMenu();
  game.press('enter', name);
  await game.shows(name);
});

test('alternate scroll is put back, and a terminal with no alternate screen is left clean', async () => {
  const game = tuckshopInPty(['connect4', '--player', 'Ann', '--player', 'Bob']);
  await game.shows("Ann's turn");
  game.press('ctrl+c');
  await game.exited;
  expect(game.received().match(/\?1007./g)).toEqual(['?1007s', '?1007l', '?1007h', '?1007r']);
  const single = emulator();
  await single.write(`${game.received().replace(/\x1b\[\?1049[hl]/g, '')}$`);
  expect(single.text()).toBe('$');
});
