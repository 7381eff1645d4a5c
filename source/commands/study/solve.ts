import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import {type Console, readLineBatches} from '../../core/input/console.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Chosen, Game} from '../../games/game.ts';
import type {Question} from '../../games/programs.ts';

export interface SolveOptions extends Omit<Question, 'asks'> {
  readonly weak?: boolean;
  readonly columns?: boolean;
  readonly best?: boolean;
}

/** The longest that an answer is held back while more keep coming. */
const BATCH_MS = 20;

/** A write costs more than an easy answer, so answers wait until the process next waits: for input, or for a search. */
class Batches {
  readonly #console: Console;
  #text = '';
  #dueAt = Date.now() + BATCH_MS;
  #printing = Promise.resolve();

  constructor(console: Console) {
    this.#console = console;
  }

  get isDue(): boolean {
    return Date.now() >= this.#dueAt;
  }

  add(text: string): void {
    if (this.#text === '') setImmediate(() => void this.#print());
    this.#text += text;
  }

  /** Resolves when the reader is ready for more. */
  async flush(): Promise<void> {
    await this.#print();
    this.#dueAt = Date.now() + BATCH_MS;
  }

  #print(): Promise<void> {
    if (this.#text !== '') this.#printing = this.#console.print(this.#text);
    this.#text = '';
    return this.#printing;
  }
}

/** One command has every game's options, so another game's must not be passed over in silence. */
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
  const output = new Batches(console);
  let number = 0;

  try {
    for await (const lines of readLineBatches(console.input)) {
      for (const line of lines) {
        number += 1;
        if (line === '') continue;
        const answer = await oracle.answer(line, question);
        if (answer.ok) output.add(`${answer.value}\n`);
        if (!answer.ok || output.isDue) await output.flush();
        if (answer.ok) continue;
        process.exitCode = 1;
        console.printError(`line ${number}: ${answer.reason}\n`);
      }
    }
  } finally {
    await output.flush();
  }
}
