import fs from 'node:fs/promises';

async function flush(path: string): Promise<void> {
  // Windows flushes only what is open for writing, and a folder can only be opened for reading.
  const file = await fs.open(path, 'r+').catch(() => fs.open(path, 'r'));
  await file.sync().finally(() => file.close());
}

/** Makes what has been written survive a power cut, off the main thread. One file at a time leaves the pool free. */
export class Flusher {
  readonly #due = new Set<string>();
  #isBusy = false;

  add(paths: readonly string[]): void {
    for (const path of paths) this.#due.add(path);
    if (!this.#isBusy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    for (const path of this.#due) {
      this.#due.delete(path);
      // The game may have ended and its file gone. A disk that has failed is reported by the next write.
      await flush(path).catch(() => undefined);
    }
    this.#isBusy = false;
  }
}
