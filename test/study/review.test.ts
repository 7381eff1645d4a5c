import {expect, test} from 'vitest';
import {whyNoDecider} from '../../source/session/review/view.ts';
import {Review} from '../../source/study/review.ts';
import {movesIn, OPTIONS, WHOLE_SERIES} from '../games/cricket/series.ts';
import {digits} from '../support/session.tsx';

async function reviewed(game) {
  const review = new Review({options: {}, players: ['Ann', 'Bob'], ending: 'played', ...game});
  await review.run(new AbortController().signal);
  return review;
}

test('a resignation with the game in hand is not blamed on a move', async () => {
  // Ann's 3 throws the win away, and Bob's 3 hands it back.
  const review = await reviewed({game: 'adding', moves: [3, 3], winner: 'Bob', ending: 'resigned'});
  expect(review.decider).toBeUndefined();
  expect(whyNoDecider(review)).toEqual(['No move lost it: it was resigned.']);
});

test('a resignation in a lost game is blamed on the move that lost it', async () => {
  const review = await reviewed({game: 'adding', moves: digits('38'), winner: 'Bob', ending: 'resigned'});
  expect(review.decider).toMatchObject({index: 0, seat: 0});
});

test("at cricket the deciding move is the winner's own, batting or bowling", async () => {
  const series = {game: 'cricket', options: OPTIONS, winner: 'Bob'};
  const out = '11 11 11';
  const bySixes = movesIn(out, '61', '61', out, out, out, '61');
  for (const moves of [movesIn(...WHOLE_SERIES), bySixes]) {
    expect((await reviewed({...series, moves})).decider.seat).toBe(1);
  }
  const givenUp = await reviewed({...series, moves: bySixes.slice(0, 8), ending: 'forfeited'});
  expect(givenUp.decider).toBeUndefined();
});

test('a stream of verdicts is passed on in a few changes, so that it cannot overrun a screen', async () => {
  const review = new Review({
    game: 'cricket',
    options: OPTIONS,
    moves: movesIn(...WHOLE_SERIES),
    players: ['Ann', 'Bob'],
    winner: 'Bob',
  });
  let changes = 0;
  review.subscribe(() => changes++);
  await review.run(new AbortController().signal);
  expect(review.verdicts.length).toBeGreaterThan(60);
  expect(changes).toBeLessThan(5);
});
