import {accept, Failure, tryTo} from '../core/result.ts';
import type {League, SavedGame} from '../league/league.ts';
import type {Conclusion} from './finished.ts';

/** Keeps one game in the league. Other windows may be playing the same game, and no window holds a lock on it. */
export class GameStorage {
  /** The game as this window has it. */
  saved: SavedGame;
  /** Set once the league has stored the result, or has failed to. */
  conclusion?: Conclusion;
  /** Why the last move could not be stored. The game goes on, and the next move tries again. */
  trouble?: string;
  /** The result is waiting for another process to finish writing to the league. */
  isWaiting = false;
  /** The last `catchUp` found that another window had played. */
  hasMovedOn = false;
  readonly #league: League;
  /** What the league held when this window last read or wrote the game. */
  #known?: SavedGame;

  constructor(league: League, saved: SavedGame) {
    this.#league = league;
    this.saved = saved;
    this.#known = saved.turns.length > 0 ? saved : undefined;
  }

  /** Takes in what other windows have done. Returns true if they have moved, undone a move or ended the game. */
  catchUp(): boolean {
    this.hasMovedOn = false;
    try {
      this.#merge(this.#league.savedGames.find(this.saved.id));
    } catch (error) {
      // Play goes on, and the save that follows reports the trouble with the disk.
      if (!(error instanceof Failure)) throw error;
    }
    return this.hasMovedOn;
  }

  #merge(stored: SavedGame | undefined): void {
    const known = this.#known;
    if (stored) {
      // The options and the room are always taken, because erasing a player removes their name from both.
      const {turns, conceded, assisted, options, room} = stored;
      this.hasMovedOn = conceded !== undefined || String(turns) !== String(known?.turns ?? []);
      const moves = this.hasMovedOn ? {turns, conceded} : {};
      this.saved = {...this.saved, ...moves, options, room, assisted: assisted || this.saved.assisted};
    } else if (known) {
      const game = this.#league.games.find(known.id);
      this.hasMovedOn = game !== undefined;
      if (game) this.conclusion = {game, stored: accept({game, alreadyHeld: true})};
      // A game discarded in another window becomes practice, as its player may have seen a hint or secret pick there.
      else this.saved = {...this.saved, assisted: true};
    }
    this.#known = stored;
  }

  save(): void {
    const saved = tryTo(() => this.#league.savedGames.save(this.saved));
    if (saved.ok) this.#known = this.saved;
    this.trouble = saved.ok ? undefined : saved.reason;
  }

  /** Stores the result, or else keeps the game under Continue. `onLate` is called only if the result had to wait. */
  record(ending: Omit<Conclusion, 'stored'>, onLate: () => void): void {
    let hadToWait = false;
    this.isWaiting = true;
    this.conclusion = undefined;
    this.#league.games.submit(ending.game, this.saved.players, (stored) => {
      this.isWaiting = false;
      this.conclusion = {...ending, stored};
      if (stored.ok) this.trouble = undefined;
      else this.save();
      if (hadToWait) onLate();
    });
    hadToWait = true;
  }
}
