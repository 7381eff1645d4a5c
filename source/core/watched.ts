/** Something that changes by itself and says when it has. It fits React's `useSyncExternalStore`. */
export class Watched {
  readonly #listeners = new Set<() => void>();
  #revision = 0;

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

  protected changed(): void {
    this.#revision += 1;
    for (const listener of [...this.#listeners]) listener();
  }
}
