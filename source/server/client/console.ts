import {PassThrough, type Readable} from 'node:stream';
import type {ReactElement} from 'react';
import type {Console} from '../../core/input/console.ts';
import {FAILED, Failure, INTERRUPTED, reasonFor, reasonToShow} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {yieldToInput} from '../../core/time/scheduling.ts';
import {InkApp} from '../../terminal/ink/run-ink.tsx';
import {lineEditor} from '../../terminal/input/line-editor.ts';
import {RECEIPT} from '../../terminal/output/writer.ts';
import type {Caller} from '../identity/admission.ts';
import {InputThrottle} from '../limits/input-throttle.ts';
import {FAREWELL_MS, MOST_INPUT_WAITING, MOST_OUTPUT_WAITING} from '../limits/limits.ts';
import type {Channel, Output} from './channel.ts';

/** Text this long is a piece of a report. Printing it counts as activity, and yields to other players. */
const LONG_TEXT = 8192;
const RECEIPT_BYTES = Buffer.from(`\x1b${RECEIPT}`);
const TOO_MUCH_INPUT = `More than ${MOST_INPUT_WAITING / 1024} KB of input was waiting.`;

/** The input and output of one command that a client runs. It serves plain mode, and can show a full-screen app. */
export class ClientConsole implements Console {
  readonly caller: Caller;
  readonly channel: Channel;
  readonly interactive: boolean;
  /** Whether the client has a terminal that can move its cursor. */
  readonly hasScreen: boolean;
  readonly showsProgress: boolean;
  /** When the client last typed something, or read a piece of a report. */
  activeAt = performance.now();
  endedBecause?: string;
  /** The client disconnected while the command was running. */
  wasDropped = false;
  /** The unexpected error that the command threw, for the log. */
  fault?: string;
  readonly #throttle = new InputThrottle();
  readonly #stop = new AbortController();
  readonly gone = this.#stop.signal;
  #lines?: PassThrough;
  #editor?: ReturnType<typeof lineEditor>;
  #isTypingHidden = false;
  #isOnScreen = false;
  #unsent = 0;
  #status?: number;
  #farewell?: NodeJS.Timeout;

  constructor(caller: Caller, channel: Channel) {
    this.caller = caller;
    this.channel = channel;
    this.interactive = channel.window !== undefined;
    this.hasScreen = this.interactive && channel.environment.TERM !== 'dumb';
    this.showsProgress = this.hasScreen;
    channel.output.on('error', () => this.hangUp());
    channel.input.on('data', (bytes: Buffer) => this.#receive(bytes)).on('end', () => this.#throttle.finish());
  }

  get input(): Readable {
    if (!this.interactive) return this.#throttle;
    this.#lines ??= this.#editLines();
    return this.#lines;
  }

  async print(text: string): Promise<void> {
    // A half-typed line is still part of the answer, so it is shown again after a prompt.
    const isPrompt = text !== '' && !text.endsWith('\n') && !this.#isTypingHidden;
    await this.#send(isPrompt ? text + (this.#editor?.unfinished() ?? '') : text);
    if (text.length < LONG_TEXT) return;
    this.activeAt = performance.now();
    await yieldToInput();
    // Throwing stops the caller from working out the rest of a long report for a client who has gone.
    if (this.channel.output.destroyed) throw new Error('The client has gone.');
  }

  printError(text: string): void {
    // On a terminal, errors are sent as standard output, since `ssh` does not keep the two streams in order.
    void this.#send(text, (error) => (this.interactive ? error : {error}));
  }

  hideTyping(hidden: boolean): void {
    this.#isTypingHidden = hidden;
  }

  /** Runs a full-screen app until it ends, and leaves the terminal as it was found. */
  async show(element: ReactElement): Promise<void> {
    const {environment, window, output} = this.channel;
    if (!window || this.gone.aborted) return;
    const {size, subscribe: onResize} = window;
    const app = new InkApp({input: this.#throttle, output, environment, size, onResize}, element);
    this.#isOnScreen = true;
    this.gone.addEventListener('abort', app.close);
    const ending = await app.done.catch((error) => {
      throw error instanceof Failure ? error : new Failure(this.explain(error));
    });
    if (ending === 'interrupted') this.#status ??= INTERRUPTED;
  }

  /** What to tell the client about an error. The text of an unexpected one is only for the log. */
  readonly explain = (error: unknown): string => {
    if (!(error instanceof Failure || this.channel.output.destroyed)) this.fault = reasonFor(error);
    return reasonToShow(error);
  };

  /** Stops what is running, and then tells the client why. */
  end(reason: string): void {
    if (this.gone.aborted) return;
    this.endedBecause = reason;
    this.#abort(FAILED);
  }

  /** Call when the client has gone, and nothing more can be sent. */
  hangUp(): void {
    this.wasDropped ||= !this.gone.aborted;
    this.channel.output.destroy();
    this.#abort(FAILED);
  }

  /** Does the work, and closes the channel with its exit status. */
  async run(work: () => Promise<number>): Promise<void> {
    const status = await work().catch((error) => {
      this.end(printable(this.explain(error)));
      return FAILED;
    });
    if (this.endedBecause) this.printError(`${this.endedBecause}\n`);
    await this.print('');
    this.channel.close(this.#status ?? status, this.endedBecause);
    this.hangUp();
    clearTimeout(this.#farewell);
  }

  #abort(status: number): void {
    if (this.gone.aborted) return;
    this.#status ??= status;
    this.#stop.abort();
    // A closing full-screen app still needs its input, to read the terminal's last replies.
    if (!this.#isOnScreen || this.channel.output.destroyed) this.#throttle.destroy();
    this.#lines?.destroy();
    this.#farewell = setTimeout(() => this.channel.output.destroy(), FAREWELL_MS);
  }

  #receive(bytes: Buffer): void {
    if (!bytes.equals(RECEIPT_BYTES)) this.activeAt = performance.now();
    if (this.#throttle.receive(bytes)) return;
    // Extra piped input is dropped. A terminal is disconnected, since even its Ctrl+C would queue for minutes.
    if (this.interactive) this.end(TOO_MUCH_INPUT);
    else this.printError(`${TOO_MUCH_INPUT} The rest is ignored.\n`);
  }

  #send(text: string, wrap = (shown: string): Output => shown): Promise<void> {
    if (this.#unsent > MOST_OUTPUT_WAITING) {
      this.end('The client stopped reading.');
      this.hangUp();
    }
    if (this.channel.output.destroyed) return Promise.resolve();
    this.#unsent += text.length;
    // There is no terminal driver on this side to add the carriage returns.
    const shown = this.interactive ? text.replace(/\r?\n/g, '\r\n') : text;
    return new Promise((resolve) => {
      this.channel.output.write(wrap(shown), () => {
        this.#unsent -= text.length;
        resolve();
      });
    });
  }

  /** The client's terminal is raw, so its lines are edited and echoed here. */
  #editLines(): PassThrough {
    const lines = new PassThrough().on('drain', () => this.#throttle.resume());
    this.#editor = lineEditor({
      line: (text) => void (lines.writable && !lines.write(`${text}\n`) && this.#throttle.pause()),
      end: () => lines.end(),
      interrupt: () => this.#abort(INTERRUPTED),
      echo: (text) => void (this.#isTypingHidden || this.#send(text)),
    });
    this.#throttle.on('data', (bytes: Buffer) => this.#editor?.write(bytes)).on('end', () => lines.end());
    return this.gone.aborted ? lines.destroy() : lines;
  }
}
