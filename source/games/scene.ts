import type {ReactNode} from 'react';
import type {Watched} from '../core/watched.ts';
import {useReading} from '../ui/components/layer.tsx';
import type {Cell, Move, Pair, Seat} from './rules.ts';
import type {Snapshot} from './stats.ts';

/**
 * How a game is drawn. The same parts serve play, spectating, replay and review; none of them reads keys.
 * The board and the side are each put in a column, which they fill with `flexGrow`.
 */
export interface Scene<State = unknown> {
  /** The game itself: 48x19 in an 80x24 window, 38x11 in the smallest, and more in larger ones. */
  Board(props: SceneProps<State>): ReactNode;
  /** The least room in which `Board` can be drawn with no cursor, if that is less than 38x11. */
  readonly smallestBoard?: {readonly columns: number; readonly rows: number};
  /** The panels under the players' names, 29x15 or more. They are not shown in a small window or beside a result. */
  Side(props: SceneProps<State>): ReactNode;
  /** Art for the top of the game's menu, at most 36x3 in a small window and 56x4 otherwise. */
  Banner(): ReactNode;
  /** Components that draw pages of statistics in place of the usual tables, by the name of each page's tab. */
  readonly sheets?: Readonly<Record<string, {View(props: Snapshot<State>): ReactNode}>>;
  /** One line that says what just happened, if that needs saying: "Ann chose 8." */
  lastEvent(view: State, names: Pair<string>, isResumed?: boolean): string;
  /** One line that asks for this seat's move. `name` is absent when only one person is at this keyboard. */
  ask(view: State, seat: Seat, name?: string): string;
}

export interface SceneProps<State> {
  readonly view: State;
  readonly names: Pair<string>;
  /**
   * The move being aimed, and whose it is. At a secret game the move is absent until the arrow keys are used.
   * `answer` is what has been typed for the move's quiz, while that is being asked.
   */
  readonly cursor?: {readonly seat: Seat; readonly move?: Move; readonly answer?: string};
  /** Where the arrow keys have put the cursor. Read it with `useCursor`, or have a `LivePicture` follow it. */
  readonly aim?: Watched & {readonly move?: Move};
  /** A move to point out: a hint, or the better move in a review. */
  readonly suggestion?: Move;
  /** The game has ended, though the view may not show it: somebody may have resigned. */
  readonly isOver?: boolean;
  /** The player has dismissed the break in play that the view is at, such as the end of an innings. */
  readonly isResumed?: boolean;
  readonly marks?: Marks;
}

/** The cursor with the aimed move filled in. An arrow key renders the component that calls this, and nothing above it. */
export function useCursor<State>({cursor, aim}: SceneProps<State>): SceneProps<State>['cursor'] {
  const aimed = useReading(aim, () => aim?.move);
  return cursor && {...cursor, move: cursor.move ?? aimed};
}

/** What a review, an analysis or a lesson draws on the board. A game shows those that it has a place for. */
export interface Marks {
  readonly threats?: boolean;
  /** The cells that a sentence is about. Each is lit up, with the line that it would complete. */
  readonly cells?: readonly Cell[];
  /** Legal moves that could follow the view, shown as numbered ghosts where they would land. */
  readonly line?: readonly Move[];
  /** The move that was played, while a better one is being asked for. */
  readonly rejected?: Move;
  /** Even an empty list keeps a row free for labels, so that the board stays still as they arrive. */
  readonly labels?: readonly MoveLabel[];
  /** No move will be aimed, so the board can have the cursor's room. */
  readonly withoutCursor?: boolean;
}

export interface MoveLabel {
  readonly move: Move;
  /** At most 5 columns. */
  readonly text: string;
  /** At most 3, for a small board. */
  readonly short?: string;
  readonly tone?: 'good' | 'bad' | 'muted';
}
