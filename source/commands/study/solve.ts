import {type Console, readLineBatches} from '../../core/input/console.ts';
import {UsageFailure, valueOrFail} from '../../core/result.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Chosen, Game, Question} from '../../games/game.ts';

interface SolveOptions extends Omit<Question, 'asks'> {
  readonly weak?: boolean;
  readonly columns?: boolean;
  readonly best?: boolean;
}

/** The longest that an answer is held back while more keep coming. */
const BATCH_MS = 20;

/** The format that the options ask for. `solve` takes every game's options, so this refuses another game's. */
function formatAsked(game: Game, options: object): Chosen {
  const idsOf = ({setup: {formats}}: Game): string[] => (formats ? ['format', ...formats.parts.map(({id}) => id)] : []);
  const stray = games.flatMap(idsOf).find((id) => id in options && !idsOf(game).includes(id));
  if (stray) throw new UsageFailure(`--${stray} does not apply to ${game.title}.`);
  return game.setup.formats?.toChosen(valueOrFail(game.setup.formats.read(options), UsageFailure)) ?? {};
}

export async function runSolve(console: Console, game: string, options: SolveOptions): Promise<void> {
  const oracle = await gameWithId(game).load.oracle();
  const question: Question = {
    ...options,
    chosen: formatAsked(gameWithId(game), options),
    asks: (['weak', 'columns', 'best'] as const).find((ask) => options[ask]) ?? 'score',
  };

  // A write costs more than an easy answer, so answers collect until the process next waits for input or a search.
  let unprinted = '';
  let printing = Promise.resolve();
  let dueAt = Date.now() + BATCH_MS;
  const print = (): Promise<void> => {
    if (unprinted !== '') printing = console.print(unprinted);
    unprinted = '';
    return printing;
  };

  let number = 0;
  try {
    for await (const lines of readLineBatches(console.input)) {
      for (const line of lines) {
        number += 1;
        if (line === '') continue;
        const answer = await oracle.answer(line, question);
        if (answer.ok && unprinted === '') setImmediate(print);
        if (answer.ok) unprinted += `${answer.value}\n`;
        if (answer.ok && Date.now() < dueAt) continue;
        await print();
        dueAt = Date.now() + BATCH_MS;
        if (answer.ok) continue;
        process.exitCode = 1;
        console.printError(`line ${number}: ${answer.reason}\n`);
      }
    }
  } finally {
    await print();
  }
}
