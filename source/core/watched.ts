/** Something that changes by itself and says when it has. It fits React's `useSyncExternalStore`. */
export class Watched {
  readonly #listeners = new Set<() => void>();
  #revision = 0;
  #isChangePending = false;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly revision = (): number => this.#revision;

  /** Resolves at the next change. */
  nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.subscribe(() => {
        stop();
        resolve();
      });
    });
  }

  /**
   * For a stream of results: however many come at once, listeners hear of them together. React gives up on a
   * component that is told to draw fifty times in one turn of the event loop.
   */
  protected changedSoon(): void {
    if (this.#isChangePending) return;
    this.#isChangePending = true;
    setImmediate(() => {
      this.#isChangePending = false;
      this.changed();
    });
  }

  protected changed(): void {
    this.#revision += 1;
    for (const listener of [...this.#listeners]) listener();
  }
}
