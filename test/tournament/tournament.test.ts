import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {computer, person} from '../../source/core/players/players.ts';
import {seededRandom} from '../../source/core/random.ts';
import {openLeague} from '../../source/league/open.ts';
import {describeProgress, tableOf} from '../../source/reports/tournament.ts';
import {entryCommands} from '../../source/session/forms/tournament.ts';
import {advanced, championOf, pairingsOf, resultsOf} from '../../source/tournament/results.ts';
import {Tournaments} from '../../source/tournament/tournaments.ts';
import {digits, localSession, openLobby, playMoves, remoteSession} from '../support/session.tsx';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];

const begin = (format, size) => ({
  format,
  entrants: NAMES.slice(0, size).map((id) => ({id, player: person(id)})),
  startedWith: size,
  walkovers: {},
  left: [],
  games: [],
});

const dueIn = (tournament) => pairingsOf(resultsOf(tournament)).filter(({state}) => state === 'due');

/** Plays every game. `decide` gives the winner, null for a draw, or `{leaves}`. */
function playOut(start, decide) {
  let tournament = start;
  for (let [pairing] = dueIn(start); pairing; [pairing] = dueIn(tournament)) {
    const {key, players} = pairing;
    const winner = decide(players, tournament);
    const game = {id: `g${tournament.games.length}`, pairing: key, players, winner};
    const change = winner?.leaves ? {left: [...tournament.left, winner.leaves]} : {games: [...tournament.games, game]};
    tournament = advanced({...tournament, ...change});
  }
  return {...tournament, ...resultsOf(tournament)};
}

const bestSeed = (players) => NAMES.find((name) => players.includes(name));

test.each(range(2, 9))('in a round robin of %d everyone plays everyone once, and starts about half', (size) => {
  const {games, champion} = playOut(begin('round robin', size), bestSeed);
  expect(new Set(games.map(({players}) => players.toSorted().join())).size).toBe((size * (size - 1)) / 2);
  expect(games).toHaveLength((size * (size - 1)) / 2);
  for (const name of NAMES.slice(0, size)) {
    expect(Math.abs(games.filter(({players}) => players[0] === name).length - (size - 1) / 2)).toBeLessThanOrEqual(1);
  }
  expect(champion).toBe('Ann');
});

test('a tie on points goes to the game between those tied', () => {
  const beats = ['Ann Cy', 'Ann Di', 'Bob Ann', 'Bob Di', 'Cy Bob', 'Di Cy'];
  const ended = playOut(begin('round robin', 4), ([one, other]) => (beats.includes(`${one} ${other}`) ? one : other));
  const {champion, games} = ended;
  expect(describeProgress(ended)).toBe('won by Bob on the tie-break');
  expect([champion, games.length]).toEqual(['Bob', 6]);
});

test('a three-way tie goes to a play-off', () => {
  const beats = ['Ann Bob', 'Bob Cy', 'Cy Ann'];
  const {champion, rounds} = playOut(begin('round robin', 3), ([one, other]) =>
    beats.includes(`${one} ${other}`) ? one : other,
  );
  expect(rounds.slice(3).map(({title}) => title)).toEqual(['Play-off semi-finals', 'Play-off final']);
  expect(champion).toBe('Ann');
});

test.each([3, 4])('a late entry to a round robin of %d plays everyone', (size) => {
  const start = {...begin('round robin', size + 1), startedWith: size};
  const {games} = playOut(start, bestSeed);
  expect(new Set(games.map(({players}) => players.toSorted().join())).size).toBe((size * (size + 1)) / 2);
});

test('someone who leaves a round robin and comes back gives only the walkovers that fell due', () => {
  const away = advanced({...begin('round robin', 4), left: ['Ann']});
  const {games, places} = playOut({...away, left: []}, bestSeed);
  expect([games.length, places.find(({id}) => id === 'Ann')]).toMatchObject([5, {played: 3, won: 2}]);
});

