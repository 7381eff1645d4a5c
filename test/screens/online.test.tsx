import {expect, test} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {MOST_SLOW_GAMES} from '../../source/league/pace.ts';
import {choose, openApp, openLobby, remoteSession} from '../support/session.tsx';

async function lobbyOf(...names) {
  const place = openLobby();
  const screens = [];
  for (const name of names) screens.push(await openApp(remoteSession(place, name)));
  return [...screens, place];
}

async function quickMatch(...screens) {
  for (const screen of screens) await screen.press('4', 'enter', 'enter', 'enter');
}

test('the lobby shows who is here, what is on offer and what is being played', async () => {
  const [ann, bob, cy] = await lobbyOf('Ann', 'Bob', 'Cy');
  await quickMatch(ann);
  expect(ann.text()).toContain('Waiting for an opponent: Connect 4 (7x7)');
  await expect.poll(cy.text).toMatch(/Here now: 3[\s\S]*Ann: Connect 4 \(7x7\)/);
  await choose(bob, 'Play a person');
  await bob.press('down', 'down', 'down', 'enter');
  await expect.poll(cy.text).toMatch(/Ann \(playing\)[\s\S]*Ann v Bob/);
});

test('a move out of turn is refused, the clock shows, and a spectator sees it all', async () => {
  const [ann, bob, cy, {lobby}] = await lobbyOf('Ann', 'Bob', 'Cy');
  await quickMatch(ann, bob);
  await choose(cy, 'Watch a game');
  await cy.press('enter', '1', 'enter');
  await bob.press('enter');
  expect(bob.text()).toContain('It is not your turn.');
  expect(ann.text()).toMatch(/1 watching[\s\S]*Ann +[12]:\d\d/);
  expect(ann.text()).not.toMatch(/hint|undo/);
  await ann.press('3', 'enter', 'm', '1');
  expect(lobby.rooms[0].referee.moves).toEqual([3]);
  expect(cy.text()).toMatch(/Ann played 3\. Waiting for Bob\.\s+Ann: "Good luck"/);
});

test('leaving asks first, starts a countdown for both to see, and can be undone', async () => {
  const [ann, bob] = await lobbyOf('Ann', 'Bob');
  await quickMatch(ann, bob);
  await bob.press('escape');
  expect(ann.text()).not.toContain('away');
  await bob.press('y');
  expect(ann.text()).toMatch(/Bob is away, and loses in [01]:\d\d/);
  expect(bob.text()).toContain('Go back to your game within');
  await bob.press('b');
  expect(ann.text()).not.toContain('away');
});

test('a challenge can be declined or accepted, and a rematch needs both', async () => {
  const [ann, bob] = await lobbyOf('Ann', 'Bob');
  await ann.press('4', 'enter', 'end', 'enter', 'enter');
  await bob.press('d');
  expect(ann.text()).toContain('Bob declined.');
  await ann.press('4', 'enter', 'end', 'enter', 'enter');
  await bob.press('y');
  await ann.press('r', 'y', 'g');
  expect(bob.text()).toContain('Ann wants to play again');
  await bob.press('g');
  expect(bob.text()).toContain('Your turn.');
});

test('two people meet in a private room', async () => {
  const screens = (await lobbyOf('Ann', 'Bob')).slice(0, 2);
  for (const screen of screens) await screen.press('4', 'enter', 'down', 'enter', ...'den', 'enter', '2', 'enter');
  expect(screens[1].text()).toMatch(/Adding Game[\s\S]*Waiting for Ann/);
});

test('a remote player plays the computer under their own name only', async () => {
  const [ann] = await lobbyOf('Ann');
  await choose(ann, 'Connect 4');
  await ann.press('enter');
  await choose(ann, 'Computer (easy)');
  expect(ann.text()).toMatch(/Ann[\s\S]*Computer \(easy\)[\s\S]*Your turn/);
});

test('a tournament is opened, joined and started from the lobby, and its table is live', async () => {
  const [ann, bob] = await lobbyOf('Ann', 'Bob');
  await choose(ann, 'Tournaments');
  await ann.press('enter', 'enter', 'enter');
  expect(ann.text()).toContain('Everyone plays everyone once.');
  await choose(bob, 'Tournaments');
  await bob.press('enter', 'j');
  await ann.press('g');
  await expect.poll(bob.text).toContain('Connect 4');
  await expect.poll(bob.text).toContain('resign');
  await bob.press('r', 'y', 'b');
  expect(bob.text()).toMatch(/1 +Ann ★ +1 +1 +0 +0 +3/);
});

