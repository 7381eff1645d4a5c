import {range} from '../../core/lists.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {checkTurn, type Move, type Rules, seatOfTurn} from '../rules.ts';

export const LOWEST = 3;
export const HIGHEST = 12;
/** The total to go past. Landing on it wins nothing. */
export const LIMIT = 100;

export const NUMBERS: readonly Move[] = range(LOWEST, HIGHEST);

export type AddingOptions = Readonly<Record<string, never>>;

export interface Tally {
  readonly moves: readonly Move[];
  readonly total: number;
}

export const isWinningTotal = (total: number): boolean => total > LIMIT;

export const ADVICE = `Add a whole number from ${LOWEST} to ${HIGHEST}.`;

export const checkNumber = (number: number): Result<Move> =>
  NUMBERS.includes(number) ? accept(number) : refuse(`${number} is not allowed. ${ADVICE}`);

export const addingRules: Rules<AddingOptions, Tally> = {
  checkOptions: () => accept({}),

  start: () => ({moves: [], total: 0}),

  waitingFor: ({moves, total}) => (isWinningTotal(total) ? [] : [seatOfTurn(moves.length)]),

  legalMoves: ({total}) => (isWinningTotal(total) ? [] : NUMBERS),

  play(tally, seat, number) {
    const turn = checkTurn(addingRules.waitingFor(tally), seat);
    if (!turn.ok) return turn;
    const checked = checkNumber(number);
    return checked.ok ? accept({moves: [...tally.moves, number], total: tally.total + number}) : checked;
  },

  movesOf: ({moves}) => moves,

  viewFor: (tally) => tally,

  outcome: ({moves, total}) => (isWinningTotal(total) ? {winner: seatOfTurn(moves.length - 1)} : undefined),
};
