import {expect, test, vi} from 'vitest';
import {coach as addingCoach} from '../../source/games/adding/coach.ts';
import {coach} from '../../source/games/connect4/coach/coach.ts';
import {movesIn, OPTIONS, WHOLE_SERIES} from '../games/cricket/series.ts';
import {choose, digits, gameBetween, localSession, openApp, playMoves} from '../support/session.tsx';
import {controlTime} from '../support/waiting.ts';

// Ann has the win until her second move.
const THROWN_AWAY = [12, 5, 3, 8, 5, 10, 5, 10, 5, 10, 5, 10, 5, 10];

test('a game in the history can be stepped through, or left to play', async () => {
  const session = localSession();
  gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('4455667'));
  const screen = await openApp(session);
  await choose(screen, 'History');
  await screen.press('enter', 'right', 'right', 'right', 'left');
  expect(screen.text()).toMatch(/Bob played 4\.\s+Move 2 of 7/);
  const skip = controlTime();
  await screen.press('end', 'left', 'space');
  await skip(1000);
  await expect.poll(screen.text).toMatch(/Ann wins!\s+Move 7 of 7/);
});

test('a cricket replay goes a ball at a time, and has its statistics', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'cricket', ['Ann', 'Bob'], [6, 2, 4, 4]);
  referee.concede(0, 'resigned');
  const screen = await openApp(session, [{screen: 'replay', game: referee.conclusion.game}]);
  expect(screen.text()).toContain('Ball 0 of 2');
  await screen.press('s');
  expect(screen.text()).toContain('6/1');
});

/** The side panel, as one line. */
const panel = (screen) =>
  [...screen.text().matchAll(/│ ([^│]*) │$/gm)]
    .map(([, line]) => line.trim())
    .filter(Boolean)
    .join(' ');

async function openReview(moves, {game = 'connect4', names = ['Ann', 'Bob'], size = '7x7', display} = {}) {
  const session = localSession();
  const referee = gameBetween(session, game, names, typeof moves === 'string' ? digits(moves) : moves, {size});
  await expect.poll(() => referee.conclusion).toBeDefined();
  const screen = await openApp(session, [{screen: 'review', game: referee.conclusion.game}], {display});
  await expect.poll(screen.text).toMatch(/oment 1 of|Summary/);
  return screen;
}

// Bob leaves Ann's four open at move 8.
const MISSED_BLOCK = '512157473';
// Bob's second move lets Ann make three with both ends open.
const OPEN_THREE = '4455326';
// Bob's move 30 lets Ann play 2 and then answer on top.
const PLAN = '2565655535414344454143267332332112221167771666777';

test('a review opens on the first moment, and asks before it tells', async () => {
  const screen = await openReview(MISSED_BLOCK, {names: ['computer:easy', 'Bob']});
  expect(panel(screen)).toBe('At move 8, you played column 7. Look at what the computer is about to do.');
  expect(screen.text()).toContain('Can you find a better move?');
  expect(screen.text()).toContain('×7×');
  expect(screen.text()).not.toMatch(/Better|>3<|Moves/);
  await screen.press('w');
  expect(panel(screen)).toContain(
    'The computer was one move from four along the bottom row. You had to block column 3.',
  );
  expect(screen.text()).toMatch(/Next time[\s\S]*>3<[\s\S]*Missed block\./);
});

test('a loser is told at the result how to see why', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'connect4', ['computer:easy', 'Bob'], digits(MISSED_BLOCK));
  const screen = await openApp(session, [{screen: 'play', referee}]);
  expect(screen.text()).toContain('Press v to see why.');
  await screen.press('v');
  await expect.poll(screen.text).toContain('Can you find a better move?');
});

