import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Failure} from '../../../source/core/result.ts';
import {puzzlesForm} from '../../../source/session/exercise/menus.ts';
import {puzzlesRoute} from '../../../source/session/exercise/puzzles.ts';
import {routeTo} from '../../../source/session/outcomes.ts';
import {dailyPuzzle, loadPuzzleBook} from '../../../source/study/puzzles/book.ts';
import {dayNumber, puzzleRating, readPuzzleRecord} from '../../../source/study/puzzles/record.ts';
import {Review} from '../../../source/study/review.ts';
import {choose, gameBetween, localSession, openApp, openLobby, remoteSession} from '../../support/session.tsx';

const book = await loadPuzzleBook();
const MONDAY = new Date(2026, 0, 5, 12);
const TUESDAY = new Date(2026, 0, 6, 12);
const daily = dailyPuzzle(book, dayNumber(MONDAY), readPuzzleRecord(undefined));

beforeEach(() => vi.setSystemTime(MONDAY));
afterEach(() => vi.useRealTimers());

const keysFor = (...moves) => moves.flatMap((move) => [String(move), 'enter']);
const solving = ({solution}) => keysFor(...solution.filter((_, index) => index % 2 === 0));
const isOpen = ({moves}, column) => moves.filter((move) => move === column).length < 6;
const failing = (puzzle) =>
  keysFor([1, 2, 3, 4, 5, 6, 7].find((move) => move !== puzzle.solution[0] && isOpen(puzzle, move)));
const openMenu = (session) => openApp(session, [routeTo(puzzlesForm(session, book))]);
const openOnly = (session, puzzle) => openApp(session, [puzzlesRoute(session, {...book, all: [puzzle]}, {chosen: {}})]);
const recordOf = (session) => session.playerData.puzzles.get();
/** The side panel, as one line. */
const panel = (screen) => [...screen.text().matchAll(/│ ([^│]*) │$/gm)].map(([, line]) => line.trim()).join(' ');

test('the daily puzzle, solved first time, starts a streak, raises the rating and names its theme', async () => {
  const session = localSession();
  const screen = await openMenu(session);
  await screen.press('enter');
  expect(screen.text()).not.toContain('Double threat');
  await screen.press(...solving(daily));
  expect(screen.text()).toMatch(/Solved! Your streak is 1 day\. Rating \d+ \(\+\d+\)/);
  expect(panel(screen)).toContain('Double threat');
  await screen.press('enter');
  expect(screen.text()).toMatch(/Streak: 1 day[\s\S]*Solved\. Come back tomorrow/);
});

test('after a slip the daily puzzle can be tried again for the streak, and costs rating only once', async () => {
  const session = localSession();
  const screen = await openMenu(session);
  await screen.press('enter', ...failing(daily));
  expect(screen.text()).toMatch(/That is not it\. Rating \d+ \(-\d+\)/);
  const rating = puzzleRating(recordOf(session));
  await screen.press('escape');
  expect(screen.text()).toContain('Today: win in 2.');
  await screen.press('enter', ...failing(daily), ...solving(daily));
  expect(screen.text()).toContain('Solved! Your streak is 1 day.');
  expect(recordOf(session).solved).toEqual([]);
  expect(puzzleRating(recordOf(session))).toBe(rating);
});

test('after a hint the streak needs another daily puzzle', async () => {
  const session = localSession();
  const screen = await openMenu(session);
  await screen.press('enter', 'h', 'h', ...solving(daily));
  expect(screen.text()).toContain('Solved, with a hint. Solve another for your streak.');
  const another = dailyPuzzle(book, dayNumber(), recordOf(session));
  expect([another === daily, recordOf(session).streak]).toEqual([false, 0]);
  await screen.press('escape', 'enter', ...solving(another));
  expect(recordOf(session).streak).toBe(1);
});

test('the right start to a plan is told the rule, and is played out to the four', async () => {
  const puzzle = book.all.find(({plan, moves}) => plan?.pick === 'on-top' && moves.length > 26);
  const screen = await openOnly(localSession(), puzzle);
  expect(panel(screen)).not.toContain('on top');
  await screen.press(...solving(puzzle));
  await expect.poll(() => panel(screen)).toContain('The plan is to answer on top of their last counter.');
  await screen.press('h', 'h');
  await expect.poll(screen.text).toMatch(/Hint: \d, (keeps to the plan|wins in \d|makes four)/);
});

