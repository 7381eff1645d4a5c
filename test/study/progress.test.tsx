import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {coach} from '../../source/games/connect4/coach/coach.ts';
import {reviewJson} from '../../source/session/review/report.ts';
import {progressOf} from '../../source/study/progress.ts';
import {Review, storedReview, storeReview} from '../../source/study/review.ts';
import {tuckshop} from '../support/command.ts';
import {gameBetween, localSession, openApp} from '../support/session.tsx';

/** Bob lets Ann make an open three. */
const OPEN_THREE = [4, 4, 3, 3, 5, 2, 6];

const play = (session) => gameBetween(session, 'connect4', ['Ann', 'Bob'], OPEN_THREE, {size: '7x6'}).conclusion.game;

async function review({league}, game, signal = new AbortController().signal) {
  const made = new Review(game, league);
  await made.run(signal);
  return made;
}

test('a review is worked out once, is kept with no name in it, and follows a rename', async () => {
  const session = localSession();
  const {league} = session;
  const game = play(session);
  const {verdicts} = await review(session, game);
  const [file] = readdirSync(join(league.folder, 'reviews'));
  expect(readFileSync(join(league.folder, 'reviews', file), 'utf8')).not.toMatch(/Ann|Bob/);

  league.rename('Ann', 'Zed');
  const working = vi.spyOn(coach, 'review');
  const again = await review(session, league.games.find(game.id));
  expect(working).not.toHaveBeenCalled();
  expect(again.verdicts).toEqual(verdicts);
  expect(reviewJson(again).moves[3].comment).toMatch(/^Zed can now play/);
});

test('a review that was left is not kept', async () => {
  const session = localSession();
  const game = play(session);
  await review(session, game, AbortSignal.abort());
  expect(storedReview(session.league, game)).toBeUndefined();
});

test('the moments are kept before the moves are graded', async () => {
  const session = localSession();
  const game = play(session);
  vi.spyOn(coach, 'review').mockImplementation(() => {
    throw new Error('Stopped.');
  });
  await review(session, game);
  expect(progressOf(session.league, 'Bob')).toMatchObject({accuracy: [], weakness: 'allowed-double'});
});

test('accuracy is listed oldest first with its change, and a quick loss is worked on before a plan', () => {
  const session = localSession();
  const plan = {seat: 1, grade: 'blunder', reason: 'zugzwang'};
  const best = {seat: 1, grade: 'best'};
  const reviews = [
    [plan, plan],
    [best, {...plan, reason: 'allowed-double'}, {...plan, seat: 0}],
    [best, best, {...plan, reason: 'deep'}],
  ];
  for (const [day, verdicts] of reviews.entries()) {
    vi.setSystemTime(new Date(2026, 0, 1 + day));
    const moments = verdicts.filter(({reason}) => reason && reason !== 'deep');
    storeReview(session.league, play(session), {moments, verdicts});
  }
  vi.useRealTimers();
  const unreviewed = play(session);
  expect(progressOf(session.league, 'Bob')).toEqual({
    accuracy: [{game: 'connect4', scores: [0, 50, 95], lately: 73, latelyGames: 2, before: 0}],
    mistakes: [
      {reason: 'zugzwang', times: 2},
      {reason: 'allowed-double', times: 1},
    ],
    weakness: 'allowed-double',
    unreviewed: [unreviewed],
  });
});

test("a player's page reviews their latest game, and then leads to the lesson and the puzzles for its mistake", async () => {
  const session = localSession();
  play(session);
  const screen = await openApp(session, [{screen: 'league'}]);
  await screen.press('down', 'enter', 'left');
  expect(screen.text()).toContain('No game has been reviewed yet.');
  await screen.press('v');
  await expect.poll(() => progressOf(session.league, 'Bob').accuracy).toHaveLength(1);
  await screen.press('escape');
  expect(screen.text()).toMatch(/Connect 4 \d+%[\s\S]*Allowed a double threat +1/);
  await screen.press('e');
  await expect.poll(screen.text).toContain('find a safe move');
  await screen.press('escape', 'z');
  await expect.poll(screen.text).toContain('find the only defence');
  await screen.press('escape', 'f');
  await expect.poll(screen.text).toContain('Move 4 of your game');
});

test("plain mode's profile tells the same", async () => {
  const {home} = await tuckshop(['connect4', '--size', '7x6', '--player', 'Ann', '--player', 'Bob'], {
    input: [...OPEN_THREE, 'review'].join('\n'),
  });
  const {stdout} = await tuckshop([], {home, input: 'profile\nBob\n'});
  expect(stdout).toMatch(/Connect 4 accuracy: \d+% lately, from 1 reviewed game\./);
  expect(stdout).toContain('To work on: allowed a double threat. The lesson for it is "Stop a double threat".');
});
