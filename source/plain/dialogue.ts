import {readYesOrNo} from '../core/input/answers.ts';
import {type Console, readLines} from '../core/input/console.ts';
import {onError, type Result} from '../core/result.ts';
import {printable} from '../core/text/text.ts';
import type {Watched} from '../core/watched.ts';
import type {Voice} from '../games/narrator.ts';

/** Thrown when the input ends or the player enters `quit`. It ends the plain session. */
export class Leaving extends Error {}

/** Thrown when the lobby calls the player to a game. It abandons any question, and is caught at the home menu. */
export class Interrupted extends Error {}

/** Thrown when the player enters `back` in a game. It is caught by the menu that led to the game. */
export class SteppingAway extends Error {}

export const HOW_TO_STOP = 'To stop, enter back or quit.';

interface Asking {
  /** A number given in answer is never shown. */
  readonly secret?: boolean;
  /** The question is dropped when this resolves. A line that arrives later answers the next question. */
  readonly until?: Promise<unknown>;
}

export interface Waiting {
  /** What a player types to give up the wait. */
  readonly word: 'back' | 'resign';
  /** The end of piped input ends the wait, because the player is waiting for a game that would need more input. */
  readonly needsInput?: boolean;
  /** Runs a line that need not wait for the player's turn. Returns false for any other line. */
  obey?(line: string): Promise<boolean>;
}

/** Questions and answers, one line at a time, with no cursor movement. */
export class Dialogue implements Voice {
  readonly console: Console;
  readonly #lines: AsyncGenerator<string, void>;
  #nextLine?: Promise<IteratorResult<string, void>>;
  #openPrompt?: string;
  /** When this promise resolves, any open question throws `Interrupted`. */
  interruption?: Promise<unknown>;
  /** Each menu as it was last read out, by its id. */
  readonly menusSaid = new Map<string, string>();
  /** The last menu was interrupted before it was answered. */
  isAtMenu = false;
  hasOfferedBrief = false;
  /** Whether the Brief setting is on, which leaves out boards and repeated menus. */
  isBrief: () => boolean = () => false;

  constructor(console: Console) {
    this.console = console;
    this.#lines = readLines(console.input);
  }

  say(...lines: readonly string[]): void {
    if (lines.length === 0) return;
    const text = `${lines.join('\n')}\n`;
    // News that comes in the middle of a question gets a line of its own, and then the question again.
    void this.console.print(this.#openPrompt === undefined ? text : `\n${text}${this.#openPrompt}`);
  }

  async ask(prompt: string): Promise<string> {
    return (await this.askUnless(prompt, {})) ?? '';
  }

  /** Undefined when `until` came first. */
  async askUnless(prompt: string, {secret = false, until}: Asking): Promise<string | undefined> {
    const {interactive} = this.console;
    const hidden = secret && interactive;
    if (hidden) this.console.hideTyping(true);
    this.#openPrompt = prompt;
    await this.console.print(prompt);
    const line = await this.#peek(until).finally(() => {
      this.#openPrompt = undefined;
      if (hidden) this.console.hideTyping(false);
    });
    if (line) this.#nextLine = undefined;

    // A terminal has echoed the answer already. A piped answer is printed, so that a transcript reads as if it was typed.
    const shown = secret && /\d/.test(line?.value ?? '') ? '' : printable(line?.value ?? '');
    if (!interactive || hidden || !line || line.done) this.say(shown);
    if (line?.done) throw new Leaving();
    return line?.value;
  }

  /** Asks again, after the reason, until the answer is accepted. */
  async askFor<Value>(
    prompt: string,
    read: (answer: string) => Result<Value> | Promise<Result<Value>>,
  ): Promise<Value> {
    for (;;) {
      const answer = await read(await this.ask(prompt));
      if (answer.ok) return answer.value;
      this.say(answer.reason);
    }
  }

  /**
   * Asks for yes or no, and takes the end of input as no. `obey` gets any other answer in lower case, and returns true
   * if it has handled the answer, or 'yes' if the answer means yes.
   */
  async confirm(question: string, obey?: (answer: string) => Promise<boolean | 'yes'>): Promise<boolean> {
    for (;;) {
      const typed = await this.ask(question).catch(onError(Leaving, () => 'no'));
      const answer = readYesOrNo(typed);
      if (answer.ok) return answer.value;
      const word = typed.toLowerCase();
      // Scripts for earlier releases expect to be asked again, so `back` and `quit` work only at a terminal.
      if (this.console.interactive && word === 'quit') throw new Leaving();
      if (this.console.interactive && word === 'back') return false;
      const obeyed = await obey?.(word);
      if (obeyed === 'yes') return true;
      if (!obeyed) this.say(answer.reason);
    }
  }

  /**
   * Waits for something that is up to other people. Returns false if the player gives up by entering `word`. Apart from
   * `quit`, any other line is an answer sent ahead, and is kept for the next question.
   */
  async waitFor(awaited: Promise<unknown>, {word, needsInput = false, obey}: Waiting): Promise<boolean> {
    const {interactive} = this.console;
    for (let line = await this.#peek(awaited); line; line = await this.#peek(awaited)) {
      // The end of a pipe may only mean that every move has been sent.
      const heard = line.done ? (interactive || needsInput ? 'quit' : undefined) : line.value.toLowerCase();
      if (heard && (await obey?.(heard))) {
        this.#nextLine = undefined;
        continue;
      }
      // A person at a terminal has no answer to send ahead before there is a game, so their line is a mistake.
      const isStray = heard === '' || (interactive && word === 'back');
      if (heard !== 'quit' && heard !== word && !isStray) break;
      this.#nextLine = undefined;
      if (heard === 'quit') throw new Leaving();
      if (heard === word) return false;
      if (heard) this.say(HOW_TO_STOP);
    }
    await this.#unlessInterrupted(awaited);
    return true;
  }

  /** `done` resolves when `isDone` is true or the client has disconnected. Call `stop` afterwards, to unsubscribe. */
  watchFor(watched: readonly Watched[], isDone: () => boolean): {done: Promise<void>; stop(): void} {
    const {gone} = this.console;
    let check = (): void => undefined;
    const done = new Promise<void>((resolve) => {
      check = () => (isDone() || gone?.aborted ? resolve() : undefined);
    });
    const unsubscribes = watched.map((each) => each.subscribe(check));
    gone?.addEventListener('abort', check);
    check();
    const stop = (): void => {
      for (const unsubscribe of unsubscribes) unsubscribe();
      gone?.removeEventListener('abort', check);
    };
    return {done, stop};
  }

  #unlessInterrupted<Value>(awaited: Promise<Value>): Promise<Value> {
    const interrupted = this.interruption?.then(() => Promise.reject(new Interrupted()));
    return interrupted ? Promise.race([awaited, interrupted]) : awaited;
  }

  /** The next line, which stays next until `#nextLine` is cleared. Undefined if `until` resolves first. */
  #peek(until?: Promise<unknown>): Promise<IteratorResult<string, void> | undefined> {
    // An error on the input counts as the end of input.
    this.#nextLine ??= this.#lines.next().catch(() => ({done: true, value: undefined}));
    const line = until ? Promise.race([until.then(() => undefined), this.#nextLine]) : this.#nextLine;
    return this.#unlessInterrupted(line);
  }
}

/** Runs a plain session to its end, however the player leaves it. */
export async function converse(console: Console, talk: (dialogue: Dialogue) => Promise<unknown>): Promise<void> {
  await talk(new Dialogue(console)).catch(onError(Leaving, () => undefined));
  await console.print('Goodbye.\n');
}
