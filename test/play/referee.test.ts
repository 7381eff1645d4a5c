import {expect, test} from 'vitest';
import {openLeague} from '../../source/league/open.ts';
import {swapSeats} from '../../source/play/new-game.ts';
import {Referee} from '../../source/play/referee.ts';
import {startRetry} from '../../source/session/exercise/retry.ts';
import {startGame} from '../../source/session/session.ts';
import {freshFolder} from '../support/folders.ts';
import {digits, gameBetween, localSession, onFillingDisk, playMoves} from '../support/session.tsx';

const WIN = digits('4455667');
const reopened = ({league}) => openLeague(league.folder);

test('every move is on disk, and a result is stored, before anyone is told', () => {
  const session = localSession();
  const referee = gameBetween(session, 'connect4', ['Ann', 'Bob']);
  const seen = [];
  referee.subscribe(() =>
    seen.push(reopened(session).savedGames.all()[0]?.turns.length ?? [...reopened(session).games.history()][0].winner),
  );
  playMoves(referee, WIN);
  expect(seen).toEqual([1, 2, 3, 4, 5, 6, 'Ann']);
});

test('a refused move changes nothing, and the turn stays', () => {
  const referee = gameBetween(localSession(), 'connect4', ['Ann', 'Bob'], [4]);
  expect(referee.play(0, 4).reason).toBe('It is not your turn.');
  expect(referee.play(1, 9).ok).toBe(false);
  expect([referee.moves, referee.waitingFor]).toEqual([[4], [1]]);
});

test('resigning is a loss, and ends the game', () => {
  const session = localSession();
  const referee = gameBetween(session, 'adding', ['Ann', 'Bob'], [5]);
  referee.concede(0, 'resigned');
  expect(referee.play(1, 5).reason).toBe('The game is over.');
  expect([...session.league.games.history()]).toMatchObject([
    {winner: 'Bob', ending: 'resigned', moves: [5], rated: true},
  ]);
  expect(session.league.savedGames.all()).toEqual([]);
});

test.each([
  ["takes back the computer's reply and your move", ['Ann', 'computer'], [1, 2, 3, 4], [1, 2]],
  ['takes back only your move while the computer thinks', ['Ann', 'computer'], [1, 2, 3], [1, 2]],
  ['takes back one move between two people', ['Ann', 'Bob'], [1, 2, 3, 4], [1, 2, 3]],
])('undo %s', (_, names, moves, left) => {
  const referee = gameBetween(localSession(), 'connect4', names, moves);
  referee.undo();
  expect([referee.moves, referee.isRated]).toEqual([left, false]);
});

test.each([
  ['before a person has moved', 'connect4', ['computer', 'Ann'], [4]],
  ['at cricket', 'cricket', ['Ann', 'Bob'], [1, 2]],
])('there is no undo %s, and asking costs nothing', (_, game, names, moves) => {
  const referee = gameBetween(localSession(), game, names, moves);
  expect(referee.undo().ok).toBe(false);
  expect([referee.moves, referee.isRated]).toEqual([moves, true]);
});

test('a practice game stays practice after a break, and is kept but not counted', () => {
  const session = localSession();
  gameBetween(session, 'connect4', ['Ann', 'Bob'], [1]).undo();
  playMoves(new Referee(session.league, reopened(session).savedGames.all()[0]), WIN);
  expect([...session.league.games.history()]).toMatchObject([{rated: false}]);
  expect(session.league.standings.table()).toEqual([]);
});

test('a secret pick survives a break, and is in no other view', () => {
  const session = localSession();
  const viewsAfter = (pick) => {
    const referee = gameBetween({...session, random: () => 0}, 'cricket', ['Ann', 'Bob'], [pick]);
    const continued = new Referee(
      session.league,
      reopened(session)
        .savedGames.all()
        .find(({id}) => id === referee.saved.id),
    );
    const views = [continued.viewFor('spectator'), continued.viewFor(continued.waitingFor[0])];
    expect(playMoves(continued, [1]).moves).toEqual([pick, 1]);
    return views;
  };
  expect(viewsAfter(3)).toEqual(viewsAfter(5));
});

test('on a full disk the game goes on, and its result can be stored later', () => {
  const {league, disk} = onFillingDisk(openLeague(freshFolder()));
  const referee = gameBetween(localSession(league), 'connect4', ['Ann', 'Bob']);
  disk.full = true;
  expect(playMoves(referee, WIN.slice(0, 3)).storage.trouble).toBe('The disk is full.');
  expect(playMoves(referee, WIN.slice(3)).conclusion.stored.reason).toBe('The disk is full.');
  disk.full = false;
  referee.store();
  expect([...league.games.history()]).toMatchObject([{winner: 'Ann', moves: WIN}]);
});

test('a rematch swaps the seats, and each player keeps their team', () => {
  const session = localSession();
  const {fixture} = gameBetween(session, 'cricket', ['Ann', 'Bob']);
  const rematch = startGame(session, swapSeats(fixture));
  expect(rematch.names).toEqual(['Bob', 'Ann']);
  expect(rematch.fixture.chosen.team).not.toBe(fixture.chosen.team);
});

test('a player is shown as first typed', () => {
  const session = localSession();
  gameBetween(session, 'connect4', ['Ann', 'Bob'], WIN);
  expect(gameBetween(session, 'connect4', ['BOB', ' ann ']).names).toEqual(['Bob', 'Ann']);
});

test.each([
  ['connect4', WIN, 3, [4, 4, 5]],
  ['cricket', [1, 2, 3, 4, 5, 6], 3, [1, 2]],
])('trying %s again starts just before the move, as practice', (game, moves, index, kept) => {
  const session = localSession();
  const played = gameBetween(session, game, ['Ann', 'Bob'], moves);
  played.concede(0, 'resigned');
  const retry = startRetry(session, played.conclusion.game, {index, seat: 1});
  expect([retry.moves, retry.names, retry.isRated]).toEqual([kept, ['Computer (perfect)', 'Bob'], false]);
});
