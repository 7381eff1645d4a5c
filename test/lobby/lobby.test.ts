import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {guest as guestCalled, person} from '../../source/core/players/players.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {isOpenTo} from '../../source/lobby/offer.ts';
import {describeStorage} from '../../source/play/finished.ts';
import {Referee} from '../../source/play/referee.ts';
import {savedGamesOf} from '../../source/session/session.ts';
import {digits, gameBetween, localSession, openLobby, playMoves, remoteSession} from '../support/session.tsx';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const offer = (lobby, from, terms = {}) =>
  lobby.offer({from, chosen: {}, ...terms, game: gameWithId(terms.game ?? 'connect4')});

function threeInLobby(options) {
  const opened = openLobby(options);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => opened.lobby.enter(person(name)));
  return {...opened, ann, bob, cy};
}

/** Ann and Bob, both seated. */
function table(options, terms) {
  const place = threeInLobby(options);
  offer(place.lobby, place.ann, terms);
  const room = offer(place.lobby, place.bob, terms).value;
  return {...place, room, referee: room.referee, stand: [room.enter(0), room.enter(1)]};
}

test('a quick match pairs two people who want the same game, the first in moving first', () => {
  const {lobby, ann, bob, cy} = threeInLobby();
  offer(lobby, ann);
  expect(offer(lobby, bob, {chosen: {size: '7x6'}}).value).toBeUndefined();
  const room = offer(lobby, cy).value;
  expect(room.referee.names).toEqual(['Ann', 'Cy']);
  expect([ann.activeRoom, cy.activeRoom, bob.activeRoom]).toEqual([room, room, undefined]);
  expect(lobby.offers.map(({from}) => from.name)).toEqual(['Bob']);
});

test('a challenge is only open to the one challenged, and lapses when they go', () => {
  const {lobby, ann, bob, cy} = threeInLobby();
  offer(lobby, ann, {to: person('Bob')});
  expect([bob, cy].map((member) => isOpenTo(lobby.offers[0], member))).toEqual([true, false]);
  expect(offer(lobby, cy).value).toBeUndefined();
  lobby.leave(bob);
  expect([ann.news, lobby.offerBy(ann)]).toEqual(['Bob has left.', undefined]);
});

test('a private room is not listed, cannot be watched and has no place for a third', () => {
  const {lobby, cy} = table({}, {room: 'den'});
  expect(lobby.publicRooms).toEqual([]);
  expect(offer(lobby, cy, {room: 'DEN'}).reason).toBe('The room DEN is in use. Pick another name.');
});

test('nobody plays two people at once, or themselves from a second connection', () => {
  const {lobby, ann, cy} = table();
  expect(offer(lobby, ann).reason).toBe('Finish the game that you are playing first.');
  offer(lobby, cy);
  expect(offer(lobby, lobby.enter(person('cy'))).value).toBeUndefined();
});

test('there is a limit to the rooms', () => {
  const {lobby, cy} = table({maxRooms: 1});
  expect(offer(lobby, cy).reason).toContain('Every room is in use');
});

test('between two remote people there is no undo', () => {
  expect(playMoves(table().referee, [4]).undo().reason).toBe('There is no undo in this game.');
});

test('someone who drops out and stays away forfeits, and it counts', () => {
  const {stand, referee, league, log} = table();
  playMoves(referee, [4, 4]);
  stand[1]();
  vi.advanceTimersByTime(59_000);
  expect(referee.conclusion).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect([...league.games.history()]).toMatchObject([{winner: 'Ann', ending: 'forfeited', rated: true}]);
  expect(log).toEqual([expect.stringContaining('Ann wins: Bob forfeited.')]);
});

test('someone who comes back in time is summoned to their seat, and the countdown stops', () => {
  const {lobby, bob, stand, room, referee} = table({clockMs: 0});
  stand[1]();
  lobby.leave(bob);
  vi.advanceTimersByTime(59_000);
  expect(lobby.enter(person('Bob')).activeRoom).toBe(room);
  room.enter(1);
  vi.advanceTimersByTime(600_000);
  expect(referee.conclusion).toBeUndefined();
});

test('the clock starts afresh for each move, and whoever runs it out loses', () => {
  const {referee} = table();
  vi.advanceTimersByTime(119_000);
  referee.play(0, 4);
  vi.advanceTimersByTime(119_000);
  expect(referee.conclusion).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(referee.conclusion.game).toMatchObject({winner: 'Ann', ending: 'forfeited'});
});

test('the clock does not cut the grace short, but leaving again and again cannot stall', () => {
  const {referee, room, stand} = table();
  vi.advanceTimersByTime(110_000);
  stand[0]();
  vi.advanceTimersByTime(55_000);
  expect(referee.conclusion).toBeUndefined();
  room.enter(0)();
  vi.advanceTimersByTime(15_000);
  expect(referee.conclusion.game.winner).toBe('Bob');
});

