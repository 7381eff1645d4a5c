import {expect, test, vi} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {openLeague} from '../../source/league/open.ts';
import {championOf} from '../../source/tournament/results.ts';
import {storedIn} from '../league/games.ts';
import {openLobby} from '../support/session.tsx';

const connect4 = gameWithId('connect4');

/** Two people with keys, a move each into a private game, and the host's own process. */
function inPrivateGame() {
  const place = openLobby();
  const {lobby, league} = place;
  const connect = (key) => lobby.enter(person(league.nameForKey(key)));
  const offer = (from, more = {}) => lobby.offer({from, game: connect4, chosen: {}, room: 'den', ...more});
  const play = (...moves) => {
    for (const move of moves) room.referee.play(room.referee.waitingFor[0], move);
  };
  for (const name of ['ann', 'bob', 'cy']) league.claimName(name, `key of ${name}`);
  const [ann, bob] = [connect('key of ann'), connect('key of bob')];
  offer(ann);
  const room = offer(bob).value;
  play(4, 4);
  return {...place, host: openLeague(league.folder), connect, offer, play, ann, bob, room};
}

test('someone who is renamed during a game reconnects to it', () => {
  const {lobby, host, connect, ann, room} = inPrivateGame();
  lobby.leave(ann);
  host.rename('ann', 'Annie');
  const back = connect('key of ann');
  expect(back.activeRoom).toBe(room);
  expect(room.seatOf(back.player)).toBe(0);
});

test('so does someone who is merged into another player', () => {
  const {lobby, league, host, connect, play, ann, room} = inPrivateGame();
  lobby.leave(ann);
  host.rename('ann', 'cy');
  expect(connect('key of ann').activeRoom).toBe(room);
  play(5, 5, 6, 6, 7);
  expect(league.standings.table()[0]).toMatchObject({name: 'cy', won: 1});
});

test('a new key that takes the old name is a stranger', () => {
  const {league, host, connect, offer, ann, room} = inPrivateGame();
  host.rename('ann', 'Annie');
  league.claimName('ann', 'new key');
  const stranger = connect('new key');
  expect(stranger).not.toBe(ann);
  expect(stranger.activeRoom).toBeUndefined();
  expect(room.seatOf(stranger.player)).toBeUndefined();
  expect(offer(stranger).reason).toContain('The room den is in use');
});

test('a rename by another process shows at once in the lobby, the game, the log and the next game', async () => {
  const {lobby, host, log, offer, play, ann, bob, room} = inPrivateGame();
  const redraw = vi.fn();
  bob.enter(room);
  room.referee.subscribe(redraw);
  host.rename('ann', 'Annie');
  await vi.waitFor(() => expect(redraw).toHaveBeenCalled(), {timeout: 5000});
  expect(lobby.members.map(({name}) => name)).toEqual(['Annie', 'bob']);
  expect(room.referee.names).toEqual(['Annie', 'bob']);
  play(5, 5, 6, 6, 7);
  expect(log.join()).toContain('Annie v bob: Annie wins!');
  offer(bob);
  expect(offer(ann).value.referee.names).toEqual(['bob', 'Annie']);
});

test('two names swapped through a third during a game leave the win with whoever won it', () => {
  const {league, host, play} = inPrivateGame();
  host.rename('ann', 'spare');
  host.rename('bob', 'ann');
  host.rename('spare', 'bob');
  play(5, 5, 6, 6, 7);
  expect(league.nameForKey('key of ann')).toBe('bob');
  expect(league.standings.table()[0]).toMatchObject({name: 'bob', won: 1});
});

test('a rename touches no saved game', () => {
  const {host} = inPrivateGame();
  const before = storedIn(host, 'saved-games');
  host.rename('ann', 'Annie');
  expect(storedIn(host, 'saved-games')).toBe(before);
  expect(host.savedGames.all()[0].players[0].name).toBe('Annie');
});

test('a challenge and a tournament follow two players who swap names', () => {
  const {lobby, league, host, connect, offer, play, ann, bob} = inPrivateGame();
  play(5, 5, 6, 6, 7);
  const {tournaments} = lobby.director;
  const {id} = tournaments.open({game: 'adding', chosen: {}, format: 'knockout'}, [ann.player, bob.player]);
  const cy = connect('key of cy');
  offer(cy, {room: undefined, to: person('ann')});
  tournaments.start(id);
  host.rename('ann', 'spare');
  host.rename('bob', 'ann');
  host.rename('spare', 'bob');
  expect(connect('key of ann')).toBe(ann);
  expect(lobby.offerBy(cy).to.name).toBe('bob');
  tournaments.leave(id, bob.player);
  expect(championOf(tournaments.find(id))).toBe(league.nameForKey('key of ann'));
});
