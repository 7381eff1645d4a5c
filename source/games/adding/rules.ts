import {range} from '../../core/lists.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {checkTurn, type Move, type Rules, seatOfTurn} from '../rules.ts';
import {type Format, formats} from './format.ts';

/** Whatever is left out is as in the classic game. */
export type AddingOptions = Partial<Format>;

export interface Tally {
  readonly format: Format;
  readonly moves: readonly Move[];
  readonly total: number;
}

export const numbersIn = ({min, max}: Format): Move[] => range(min, max);

export function totalsAfter(moves: readonly Move[]): number[] {
  const totals: number[] = [];
  for (const move of moves) totals.push((totals.at(-1) ?? 0) + move);
  return totals;
}

export const isPastTarget = (total: number, {target}: Format): boolean => total > target;

export const numberAdvice = ({min, max}: Format): string => `Add a whole number from ${min} to ${max}.`;

export const checkNumber = (number: number, format: Format): Result<Move> =>
  numbersIn(format).includes(number) ? accept(number) : refuse(`${number} is not allowed. ${numberAdvice(format)}`);

export const addingRules: Rules<AddingOptions, Tally> = {
  checkOptions(stored) {
    const format = formats.read(stored);
    return format.ok ? accept(formats.toOptions(format.value)) : format;
  },

  start: (options) => ({format: formats.of(options), moves: [], total: 0}),

  waitingFor: ({format, moves, total}) => (isPastTarget(total, format) ? [] : [seatOfTurn(moves.length)]),

  legalMoves: ({format, total}) => (isPastTarget(total, format) ? [] : numbersIn(format)),

  play(tally, seat, number) {
    const {format, moves, total} = tally;
    const turn = checkTurn(addingRules.waitingFor(tally), seat);
    const checked = turn.ok ? checkNumber(number, format) : turn;
    return checked.ok ? accept({format, moves: [...moves, number], total: total + number}) : checked;
  },

  movesOf: ({moves}) => moves,

  viewFor: (tally) => tally,

  outcome: ({format, moves, total}) =>
    isPastTarget(total, format) ? {winner: seatOfTurn(moves.length - (format.last === 'wins' ? 1 : 0))} : undefined,
};
