/** The host's announcements, on their way to one connection. */
export class Announcements {
  readonly #listeners = new Set<(text: string) => void>();

  readonly listen = (listener: (text: string) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** False if nobody is there to read it, as when a script is fetching a report. */
  post(text: string): boolean {
    for (const listener of this.#listeners) listener(text);
    return this.#listeners.size > 0;
  }
}
