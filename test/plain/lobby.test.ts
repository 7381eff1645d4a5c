import {PassThrough} from 'node:stream';
import {expect, onTestFinished, test, vi} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {converse} from '../../source/plain/dialogue.ts';
import {PlainFrontEnd} from '../../source/plain/routes.ts';
import {openLobby, playMoves, remoteSession} from '../support/session.tsx';

const connect4 = {game: gameWithId('connect4'), chosen: {}};

/** Somebody in the lobby with no terminal. */
function inPlainLobby(place, name) {
  const input = new PassThrough();
  const gone = new AbortController();
  let unread = '';
  const print = async (text) => {
    unread += text;
  };
  const session = remoteSession(place, name);
  void converse({input, print, gone: gone.signal, interactive: false}, (dialogue) =>
    new PlainFrontEnd(dialogue, session).show([{screen: 'home'}]),
  );
  onTestFinished(() => gone.abort());
  const hears = (wanted) => expect.poll(() => unread).toMatch(wanted);
  const answer = (text) => {
    unread = '';
    input.write(`${text}\n`);
  };
  const choose = async (label) => {
    const item = new RegExp(`^(\\d+) .*${label}`, 'm');
    await hears(item);
    answer(item.exec(unread)[1]);
  };
  return {hears, answer, choose, unread: () => unread};
}

test('an offer can be taken up from the list, and news comes on a line of its own, with today’s names', async () => {
  const place = openLobby();
  place.lobby.offer({from: remoteSession(place, 'Ann').remote.member, ...connect4});
  const bob = inPlainLobby(place, 'Bob');
  await bob.choose('Offers and challenges');
  await bob.choose('Ann');
  await bob.hears('Connect 4: Ann against Bob.');
  const [room] = place.lobby.rooms;
  const stand = room.enter(0);
  playMoves(room.referee, [4]);
  await bob.hears('choose a column');
  stand();
  await bob.hears(/\(1-7\): \nAnn has dropped out.*\nBob \(O\), choose a column \(1-7\): $/);

  place.league.rename('Ann', 'Annie');
  room.enter(0);
  await bob.hears('Annie is back.');
});

test('back is refused in the lobby itself, where it may come just after a wait has ended', async () => {
  const ann = inPlainLobby(openLobby(), 'Ann');
  await ann.hears('Enter your choice');
  ann.answer('back');
  await ann.hears(/"back" is not a whole number.*\nEnter your choice \(1-\d+\): $/);
});

test('a tournament game breaks in on whatever else is being done', async () => {
  const place = openLobby();
  const {director} = place.lobby;
  const {id} = director.open(
    {game: 'connect4', chosen: {size: '7x7'}, format: 'knockout'},
    place.lobby.enter(person('Ann')),
  ).value;
  const bob = inPlainLobby(place, 'Bob');
  await bob.choose('Tournaments');
  await bob.choose(': join');
  await bob.choose('Puzzles');
  await bob.choose('Daily puzzle');
  await bob.hears('choose a column');
  director.tournaments.start(id);
  await bob.hears('Your game is starting.\nFinal: Connect 4 (7x7) knockout.\nConnect 4: Ann against Bob.');
});

test('a refusal to start a tournament gives its reason', async () => {
  const ann = inPlainLobby(openLobby(), 'Ann');
  for (const label of ['Tournaments', 'Open a tournament', 'Adding Game', 'knockout', 'Tournaments', ': start'])
    await ann.choose(label);
  await ann.hears('It takes at least 2 players.');
});

test('after a restart nobody is made to wait in a paused game', async () => {
  const before = openLobby();
  for (const name of ['Ann', 'Bob']) before.lobby.offer({from: before.lobby.enter(person(name)), ...connect4});
  before.lobby.close();
  const bob = inPlainLobby(openLobby({}, before.league), 'Bob');
  await bob.hears('Ann against Bob was interrupted. Wait there for it to go on? (Y/N): ');
  bob.answer('n');
  await bob.choose('Go back to Ann against Bob');
  await bob.hears('No clock runs until both players are back.');
});

