import {readFileSync} from 'node:fs';
import type {Move} from '../../source/games/rules.ts';

export interface Rolls {
  readonly fitting: readonly (readonly Move[])[];
  readonly heldOut: readonly (readonly Move[])[];
}

/** People's made-up die rolls, a person to a line. Every other person is kept out of the fit, to be played against. */
export function readRolls(path: string): Rolls {
  const people = (readFileSync(path, 'utf8').match(/^[1-6]+/gm) ?? []).map((line) => [...line].map(Number));
  if (people.length === 0) throw new Error(`${path} holds no lines of die rolls.`);
  return {fitting: people.filter((_, line) => line % 2 === 0), heldOut: people.filter((_, line) => line % 2 === 1)};
}
