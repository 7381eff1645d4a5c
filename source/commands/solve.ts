import type {Console} from '../core/console.ts';
import {linesOf} from '../core/lines.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Question} from '../games/oracle.ts';

export interface SolveOptions extends Omit<Question, 'asks'> {
  readonly weak?: boolean;
  readonly columns?: boolean;
  readonly best?: boolean;
}

export async function runSolve(console: Console, game: string, options: SolveOptions): Promise<void> {
  const oracle = await gameWithId(game).loadOracle();
  const question: Question = {
    ...options,
    asks: (['weak', 'columns', 'best'] as const).find((ask) => options[ask]) ?? 'score',
  };
  let number = 0;

  for await (const line of linesOf(console.input)) {
    number += 1;
    if (line === '') continue;
    const answer = await oracle.answer(line, question);
    if (answer.ok) {
      await console.print(`${answer.value}\n`);
    } else {
      process.exitCode = 1;
      console.printError(`line ${number}: ${answer.reason}\n`);
    }
  }
}