test('a wrong try is refuted and taken back, and a right one leads on to the summary and its lesson', async () => {
  const screen = await openReview(OPEN_THREE);
  await screen.press('1', 'enter');
  await expect.poll(() => panel(screen)).toMatch(/^Ann can now play column \d, making three along the bottom row/);
  expect(screen.text()).not.toContain('Better');
  await screen.press('3', 'enter');
  await expect.poll(screen.text).toContain('Yes, that is better!');
  await screen.press('enter');
  await expect.poll(screen.text).toMatch(/One thing for Bob to do next time[\s\S]*Move 4: Allowed a double threat/);
  await screen.press('e');
  await expect.poll(screen.text).toContain('Stop a double threat');
});

test.each(['enter', 'n'])('%s goes on from a win that is being played out', async (key) => {
  const screen = await openReview(OPEN_THREE);
  await screen.press('w', 'space', key);
  await expect.poll(screen.text).toContain('One thing for Bob to do next time');
});

test('a player who made no move is given no accuracy', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'adding', ['Ann', 'Bob'], [3]);
  referee.concede(1, 'resigned');
  const screen = await openApp(session, [{screen: 'review', game: referee.conclusion.game}]);
  await expect.poll(screen.text).toContain('0 + 3 = 3');
  await screen.press('s');
  await expect.poll(screen.text).toMatch(/Ann: \d+% accurate/);
  expect(screen.text()).not.toMatch(/Bob: \d+% accurate/);
});

test('the moves that follow are numbered on the board, and Space plays them', async () => {
  const screen = await openReview(OPEN_THREE, {display: {depth: 'none', columns: 40, rows: 16}});
  await screen.press('w');
  expect(screen.text()).toMatch(/^ +1 │ *· +\* ?2 ?\*.*1.*●.*●.*3/m);
  await screen.press('space', 'end');
  expect(screen.text()).toContain('Ann played column 6, and made four.');
  await screen.press('escape', 'i');
  expect(screen.text()).toContain('Ann can now play column 3');
});

test('every move can be visited, and one that was a moment keeps its answer back', async () => {
  const screen = await openReview(MISSED_BLOCK);
  await expect.poll(screen.text).not.toContain('grading');
  await screen.press('up');
  expect(screen.text()).toContain('Move 7 of 9');
  await screen.press('right');
  expect(panel(screen)).toMatch(/^Bob played column 7\. There was a better move\./);
  expect(screen.text()).not.toMatch(/Better|>3</);
  await screen.press('home', 'right', 'right');
  expect(panel(screen)).toMatch(/^Bob played column 1\. The computer prefers \d\. [^.]*\. +1 ●/);
});

test('a plan can be defended against, and holds', async () => {
  const screen = await openReview(PLAN);
  await screen.press('w');
  expect(panel(screen)).toContain("The plan is then to answer on top of Bob's last counter, blocking when needed.");
  await screen.press('g');
  await choose(screen, 'Try to stop the win');
  await expect.poll(screen.text).toContain('try to stop the win');
  for (const column of digits('11111777777666622222')) {
    if (screen.text().includes('The win held')) break;
    await screen.press(String(column), 'enter');
    await expect.poll(screen.text).not.toContain('Thinking');
  }
  expect(screen.text()).toMatch(/The win held[\s\S]*Coach made four/);
});

test("the winner's side can be played out", async () => {
  const screen = await openReview(OPEN_THREE);
  await screen.press('w', 'g', 'down', 'enter');
  await expect.poll(screen.text).toContain('You are red ●. Your move: win in 2.');
  await screen.press('3', 'enter');
  await expect.poll(screen.text).toContain('win in 1');
  await screen.press('h');
  await expect.poll(screen.text).toContain('wins at once');
  await screen.press('enter');
  await expect.poll(screen.text).toContain('Solved!');
});

