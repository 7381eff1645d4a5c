import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {progressReport} from '../../source/commands/host/progress.ts';
import {computer, guest, person} from '../../source/core/players/players.ts';
import {DAY_MS} from '../../source/core/time/clock.ts';
import {openLeague} from '../../source/league/open.ts';
import {stateOf, tableOf, tournamentLines} from '../../source/reports/tournament.ts';
import {hostControls} from '../../source/server/control/controls.ts';
import {runCommand, viewOf} from '../../source/session/form.ts';
import {tournamentForm} from '../../source/session/forms/tournament.ts';
import {GameController} from '../../source/session/game/controller.ts';
import {gameView} from '../../source/session/game/view.ts';
import {storedIn} from '../league/games.ts';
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
  const [honour] = place.league.honours.all();
  expect(honour).toMatchObject({title: 'Spring Cup', entrants: 4});
  expect(place.lobby.enter(person(honour.winner)).news).toContain(`${honour.winner} has won Spring Cup!`);
  expect(storedIn(place.league, 'finished-tournaments')).not.toMatch(/Ann|Bob/);

  place = restart(place);
  place.league.rename('Ann', 'Anna');
  expect(linesOf(place, id)).toContain('Round 1: Cy won by forfeit against Anna;');
  place.league.rename('Bob', 'Anna');
  expect(linesOf(place, id)).toMatch(/\d\. Anna \(2\), /);
});

test('over days, someone who forfeits without a move is not drawn again', () => {
  const place = opened({format: 'swiss', days: 1});
  start(place, place.id);
  place.lobby.slow.roomsOf(person('Bob'))[0].concede(person('Bob'), 'resigned');
  vi.advanceTimersByTime(DAY_MS + 1000);
  expect(linesOf(place, place.id)).toMatch(/Round 2: [^A]*Bob has a bye\./);
  expect(linesOf(place, place.id)).toContain('Di beat Bob, who resigned');
});

test('two who stay connected but both leave their game can be gone on without, and neither wins it', () => {
  const place = opened({format: 'swiss'});
  const {lobby, league, id} = place;
  start(place, id);
  const [deserted, played] = lobby.rooms;
  played.concede(person('Bob'), 'resigned');
  vi.advanceTimersByTime(600_000);
  expect([deserted.isPaused, lobby.members.length]).toEqual([true, 4]);
  expect(lobby.director.missingFrom(lobby.director.tournaments.find(id), person('Di'))).toEqual(['Ann', 'Cy']);
  lobby.director.leave(id, person('Ann'), person('Cy'));
  expect(linesOf(place, id)).toContain('Ann v Cy: both forfeited');
  expect(league.standings.table().map(({name}) => name)).toEqual(['Di', 'Bob']);
  expect(linesOf(place, id)).toContain('Round 2: Bob v Di, next (a forced repeat)');
});

test('a champion who loses the last game is told that they have won the tournament', () => {
  const place = opened({format: 'round robin', title: 'the Cup'});
  start(place, place.id);
  let last;
  for (const round of [1, 2, 3]) {
    [last] = place.lobby.roomsOf(person('Ann'));
    for (const room of place.lobby.rooms) {
      const {names} = room.referee;
      const opponent = names.find((name) => name !== 'Ann');
      if (room === last) room.concede(person(round === 3 ? 'Ann' : opponent), 'resigned');
      else room.concede(person(names.includes('Bob') ? 'Bob' : 'Di'), 'resigned');
    }
    vi.advanceTimersByTime(1000);
  }
  const view = gameView(new GameController(place.sessions[0], {room: last}));
  expect(view.conclusion.game.winner).not.toBe('Ann');
  expect(view.tournament).toEqual({news: 'You have won the Cup!', isChampion: true});
});

test('computer levels alone do not keep a tournament open once its organiser has gone', () => {
  const {lobby, id} = opened({format: 'swiss'}, ['Ann']);
  lobby.director.tournaments.join(id, computer('easy'));
  lobby.leave(lobby.presence.find(person('Ann')));
  expect(lobby.director.tournaments.all).toEqual([]);
});

test('a Swiss goes on after an entrant is erased while the server is stopped', () => {
  const before = opened({format: 'swiss', days: 3});
  start(before, before.id);
  before.lobby.close();
  before.league.moderation.erase('Ann');
  expect(storedIn(before.league, 'tournaments')).not.toContain('Ann');
  const place = restart(before);
  hostControls({...place, connections: new Set(), log() {}});
  place.lobby.slow.roomsOf(person('Bob'))[0].concede(person('Bob'), 'resigned');
  expect(linesOf(place, before.id)).toMatch(/Cy won by forfeit against Former player 1.*\nRound 2: .*Bob has a bye/);
});

const formOf = ({lobby, id}, session) => tournamentForm(session, lobby.director.tournaments, id);
const commandsOf = (place, session) => viewOf(formOf(place, session)).commands.map(({id}) => id);
const now = ({lobby, id}) => lobby.director.tournaments.findAny(id);

function finishRound({lobby}, rooms = lobby.rooms) {
  for (const {referee} of rooms) playMoves(referee, [4, 4, 5, 5, 6, 6, 7]);
  vi.advanceTimersByTime(1000);
}

