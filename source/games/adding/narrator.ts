import type {Narrator} from '../narrator.ts';
import {seatOfTurn} from '../rules.ts';
import {HIGHEST, LOWEST, type Tally} from './rules.ts';

export const announceTotal = (total: number): string => `The total is now ${total}`;

export const CHOICE = `choice (${LOWEST}-${HIGHEST}): `;

export const narrator: Narrator<Tally> = {
  position: ({total}) => [`The total is ${total}`],
  progress: (before, {moves, total}, names) => [
    `${names[seatOfTurn(before.moves.length)]} adds ${moves.at(-1)}`,
    announceTotal(total),
  ],
  prompt: (_tally, seat, names) => `${names[seat]}, enter your ${CHOICE}`,
};
