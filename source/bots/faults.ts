// Each way in which a bot can forfeit: what it did, and then the likely cause.

import {clip, quote} from '../core/text/text.ts';
import type {Move} from '../games/rules.ts';

export type FaultKind =
  'illegal' | 'rubbish' | 'unasked' | 'endless' | 'slow' | 'silent' | 'deaf' | 'gone' | 'unstarted';

export class BotFault extends Error {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, ...sentences: readonly string[]) {
    super(sentences.filter(Boolean).join(' '));
    this.kind = kind;
  }
}

const ONLY_THE_MOVE = 'Print only the move on standard output, and anything else on standard error.';

export function illegal(answer: string, legal: readonly Move[]): BotFault {
  const cause = Number(answer) === 0 ? 'Moves count from 1: is that an index?' : 'Pick one of "legal".';
  return new BotFault(
    'illegal',
    `It answered ${clip(answer, 20)}, but the legal moves were ${legal.join(' ')}.`,
    cause,
  );
}

export const rubbish = (line: string): BotFault =>
  new BotFault('rubbish', `It answered ${quote(line)}, which is not a whole number.`, ONLY_THE_MOVE);

export const unasked = (line: string): BotFault =>
  new BotFault(
    'unasked',
    `It printed ${quote(line)} without being asked.`,
    'Read a line before each answer, answer a turn once, and do not answer a result.',
  );

export const endless = (start: string): BotFault =>
  new BotFault(
    'endless',
    `It kept printing ${start.trim() ? `one endless line, ${quote(start)}` : 'blank space'}.`,
    'Look for a loop that prints.',
  );

export function late(ms: number, unfinished: string, hasAnswered: boolean): BotFault {
  if (unfinished.trim()) {
    return new BotFault(
      'slow',
      `It printed ${quote(unfinished)}, and then ran out of time.`,
      'End each answer with a newline.',
    );
  }
  return hasAnswered
    ? new BotFault(
        'slow',
        `It ran out of time: a move may take ${ms} ms.`,
        'It thinks for too long, or is stuck in a loop.',
      )
    : new BotFault(
        'silent',
        `It gave no answer in time (${ms} ms).`,
        'If it is slow to load, raise --start-time.',
        'If not, check that it reads a line at a time, and flushes: Python needs print(move, flush=True).',
      );
}

export const deaf = (): BotFault =>
  new BotFault('deaf', 'It does not read its input.', 'Read a line before each answer.');

export const hungUp = (): BotFault =>
  new BotFault('gone', 'It closed its output, or hung up.', 'It has probably crashed: see its standard error.');

export const unstarted = (reason: string): BotFault => new BotFault('unstarted', `It could not be started: ${reason}`);

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  /** The line of its standard error that most likely says why. */
  readonly lastWords?: string;
  readonly wasAfterResult: boolean;
}

/** The shell's own exit codes. */
const START_TROUBLE: Readonly<Record<number, string>> = {
  126: 'its file is not executable. Put its interpreter first, or use chmod +x.',
  127: 'the command was not found. Check its spelling and its path.',
};

export function exited({code, signal, lastWords, wasAfterResult}: Exit): BotFault {
  const said = lastWords ? `Its log says: ${clip(lastWords, 160)}` : '';
  const trouble = START_TROUBLE[code ?? 0];
  if (trouble) return unstarted(`${trouble} ${said}`.trim());
  const how = signal ? `It was ended by ${signal}` : `It exited with code ${code}`;
  if (wasAfterResult) {
    return new BotFault('gone', `${how} after a result.`, 'Skip a line whose "type" is "result", and read on.', said);
  }
  return new BotFault(
    'gone',
    `${how}.`,
    code === 0 ? 'Keep reading until the input ends.' : 'It has probably crashed.',
    said,
  );
}
