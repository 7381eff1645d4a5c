import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {guest, person} from '../../source/core/players/players.ts';
import {clock, DAY_MS, describeTimeLeft, HOUR_MS} from '../../source/core/time/clock.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {openLeague} from '../../source/league/open.ts';
import {hostControls} from '../../source/server/control/controls.ts';
import {viewOf} from '../../source/session/form.ts';
import {anyMemberForm} from '../../source/session/forms/offers.ts';
import {gameForm} from '../../source/session/game/commands.ts';
import {GameController} from '../../source/session/game/controller.ts';
import {storedIn} from '../league/games.ts';
import {openLobby, playMoves, remoteSession} from '../support/session.tsx';

const connect4 = {game: gameWithId('connect4'), chosen: {}};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function club(names = ['Ann', 'Bob', 'Cy']) {
  const place = openLobby();
  for (const name of names) place.lobby.leave(remoteSession(place, name).remote.member);
  return place;
}

const seek = ({lobby}, name, terms = {room: 'den'}) =>
  lobby.slow.seek({from: person(name), ...connect4, days: 3, ...terms});

function begin(place, terms) {
  seek(place, 'Ann', terms);
  return place.lobby.slow.roomWithId(seek(place, 'Bob', terms).value);
}

function restart({lobby, league}, downMs) {
  lobby.close();
  vi.advanceTimersByTime(downMs);
  return openLobby({}, openLeague(league.folder));
}

/** Its timers stop, and nothing more is stored. */
function kill({league}, downMs) {
  vi.clearAllTimers();
  vi.advanceTimersByTime(downMs);
  return openLobby({}, openLeague(league.folder));
}

const hoursLeft = ({lobby}) => clock.msUntil(lobby.slow.rooms[0].moveBy) / HOUR_MS;

test.each([
  [3 * DAY_MS, '3 days'],
  [3 * DAY_MS - 1, '2 days 23 hours'],
  [DAY_MS + HOUR_MS, '1 day 1 hour'],
  [HOUR_MS - 1, '59 minutes'],
  [0, 'under a minute'],
])('%d ms left reads as %s', (ms, text) => expect(describeTimeLeft(ms)).toBe(text));

test('each move has its days, nobody need be there, and whoever runs out forfeits and is told on arriving', () => {
  const place = club();
  const {referee} = begin(place);
  for (const column of [4, 5]) {
    vi.advanceTimersByTime(3 * DAY_MS - 1);
    playMoves(referee, [column]);
  }
  vi.advanceTimersByTime(3 * DAY_MS);
  expect([...place.league.games.history()]).toMatchObject([{winner: 'Bob', ending: 'forfeited', rated: true}]);
  expect(place.lobby.enter(person('Ann')).news).toBe('While you were away: Bob wins: Ann forfeited.');
});

test('an offer outlasts a restart, and follows a rename', () => {
  const before = club();
  const {value: id} = seek(before, 'Ann', {to: person('Bob')});
  expect(storedIn(before.league, 'slow-offers')).not.toMatch(/Ann|Bob/);
  before.league.rename('Bob', 'Rob');
  const {lobby} = restart(before, 30 * DAY_MS);
  const rob = lobby.enter(person('Rob')).player;
  expect(lobby.slow.challengesTo(rob)).toMatchObject([{id, from: {name: 'Ann'}}]);
  expect(lobby.slow.openTo(lobby.enter(person('Cy')).player)).toEqual([]);
  expect(lobby.slow.roomWithId(lobby.slow.takeUp(rob, id).value).referee.names).toEqual(['Ann', 'Rob']);
});

test('an offer that a kill left beside its game is not offered again', () => {
  const before = club();
  const {value: id} = seek(before, 'Ann', {to: person('Bob')});
  const offers = before.league.keyValueStore('slow-offers', (stored) => stored);
  const offer = offers.get(id);
  const bob = before.league.directory.lookUp(person('Bob'));
  before.lobby.slow.takeUp(bob, id);
  offers.put(id, offer);
  const {lobby} = kill(before, HOUR_MS);
  expect(lobby.slow.rooms).toHaveLength(1);
  expect(lobby.slow.challengesTo(bob)).toEqual([]);
});

test('time that the server was down is given back, and time that it ran is not', () => {
  let place = club();
  begin(place);
  for (const _ of range(1, 3)) {
    vi.advanceTimersByTime(10.5 * HOUR_MS);
    place = restart(place, 9 * DAY_MS);
  }
  expect(hoursLeft(place)).toBe(72 - 31.5);
});

test('after a kill at most an hour too much is given back, and never more than a whole move', () => {
  let place = club();
  begin(place);
  vi.advanceTimersByTime(30.5 * HOUR_MS);
  place = kill(place, 9 * DAY_MS);
  expect(hoursLeft(place)).toBe(42);
  vi.advanceTimersByTime(0.5 * HOUR_MS);
  playMoves(place.lobby.slow.rooms[0].referee, [4]);
  expect(hoursLeft(kill(place, DAY_MS))).toBe(72);
});

test('losing the record of running time forfeits nobody', () => {
  const place = club();
  const {referee} = begin(place);
  vi.advanceTimersByTime(2 * DAY_MS);
  playMoves(referee, [4]);
  place.league.keyValueStore('running-time', Number).remove('ms');
  expect(hoursLeft(kill(place, DAY_MS))).toBe(72);
});