test('in a knockout the first to join get the byes', () => {
  const byes = pairingsOf(resultsOf(begin('knockout', 5))).filter(({state}) => state === 'bye');
  expect(byes.map(({winner}) => winner)).toEqual(['Ann', 'Bob', 'Cy']);
});

test('a drawn knockout game is replayed with the seats swapped, and after three the seeding decides', () => {
  const {games, champion} = playOut(begin('knockout', 2), () => null);
  expect(games.map(({players}) => players[0])).toEqual(['Ann', 'Bob', 'Ann']);
  expect(champion).toBe('Ann');
});

test('whatever is won, drawn or walked out of, it ends, nobody is in two games at once, and the most points win', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('round robin', 'knockout'),
      fc.integer({min: 2, max: 9}),
      fc.nat(),
      (format, size, seed) => {
        const random = seededRandom(seed);
        const {champion, places} = playOut(begin(format, size), (players, now) => {
          const busy = dueIn(now).flatMap((pairing) => pairing.players);
          expect(new Set(busy).size).toBe(busy.length);
          const name = players[random() < 0.5 ? 0 : 1];
          return random() < 0.1 ? {leaves: name} : random() < 0.3 ? null : name;
        });
        expect(places.find(({id}) => id === champion).points).toBe(Math.max(...places.map(({points}) => points)));
      },
    ),
  );
});

function openOnline(format, size, options = {}) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const place = openLobby({breakMs: 5000, ...options});
  const [first, ...others] = NAMES.slice(0, size).map((name) => place.lobby.enter(person(name)));
  const {tournaments} = place.lobby.director;
  const {id} = place.lobby.director.open({game: 'connect4', chosen: {size: '7x7'}, format}, first).value;
  for (const {player} of others) tournaments.join(id, player);
  tournaments.start(id);
  vi.advanceTimersByTime(1000);
  return {...place, id};
}

const firstSeatWins = ({referee}) => playMoves(referee, digits('4455667'));

test('in the lobby pairings start by themselves, and the winner goes on the honours list', () => {
  const {lobby, league} = openOnline('knockout', 4);
  expect(lobby.rooms.map(({referee}) => referee.names)).toEqual([
    ['Ann', 'Di'],
    ['Bob', 'Cy'],
  ]);
  lobby.rooms.forEach(firstSeatWins);
  vi.advanceTimersByTime(1000);
  expect(lobby.rooms).toEqual([]);
  vi.advanceTimersByTime(4000);
  lobby.rooms.forEach(firstSeatWins);
  expect(league.honours.all()).toMatchObject([{title: 'Connect 4 (7x7) knockout', winner: 'Ann', entrants: 4}]);
});

test('someone who never comes back is out of the rest of it', () => {
  const {lobby, id} = openOnline('round robin', 3);
  const [room] = lobby.rooms;
  room.enter(0);
  vi.advanceTimersByTime(60_000);
  expect(tableOf(lobby.director.tournaments.find(id)).filter(({left}) => left)).toMatchObject([
    {name: room.referee.names[1]},
  ]);
});

test('after a restart a tournament waits for its players, and then goes on', () => {
  const before = openOnline('knockout', 3);
  before.lobby.rooms.forEach(firstSeatWins);
  before.lobby.close();
  const {lobby, league} = openLobby({}, before.league);
  lobby.enter(person('Ann'));
  vi.advanceTimersByTime(600_000);
  expect([lobby.rooms, league.honours.all()]).toMatchObject([[{isPaused: true}], []]);
  expect(lobby.enter(person('Bob')).activeRoom.referee.names).toEqual(['Ann', 'Bob']);
});