test('a game survives a restart, and nobody forfeits until both are back', () => {
  const before = table();
  playMoves(before.referee, [4, 3]);
  before.lobby.close();
  for (const stand of before.stand) stand();
  const {lobby} = openLobby({}, before.league);
  const room = lobby.enter(person('Ann')).activeRoom;
  room.enter(0);
  vi.advanceTimersByTime(86_400_000);
  expect([room.referee.moves, [...before.league.games.history()]]).toEqual([[4, 3], []]);
  room.enter(1)();
  vi.advanceTimersByTime(60_000);
  expect(room.referee.conclusion.game.winner).toBe('Ann');
});

test('a rematch needs both, and swaps the seats', () => {
  const {room, referee, ann, lobby} = table();
  playMoves(referee, digits('4455667'));
  room.askForRematch(0);
  expect(ann.activeRoom).toBeUndefined();
  room.askForRematch(1);
  expect(ann.activeRoom.referee.names).toEqual(['Bob', 'Ann']);
  expect(lobby.rooms).toHaveLength(1);
});

test('a game with a guest is practice', () => {
  const {lobby, ann, league} = threeInLobby();
  offer(lobby, ann);
  playMoves(offer(lobby, lobby.enter(guestCalled('Guest 1'))).value.referee, digits('4455667'));
  expect([...league.games.history()]).toMatchObject([{rated: false}]);
});

test("nobody sees another's waiting games or settings", () => {
  vi.useRealTimers();
  const place = openLobby();
  const [ann, bob, host] = [remoteSession(place, 'Ann'), remoteSession(place, 'Bob'), localSession(place.league)];
  gameBetween(ann, 'adding', ['Ann', 'computer'], [3]);
  gameBetween(host, 'connect4', ['Ann', 'Bob'], [4]);
  ann.playerData.settings.put({...ann.playerData.settings.get(), bell: true});
  expect([ann, bob, host].map((session) => savedGamesOf(session).map(({game}) => game))).toEqual([
    ['adding'],
    [],
    ['connect4'],
  ]);
  expect([ann, bob, host].map(({playerData}) => playerData.settings.get().bell)).toEqual([true, false, false]);
});

test('a hint taken from a second connection makes the game practice on the first', () => {
  vi.useRealTimers();
  const place = openLobby();
  const [one, other] = [remoteSession(place, 'Ann'), remoteSession(place, 'Ann')];
  const referee = gameBetween(one, 'adding', ['Ann', 'computer'], [3]);
  new Referee(other.league, savedGamesOf(other)[0]).markAsPractice();
  expect(playMoves(referee, [4]).isRated).toBe(false);
});

test('nobody is kept waiting for a guest who has gone', () => {
  const {lobby} = openLobby();
  const guest = lobby.enter(guestCalled('Guest 1'));
  offer(lobby, lobby.enter(person('Ann')));
  const {referee} = offer(lobby, guest).value;
  lobby.leave(guest);
  expect(referee.conclusion.game).toMatchObject({winner: 'Ann', ending: 'forfeited'});
});

test('a rematch is refused, with the reason, when every room is in use', () => {
  const {lobby, room, referee, ann, bob, cy} = table({maxRooms: 1});
  playMoves(referee, digits('4455667'));
  offer(lobby, cy);
  for (const seat of [0, 1]) room.askForRematch(seat);
  expect(lobby.rooms).toEqual([]);
  for (const {news} of [ann, bob]) expect(news).toContain('Every room is in use');
  lobby.withdraw(cy);
  for (const seat of [0, 1]) room.askForRematch(seat);
  expect(lobby.rooms).toHaveLength(1);
});

test.each([180_000, -180_000])('setting the date by %d ms changes no clock', (jumpMs) => {
  const {room, referee} = table();
  vi.setSystemTime(Date.now() + jumpMs);
  room.react(0, 'Oops');
  room.enter(undefined);
  vi.advanceTimersByTime(119_000);
  expect(referee.conclusion).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(referee.waitingFor).toEqual([]);
});

test.each([
  ['resigned', [], false],
  ['resigned', [4], false],
  ['forfeited', [4], false],
  ['resigned', [4, 4], true],
])('a game %s after the moves %j counts: %s', async (ending, moves, rated) => {
  const {referee, league} = table();
  playMoves(referee, moves).concede(1, ending);
  await vi.advanceTimersByTimeAsync(0);
  expect([...league.games.history()]).toMatchObject([{winner: 'Ann', ending, rated}]);
  expect(describeStorage(referee.conclusion)).toBe(
    rated ? undefined : 'Does not count: it ended before both players had moved.',
  );
});

test('two absent players make no rated result', async () => {
  const {referee, stand, league} = table();
  playMoves(referee, [4, 4]);
  for (const leave of stand) leave();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([...league.games.history()]).toMatchObject([{ending: 'forfeited', rated: false}]);
});

test('when both have dropped out, whoever is back within their own grace wins', async () => {
  const {referee, room, stand, league} = table();
  playMoves(referee, [4, 4]);
  stand[0]();
  vi.advanceTimersByTime(50_000);
  stand[1]();
  vi.advanceTimersByTime(50_000);
  room.enter(1);
  await vi.advanceTimersByTimeAsync(1);
  expect([...league.games.history()]).toMatchObject([{winner: 'Bob', rated: true}]);
});
