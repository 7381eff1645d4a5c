import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {DAY_MS} from '../../source/core/clock.ts';
import {computer, guest, person} from '../../source/core/players.ts';
import {openLeague} from '../../source/league/open.ts';
import {tournamentLines} from '../../source/reports/tournament.ts';
import {Controls} from '../../source/server/control/controls.ts';
import {GameController} from '../../source/session/game/controller.ts';
import {gameView} from '../../source/session/game/view.ts';
import {organiserOf} from '../../source/tournament/tournament.ts';
import {openLobby, playMoves, remoteSession} from '../support/session.tsx';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

function opened(plan, names = NAMES) {
  const place = openLobby();
  const {director} = place.lobby;
  const sessions = names.map((name) => remoteSession(place, name));
  const [organiser, ...others] = sessions.map(({remote}) => remote.member);
  const {id} = director.open({game: 'connect4', chosen: {size: '7x7'}, ...plan}, organiser).value;
  for (const {player} of others) director.tournaments.join(id, player);
  return {...place, id, sessions};
}

function start({lobby}, id) {
  lobby.director.tournaments.start(id);
  vi.advanceTimersByTime(1000);
}

function restart({lobby, league}) {
  lobby.close();
  return openLobby({}, openLeague(league.folder));
}

const linesOf = ({lobby}, id) => tournamentLines(lobby.director.tournaments.findAny(id)).join('\n');

test('a Swiss over days needs nobody connected, and its table is kept under the names of today', () => {
  const first = opened({format: 'swiss', days: 2, title: 'Spring Cup'});
  const {id} = first;
  expect(first.lobby.director.tournaments.join(id, guest('Guest 1')).reason).toContain('A guest');
  for (const member of first.lobby.members) first.lobby.leave(member);
  let place = restart(first);
  start(place, id);
  for (const _ of [1, 2]) {
    place = restart(place);
    expect(place.lobby.slow.rooms).toHaveLength(2);
    for (const {referee} of place.lobby.slow.rooms) playMoves(referee, [4, 4]);
    vi.advanceTimersByTime(2 * DAY_MS + 1000);
  }
  const [honour] = place.league.honours();
  expect(honour).toMatchObject({title: 'Spring Cup', entrants: 4});
  expect(place.lobby.enter(person(honour.winner)).news).toContain(`${honour.winner} has won Spring Cup!`);
  expect(readFileSync(join(place.league.folder, 'stores/finished-tournaments.json'), 'utf8')).not.toMatch(/Ann|Bob/);

  place = restart(place);
  place.league.rename('Ann', 'Anna');
  expect(linesOf(place, id)).toContain('Round 1: Cy won by forfeit against Anna;');
  place.league.rename('Bob', 'Anna');
  expect(linesOf(place, id)).toMatch(/\d\. Anna \(2\), /);
});

test('over days, someone who forfeits without a move is not drawn again', () => {
  const place = opened({format: 'swiss', days: 1});
  start(place, place.id);
  place.lobby.slow.roomsOf('Bob')[0].concede('Bob', 'resigned');
  vi.advanceTimersByTime(DAY_MS + 1000);
  expect(linesOf(place, place.id)).toMatch(/Round 2: [^A]*Bob has a bye\./);
  expect(linesOf(place, place.id)).toContain('Di beat Bob, who resigned');
});

test('two who stay connected but both leave their game can be gone on without, and neither wins it', () => {
  const place = opened({format: 'swiss'});
  const {lobby, league, id} = place;
  start(place, id);
  const [deserted, played] = lobby.rooms;
  played.concede('Bob', 'resigned');
  vi.advanceTimersByTime(600_000);
  expect([deserted.isPaused, lobby.members.length]).toEqual([true, 4]);
  expect(lobby.director.missingFrom(lobby.director.tournaments.find(id), 'Di')).toEqual(['Ann', 'Cy']);
  lobby.director.withdrawMissing(id, 'Di');
  expect(linesOf(place, id)).toContain('Ann v Cy: both forfeited');
  expect(league.table().map(({name}) => name)).toEqual(['Di', 'Bob']);
  expect(league.honours()).toMatchObject([{winner: 'Di'}]);
});

test('a champion who loses the last game is told that they have won the tournament', () => {
  const place = opened({format: 'round robin', title: 'the Cup'});
  start(place, place.id);
  let last;
  for (const round of [1, 2, 3]) {
    [last] = place.lobby.roomsOf('Ann');
    for (const room of place.lobby.rooms) {
      const {names} = room.referee;
      const opponent = names.find((name) => name !== 'Ann');
      if (room === last) room.concede(round === 3 ? 'Ann' : opponent, 'resigned');
      else room.concede(names.includes('Bob') ? 'Bob' : 'Di', 'resigned');
    }
    vi.advanceTimersByTime(1000);
  }
  const view = gameView(new GameController(place.sessions[0], {room: last}));
  expect(view.conclusion.game.winner).not.toBe('Ann');
  expect(view.tournament).toEqual({news: 'You have won the Cup!', isChampion: true});
});

test('computer levels alone do not keep a tournament open, and never organise one', () => {
  const {lobby, id} = opened({format: 'swiss'}, ['Ann']);
  lobby.director.tournaments.join(id, computer('easy'));
  lobby.director.withdraw(id, 'Ann');
  expect(lobby.director.tournaments.all).toEqual([]);
});

test('a tournament over days passes to the next entrant if its organiser is banned before it starts', () => {
  const {lobby, league, id} = opened({format: 'swiss', days: 3});
  league.moderation.ban('Ann');
  new Controls({league, lobby, connections: new Set(), sessions: new Set(), log() {}}).enforce();
  expect(organiserOf(lobby.director.tournaments.find(id))).toBe('Bob');
});

test('a Swiss goes on after an entrant is erased while the server is stopped', () => {
  const before = opened({format: 'swiss', days: 3});
  start(before, before.id);
  before.lobby.close();
  before.league.moderation.erase('Ann');
  expect(readFileSync(join(before.league.folder, 'stores/tournaments.json'), 'utf8')).not.toContain('Ann');
  const place = restart(before);
  new Controls({...place, connections: new Set(), sessions: new Set(), log() {}});
  place.lobby.slow.roomsOf('Bob')[0].concede('Bob', 'resigned');
  expect(linesOf(place, before.id)).toMatch(/Cy won by forfeit against Former player 1.*\nRound 2: .*Bob has a bye/);
});
