import type {Narrator} from '../narrator.ts';
import {seatOfTurn} from '../rules.ts';
import type {Format} from './format.ts';
import type {Tally} from './rules.ts';

export const announceTotal = (total: number): string => `The total is now ${total}`;

export const choiceIn = ({min, max}: Format): string => `choice (${min}-${max}): `;

export const narrator: Narrator<Tally> = {
  position: ({total}) => [`The total is ${total}`],
  progress: (before, {moves, total}, names) => [
    `${names[seatOfTurn(before.moves.length)]} adds ${moves.at(-1)}`,
    announceTotal(total),
  ],
  prompt: ({format}, seat, names) => `${names[seat]}, enter your ${choiceIn(format)}`,
};
