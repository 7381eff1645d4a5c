import {expect, test} from 'vitest';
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
  expect(review.whyNoDecider).toBe('No move lost it: it was resigned.');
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

test('no slip is named while an earlier move may still turn out to have lost the game', async () => {
  const game = {game: 'connect4', options: {size: '7x6'}, moves: digits('4141424'), players: ['Ann', 'Bob']};
  const review = new Review({...game, winner: 'Ann', ending: 'played'});
  const named = [];
  review.subscribe(() => review.isDone || named.push(review.lastSlip));
  await review.run(new AbortController().signal);
  expect(review.verdicts[5].reason).toBe('missed-block');
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(Boolean)).toEqual([]);
});
