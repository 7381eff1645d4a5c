import type {Narrator} from '../narrator.ts';
import {seatOfTurn} from '../rules.ts';
import {AddingGame, announceTotal, choiceIn} from './dialogue.ts';
import type {Tally} from './rules.ts';

export const narrator: Narrator<Tally> = {
  position: ({total}) => [`The total is ${total}`],
  progress: (before, {moves, total}, names) => [
    `${names[seatOfTurn(before.moves.length)]} adds ${moves.at(-1)}`,
    announceTotal(total),
  ],
  prompt: ({format}, seat, names) => `${names[seat]}, enter your ${choiceIn(format)}`,
  script: (host) => new AddingGame(host).run(),
};
