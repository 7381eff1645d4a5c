import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {projectorPage, tournamentPage} from '../../source/reports/page/tournament.ts';
import {projectorView} from '../../source/reports/projector.ts';
import {bigText} from '../../source/ui/components/big-text.tsx';
import {settled} from '../support/screen.tsx';
import {openApp, openLobby, playMoves, remoteSession} from '../support/session.tsx';

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval']}));
afterEach(() => void vi.useRealTimers());

const wait = (ms) => settled(() => vi.advanceTimersByTime(ms));

function swissOf(names, game = 'connect4') {
  const place = openLobby();
  const {tournaments} = place.lobby.director;
  const players = names.map((name) => remoteSession(place, name).remote.member.player);
  const {id} = tournaments.open({game, chosen: {}, format: 'swiss', title: '<b>Cup'}, players, 'host');
  tournaments.start(id);
  vi.advanceTimersByTime(1000);
  return {...place, tournaments, id};
}

async function projectorOf(place, columns, rows) {
  const {tournaments, id} = place;
  const screen = await openApp(remoteSession(place, 'Teacher'), [{screen: 'tournament', tournaments, id}], {
    display: {columns, rows},
  });
  await screen.press('*');
  return screen;
}

test('with no key pressed, the projector follows the moves and ends on the winner in block letters', async () => {
  const place = swissOf(['Ann', 'Bob']);
  const screen = await projectorOf(place, 80, 24);
  expect(screen.text()).toMatch(/<b>Cup +Round 1 of 1[\s\S]*Ann v Bob/);
  const before = screen.text();
  const {referee} = place.lobby.rooms[0];
  playMoves(referee, [4]);
  await wait(1000);
  expect(screen.text()).not.toBe(before);
  playMoves(referee, [4, 5, 5, 6, 6, 7]);
  await wait(1000);
  for (const line of bigText('Ann', {size: 'large'})) expect(screen.text()).toContain(line.trimEnd());
  expect(screen.text()).toContain('wins with 3 points');
});

test.each([
  [40, 16],
  [80, 24],
  [100, 50],
])('at %dx%d, every one of 32 players and 16 games has its turn on the projector', async (columns, rows) => {
  const screen = await projectorOf(swissOf(range(10, 41).map((seed) => `P${seed}`)), columns, rows);
  let seen = '';
  for (const _ of range(1, 8)) {
    expect(screen.text().split('\n')).toHaveLength(rows);
    seen += screen.text();
    await wait(8000);
  }
  expect([/\d+ +P\d\d +0/g, /P\d\d v P\d\d/g].map((line) => new Set(seen.match(line)).size)).toEqual([32, 16]);
});

test('the web pages draw each counter, name whoever is awaited, and keep typed text as text', async () => {
  const place = swissOf(['<i>Ann', 'Bob']);
  const {lobby, league, tournaments, id} = place;
  playMoves(lobby.rooms[0].referee, [4, 4, 5]);
  vi.advanceTimersByTime(61_000);
  const live = await projectorPage(projectorView(league, id, lobby.director));
  expect(/<div class="grid">.*/.exec(live)[0].match(/seat\d/g)).toEqual(['seat1', 'seat0', 'seat0']);
  expect(live).toContain('Waiting for &#60;i&#62;Ann, Bob.');
  expect(live + tournamentPage(tournaments.find(id))).not.toMatch(/<i>Ann|<b>Cup/);
});

test('the projector cannot tell one secret pick from another', () => {
  const boardAfter = (pick) => {
    const {lobby, league, id} = swissOf(['Ann', 'Bob'], 'cricket');
    lobby.rooms[0].referee.play(0, pick);
    return projectorView(league, id).pairings[0].board.view;
  };
  expect(boardAfter(5)).toEqual(boardAfter(6));
});

test('in block letters, a space is wider than a letter', async () => {
  const screen = await projectorOf(swissOf(['Cy M', 'Bob']), 160, 50);
  expect(screen.text()).toContain('█▀▀ █ █     █▄ ▄█');
});
