import {scoreOfMove} from '../../source/games/connect4/solver/best-play.ts';
import {after, isLost, openColumns, type Position} from '../../source/games/connect4/solver/position.ts';
import {scoreForWinIn} from '../../source/games/connect4/solver/scores.ts';
import type {Searcher} from '../../source/games/connect4/solver/searcher.ts';
import type {Move} from '../../source/games/rules.ts';

/** The columns that score at least `score`. */
export async function columnsScoring(searcher: Searcher, position: Position, score: number): Promise<Move[]> {
  const columns: Move[] = [];
  for (const column of openColumns(position)) {
    if ((await scoreOfMove(searcher, position, column, {lower: score - 1, upper: score})) === score)
      columns.push(column);
  }
  return columns;
}

/** Among the longest defences, the ones that block a line come first, because any other looks like giving up. */
function byPlausibility(position: Position, defences: readonly Move[]): Move[] {
  const passed = {...position, mine: position.theirs, theirs: position.mine};
  const blocks = defences.filter((column) => isLost(after(passed, column)));
  return blocks.length > 0 ? blocks : defences.toSorted((one, other) => Math.abs(one - 4) - Math.abs(other - 4));
}

/**
 * A line against the longest defence in which the winner never has a second move that wins, however slowly. The mover's
 * quickest win must be in `turns`.
 */
export async function onlyWin(searcher: Searcher, position: Position, turns: number): Promise<Move[] | undefined> {
  const score = scoreForWinIn(position, turns);
  // Quick wins are far cheaper to count than slow ones, and most positions fail here.
  const [move, ...asQuick] = await columnsScoring(searcher, position, score);
  if (move === undefined || asQuick.length > 0) return undefined;
  const rest = turns === 1 ? [] : await againstDefence(searcher, after(position, move), score, turns - 1);
  return rest && (await columnsScoring(searcher, position, 1)).length === 1 ? [move, ...rest] : undefined;
}

async function againstDefence(
  searcher: Searcher,
  position: Position,
  score: number,
  turns: number,
): Promise<Move[] | undefined> {
  for (const defence of byPlausibility(position, await columnsScoring(searcher, position, -score))) {
    const rest = await onlyWin(searcher, after(position, defence), turns);
    if (rest) return [defence, ...rest];
  }
  return undefined;
}