test('a leaver during a play-off crowns nobody: the final is still played', () => {
  const {lobby, league, id} = openOnline('round robin', 3);
  const beats = ['Ann Bob', 'Bob Cy', 'Cy Ann'];
  for (const _ of range(1, 4)) {
    const {referee} = lobby.rooms[0];
    referee.concede(beats.includes(referee.names.join(' ')) ? 1 : 0, 'resigned');
    vi.advanceTimersByTime(5000);
  }
  lobby.director.withdraw(id, person('Cy'));
  expect([league.honours.all(), lobby.rooms[0].referee.names]).toEqual([[], ['Ann', 'Bob']]);
});

test('leaving after a pause for thought loses none of the results that came in meanwhile', () => {
  const {lobby, id} = openOnline('round robin', 4);
  const [leave] = entryCommands(
    {lobby, member: lobby.presence.find(person('Ann'))},
    lobby.director.tournaments.find(id),
  );
  lobby.rooms.forEach(firstSeatWins);
  leave.run();
  expect(lobby.director.tournaments.find(id).games.every(({winner}) => winner)).toBe(true);
});

test('a restart clears away a tournament that had not started, and one can go on without the missing', () => {
  const before = openOnline('knockout', 2);
  before.lobby.director.open({game: 'adding', chosen: {}, format: 'knockout'}, before.lobby.enter(person('Cy')));
  before.lobby.close();
  const {lobby, league} = openLobby({}, before.league);
  expect(lobby.director.tournaments.all.map(({id}) => id)).toEqual([before.id]);
  entryCommands({lobby, member: lobby.enter(person('Bob'))}, lobby.director.tournaments.all[0])[0].run();
  expect([championOf(lobby.director.tournaments.all[0]), league.honours.all()]).toEqual(['Bob', []]);
});

test.each([
  ['is renamed between sittings', true],
  ['is renamed while the tournament is open', false],
])('a player who %s keeps their place, their games and the honour', (_, reopens) => {
  const session = localSession();
  const {league} = session;
  let tournaments = new Tournaments(league, 'local');
  const plan = {game: 'connect4', chosen: {}, format: 'round robin'};
  const {id} = tournaments.open(plan, [person('Ann'), person('Bob'), person('Cy')]);
  tournaments.start(id);
  for (const game of range(1, 3)) {
    if (game === 3) league.rename('Ann', 'Anna');
    if (reopens) tournaments = new Tournaments(league, 'local');
    const referee = tournaments.nextGame(id, session.random);
    referee.concede(referee.names[0].startsWith('Ann') ? 1 : 0, 'resigned');
    tournaments.catchUp();
  }
  expect(league.players.members().map(({name, played}) => `${name} ${played}`)).toEqual(['Anna 2', 'Bob 2', 'Cy 2']);
  expect(league.honours.all()).toMatchObject([{winner: 'Anna'}]);
  expect(championOf(tournaments.find(id))).toBe('Anna');
});

test('going on without someone after a restart costs them nothing in the league', () => {
  const before = openOnline('knockout', 2);
  before.lobby.close();
  const {lobby, league} = openLobby({}, before.league);
  entryCommands({lobby, member: lobby.enter(person('Bob'))}, lobby.director.tournaments.all[0])[0].run();
  expect([...league.games.history()]).toMatchObject([{winner: 'Bob', ending: 'forfeited', rated: false}]);
  expect(league.standings.table()).toEqual([]);
  expect(championOf(lobby.director.tournaments.all[0])).toBe('Bob');
});

test('when everyone leaves between rounds it pauses, and the first one back wins nothing by that', async () => {
  const {lobby, league, id} = openOnline('round robin', 4);
  lobby.rooms.forEach(firstSeatWins);
  const players = lobby.members.map(({player}) => player);
  for (const member of lobby.members) lobby.leave(member);
  await vi.advanceTimersByTimeAsync(600_000);
  lobby.enter(players[0]);
  await vi.advanceTimersByTimeAsync(600_000);
  expect([league.games.count(), league.honours.all(), lobby.rooms]).toMatchObject([2, [], [{isPaused: true}]]);
  expect(lobby.director.missingFrom(lobby.director.tournaments.find(id), person('Ann'))).toHaveLength(3);
  for (const player of players.slice(1)) lobby.enter(player);
  await vi.advanceTimersByTimeAsync(1000);
  expect(lobby.rooms).toHaveLength(2);
});

