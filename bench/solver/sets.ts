import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {BoardSize} from '../../source/games/connect4/rules.ts';

export interface PositionSet {
  readonly name: string;
  readonly size: BoardSize;
  /** Each is the columns played, a space, and the right answer. */
  readonly lines: readonly string[];
}

export function readSet(data: string, size: BoardSize, name: string, most?: number): PositionSet {
  const text = readFileSync(join(data, `connect4-${size}`, `${name}.txt`), 'utf8');
  return {name: `${size} ${name}`, size, lines: text.trim().split('\n').slice(0, most)};
}