test("an Adding Game review has that game's words, and plays on from a better move", async () => {
  const screen = await openReview(THROWN_AWAY, {game: 'adding'});
  await screen.press('w', 'space', 'end');
  expect(screen.text()).toMatch(/Ann added \d+, and won\./);
  await screen.press('escape', 't');
  await expect.poll(screen.text).toContain('Can you find');
  await screen.press('1', '1', 'enter');
  await expect.poll(screen.text).toContain('Yes, that is better!');
  await screen.press('g');
  await expect.poll(screen.text).toMatch(/4 turns · practice[\s\S]*Ann[\s\S]*Computer \(perfect\)/);
  await screen.press('escape');
  expect(screen.text()).toContain('Yes, that is better!');
});

test('a review says so when no move lost the game', async () => {
  const screen = await openReview([11, ...Array(6).fill([5, 10]).flat()], {game: 'adding'});
  await expect.poll(screen.text).toMatch(/it was lost.*\s+from the start/);
});

test('the first moment does not wait for the grades', async () => {
  vi.spyOn(coach, 'review').mockImplementation(async function* () {
    yield await new Promise(() => {});
  });
  expect((await openReview(MISSED_BLOCK)).text()).toMatch(/grading…[\s\S]*Can you find a better move\?/);
});

test("a review that breaks says so, without a library's words and without calling the part accurate", async () => {
  const {review} = addingCoach;
  vi.spyOn(addingCoach, 'review').mockImplementation(async function* (...given) {
    yield (await review(...given).next()).value;
    throw new Error('Minified React error #185');
  });
  const screen = await openReview(THROWN_AWAY, {game: 'adding'});
  await screen.press('s');
  await expect.poll(screen.text).toContain('The review stopped early.');
  expect(screen.text()).not.toMatch(/React|accurate/);
});

test('a whole cricket series is reviewed as habit and luck, with no grade on a sound pick', async () => {
  const game = {
    id: 'series',
    game: 'cricket',
    options: OPTIONS,
    moves: movesIn(...WHOLE_SERIES),
    players: ['Ann', 'Bob'],
    winner: 'Bob',
    ending: 'played',
  };
  const screen = await openApp(localSession(), [{screen: 'review', game}]);
  await expect.poll(screen.text).toMatch(/Review +Hand Cricket[\s\S]*Habit: [\s\S]*Luck: Ann lost/);
  expect(screen.text()).not.toMatch(/accurate|stopped/);
  await screen.press('left', 'home', 'right');
  expect(screen.text()).toMatch(/Ball 1 of[\s\S]*Ann picked \d/);
  expect(screen.text()).not.toMatch(/best|good/);
});

test.each(['quick', 'playground', 'classic'])(
  'a %s cricket game is reviewed straight from its result',
  async (format) => {
    const session = localSession();
    const referee = gameBetween(session, 'cricket', ['Ann', 'Bob'], [], {format});
    for (let made = 0; !referee.conclusion; made++) {
      const moves = referee.game.rules.legalMoves(referee.viewFor('spectator'));
      playMoves(referee, [moves[((made * made) % 7) % moves.length]]);
    }
    const screen = await openApp(session, [{screen: 'play', referee}]);
    await screen.press('v');
    await expect.poll(screen.text).toMatch(/Review +Hand Cricket[\s\S]*Habit: /);
    await screen.press('left', 'home', 'right', 'right', 'right', 'end');
    expect(screen.text()).toMatch(/(\d+) of \1 /);
  },
);

test.each([
  ['1', /^That threatens four, which buys time\. After the block, Ann must still watch for Bob playing 5/],
  ['5', /^Now Bob has no quick win/],
])('a try in column %s is told whether it stops the threat or only delays it', async (column, words) => {
  const screen = await openReview('1474137526');
  await screen.press(column, 'enter');
  await expect.poll(() => panel(screen)).toMatch(words);
});

test('the cursor does not start on the answer', async () => {
  // Ann's last chance is at 79, where the middle number, 7, leaves a safe total.
  const screen = await openReview([12, 3, 12, 3, 12, 3, 12, 10, 9, 3, 12, 12], {game: 'adding'});
  expect(screen.text()).toContain('At move 11');
  await screen.press('enter');
  await expect.poll(screen.text).toContain('That is not it.');
});