test('waiting for an opponent ends at back, even after an empty line, and withdraws the offer', async () => {
  const place = openLobby();
  const ann = inPlainLobby(place, 'Ann');
  for (const label of ['Quick match', 'Adding Game']) await ann.choose(label);
  await ann.hears('waiting for an opponent.\nTo stop, enter back or quit.');
  ann.answer('\nBack');
  await ann.hears('tuckshop lobby.');
  expect(place.lobby.offers).toEqual([]);
});

test('a spectator can go back, and a player can quit on the other turn', async () => {
  const place = openLobby();
  place.lobby.offer({from: place.lobby.enter(person('Ann')), ...connect4});
  const [bob, cy] = ['Bob', 'Cy'].map((name) => inPlainLobby(place, name));
  for (const label of ['Offers and challenges', 'Ann']) await bob.choose(label);
  await bob.hears('Ann against Bob.');
  for (const label of ['Watch a game', 'Ann against Bob']) await cy.choose(label);
  await cy.hears('To stop, enter back');
  cy.answer('back');
  await cy.hears('tuckshop lobby.');
  expect(place.lobby.rooms[0].spectators).toBe(0);
  bob.answer('quit');
  await bob.hears(/You lose the game unless you are back within \d+ seconds\.\nGoodbye/);
});

test('moves sent ahead outlast every wait, and a quit behind them comes in its turn', async () => {
  const place = openLobby();
  const bob = inPlainLobby(place, 'Bob');
  await bob.choose('Quick match');
  await bob.hears('1 Connect 4');
  bob.answer('1\n3\n5\nquit');
  await bob.hears('waiting for an opponent');
  const {referee} = place.lobby.offer({from: place.lobby.enter(person('Ann')), ...connect4}).value;
  await expect.poll(() => referee.moves).toEqual([3]);
  playMoves(referee, [4]);
  await bob.hears('Goodbye.');
  expect(referee.moves).toEqual([3, 4, 5]);
});

test.each([[[]], [['Puzzles']]])('a challenge is heard at once, and can be declined: %j', async (path) => {
  const place = openLobby();
  const bob = inPlainLobby(place, 'Bob');
  for (const label of path) await bob.choose(label);
  await bob.hears(path.length > 0 ? 'Daily puzzle' : 'Quit');
  const ann = place.lobby.enter(person('Ann'));
  place.lobby.offer({from: ann, to: person('Bob'), ...connect4});
  await bob.hears(`Ann challenges you to Connect 4.${path.length > 0 ? ' You can answer in the lobby.' : '\n'}`);
  if (path.length > 0) return;
  for (const label of ['Offers and challenges', "Decline Ann's"]) await bob.choose(label);
  await expect.poll(() => ann.news).toBe('Bob declined.');
});

test('a player on the clock is warned at 30 and 10 seconds, and then told why they lost', async () => {
  const place = openLobby();
  const bob = inPlainLobby(place, 'Bob');
  for (const label of ['Quick match', 'Connect 4']) await bob.choose(label);
  await bob.hears('waiting for an opponent');
  const room = place.lobby.offer({from: remoteSession(place, 'Ann').remote.member, ...connect4}).value;
  room.enter(1);
  await bob.hears('choose a column');
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
  onTestFinished(() => vi.useRealTimers());
  playMoves(room.referee, [4, 4]);
  const warningsAfter = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    return bob.unread().match(/(?<=Move within )\d+/g);
  };
  expect(await warningsAfter(89_000)).toBeNull();
  expect(await warningsAfter(1000)).toEqual(['30']);
  expect(await warningsAfter(20_000)).toEqual(['30', '10']);
  await vi.advanceTimersByTimeAsync(10_000);
  await bob.hears('Bob ran out of time.\nAnn wins: Bob forfeited.');
});

test('an offer that has gone by the time it is chosen is said to have gone, and no challenge is sent', async () => {
  const place = openLobby();
  const ann = place.lobby.enter(person('Ann'));
  place.lobby.offer({from: ann, ...connect4});
  const bob = inPlainLobby(place, 'Bob');
  await bob.choose('Offers and challenges');
  await bob.hears('1 Ann: Connect 4');
  place.lobby.withdraw(ann);
  bob.answer('1');
  await bob.hears('That offer has gone.');
  expect(place.lobby.offers).toEqual([]);
});

