import {moveName, type Words} from '../moves.ts';
import {type Move, otherSeat, type Pair, type Seat} from '../rules.ts';

/** A call and a choice are moves like any other, so each is a number. */
export const ODD = 1;
export const EVEN = 2;
export const BAT = 1;
export const BOWL = 2;

export const CALLS: Words = ['odd', 'even'];
export const CHOICES: Words = ['bat', 'bowl'];

export interface Toss {
  readonly caller: Seat;
  readonly call?: Move;
  /** The caller's pick comes first. */
  readonly picks?: Pair<Move>;
  readonly choice?: Move;
}

export const parityOf = ([one, other]: Pair<Move>): Move => ((one + other) % 2 === 1 ? ODD : EVEN);

export const tossWinner = ({caller, call, picks}: Toss): Seat | undefined =>
  picks && (parityOf(picks) === call ? caller : otherSeat(caller));

/** "3 + 4 = 7, odd". */
export const tossSum = (picks: Pair<number>): string =>
  `${picks.join(' + ')} = ${picks[0] + picks[1]}, ${moveName(parityOf(picks), CALLS)}`;
