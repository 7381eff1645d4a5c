import {Failure, reasonFor} from '../core/failure.ts';
import type {Result} from '../core/result.ts';
import type {FinishedGame, League, Recorded, SavedGame} from '../league/league.ts';

interface Changes {
  readonly finished?: FinishedGame;
  readonly moved?: Pick<SavedGame, 'turns' | 'conceded'>;
  readonly assisted?: boolean;
  /** An erase takes a name out of these, and it must not be stored again. */
  readonly named?: Pick<SavedGame, 'options' | 'room'>;
}

/** Keeps one game in the league, where other windows may be playing it too. None of them holds a lock on it. */
export class GameStorage {
  /** Why the last move is not stored, if it is not. */
  trouble?: string;
  /** The result is waiting for another process to finish with the league. */
  isWaiting = false;
  readonly #league: League;
  readonly #id: string;
  /** What the league held when this window last read or wrote it. */
  #known?: SavedGame;

  constructor(league: League, saved: SavedGame) {
    this.#league = league;
    this.#id = saved.id;
    this.#known = saved.turns.length > 0 ? saved : undefined;
  }

  /** What other windows have done since. */
  changesElsewhere(): Changes {
    const known = this.#known;
    try {
      const stored = this.#league.savedGame(this.#id);
      const finished = !stored && known ? this.#league.find(this.#id) : undefined;
      this.#known = stored;
      // Discarding a game must not hide a hint, or a ball that was tried.
      if (!stored) return known ? {finished, assisted: true} : {};
      const {turns, conceded, assisted, options, room} = stored;
      const isSame = !conceded && String(turns) === String(known?.turns ?? []);
      return {assisted, named: {options, room}, moved: isSame ? undefined : {turns, conceded}};
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // Play goes on, and the save that follows reports the disk's trouble.
      return {};
    }
  }

  save(game: SavedGame): void {
    try {
      this.#league.saveGame(game);
      this.#known = game;
      this.trouble = undefined;
    } catch (error) {
      this.trouble = reasonFor(error);
    }
  }

  /** Stores the result, or else keeps the game under Continue. `done` is called before this returns unless it waits. */
  record(game: FinishedGame, saved: SavedGame, done: (stored: Result<Recorded>, hadToWait: boolean) => void): void {
    let hadToWait = false;
    this.isWaiting = true;
    void this.#league.write(
      () => this.#league.record(game, saved.players),
      (stored) => {
        this.isWaiting = false;
        if (stored.ok) this.trouble = undefined;
        else this.save(saved);
        done(stored, hadToWait);
      },
    );
    hadToWait = this.isWaiting;
  }
}
