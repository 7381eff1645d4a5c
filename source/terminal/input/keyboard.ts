import type {Readable} from 'node:stream';
import {afterSilence} from '../../core/time/scheduling.ts';
import {KeyDecoder} from './key-decoder.ts';

/**
 * How long to wait for the rest of a key. A slow line may leave 100 ms between an arrow's Esc and the rest. Once the bytes
 * cannot be the Esc key, a longer wait delays nothing.
 */
const PATIENCE_MS = {escape: 130, sequence: 1000};

/** A terminal sends the mouse wheel as a burst of up and down arrows. */
const WHEEL_KEYS = ['\x1b[A', '\x1b[B'];
/** Arrows within `first` ms of each other are too fast to be typed. Once the wheel is turning, `later` applies. */
const WHEEL_GAP_MS = {first: 50, later: 300};

/** With this many keys waiting, the input stream is paused. */
const MOST_WAITING = 1024;

interface Press {
  readonly key: string;
  isFromWheel: boolean;
}

/** The keys that a terminal has sent and the app has not yet taken, in order. */
export class Keyboard {
  /** While set, the mouse wheel is dropped, and an arrow is held back until it is known not to be the wheel. */
  ignoresWheel = false;
  readonly #input: Readable;
  readonly #onChange: () => void;
  readonly #decoder: KeyDecoder;
  readonly #keys: Press[] = [];
  #ended: boolean;
  #stopWaiting?: () => void;
  /** The last key, while it is an arrow that the next arrow could join in a burst. */
  #arrow?: {readonly press: Press; stopTimer(): void};

  /** `onChange` is called when there may be keys to take, or the input may have ended. */
  constructor(input: Readable, onChange: () => void, onReport: (report: string) => void) {
    this.#input = input;
    this.#onChange = onChange;
    this.#decoder = new KeyDecoder((key) => this.#add(key), onReport);
    this.#ended = input.readableEnded || input.destroyed;
    input.on('data', this.#onData).on('end', this.#onEnd).on('close', this.#onEnd).on('error', this.#onEnd).resume();
  }

  get hasKeys(): boolean {
    const next = this.#keys[0];
    const mayStartBurst = next === this.#arrow?.press && !next?.isFromWheel;
    return next !== undefined && !(this.ignoresWheel && mayStartBurst);
  }

  /** The input has ended, and every key that came before has been taken. */
  get isFinished(): boolean {
    return this.#ended && !this.hasKeys;
  }

  take(): string | undefined {
    if (!this.hasKeys) return undefined;
    const press = this.#keys.shift();
    if (this.#keys.length === 0 && this.#input.isPaused()) {
      this.#input.resume();
      this.#awaitRestOfKey();
    }
    return this.ignoresWheel && press?.isFromWheel ? undefined : press?.key;
  }

  close(): void {
    this.#endBurst();
    this.#stopWaiting?.();
    this.#input.off('data', this.#onData).off('end', this.#onEnd).off('close', this.#onEnd).off('error', this.#onEnd);
    this.#input.pause();
  }

  readonly #onData = (bytes: Buffer | string): void => {
    this.#stopWaiting?.();
    this.#decoder.write(bytes);
    if (this.#keys.length >= MOST_WAITING) this.#input.pause();
    else this.#awaitRestOfKey();
    this.#onChange();
  };

  readonly #onEnd = (): void => {
    this.#ended = true;
    this.#endBurst();
    this.#onChange();
  };

  #add(key: string): void {
    const [previous, press] = [this.#arrow?.press, {key, isFromWheel: false}];
    this.#endBurst();
    this.#keys.push(press);
    if (!WHEEL_KEYS.includes(key)) return;
    if (previous) previous.isFromWheel = press.isFromWheel = true;
    const stopTimer = afterSilence(previous ? WHEEL_GAP_MS.later : WHEEL_GAP_MS.first, () => {
      this.#endBurst();
      this.#onChange();
    });
    this.#arrow = {press, stopTimer};
  }

  #endBurst(): void {
    this.#arrow?.stopTimer();
    this.#arrow = undefined;
  }

  #awaitRestOfKey(): void {
    const {waitingOn} = this.#decoder;
    if (waitingOn === 'nothing') return;
    this.#stopWaiting = afterSilence(PATIENCE_MS[waitingOn], () => {
      this.#decoder.giveUp();
      this.#onChange();
    });
  }
}
