import {PassThrough, type Readable} from 'node:stream';
import type {Console} from '../core/input/console.ts';
import {FAILED, INTERRUPTED} from '../core/result.ts';
import {lineEditor} from '../terminal/input/line-editor.ts';

/** Handles Ctrl+C in plain mode. The line break keeps the shell's prompt off the line of our prompt. */
export function interrupt(): never {
  if (process.stdout.isTTY) process.stdout.write('\n');
  process.exit(INTERRUPTED);
}

/**
 * A terminal edits lines itself, but only while it also shows what is typed. To hide a secret pick the terminal is put
 * in raw mode, and a `lineEditor` does the editing instead.
 */
function keyboardInput(): Readable {
  const lines = new PassThrough();
  const editor = lineEditor({
    line: (text) => lines.write(`${text}\n`),
    end: () => lines.end(),
    interrupt,
    echo: () => undefined,
  });
  process.stdin.on('data', (bytes) => (process.stdin.isRaw ? editor.write(bytes) : lines.write(bytes)));
  process.stdin.on('end', () => lines.end());
  return lines;
}

/** This process's own streams. Standard input is left alone until a command reads it. */
export function processConsole(): Console {
  let input: Readable | undefined;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The program that reads our output has closed the pipe, as `| head` does. That is not an error.
    if (error.code === 'EPIPE') process.exit(0);
    process.stderr.write(`Could not write the output: ${error.message}\n`);
    process.exit(FAILED);
  });
  return {
    get input() {
      input ??= process.stdin.isTTY ? keyboardInput() : process.stdin;
      return input;
    },
    get interactive() {
      return process.stdin.isTTY === true && process.stdout.isTTY === true;
    },
    get showsProgress() {
      return process.stderr.isTTY === true && process.env.TERM !== 'dumb';
    },
    print: (text) => new Promise((resolve) => process.stdout.write(text, () => resolve())),
    printError: (text) => void process.stderr.write(text),
    hideTyping: (hidden) => void process.stdin.setRawMode(hidden),
  };
}
