// Each way in which a bot can forfeit. A message says what the bot did, and then the likely cause.

import {clip, quote} from '../core/text/text.ts';
import type {Move} from '../games/rules.ts';

/** `silent` means that the bot has never answered. `wrong` covers every fault that needs no special handling. */
type FaultKind = 'wrong' | 'endless' | 'silent' | 'gone' | 'unstarted';

export class BotFault extends Error {
  constructor(
    message: string,
    readonly kind: FaultKind = 'wrong',
  ) {
    super(message.trim());
  }
}

const ONLY_THE_MOVE = 'Print only the move on standard output, and anything else on standard error.';
const ONE_ANSWER = 'Read a line before each answer, answer a turn once, and do not answer a result.';
const NOT_FLUSHED =
  'If it is slow to load, raise --start-time. If not, check that it reads a line at a time, and flushes: Python needs print(move, flush=True).';

/** What the shell's own exit codes mean. */
const START_TROUBLE: Readonly<Record<number, string>> = {
  126: 'its file is not executable. Put its interpreter first, or use chmod +x.',
  127: 'the command was not found. Check its spelling and its path.',
};

export function illegal(answer: string, legal: readonly Move[]): BotFault {
  const cause = Number(answer) === 0 ? 'Moves count from 1: is that an index?' : 'Pick one of "legal".';
  return new BotFault(`It answered ${clip(answer, 20)}, but the legal moves were ${legal.join(' ')}. ${cause}`);
}

export const notANumber = (line: string): BotFault =>
  new BotFault(`It answered ${quote(line)}, which is not a whole number. ${ONLY_THE_MOVE}`);

export const unasked = (line: string): BotFault =>
  new BotFault(`It printed ${quote(line)} without being asked. ${ONE_ANSWER}`);

export function endless(start: string): BotFault {
  const printed = start.trim() ? `one endless line, ${quote(start)}` : 'blank space';
  return new BotFault(`It kept printing ${printed}. Look for a loop that prints.`, 'endless');
}

export function late(ms: number, unfinished: string, hasAnswered: boolean): BotFault {
  if (unfinished.trim())
    return new BotFault(`It printed ${quote(unfinished)}, and then ran out of time. End each answer with a newline.`);
  if (!hasAnswered) return new BotFault(`It gave no answer in time (${ms} ms). ${NOT_FLUSHED}`, 'silent');
  return new BotFault(`It ran out of time: a move may take ${ms} ms. It thinks for too long, or is stuck in a loop.`);
}

export const notReading = (): BotFault => new BotFault('It does not read its input. Read a line before each answer.');

export const hungUp = (): BotFault =>
  new BotFault('It closed its output, or hung up. It has probably crashed: see its standard error.', 'gone');

export const unstarted = (reason: string): BotFault => new BotFault(`It could not be started: ${reason}`, 'unstarted');

/** `lastError` is the line of the bot's standard error that most likely says why. */
export function exited(
  code: number | null,
  signal: string | null,
  isAfterResult: boolean,
  lastError?: string,
): BotFault {
  const log = lastError ? `Its log says: ${clip(lastError, 160)}` : '';
  const trouble = START_TROUBLE[code ?? 0];
  if (trouble) return unstarted(`${trouble} ${log}`);
  const how = signal ? `It was ended by ${signal}` : `It exited with code ${code}`;
  if (isAfterResult)
    return new BotFault(`${how} after a result. Skip a line whose "type" is "result", and read on. ${log}`, 'gone');
  const cause = code === 0 ? 'Keep reading until the input ends.' : 'It has probably crashed.';
  return new BotFault(`${how}. ${cause} ${log}`, 'gone');
}
