import {Command, CommanderError} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import {FAILED, Failure, reasonFor, WRONG_USAGE} from '../core/failure.ts';
import type {Console} from '../core/input/console.ts';
import {printable} from '../core/text/text.ts';

/** A command-line reader that prints to the given console, and throws where it would have exited. */
export function newProgram(console: Console): Command {
  return new Command('tuckshop')
    .version(manifest.version)
    .exitOverride()
    .configureHelp({showGlobalOptions: true})
    .configureOutput({
      writeOut: (text) => void console.print(text),
      writeErr: (text) => console.printError(text),
      outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
    });
}

/** Runs a command line and gives its exit code. */
export const runProgram = (program: Command, words: readonly string[], console: Console): Promise<number> =>
  exitCodeOf(() => program.parseAsync([...words], {from: 'user'}), console);

/** Whatever goes wrong in the work is one line, and never a stack trace. */
export async function exitCodeOf(work: () => Promise<unknown>, console: Console): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    const message = error instanceof Failure ? error.message : `Something went wrong: ${reasonFor(error)}`;
    console.printError(`${message.split('\n').map(printable).join('\n')}\n`);
    return error instanceof Failure ? error.exitCode : FAILED;
  }
}
