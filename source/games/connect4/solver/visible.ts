// The search for wins that a person can see, which docs/coach.md defines. It runs on the pool's threads.

import type {Move} from '../../rules.ts';
import {ROWS} from '../rules.ts';
import type {Program} from './engine.ts';
import {after, boardSizeOf, cellsIn, isLost, middleFirst, openColumns, type Position} from './position.ts';

/** A win by threats, or by one quiet move and then threats. `turns` is the most moves that the winner needs. */
interface TacticalWin {
  readonly kind: 'forcing' | 'quiet';
  readonly move: Move;
  readonly turns: number;
}

export interface PlanRule {
  readonly pick: (typeof PLAN_PICKS)[number];
  readonly leave: Move | null;
  readonly prefer: Move | null;
}

export interface Plan extends PlanRule {
  readonly kind: 'plan';
  readonly move: Move;
}

export type VisibleWin = TacticalWin | Plan;

/** The win that a move starts for the mover, and the simplest win that the move allows the opponent. */
export interface MoveTactics {
  readonly move: Move;
  readonly starts?: TacticalWin;
  readonly allows?: TacticalWin;
}

export const PLAN_PICKS = ['any', 'on-top', 'odd-rows', 'even-rows'] as const;
/** What `tacticFrom` gives for a quiet win. */
const QUIET = 8;
const PLAN_DIFFICULTY = 9;
const QUIET_TURNS = 4;

/** The search for a plan is limited by positions and not by time, so that every machine finds the same plans. */
const LIMITS = {onePlan: 20_000, oneFirstMove: 30_000};

/** Lower is easier to see: a four, a double threat, a short run, a quiet move, a long run, and last a plan. */
export const difficultyOf = (win: VisibleWin): number =>
  win.kind === 'plan' ? PLAN_DIFFICULTY : win.kind === 'quiet' ? win.turns + 0.5 : win.turns;

export const simplest = <Win extends VisibleWin>(wins: readonly (Win | undefined)[]): Win | undefined =>
  wins.filter((win) => win !== undefined).sort((one, other) => difficultyOf(one) - difficultyOf(other))[0];

/** Every rule, simplest first. A `prefer` counts most against a rule, then picking by rows, and then a `leave`. */
function rulesFor(columns: readonly Move[]): PlanRule[] {
  const rules = (picks: readonly PlanRule['pick'][], prefers: readonly PlanRule['prefer'][]): PlanRule[] =>
    [null, ...columns].flatMap((leave) =>
      picks.flatMap((pick) =>
        prefers.filter((prefer) => prefer === null || prefer !== leave).map((prefer) => ({pick, leave, prefer})),
      ),
    );
  const [plain, rows] = [PLAN_PICKS.slice(0, 2), PLAN_PICKS.slice(2)];
  return [rules(plain, [null]), rules(rows, [null]), rules(['on-top'], columns), rules(rows, columns)].flat();
}

function tacticalWin(program: Program, {mine, theirs, filled}: Position, move: Move): TacticalWin | undefined {
  const turns = program.tacticFrom(mine, theirs, filled, move - 1);
  if (turns === 0) return undefined;
  return turns === QUIET ? {kind: 'quiet', move, turns: QUIET_TURNS} : {kind: 'forcing', move, turns};
}

const choose = (program: Program, position: Position, {pick, leave, prefer}: PlanRule): void =>
  program.choosePlan(PLAN_PICKS.indexOf(pick), (leave ?? 0) - 1, (prefer ?? 0) - 1, ROWS[boardSizeOf(position)]);

export function findTactics(program: Program, position: Position): MoveTactics[] {
  return middleFirst(openColumns(position)).map((move) => {
    const next = after(position, move);
    const replies = isLost(next) ? [] : middleFirst(openColumns(next));
    const allows = simplest(replies.map((reply) => tacticalWin(program, next, reply)));
    return {move, starts: tacticalWin(program, position, move), allows};
  });
}

export function findPlan(program: Program, position: Position, firstMoves: readonly Move[]): Plan | undefined {
  const {mine, theirs, filled} = position;
  const left = new Map(firstMoves.map((move) => [move, LIMITS.oneFirstMove]));
  program.forgetRefutations();
  for (const rule of rulesFor(middleFirst(openColumns(position)))) {
    choose(program, position, rule);
    for (const [move, allowance] of left) {
      // `tryPlan` gives how many positions it looked at, negated if the plan fails.
      const used = program.tryPlan(mine, theirs, filled, move - 1, Math.min(allowance, LIMITS.onePlan));
      if (used > 0) return {kind: 'plan', move, ...rule};
      if (allowance + used > 0) left.set(move, allowance + used);
      else left.delete(move);
    }
  }
  return undefined;
}

export function plannedColumns(program: Program, position: Position, rule: PlanRule, last: Move): Move[] {
  choose(program, position, rule);
  const cells = program.plannedCells(position.mine, position.theirs, position.filled, last - 1);
  return middleFirst(openColumns(position)).filter((column) => (cells & cellsIn(column)) !== 0n);
}
