import type {Column} from '../core/text/table.ts';
import type {Pair, Seat} from './rules.ts';

/** The figures that the league, the history and the statistics pages take from a game. */
export interface Stats<State = unknown> {
  /** A finished game's candidates for the league's records. */
  feats(state: State): readonly Feat[];
  /** Fields that this game adds to `history --json`. */
  details?(state: State): Readonly<Record<string, unknown>>;
  readonly career?: CareerStats<State>;
  /** Pages of statistics, open during the game, after it and from the history. */
  readonly sheets?: readonly Sheet<State>[];
}

/** A candidate for a league record. Among the feats with one title, the highest merit holds the record. */
export interface Feat {
  readonly title: string;
  readonly seat: Seat;
  readonly merit: number;
  readonly figure: string;
}

/** Running totals that a player's page shows. */
export type Totals = Readonly<Record<string, number>>;

export interface CareerStats<State> {
  totalsIn(finished: State, seat: Seat): Totals;
  describe(all: readonly Totals[]): readonly (readonly [label: string, figure: string])[];
}

export interface Sheet<State> {
  /** One word, for the sheet's tab. */
  readonly tab: string;
  readonly title: string;
  /** `width` is 36 or more. */
  sections(snapshot: Snapshot<State>, width: number): readonly Section[];
}

/** A game as far as it has been played. */
export interface Snapshot<State = unknown> {
  readonly view: State;
  readonly names: Pair<string>;
  /** The view alone cannot tell this, because a player can resign at any point. */
  readonly isOver: boolean;
}

/** Paragraphs and tables that belong together. */
export type Section = readonly (Prose | Figures)[];

export interface Prose {
  readonly text: string;
  readonly tone?: 'heading' | 'muted';
}

export interface Figures {
  readonly columns: readonly Column<unknown>[];
  readonly rows: readonly unknown[];
}

export const heading = (text: string): Prose => ({text, tone: 'heading'});

export const table = <Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Figures => ({columns, rows});

/** A table's column of figures. `short` is its heading in a narrow table. */
export function figure<Row>(heading: string, cell: Column<Row>['cell'], short?: string): Column<Row> {
  return {heading, short, cell, right: true};
}
