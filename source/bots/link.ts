import {clip, quote} from '../core/text/text.ts';
import {afterSilence} from '../core/time/scheduling.ts';
import type {Move} from '../games/rules.ts';
import {type BotConnection, BotFault, type ResultMessage, START_UP_MS, type TurnMessage} from './protocol.ts';

/** Far more than an answer needs. The limit stops a bot from filling the memory. */
const MOST_PRINTED_A_TURN = 1024;
const WHOLE_NUMBER = /^[+-]?\d+(\.0+)?$/;

const ONLY_THE_MOVE = 'Print only the move on standard output, and anything else on standard error.';
const ONE_ANSWER = 'Read a line before each answer, answer a turn once, and do not answer a result.';
const NOT_FLUSHED =
  'If it is slow to load, raise --start-time. If not, check that it reads a line at a time, and flushes: Python needs print(move, flush=True).';

function illegal(answer: string, legal: readonly Move[]): BotFault {
  const cause = Number(answer) === 0 ? 'Moves count from 1: is that an index?' : 'Pick one of "legal".';
  return new BotFault(`It answered ${clip(answer, 20)}, but the legal moves were ${legal.join(' ')}. ${cause}`);
}

const notANumber = (line: string): BotFault =>
  new BotFault(`It answered ${quote(line)}, which is not a whole number. ${ONLY_THE_MOVE}`);

const unasked = (line: string): BotFault =>
  new BotFault(`It printed ${quote(line)} without being asked. ${ONE_ANSWER}`);

function endless(start: string): BotFault {
  const printed = start.trim() ? `one endless line, ${quote(start)}` : 'blank space';
  return new BotFault(`It kept printing ${printed}. Look for a loop that prints.`, 'endless');
}

export function late(ms: number, unfinished: string, hasAnswered: boolean): BotFault {
  if (unfinished.trim())
    return new BotFault(`It printed ${quote(unfinished)}, and then ran out of time. End each answer with a newline.`);
  if (!hasAnswered) return new BotFault(`It gave no answer in time (${ms} ms). ${NOT_FLUSHED}`, 'silent');
  return new BotFault(`It ran out of time: a move may take ${ms} ms. It thinks for too long, or is stuck in a loop.`);
}

/** One conversation with a bot, over a pipe or over SSH. A link sends the lines, times the answers and checks them. */
export class Link implements BotConnection {
  readonly #send: (text: string) => void;
  /** Added to the time for the first turn only. */
  #startUpMs: number;
  /** Set while a turn waits for its answer. */
  #onAnswer?: (answer: string | BotFault) => void;
  #unfinished = '';
  #printed = 0;
  #hasAnswered = false;
  /** The bot has been sent a result, and has not answered a turn since. */
  isAfterResult = false;
  /** Set once the bot's lines can no longer be matched to turns. From then on, every turn fails at once. */
  fault?: BotFault;

  constructor(send: (text: string) => void, startUpMs = START_UP_MS) {
    this.#startUpMs = startUpMs;
    this.#send = send;
  }

  async ask(turn: TurnMessage): Promise<Move> {
    if (this.fault) throw this.fault;
    // The turn is sent first, so that the bot can start work while the timer is set up.
    this.#send(`${JSON.stringify(turn)}\n`);
    const ms = turn.ms + this.#startUpMs;
    this.#startUpMs = 0;
    const stopClock = afterSilence(ms, () => this.fail(late(ms, this.#unfinished, this.#hasAnswered)));
    const answer = await new Promise<string | BotFault>((resolve) => (this.#onAnswer = resolve)).finally(stopClock);
    if (answer instanceof BotFault) throw answer;
    this.#printed = 0;
    this.#hasAnswered = true;
    this.isAfterResult = false;
    if (!turn.legal.includes(Number(answer))) throw illegal(answer, turn.legal);
    return Number(answer);
  }

  tell(result: ResultMessage): void {
    this.isAfterResult = this.#hasAnswered;
    this.#send(`${JSON.stringify(result)}\n`);
  }

  /** Takes whatever the bot prints, in pieces of any size. */
  receive(text: string): void {
    if (this.fault) return;
    const lines = (this.#unfinished + text.slice(0, MOST_PRINTED_A_TURN)).split('\n');
    this.#unfinished = lines.pop() ?? '';
    this.#printed += text.length;
    const [answer, extra] = lines.map((line) => line.trim()).filter(Boolean);
    if (answer !== undefined && !this.#onAnswer) this.fail(unasked(answer));
    else if (answer !== undefined && !WHOLE_NUMBER.test(answer)) this.fail(notANumber(answer));
    else if (extra !== undefined) this.fail(unasked(extra));
    else if (this.#printed > MOST_PRINTED_A_TURN) this.fail(endless(this.#unfinished));
    else if (answer !== undefined) this.#settle(answer);
  }

  fail(fault: BotFault): void {
    this.fault ??= fault;
    this.#settle(fault);
  }

  /** Clears a fault, for a remote bot, which cannot be restarted. */
  reset(): void {
    this.fault = undefined;
    this.#unfinished = '';
    this.#printed = 0;
  }

  #settle(answer: string | BotFault): void {
    this.#onAnswer?.(answer);
    this.#onAnswer = undefined;
  }
}
