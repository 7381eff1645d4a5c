import {clock, HOUR_MS} from '../../core/time/clock.ts';
import type {KeyValueStore, League} from '../../league/league.ts';

const KEY = 'ms';

/**
 * How long servers have run on this folder, in all. Slow games are timed by it, so time that the server is down costs
 * nobody anything. It is stored at a stop, and hourly in case of a kill, which so gives back up to an hour too much.
 */
export class RunningTime {
  readonly #league: League;
  readonly #store: KeyValueStore<number>;
  readonly #offset: number;
  #stopTimer?: () => void;

  constructor(league: League) {
    this.#league = league;
    this.#store = league.keyValueStore('running-time', (stored) => (typeof stored === 'number' ? stored : undefined));
    // A move that was made since it was last stored shows that the server ran until then.
    const ran = league.savedGames().reduce((ms, {moveBegan = 0}) => Math.max(ms, moveBegan), this.#store.get(KEY) ?? 0);
    this.#offset = ran - clock.now();
  }

  readonly now = (): number => Math.floor(clock.now() + this.#offset);

  /** For as long as there is a game or an offer to time. */
  startStoring(): void {
    this.#stopTimer ??= clock.after(HOUR_MS, () => {
      this.stopStoring();
      this.startStoring();
    });
  }

  stopStoring(): void {
    if (!this.#stopTimer) return;
    this.#stopTimer();
    this.#stopTimer = undefined;
    // If this fails, the next start only gives back more.
    void this.#league.write(() => this.#store.put(KEY, this.now()));
  }
}
