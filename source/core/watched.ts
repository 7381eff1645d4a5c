/** An object that tells its subscribers when it changes. It fits React's `useSyncExternalStore`. */
export class Watched {
  readonly #listeners = new Set<() => void>();
  #revision = 0;
  #isChangePending = false;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly revision = (): number => this.#revision;

  /** Resolves at the next change, to this or to any of `others`. */
  nextChange(...others: readonly Watched[]): Promise<void> {
    return new Promise((resolve) => {
      const stops = [this, ...others].map((watched) => watched.subscribe(finish));
      function finish(): void {
        for (const stop of stops) stop();
        resolve();
      }
    });
  }

  /**
   * Like `changed`, but a burst of calls notifies listeners only once. React throws if a component is told to render
   * fifty times in one pass of the event loop.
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
