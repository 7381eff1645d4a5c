// The search for wins that a person can see, which docs/coach.md defines. It runs on the pool's threads.

import type {Move} from '../../rules.ts';
import {ROWS} from '../rules.ts';
import {after, cellsIn, isLost, middleFirst, openColumns, type Position, sizeOf} from './position.ts';

/** See assembly/visible.ts. */
export interface VisibleProgram {
  tacticFrom(mine: bigint, theirs: bigint, filled: bigint, column: number): number;
  choosePlan(pick: number, leave: number, prefer: number, rows: number): void;
  forgetRefutations(): void;
  tryPlan(mine: bigint, theirs: bigint, filled: bigint, column: number, limit: number): number;
  plannedCells(mine: bigint, theirs: bigint, filled: bigint, last: number): bigint;
}

/** `turns` is how many moves the winner needs, at most. */
export interface Run {
  readonly kind: 'forcing' | 'quiet';
  readonly move: Move;
  readonly turns: number;
}

export interface Rule {
  readonly pick: (typeof PICKS)[number];
  readonly leave: Move | null;
  readonly prefer: Move | null;
}

export interface Plan extends Rule {
  readonly kind: 'plan';
  readonly move: Move;
}

export type VisibleWin = Run | Plan;

/** What one move does: the forcing or quiet win that it starts, and the simplest that it allows. */
export interface MoveTactics {
  readonly move: Move;
  readonly starts?: Run;
  readonly allows?: Run;
}

export const PICKS = ['any', 'on-top', 'odd-rows', 'even-rows'] as const;
/** What `tacticFrom` gives for a quiet win. */
const QUIET = 8;
const PLAN_DIFFICULTY = 9;
const QUIET_TURNS = 4;

/** Counted in positions, so that every machine finds the same plans. */
const LIMITS = {onePlan: 20_000, oneFirstMove: 30_000};

/** Lower is easier to see: a four, a double threat, a short run, a quiet move, a long run, and last a plan. */
export const difficultyOf = (win: VisibleWin): number =>
  win.kind === 'plan' ? PLAN_DIFFICULTY : win.kind === 'quiet' ? win.turns + 0.5 : win.turns;

export const simplest = <Win extends VisibleWin>(wins: readonly (Win | undefined)[]): Win | undefined =>
  wins.filter((win) => win !== undefined).sort((one, other) => difficultyOf(one) - difficultyOf(other))[0];

/** Simplest first: no `prefer` before one, `any` and `on-top` before rows, and no `leave` before one. */
function rulesFor(columns: readonly Move[]): Rule[] {
  const rules = (picks: readonly Rule['pick'][], prefers: readonly Rule['prefer'][]): Rule[] =>
    [null, ...columns].flatMap((leave) =>
      picks.flatMap((pick) =>
        prefers.filter((prefer) => prefer === null || prefer !== leave).map((prefer) => ({pick, leave, prefer})),
      ),
    );
  const [plain, rows] = [PICKS.slice(0, 2), PICKS.slice(2)];
  return [rules(plain, [null]), rules(rows, [null]), rules(['on-top'], columns), rules(rows, columns)].flat();
}

export class VisibleSearch {
  readonly #program: VisibleProgram;

  constructor(program: VisibleProgram) {
    this.#program = program;
  }

  /** For each open column, the middle first. */
  tactics(position: Position): MoveTactics[] {
    return middleFirst(openColumns(position)).map((move) => {
      const next = after(position, move);
      const replies = isLost(next) ? [] : middleFirst(openColumns(next));
      return {move, starts: this.#run(position, move), allows: simplest(replies.map((each) => this.#run(next, each)))};
    });
  }

  /** The simplest plan that holds, among those that start with one of `firstMoves`. */
  plan(position: Position, firstMoves: readonly Move[]): Plan | undefined {
    const {mine, theirs, filled} = position;
    const left = new Map(firstMoves.map((move) => [move, LIMITS.oneFirstMove]));
    this.#program.forgetRefutations();
    for (const rule of rulesFor(middleFirst(openColumns(position)))) {
      this.#choose(position, rule);
      for (const [move, allowance] of left) {
        const used = this.#program.tryPlan(mine, theirs, filled, move - 1, Math.min(allowance, LIMITS.onePlan));
        if (used > 0) return {kind: 'plan', move, ...rule};
        if (allowance + used > 0) left.set(move, allowance + used);
        else left.delete(move);
      }
    }
    return undefined;
  }

  /** The columns that a plan allows after the opponent has played `last`. None if there is a short forcing win. */
  planned(position: Position, rule: Rule, last: Move): Move[] {
    this.#choose(position, rule);
    const cells = this.#program.plannedCells(position.mine, position.theirs, position.filled, last - 1);
    return middleFirst(openColumns(position)).filter((column) => (cells & cellsIn(column)) !== 0n);
  }

  #choose(position: Position, {pick, leave, prefer}: Rule): void {
    this.#program.choosePlan(PICKS.indexOf(pick), (leave ?? 0) - 1, (prefer ?? 0) - 1, ROWS[sizeOf(position)]);
  }

  #run({mine, theirs, filled}: Position, move: Move): Run | undefined {
    const turns = this.#program.tacticFrom(mine, theirs, filled, move - 1);
    if (turns === 0) return undefined;
    return turns === QUIET ? {kind: 'quiet', move, turns: QUIET_TURNS} : {kind: 'forcing', move, turns};
  }
}