test('an organiser who leaves the list of players keeps the controls, and no pupil gets them', () => {
  const place = opened({format: 'swiss'});
  const [teacher, pupil] = place.sessions;
  runCommand(formOf(place, teacher), 'leave');
  expect(commandsOf(place, pupil)).toEqual(['leave']);
  expect(runCommand(formOf(place, teacher), 'start').ok).toBe(true);
  place.lobby.leave(teacher.remote.member);
  expect(commandsOf(place, pupil)).toEqual(['leave', 'watch']);
  const back = remoteSession(restart(place), 'Ann');
  expect(commandsOf({...place, ...back.remote}, back)).toEqual(
    expect.arrayContaining(['pause', 'add players', 'take out', 'rename', 'abandon']),
  );
});

test('a leader who is taken out after her last game, while other tables finish, still wins', () => {
  const place = opened({format: 'swiss'}, [...NAMES, 'Ed', 'Flo', 'Gus', 'Hal']);
  const {lobby, league, id} = place;
  start(place, id);
  for (const round of [1, 2, 3]) {
    const [room] = lobby.roomsOf(person('Ann'));
    playMoves(room.referee, [4, 4]).concede(1 - room.seatOf(person('Ann')), 'resigned');
    if (round === 3) lobby.director.leave(id, person('Ann'));
    finishRound(place);
  }
  expect(tableOf(now(place))[0]).toMatchObject({rank: 1, name: 'Ann', points: 9, left: true});
  expect(league.honours.all()).toMatchObject([{winner: 'Ann'}]);
});

test('a no-show is taken out at once and returns in round 2, and a newcomer joins in round 1', () => {
  const place = opened({format: 'swiss', roundCount: 3});
  const {lobby, league, id, sessions} = place;
  start(place, id);
  lobby.director.leave(id, person('Cy'));
  expect([...league.games.history()]).toMatchObject([{winner: 'Ann', ending: 'forfeited', rated: false}]);
  const late = remoteSession(place, 'Ed');
  expect(viewOf(formOf(place, late)).question).toBe('Press j to join late.');
  runCommand(formOf(place, late), 'join');
  finishRound(place);
  expect(lobby.isPlaying(person('Ed'))).toBe(true);
  runCommand(formOf(place, sessions[2]), 'join');
  finishRound(place);
  expect(lobby.isPlaying(person('Cy'))).toBe(true);
  expect(runCommand(formOf(place, remoteSession(place, 'Flo')), 'join').reason).toContain('too late');
});

test.each(['swiss', 'round robin', 'knockout'])('a pause holds the next round of a %s, through a restart', (format) => {
  const place = opened({format});
  start(place, place.id);
  runCommand(formOf(place, place.sessions[0]), 'pause');
  finishRound(place);
  const after = {...restart(place), id: place.id};
  const [teacher] = NAMES.map((name) => remoteSession(after, name));
  vi.advanceTimersByTime(60_000);
  expect([after.lobby.rooms, stateOf(now(after))]).toEqual([[], 'paused']);
  runCommand(formOf(after, teacher), 'resume');
  vi.advanceTimersByTime(1000);
  expect(after.lobby.rooms).toHaveLength(format === 'knockout' ? 1 : 2);
});

test("the host's entrants are waited for with no forfeit, and are taken to their game when they connect", () => {
  const place = openLobby();
  const {lobby, league} = place;
  league.players.rememberNames(['Ann', 'Bob']);
  const terms = {game: 'connect4', chosen: {}, format: 'swiss'};
  const {id} = lobby.director.tournaments.open(terms, [person('Ann'), person('Bob')], 'host');
  lobby.leave(lobby.enter(person('Bob')));
  start(place, id);
  const ann = remoteSession(place, 'Ann');
  vi.advanceTimersByTime(600_000);
  expect(commandsOf({lobby, id}, ann)).toEqual(['play', 'leave', 'watch']);
  expect(lobby.enter(person('Bob')).activeRoom).toBe(ann.remote.member.activeRoom);
  expect([league.games.count(), lobby.rooms.length]).toEqual([0, 1]);
});

test('a guest who resigns at move 0 earns nobody an honour', () => {
  const place = opened({format: 'knockout', title: 'Rude'}, ['Ann']);
  const {member} = remoteSession(place, 'Guest 1', {guest: true}).remote;
  place.lobby.director.tournaments.join(place.id, member.player);
  start(place, place.id);
  place.lobby.rooms[0].concede(person('Guest 1'), 'resigned');
  expect([stateOf(now(place)), place.league.honours.all()]).toEqual(['finished', []]);
});

test('someone who is watching a tournament is not idle until it ends', () => {
  const place = opened({format: 'knockout'}, ['Ann', 'Bob']);
  const {lobby, id} = place;
  const watcher = lobby.enter(person('Cy'));
  expect(lobby.keepsWaiting(watcher)).toBe(false);
  watcher.watch(id);
  start(place, id);
  expect(lobby.keepsWaiting(watcher)).toBe(true);
  finishRound(place);
  expect(lobby.keepsWaiting(watcher)).toBe(false);
});