test('the lobby keeps its released numbers, and takes an item by name too', async () => {
  const ann = inPlainLobby(openLobby(), 'Ann');
  const items = [
    ...['Quick match', 'Offers and challenges', 'Challenge a player', 'Private room', 'Watch a game', 'Tournaments'],
    ...['Connect 4', 'Adding Game', 'Hand Cricket'].map((game) => `${game} against the computer`),
    ...[
      'League Table',
      'History',
      'Settings',
      'Puzzles',
      'Quit',
      'Your next game against the computer',
      'Games over days',
    ],
  ];
  await ann.hears(items.map((item, index) => `${index + 1} ${item}`).join('\n'));
  await ann.hears('24 Past tournaments\nEnter your choice (1-24): ');
  ann.answer('league table');
  await ann.hears('League Table: overall');
});

test('a player can say something and ask the time while it is not their turn', async () => {
  const place = openLobby();
  place.lobby.offer({from: place.lobby.enter(person('Ann')), ...connect4});
  const bob = inPlainLobby(place, 'Bob');
  for (const label of ['Offers and challenges', 'Ann']) await bob.choose(label);
  await bob.hears('Ann against Bob.');
  place.lobby.rooms[0].enter(0);
  bob.answer('say\nsay 1\ntime');
  await bob.hears(/1:Good luck.*enter say 1\.[\s\S]*Bob: Good luck\nAnn must move within 1\d\d seconds/);
});

test('someone who is away is challenged by name, hears of it on arriving, and can step out of the game', async () => {
  const place = openLobby();
  place.lobby.leave(remoteSession(place, 'Bob').remote.member);
  const ann = inPlainLobby(place, 'Ann');
  ann.answer(['games over days', 'challenge a player', 'bob', 'clock', '7 days', '1', 'back'].join('\n'));
  await ann.hears('Connect 4 (7x7), 7 days a move. Waiting for Bob.');
  const bob = inPlainLobby(place, 'Bob');
  await bob.hears('Challenge: Ann.');
  bob.answer('challenges\n1');
  await bob.hears('Ann has 6 days 23 hours to move.');
  await ann.hears('Your move: Bob.');
  ann.answer('your move\n4\nback');
  await bob.hears('Your move, with 6 days 23 hours left.');
  await ann.hears(/Bob has 6 days 23 hours to move[\s\S]*tuckshop lobby/);
});

test('a Swiss is named, given a computer, thinned out and watched, all by name', async () => {
  const place = openLobby();
  const {tournaments} = place.lobby.director;
  const ann = inPlainLobby(place, 'Ann');
  const answer = (...lines) => ann.answer(lines.join('\n'));
  answer('tournaments', '1', '1', 'title', 'Spring Cup', 'clock', '2 days', 'swiss');
  await ann.hears('Spring Cup: 1 player so far.\nConnect 4 (7x7) Swiss, 2 days a move.');
  tournaments.join(tournaments.all[0].id, remoteSession(place, 'Bob').remote.member.player);
  answer('tournaments', 'add computer 1', 'easy', 'tournaments', 'take out 1', 'bob', 'y', 'tournaments', '2');
  await ann.hears('Your move: Computer (easy).');
  const cy = inPlainLobby(place, 'Cy');
  cy.answer('tournaments\nwatch 1\n1');
  await cy.hears('Connect 4: Ann against Computer (easy).\nTo stop');
  answer('your move', 'resign', 'past tournaments', '1');
  await ann.hears('1. Computer (easy), 3 points from 1, Buchholz 0');
});

test('a challenge is answered first, by number, and the menu is not read out over it', async () => {
  const place = openLobby();
  const bob = inPlainLobby(place, 'Bob');
  await bob.hears('Enter your choice (1-24): ');
  place.lobby.offer({from: remoteSession(place, 'Ann').remote.member, ...connect4, to: person('Bob')});
  await bob.hears(
    /25 accept: Ann challenges you.*\n26 decline\nTo hear the choices again, enter menu\.\nEnter your choice \(1-26\): $/,
  );
  bob.answer('25');
  await bob.hears('Connect 4: Ann against Bob.');
});
