import type {Verdict} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import type {Size} from '../rules.ts';
import type {Analyst} from '../solver/analyst.ts';
import {isLost, type Position, positionOf} from '../solver/position.ts';
import {anyScore, exactly, forOtherSide, narrowed, scoreForWinIn} from '../solver/scores.ts';
import {verdictOn} from './verdicts.ts';

/** From the last move backwards, so that each search finds the table warm with what follows it. */
export async function* reviewGame(
  analyst: Analyst,
  {size, moves}: {readonly size: Size; readonly moves: readonly Move[]},
): AsyncIterable<Verdict> {
  const positionAt = (index: number): Position => positionOf({size, moves: moves.slice(0, index)});

  const final = positionAt(moves.length);
  // A game that was resigned has to be judged from where it stopped.
  let achieved = isLost(final)
    ? exactly(scoreForWinIn(positionAt(moves.length - 1), 1))
    : forOtherSide(await analyst.judge(final));

  for (const [index, move] of [...moves.entries()].reverse()) {
    const before = positionAt(index);
    // Each bounds the other: the best move does at least as well as the one that was played.
    const possible = await analyst.judge(before, {...anyScore(before), lower: achieved.lower});
    achieved = narrowed(achieved, {lower: achieved.lower, upper: possible.upper});
    const better = possible.lower > achieved.upper ? await analyst.moveToScore(before, possible.lower) : undefined;
    yield verdictOn({before, move, possible, achieved, better});
    achieved = forOtherSide(possible);
  }
}