test('slow games do not stop anyone playing live, even in a room of the same name', () => {
  const place = club();
  const slow = begin(place);
  const [ann, bob] = ['Ann', 'Bob'].map((name) => place.lobby.enter(person(name)));
  expect([ann.activeRoom, place.lobby.isPlaying(person('Ann'))]).toEqual([undefined, false]);
  for (const from of [ann, bob]) place.lobby.seek({from, ...connect4, room: 'den'});
  expect(ann.activeRoom.isSlow).toBe(false);
  playMoves(slow.referee, [4]);
  expect(bob.news).toBe('Your move against Ann, at Connect 4 (7x7).');
});

test('naming the room again returns to the offer or the game, and nobody else gets in', () => {
  const place = club();
  const {value: id} = seek(place, 'Ann');
  expect(seek(place, 'Ann', {room: 'DEN', days: 5}).value).toBe(id);
  expect(seek(place, 'Bob', {room: 'den', game: gameWithId('adding')}).reason).toContain('waiting to play Connect 4');
  expect([seek(place, 'Bob', {room: 'den', days: 1}).value, seek(place, 'Ann').value]).toEqual([id, id]);
  expect([hoursLeft(place), seek(place, 'Cy').reason]).toEqual([72, 'The room den is in use. Pick another name.']);
});

test('the limits are refused with their figures', () => {
  const place = club();
  for (const room of range(1, 20)) expect(seek(place, 'Ann', {room: `r${room}`}).ok).toBe(true);
  expect(seek(place, 'Ann').reason).toContain('20 slow games and offers');
  seek(place, 'Bob');
  expect(seek(place, 'Ann').reason).toContain('20 slow games and offers');
  expect(seek(place, 'Cy', {days: 15}).reason).toContain('1 to 14 days');
  expect(seek(place, 'Cy', {from: guest('Guest 1')}).reason).toContain('A guest');
  expect(seek(place, 'Cy', {to: person('Deep (bot)')}).reason).toContain('only live');
  expect(seek(place, 'Cy', {to: person('cy')}).reason).toContain('themselves');
});

test('at cricket one pick buys the other side no time, and if neither picks nobody wins in the league', () => {
  const place = club();
  const terms = {room: 'den', game: gameWithId('cricket')};
  const {referee} = begin(place, terms);
  vi.advanceTimersByTime(DAY_MS);
  referee.play(0, 3);
  expect(hoursLeft(place)).toBe(48);
  referee.play(1, 4);
  vi.advanceTimersByTime(3 * DAY_MS);
  expect([referee.conclusion.forfeitReason, place.league.standings.table()]).toEqual([
    'Neither player moved in time.',
    [],
  ]);
});

test('a live offer has its own clock, is matched only with the same, and keeps it for the rematch', () => {
  const {lobby} = club();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => lobby.enter(person(name)));
  lobby.offer({from: ann, ...connect4, clockMs: 15_000});
  expect(lobby.offer({from: bob, ...connect4}).value).toBeUndefined();
  const room = lobby.offer({from: cy, ...connect4, clockMs: 15_000}).value;
  for (const member of [ann, cy]) member.enter(room);
  vi.advanceTimersByTime(15_000);
  expect(room.referee.conclusion.forfeitReason).toBe('Ann ran out of time.');
  for (const seat of [0, 1]) room.askForRematch(seat);
  expect(room.rematch.clockMs).toBe(15_000);
});

test('an offer that nobody takes lapses after 14 days of running time, and its maker is told', () => {
  const first = club();
  seek(first, 'Ann');
  vi.advanceTimersByTime(10 * DAY_MS);
  seek(first, 'Bob', {});
  const place = restart(first, 30 * DAY_MS);
  vi.advanceTimersByTime(4 * DAY_MS - 1);
  expect(place.lobby.slow.offersBy(place.league.directory.lookUp(person('Ann')))).toHaveLength(1);
  vi.advanceTimersByTime(1);
  const [ann, bob] = ['Ann', 'Bob'].map((name) => remoteSession(place, name).remote.member);
  expect([ann, bob].map(({player}) => place.lobby.slow.offersBy(player).length)).toEqual([0, 1]);
  expect(ann.news).toContain('it has lapsed');
});

test('nobody is offered another game against a player who has been banned', () => {
  const place = club();
  const room = begin(place);
  playMoves(room.referee, [4, 4]).concede(1, 'resigned');
  const controller = new GameController(remoteSession(place, 'Ann'), {room});
  const offered = () => viewOf(gameForm(controller)).commands.map(({id}) => id);
  expect(offered()).toContain('rematch');
  place.league.moderation.ban('Bob');
  hostControls({...place, connections: new Set(), log() {}});
  expect(offered()).not.toContain('rematch');
  expect(seek(place, 'Ann', {to: person('Bob')}).reason).toBe('Bob cannot play here now.');
});

test('someone who has a passcode and no key can be challenged while they are away', () => {
  const place = club();
  place.league.passcodes.issue([{name: 'Dee', hash: 'scrypt::'}], 'new');
  const session = remoteSession(place, 'Ann');
  const {suggestions} = viewOf(anyMemberForm(session, session.remote)).field;
  expect(suggestions.map(({label}) => label)).toEqual(['Bob', 'Cy', 'Dee']);
});