test('abandoning keeps the table and the results so far, and crowns nobody', () => {
  const place = opened({format: 'swiss'});
  start(place, place.id);
  finishRound(place, place.lobby.rooms.slice(0, 1));
  runCommand(formOf(place, place.sessions[0]), 'abandon');
  finishRound(place);
  expect(linesOf(place, place.id)).toMatch(
    /abandoned\.\nRound 1: Ann beat Cy; Di v Bob, not finished\.\n1\. Ann, 3 points/,
  );
  expect([place.lobby.rooms, place.league.games.count(), place.league.honours.all()]).toEqual([[], 2, []]);
});

test('an absent player who has the bye is not among those whom a round is waiting for', () => {
  const place = openLobby();
  const {director} = place.lobby;
  const entrants = ['Ann', 'Bob', 'Cy'].map(person);
  const {id} = director.tournaments.open({game: 'connect4', chosen: {}, format: 'swiss'}, entrants, 'host');
  start(place, id);
  expect(linesOf(place, id)).toContain('Cy has a bye');
  expect(director.missingFrom(director.tournaments.find(id))).toEqual(['Ann', 'Bob']);
});

test('a pause straight after the start lets round 1 be played, and holds round 2', () => {
  const place = opened({format: 'swiss'});
  const {tournaments} = place.lobby.director;
  tournaments.start(place.id);
  tournaments.setPaused(place.id, true);
  expect(linesOf(place, place.id)).toContain('round 1 of 2, then a pause');
  vi.advanceTimersByTime(1000);
  expect(place.lobby.rooms).toHaveLength(2);
  finishRound(place);
  expect([place.lobby.rooms, linesOf(place, place.id)]).toEqual([[], expect.stringContaining('paused after round 1')]);
});

test('after a restart, players go back to their tournament game before an older friendly one', () => {
  const first = opened({format: 'knockout'}, ['Ann', 'Bob']);
  start(first, first.id);
  const {referee} = first.lobby.director.roomIn(first.id, person('Ann'));
  playMoves(referee, [1, 2]);
  const friendly = {id: 'friendly01', tournament: undefined, savedAt: new Date(0).toISOString()};
  first.league.savedGames.save({...referee.saved, ...friendly});

  const {lobby} = restart(first);
  expect(lobby.roomsOf(person('Ann'))).toHaveLength(2);
  expect(lobby.enter(person('Ann')).activeRoom.referee.saved.tournament).toBe(first.id);
});

test.each([
  ['swiss', 'Cy', 'Round 1: you have a bye, which counts as a win.'],
  ['knockout', 'Ann', 'Semi-finals: you have a bye, which counts as a win.'],
  ['round robin', 'Ann', 'Round 1: you have a bye.'],
])('in a %s, only the player with a bye is told of it, once, and their page keeps it', (format, name, news) => {
  const place = opened({format}, ['Ann', 'Bob', 'Cy']);
  start(place, place.id);
  const told = place.sessions.filter(({remote}) => remote.member.news?.includes('bye'));
  expect(told.map(({remote: {member}}) => [member.name, member.news])).toEqual([[name, news]]);
  told[0].remote.member.tell(undefined);
  place.lobby.director.tournaments.rename(place.id, 'Cup');
  expect(told[0].remote.member.news).toBeUndefined();
  expect(viewOf(formOf(place, told[0])).question).toBe(`${news} Games start by themselves.`);
});

test('a player whose game is over is told whether the next round will start by itself', () => {
  const place = opened({format: 'swiss'});
  start(place, place.id);
  const [room] = place.lobby.roomsOf(person('Ann'));
  const controller = new GameController(place.sessions[0], {room});
  room.concede(person('Ann'), 'resigned');
  expect(gameView(controller).tournament.news).toBe('Any next game of yours starts by itself.');
  place.lobby.director.tournaments.setPaused(place.id, true);
  expect(gameView(controller).tournament.news).toBe('The tournament is paused, so the next round waits.');
});

test('a pupil who never came is told of their entry later, and their forfeit is not a game in their progress', () => {
  const place = opened({format: 'swiss'}, ['Ann']);
  const {lobby, league, id} = place;
  league.players.rememberNames(['Bob']);
  lobby.director.join(id, league.directory.lookUp(person('Bob')));
  start(place, id);
  lobby.director.leave(id, person('Bob'));
  expect(league.games.count({player: 'Bob'})).toBe(1);
  expect(JSON.parse(progressReport(league, 'json'))).toContainEqual(expect.objectContaining({name: 'Bob', games: 0}));
  expect(lobby.enter(person('Bob')).news).toContain('You are entered in');
});

test('a late entry who is taken out before being paired is not in the table or the count', () => {
  const place = opened({format: 'swiss'});
  start(place, place.id);
  const {player} = remoteSession(place, 'Ed').remote.member;
  place.lobby.director.join(place.id, player);
  expect(linesOf(place, place.id)).toMatch(/5 players[\s\S]*Ed/);
  place.lobby.director.leave(place.id, player);
  expect(linesOf(place, place.id)).not.toMatch(/5 players|Ed/);
});
