/** A key as it waits to be taken. */
export interface Press {
  readonly key: string;
  /** It is one of a burst of up and down arrows, which is how a terminal sends the mouse wheel. */
  isFromWheel: boolean;
}

const VERTICAL_ARROWS = ['\x1b[A', '\x1b[B'];

/** No finger presses a key twice this fast. A wheel that is known to be turning is allowed to slow down. */
const GAP_MS = {first: 50, later: 300};

/** Tells the mouse wheel from the arrow keys, by how closely the arrows follow each other. */
export class WheelDetector {
  readonly #onSettled: () => void;
  /** The last key, while it is an arrow that another could still join. */
  #open: Press | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** Takes every key as it arrives. An arrow may also mark the one before it. */
  note(key: string): Press {
    const before = this.#open;
    this.settle();
    if (!VERTICAL_ARROWS.includes(key)) return {key, isFromWheel: false};
    if (before) before.isFromWheel = true;
    const press = {key, isFromWheel: before !== undefined};
    this.#open = press;
    this.#timer = setTimeout(() => this.#expire(press), before ? GAP_MS.later : GAP_MS.first);
    return press;
  }

  /** Whether this may yet turn out to be the start of a burst. */
  isUndecided(press: Press): boolean {
    return press === this.#open && !press.isFromWheel;
  }

  settle(): void {
    clearTimeout(this.#timer);
    this.#open = undefined;
  }

  #expire(press: Press): void {
    // A busy process runs its timers before it reads, so the next arrow may be lying unread.
    setImmediate(() => {
      if (this.#open !== press) return;
      this.settle();
      this.#onSettled();
    });
  }
}
