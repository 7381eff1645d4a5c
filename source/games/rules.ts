import {accept, type Result, refuse} from '../core/result.ts';

/** Seat 0 is named first. In a game of alternate turns, it also moves first. */
export type Seat = 0 | 1;
export type Viewer = Seat | 'spectator';

export type Pair<Item> = readonly [Item, Item];

export const SEATS: Pair<Seat> = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
/** The seat that makes the move with this index, in a game of alternate turns. */
export const seatOfTurn = (index: number): Seat => (index % 2 === 0 ? 0 : 1);
export const forEachSeat = <Item>(make: (seat: Seat) => Item): Pair<Item> => [make(0), make(1)];

/** A column, a number to add or a cricket pick: every move is the number that a player would type. */
export type Move = number;

/** A move with its seat. A saved game needs the seat, because at cricket either side may pick first. */
type Turn = readonly [Seat, Move];

/** Columns count from 1 on the left, as players name them; rows count from 0 at the bottom. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface GameOutcome {
  /** Absent for a draw. */
  readonly winner?: Seat;
}

/** What the referee needs from a game. Pure: no clock, no I/O, no randomness of its own. */
export interface Rules<Options = unknown, State = unknown> {
  /** Checks options that came from a file. */
  checkOptions(stored: unknown): Result<Options>;
  start(options: Options): State;
  /** Both seats while a cricket ball is being picked, in the order that their moves are listed; none at the end. */
  waitingFor(state: State): readonly Seat[];
  legalMoves(state: State): readonly Move[];
  play(state: State, seat: Seat, move: Move): Result<State>;
  /** The moves that everyone may know, in order. With the options, they are the whole game. */
  movesOf(state: State): readonly Move[];
  /** The state without whatever this viewer must not know. */
  viewFor(state: State, viewer: Viewer): State;
  outcome(state: State): GameOutcome | undefined;
}

/** The state before any move and after each one, or the first move that the rules refuse. */
export function replay<Options, State>(
  rules: Rules<Options, State>,
  options: Options,
  moves: readonly (Move | Turn)[],
): Result<{states: State[]; final: State}> {
  let state = rules.start(options);
  const states = [state];
  for (const made of moves) {
    const [seat, move] = typeof made === 'number' ? [rules.waitingFor(state)[0], made] : made;
    const next = seat === undefined ? refuse('The game is already over.') : rules.play(state, seat, move);
    if (!next.ok) return refuse(`Move ${states.length}: ${next.reason}`);
    state = next.value;
    states.push(state);
  }
  return accept({states, final: state});
}

export function checkTurn(waiting: readonly Seat[], seat: Seat): Result<Seat> {
  if (waiting.length === 0) return refuse('The game is over.');
  return waiting.includes(seat) ? accept(seat) : refuse('It is not your turn.');
}
