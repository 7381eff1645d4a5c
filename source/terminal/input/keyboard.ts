import type {Readable} from 'node:stream';
import {KeyDecoder} from './key-decoder.ts';
import {type Press, WheelDetector} from './wheel.ts';

/** A slow line may leave 100 ms between an arrow's Esc and the rest. Once it is surely no Esc, waiting costs nothing. */
const PATIENCE_MS = {escape: 130, sequence: 1000};

/** With this many keys waiting, the sender is made to wait too. */
const MOST_WAITING = 1024;

export interface KeyboardListener {
  /** There may be keys to take, or the input may have ended. */
  onChange(): void;
  onReport(report: string): void;
}

/** The keys that a terminal has sent and the app has not yet taken, in order. */
export class Keyboard {
  /** While set, the mouse wheel is dropped, and an arrow is held back until it is known not to be the wheel. */
  ignoresWheel = false;
  readonly #input: Readable;
  readonly #listener: KeyboardListener;
  readonly #decoder: KeyDecoder;
  readonly #wheel: WheelDetector;
  #keys: Press[] = [];
  #taken = 0;
  #ended = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(input: Readable, listener: KeyboardListener) {
    this.#input = input;
    this.#listener = listener;
    this.#wheel = new WheelDetector(listener.onChange);
    this.#decoder = new KeyDecoder({
      onKey: (key) => this.#keys.push(this.#wheel.note(key)),
      onReport: listener.onReport,
    });
    this.#ended = input.readableEnded || input.destroyed;
    input.on('data', this.#onData).on('end', this.#onEnd).on('close', this.#onEnd).on('error', this.#onEnd).resume();
  }

  get hasKeys(): boolean {
    const next = this.#keys[this.#taken];
    return next !== undefined && !(this.ignoresWheel && this.#wheel.isUndecided(next));
  }

  /** The line has gone, and every key that came before has been taken. */
  get isFinished(): boolean {
    return this.#ended && !this.hasKeys;
  }

  take(): string | undefined {
    if (!this.hasKeys) return undefined;
    const press = this.#keys[this.#taken++];
    if (this.#taken === this.#keys.length) {
      this.#keys = [];
      this.#taken = 0;
      if (this.#input.isPaused()) {
        this.#input.resume();
        this.#awaitRest();
      }
    }
    return this.ignoresWheel && press?.isFromWheel ? undefined : press?.key;
  }

  close(): void {
    this.#wheel.settle();
    this.#stopWaiting();
    this.#input.off('data', this.#onData).off('end', this.#onEnd).off('close', this.#onEnd).off('error', this.#onEnd);
    this.#input.pause();
  }

  readonly #onData = (bytes: Buffer | string): void => {
    this.#stopWaiting();
    this.#decoder.write(bytes);
    if (this.#keys.length >= MOST_WAITING) this.#input.pause();
    else this.#awaitRest();
    this.#listener.onChange();
  };

  readonly #onEnd = (): void => {
    this.#ended = true;
    this.#wheel.settle();
    this.#listener.onChange();
  };

  #awaitRest(): void {
    const {waitingOn} = this.#decoder;
    if (waitingOn === 'nothing') return;
    const timer = setTimeout(() => {
      // A busy process runs its timers before it reads, so the rest may have come in time and be lying unread.
      setImmediate(() => {
        if (this.#timer !== timer) return;
        this.#decoder.giveUp();
        this.#listener.onChange();
      });
    }, PATIENCE_MS[waitingOn]);
    this.#timer = timer;
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
