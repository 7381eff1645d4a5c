import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Size} from '../../source/games/connect4/rules.ts';

export interface PositionSet {
  readonly name: string;
  readonly size: Size;
  /** Each is the columns played, a space, and the right answer. */
  readonly lines: readonly string[];
}

export function readSet(data: string, size: Size, name: string, most?: number): PositionSet {
  const text = readFileSync(join(data, `connect4-${size}`, `${name}.txt`), 'utf8');
  return {name: `${size} ${name}`, size, lines: text.trim().split('\n').slice(0, most)};
}
