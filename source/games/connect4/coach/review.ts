import type {Verdict} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import type {Size} from '../rules.ts';
import {assess, moveToScore} from '../solver/best-play.ts';
import {loadBook} from '../solver/book.ts';
import type {Pool} from '../solver/pool.ts';
import {isLost, type Position, positionOf} from '../solver/position.ts';
import {anyScore, type Bounds, exactly, forOtherSide, isExact, scoreForWinIn} from '../solver/scores.ts';
import {within} from './deadline.ts';
import {verdictOn} from './verdicts.ts';

const REVIEW_MS = 20_000;

/** Each position may take this share of the time that is left, and at least long enough to spot a quick win. */
const SHARE_OF_TIME_LEFT = 0.4;
const LEAST_MS = 300;
const COUNTING_MS = 1000;
/** With fewer counters down, that is never long enough. */
const COUNTED_FROM_COUNTERS = 6;

interface Finding {
  readonly bounds: Bounds;
  readonly better?: Move;
}

/** From the last move backwards, so that each search finds the table warm with what follows it. */
export async function* reviewGame(
  pool: Pool,
  {size, moves}: {readonly size: Size; readonly moves: readonly Move[]},
  signal: AbortSignal,
  milliseconds = REVIEW_MS,
): AsyncIterable<Verdict> {
  const book = await loadBook();
  const deadline = performance.now() + milliseconds;
  const positionAt = (index: number): Position => positionOf({size, moves: moves.slice(0, index)});

  const timeLeft = (): number => deadline - performance.now();

  /** Keeps whatever has been found by the time that this position's share runs out. */
  async function learn(position: Position, achieved: Bounds): Promise<Finding> {
    const opening = book.advise(position);
    let bounds = opening ?? anyScore(position);
    let better: Move | undefined;

    await within(Math.max(LEAST_MS, SHARE_OF_TIME_LEFT * timeLeft()), signal, async (limit) => {
      const searcher = pool.searcher('review', limit);
      if (!opening) bounds = await assess(searcher, position);
      if (bounds.lower <= achieved.upper) return;
      better = opening?.columns[0] ?? (await moveToScore(searcher, position, bounds.lower));
    });

    // Who wins matters most, so counting out a distant win gets only a little more time.
    const canCount = position.counters >= COUNTED_FROM_COUNTERS && timeLeft() > 0;
    if (isExact(bounds) || bounds.lower * bounds.upper <= 0 || !canCount) return {bounds, better};
    const counted = await within(COUNTING_MS, signal, async (limit) => {
      const searcher = pool.searcher('review', limit);
      const score = await searcher.score(position, bounds);
      const beaten = score > achieved.upper;
      return {bounds: exactly(score), better: beaten ? await moveToScore(searcher, position, score) : undefined};
    });
    return counted ?? {bounds, better};
  }

  const final = positionAt(moves.length);
  // A game that was resigned has to be judged from where it stopped.
  let achieved = isLost(final)
    ? exactly(scoreForWinIn(positionAt(moves.length - 1), 1))
    : forOtherSide((await learn(final, anyScore(final))).bounds);

  for (const [index, move] of [...moves.entries()].reverse()) {
    const before = positionAt(index);
    const {bounds, better} = await learn(before, achieved);
    // Each bounds the other: the best move does at least as well as the one that was played.
    const possible = {lower: Math.max(bounds.lower, achieved.lower), upper: bounds.upper};
    achieved = {lower: achieved.lower, upper: Math.min(achieved.upper, bounds.upper)};
    yield verdictOn({before, move, possible, achieved, better});
    achieved = forOtherSide(possible);
  }
}