test('a wrong move is held against any other puzzle too, after leaving and coming back', async () => {
  const session = localSession();
  await (await openOnly(session, daily)).press(...failing(daily));
  const screen = await openOnly(session, daily);
  await screen.press(...solving(daily));
  expect(screen.text()).toContain('Solved, but not at the first try.');
  expect(recordOf(session).solved).toEqual([]);
});

test('a streak that was earned is not lost by playing the day again', async () => {
  const session = localSession();
  const screen = await openMenu(session);
  await screen.press('enter', ...solving(daily), 'enter');
  const earned = recordOf(session);
  await screen.press('enter', ...failing(daily));
  expect(recordOf(session)).toMatchObject({streak: 1, solved: earned.solved, strength: earned.strength});
});

test('a failed puzzle comes back the next day, and then counts as solved but not for the rating', async () => {
  const session = localSession();
  const screen = await openMenu(session);
  await screen.press('enter', ...failing(daily), 'escape');
  await choose(screen, 'Your mistakes');
  expect(screen.text()).toContain('None for now. 1 comes back tomorrow.');
  const {strength} = recordOf(session);
  vi.setSystemTime(TUESDAY);
  await screen.press('enter', ...solving(daily));
  expect(recordOf(session)).toMatchObject({solved: [daily.id], failed: [], strength, streak: 0});
});

test('a wrong defence is refuted on the board, a move at a time, and the only one solves it', async () => {
  const puzzle = book.all.find(({theme, options}) => theme === 'allowed-double' && options.size === '7x6');
  const screen = await openOnly(localSession(), puzzle);
  expect(screen.text()).toMatch(/You are (red ●|yellow ○)\. Your move: find the only defence\./);
  await screen.press(...failing(puzzle));
  await expect.poll(() => panel(screen)).toContain('Coach can now play');
  const atEnd = screen.text();
  await screen.press('left');
  expect(screen.text()).not.toBe(atEnd);
  await screen.press('right');
  expect(screen.text()).toBe(atEnd);
  await screen.press(...solving(puzzle));
  expect(panel(screen)).toContain('Stop a double threat');
});

test('a full column or a stray letter is refused, and fails nothing', async () => {
  const session = localSession();
  const puzzle = book.all.find(({moves}) => moves.filter((move) => move === 4).length === 7);
  const screen = await openOnly(session, puzzle);
  await screen.press('4', 'enter');
  expect(screen.text()).toContain('Column 4 is full.');
  await screen.press('x', 'enter', ...solving(puzzle));
  expect(recordOf(session).solved).toEqual([puzzle.id]);
});

test('the cursor of a puzzle starts on an open column', async () => {
  const screen = await openOnly(
    localSession(),
    book.all.find(({moves}) => moves.filter((move) => move === 4).length === 7),
  );
  await screen.press('enter');
  expect(screen.text()).toMatch(/That is not it|That works/);
});

test('a result that cannot be stored says so', async () => {
  const session = localSession();
  session.playerData.puzzles.put = () => {
    throw new Failure('The disk is full.');
  };
  const screen = await openOnly(session, daily);
  await screen.press(...solving(daily));
  expect(screen.text()).toContain('Solved, but that could not be saved. The disk is full.');
});

test('Tab keeps the puzzles to one board', async () => {
  const screen = await openMenu({...localSession(), isFullScreen: true});
  await screen.press('tab', 'tab');
  await choose(screen, 'Win in 3');
  expect(screen.text()).toContain('7x6 · difficulty');
});

test("a mistake from a reviewed game is its maker's puzzle, until they get it right on another day", async () => {
  const place = openLobby();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => remoteSession(place, name));
  const referee = gameBetween(localSession(place.league), 'connect4', ['Ann', 'Bob'], [4, 4, 3, 3, 5, 2, 6], {
    size: '7x6',
  });
  await new Review(referee.conclusion.game, place.league).run(new AbortController().signal);
  const mistakes = (session) => puzzlesForm(session, book)().commands.find(({id}) => id === 'mistakes').about[0];
  expect([mistakes(ann), mistakes(bob)]).toEqual([expect.stringContaining('None to put right'), '1 to put right.']);

  const screen = await openMenu(bob);
  await choose(screen, 'Your mistakes');
  expect(panel(screen)).toContain('Move 4 of your game against Ann');
  await screen.press(...keysFor(3));
  await expect.poll(screen.text).toContain('That is not it.');
  await screen.press('escape');
  expect(mistakes(bob)).toBe('None for now. 1 comes back tomorrow.');
  vi.setSystemTime(TUESDAY);
  await screen.press('enter', ...keysFor(5));
  await expect.poll(screen.text).toContain('Solved!');
  expect(mistakes(bob)).toContain('None to put right');
});
