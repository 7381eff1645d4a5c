import {valueOrFail} from '../../../source/core/result.ts';
import {cricketRules} from '../../../source/games/cricket/rules.ts';
import {replay} from '../../../source/games/rules.ts';

export const NAMES = ['Ann', 'Bob'] as const;

/** Ann has the Kestrels and bats first in matches 1 and 3. */
export const OPTIONS = {team: 'kestrels', tosses: [0, 1, 0]} as const;

/** Balls are written as the batsman's pick and then the bowler's: "61 33" is a six and a wicket. */
export const movesIn = (...balls) => [...balls.join('').replaceAll(' ', '')].map(Number);

export const played = (...balls) => valueOrFail(replay(cricketRules, OPTIONS, movesIn(...balls))).final;

export const ALL_OUT = '11 11 11';

/** Kestrels 27/3 in 1.4 overs. Sherbet 10 from 3, Toffee 17 from 6, and Humbug out first ball. */
export const FIRST_INNINGS = '61 42 33 21 35 61 14 52 44 22';

/** Badgers 30/1 in 1.0 overs, which passes 27. */
export const WINNING_CHASE = '61 62 55 63 64 65';

/** Badgers win by 2 wickets, Badgers win by 4 runs, then a tie. */
export const WHOLE_SERIES = [FIRST_INNINGS, WINNING_CHASE, '61', ALL_OUT, '21', ALL_OUT, '31', ALL_OUT, '31', ALL_OUT];

/** A match in another format, with Ann calling the toss. 1 is odd or bat, and 2 is even or bowl. */
export const playedIn = (format, ...moves) =>
  valueOrFail(
    replay(cricketRules, {team: 'kestrels', ...(typeof format === 'string' ? {format} : format)}, movesIn(...moves)),
  ).final;

/** Ann calls odd, wins with 3 and 4, and bats. */
export const ANN_BATS = '1 34 1';

/** In the playground format, both sides make 6. */
export const LEVEL = '61 11 61 11';