test('a tournament that is taking players is among the open offers', async () => {
  const [, bob, {lobby}] = await lobbyOf('Ann', 'Bob');
  lobby.director.open({game: 'adding', chosen: {}, format: 'knockout'}, lobby.presence.find(person('Ann')));
  await choose(bob, 'Play a person');
  expect(bob.text()).toMatch(/Ann's Adding Game knockout/);
  await bob.press('down', 'down', 'down', 'enter', 'j');
  expect(bob.text()).toContain('2 players so far');
});

test('a spectator follows the players into their rematch', async () => {
  const [ann, bob, cy] = await lobbyOf('Ann', 'Bob', 'Cy');
  await quickMatch(ann, bob);
  await choose(cy, 'Watch a game');
  await cy.press('enter');
  await bob.press('r', 'y', 'g');
  await expect.poll(cy.text).toContain('Bob resigned');
  await ann.press('g');
  await expect.poll(cy.text).toContain('Waiting for Bob.');
});

test('someone who is away is challenged from the lobby, and the offer gives way to the game when it is taken up', async () => {
  const place = openLobby();
  place.lobby.leave(remoteSession(place, 'Bob').remote.member);
  const ann = await openApp(remoteSession(place, 'Ann'));
  await choose(ann, 'Play a person');
  await ann.press('end', 'enter', 'enter', 'c');
  expect(ann.text()).not.toContain('seconds');
  await choose(ann, '7 days a move');
  await ann.press('enter');
  expect(ann.text()).toMatch(/7 days a move[\s\S]*Waiting for Bob/);
  const bob = await openApp(remoteSession(place, 'Bob'));
  await choose(bob, 'Challenge: Ann');
  await bob.press('enter');
  for (const screen of [ann, bob]) await expect.poll(screen.text).toMatch(/over days[\s\S]*Ann +6d 23h/);
});

test('any other key closes the list of things to say, and says nothing', async () => {
  const [ann, bob, {lobby}] = await lobbyOf('Ann', 'Bob');
  await quickMatch(ann, bob);
  await ann.press('m');
  expect(ann.text()).toContain('1:Good luck');
  await ann.press('escape');
  expect(ann.text()).not.toMatch(/Good luck|Leave\?/);
  expect(lobby.rooms[0].reaction).toBeUndefined();
});

test('a rematch that cannot be offered says why', async () => {
  const place = openLobby();
  const [ann] = ['Ann', 'Bob'].map((name) => remoteSession(place, name));
  const {slow} = place.lobby;
  const seek = (name, room) => slow.seek({from: person(name), game: gameWithId('connect4'), chosen: {}, days: 3, room});
  seek('Ann', 'den');
  const room = slow.roomWithId(seek('Bob', 'den').value);
  const screen = await openApp(ann, [{screen: 'room', room}]);
  await screen.press('r', 'y');
  for (let offer = 0; offer < MOST_SLOW_GAMES; offer++) seek('Ann', `room${offer}`);
  await screen.press('g');
  expect(screen.text()).toContain(`You can have ${MOST_SLOW_GAMES} slow games and offers at once.`);
});

test('in the smallest window, the board that Tab changes is shown with the levels', async () => {
  const ann = await openApp(remoteSession(openLobby(), 'Ann'), undefined, {display: {columns: 40, rows: 16}});
  await ann.press('1', 'enter', 'enter', 'tab');
  expect(ann.text()).toMatch(/Pick a level[\s\S]*Board: 7x7 \[7x6\]/);
});

test("at 80 columns the lobby gives all of a tournament's stage, and counts only games", async () => {
  const [bob, , , , , {lobby}] = await lobbyOf('Bob', 'Ann', 'Cy', 'Di', 'Ed');
  const {tournaments} = lobby.director;
  const players = ['Ann', 'Cy', 'Di', 'Ed'].map((name) => lobby.presence.find(person(name)).player);
  const terms = {game: 'connect4', chosen: {}, format: 'swiss', title: 'The Year 8 Spring Term Cup'};
  const {id} = tournaments.open(terms, players, 'host');
  tournaments.start(id);
  tournaments.setPaused(id, true);
  await expect.poll(bob.text).toMatch(/Games in progress: 2.*\n.*The Year 8.* round 1 of 2, then a pause.*\n.*╰/);
});