test('a game that both players have left waits for them, while the others play on', async () => {
  const {lobby, league, id} = openOnline('knockout', 4);
  const [played, deserted] = lobby.rooms;
  firstSeatWins(played);
  for (const member of lobby.members.filter(({activeRoom}) => activeRoom === deserted)) lobby.leave(member);
  await vi.advanceTimersByTimeAsync(600_000);
  expect([league.games.count(), deserted.isPaused]).toEqual([1, true]);
  expect(lobby.director.missingFrom(lobby.director.tournaments.find(id))).toHaveLength(2);
});

test('a win by a withdrawal between games is announced and logged, once', async () => {
  const {lobby, log, id} = openOnline('knockout', 3);
  lobby.rooms.forEach(firstSeatWins);
  await vi.advanceTimersByTimeAsync(1);
  const [ann, bob] = lobby.members;
  entryCommands({lobby, member: bob}, lobby.director.tournaments.find(id))[0].run();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(ann.news).toBe('Ann has won the Connect 4 (7x7) knockout!');
  expect(log.filter((line) => line.startsWith('tournament'))).toEqual([`tournament ${id}: ${ann.news}`]);
});

test('a pairing waits its turn when every room is in use', async () => {
  const {lobby} = openOnline('knockout', 4, {maxRooms: 1});
  expect(lobby.rooms).toHaveLength(1);
  lobby.rooms.forEach(firstSeatWins);
  await vi.advanceTimersByTimeAsync(1000);
  expect(lobby.rooms.map(({referee}) => referee.names)).toEqual([['Bob', 'Cy']]);
});

test('a tournament game counts even if it is given up before a move', async () => {
  const {lobby, league} = openOnline('knockout', 2);
  lobby.rooms[0].referee.concede(0, 'resigned');
  await vi.advanceTimersByTimeAsync(1);
  expect([...league.games.history()]).toMatchObject([{rated: true}]);
});

test('the lobby plays for a computer entrant, with no screen open', async () => {
  const place = openLobby();
  const {director} = place.lobby;
  const ann = remoteSession(place, 'Ann').remote.member;
  const {id} = director.open({game: 'adding', chosen: {}, format: 'knockout'}, ann).value;
  director.tournaments.join(id, computer('perfect'));
  director.tournaments.start(id);
  await expect.poll(() => ann.activeRoom).toBeDefined();
  const {referee} = ann.activeRoom;
  expect(ann.activeRoom.heldUntil(1)).toBeUndefined();
  playMoves(referee, [3]);
  await expect.poll(() => referee.moves).toHaveLength(2);
});

test('someone who is out cannot crown a finalist who is away', async () => {
  const {lobby, league, id} = openOnline('knockout', 3);
  lobby.rooms.forEach(firstSeatWins);
  for (const member of lobby.members.slice(0, 2)) lobby.leave(member);
  await vi.advanceTimersByTimeAsync(10_000);
  const [member] = lobby.members;
  expect(entryCommands({lobby, member}, lobby.director.tournaments.find(id)).map(({id}) => id)).toEqual(['join']);
  expect(league.honours.all()).toEqual([]);
});

test('a tournament that is open in two windows plays each pairing once', () => {
  const {league, random} = localSession();
  const one = new Tournaments(league, 'local');
  const {id} = one.open({game: 'connect4', chosen: {}, format: 'round robin'}, NAMES.slice(0, 3).map(person));
  one.start(id);
  const other = new Tournaments(openLeague(league.folder), 'local');
  const played = [one, other, one].map((window) => {
    const referee = window.nextGame(id, random);
    referee.concede(0, 'resigned');
    return referee.names.toSorted().join();
  });
  expect(new Set(played).size).toBe(3);
});
