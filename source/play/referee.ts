import {isHuman, type Player} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {DAY_MS} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Game} from '../games/game.ts';
import type {Controls} from '../games/moves.ts';
import {forEachSeat, type Move, otherSeat, type Pair, SEATS, type Seat, type Viewer} from '../games/rules.ts';
import {countsInLeague, titleWithFormat} from '../games/variants.ts';
import type {Directory, Ending, FinishedGame, League, SavedGame} from '../league/league.ts';
import {type Conclusion, finalState} from './finished.ts';
import {GameStorage} from './game-storage.ts';
import type {Fixture} from './new-game.ts';
import {stateOf} from './saved-game.ts';

/**
 * Runs one game, and is the only thing that changes it. It does not know who is in a seat: a keyboard, a plain
 * dialogue, the computer and an SSH client all take a view and offer moves. Every change is stored before it is told.
 * Each window has a referee of its own, which takes in what the others have done before any change.
 */
export class Referee extends Watched {
  readonly game: Game;
  /** The game's, with its format unless that is the classic one. */
  readonly title: string;
  readonly #isInLeagueFormat: boolean;
  #players: Pair<Player>;
  #names: Pair<string>;
  #shownAs: Pair<string>;
  readonly #directory: Directory;
  readonly #storage: GameStorage;
  readonly #runningTime?: () => number;
  readonly #views = new Map<Viewer, unknown>();
  #saved: SavedGame;
  #hasMovedOn = false;
  #state: unknown;
  #conclusion?: Conclusion;
  #forfeitReason?: string;

  /** `runningTime` times a slow game's moves. */
  constructor(league: League, saved: SavedGame, runningTime?: () => number) {
    super();
    this.game = gameWithId(saved.game);
    this.title = titleWithFormat(this.game, saved.options);
    this.#isInLeagueFormat = countsInLeague(this.game, saved.options);
    this.#directory = league.directory;
    this.#storage = new GameStorage(league, saved);
    this.#players = saved.players;
    this.#names = forEachSeat((seat) => saved.players[seat].name);
    this.#shownAs = this.names;
    this.#runningTime = runningTime;
    this.#saved = saved.days ? {...saved, moveBegan: saved.moveBegan ?? runningTime?.()} : saved;
    this.#state = stateOf(saved);
    // A game can be over and still saved, if its result could not be stored at the time.
    if (this.#isOver()) this.#conclude();
    else this.#catchUp();
  }

  get saved(): SavedGame {
    return this.#saved;
  }

  get players(): Pair<Player> {
    this.#players = this.#directory.lookUpPair(this.#players);
    return this.#players;
  }

  /** As they are now. The same object until one changes. */
  get names(): Pair<string> {
    const [one, other] = this.players;
    if (one.name !== this.#names[0] || other.name !== this.#names[1]) this.#names = [one.name, other.name];
    return this.#names;
  }

  get fixture(): Fixture {
    return {game: this.game, players: this.players, chosen: this.game.setup.chosenIn(this.#saved.options)};
  }

  get moves(): readonly Move[] {
    return this.game.rules.movesOf(this.#state);
  }

  get controls(): Controls {
    return this.game.controls(this.viewFor('spectator'));
  }

  get waitingFor(): readonly Seat[] {
    return this.#saved.conceded || this.#conclusion ? [] : this.game.rules.waitingFor(this.#state);
  }

  /** What is left of a slow game's days for this move. */
  get msLeft(): number | undefined {
    const {days, moveBegan = 0} = this.#saved;
    return days && this.#runningTime ? moveBegan + days * DAY_MS - this.#runningTime() : undefined;
  }

  get conclusion(): Conclusion | undefined {
    return this.#conclusion;
  }

  /** The game is over, and its result is waiting for another process to finish with the league. */
  get isStoring(): boolean {
    return this.#storage.isWaiting;
  }

  /** Why the last move is not on disk, if it is not. The game goes on, and the next move tries again. */
  get saveTrouble(): string | undefined {
    return this.#storage.trouble;
  }

  /** Another window has played in this game since this one last did. */
  get hasMovedOn(): boolean {
    return this.#hasMovedOn;
  }

  get isRated(): boolean {
    const {assisted, conceded} = this.#saved;
    if (this.#directory.areMerged(this.players) || !this.#isInLeagueFormat) return false;
    return !assisted && !this.players.some(({kind}) => kind === 'guest') && !(conceded && this.isFreeToGiveUp);
  }

  /** Over SSH, outside a tournament, a game that is given up before both players have moved does not count. */
  get isFreeToGiveUp(): boolean {
    const {venue, tournament, turns} = this.#saved;
    return venue !== 'local' && tournament === undefined && new Set(turns.map(([seat]) => seat)).size < SEATS.length;
  }

  /** Hints and undo would be unfair to someone at another terminal, or to the rest of a tournament. */
  get allowsHelp(): boolean {
    return this.#saved.venue !== 'ssh-versus' && this.#saved.tournament === undefined;
  }

  /** The same object until the next change, so that a screen can tell when there is nothing new to draw. */
  viewFor(viewer: Viewer): unknown {
    if (!this.#views.has(viewer)) this.#views.set(viewer, this.game.rules.viewFor(this.#state, viewer));
    return this.#views.get(viewer);
  }

  play(seat: Seat, move: Move): Result<Move> {
    const current = this.#catchUp();
    const next = current.ok ? this.game.rules.play(this.#state, seat, move) : current;
    if (!next.ok) return next;
    const movesBefore = this.moves.length;
    this.#state = next.value;
    // One secret pick gives the other side no more time.
    const timed = this.#saved.days && this.moves.length > movesBefore ? {moveBegan: this.#runningTime?.()} : {};
    this.#update({turns: [...this.#saved.turns, [seat, move]], ...timed});
    return accept(move);
  }

  /** How many turns would be left after an undo: all those before the last one that a person made. */
  checkUndo(): Result<number> {
    if (!this.allowsHelp) return refuse('There is no undo in this game.');
    if (this.game.secret) return refuse(`There is no undo at ${this.game.title}.`);
    if (this.#isOver()) return refuse('The game is over.');
    const kept = this.#saved.turns.findLastIndex(([seat]) => isHuman(this.players[seat]));
    return kept < 0 ? refuse('There is no move to take back.') : accept(kept);
  }

  undo(): Result<number> {
    const current = this.#catchUp();
    const kept = current.ok ? this.checkUndo() : current;
    if (!kept.ok) return kept;
    const turns = this.#saved.turns.slice(0, kept.value);
    this.#state = stateOf({...this.#saved, turns});
    this.#update({turns, assisted: true});
    return kept;
  }

  showNewNames(): void {
    if (this.#shownAs === this.names) return;
    this.#shownAs = this.names;
    this.changed();
  }

  markAsPractice(): Result<unknown> {
    const current = this.#catchUp();
    if (current.ok && !this.#saved.assisted) this.#update({assisted: true});
    return current;
  }

  concede(seat: Seat, ending: Exclude<Ending, 'played'>, reason?: string): Result<unknown> {
    const current = this.#catchUp();
    if (!current.ok) return current;
    this.#forfeitReason = reason;
    this.#update({conceded: {seat, ending}});
    return current;
  }

  /** Puts the game on disk as it stands: before its first move, or after storing has failed. */
  store(): void {
    if (this.#isOver() ? !this.#conclusion?.stored.ok : this.#catchUp().ok) this.#update({});
  }

  #isOver(): boolean {
    return this.waitingFor.length === 0;
  }

  /** Takes in what other windows have done. Refuses if the position is no longer the one that was being shown. */
  #catchUp(): Result<undefined> {
    if (this.#isOver()) return refuse('The game is over.');
    const {finished, assisted, named, moved} = this.#storage.changesElsewhere();
    this.#hasMovedOn = Boolean(moved ?? finished);
    this.#saved = {...this.#saved, ...named, ...(assisted && !finished && {assisted})};
    if (!this.#hasMovedOn) return accept(undefined);

    this.#views.clear();
    this.#saved = {...this.#saved, ...moved};
    this.#state = finished ? finalState(finished) : stateOf(this.#saved);
    if (finished) this.#conclusion = {game: finished, stored: accept({game: finished, alreadyHeld: true})};
    else if (this.#isOver()) this.#conclude();
    this.changed();
    return refuse(`This game has ${this.#isOver() ? 'ended' : 'moved on'} in another window.`);
  }

  #update(change: Partial<SavedGame>): void {
    this.#views.clear();
    this.#saved = {...this.#saved, ...change, savedAt: new Date().toISOString()};
    if (this.#isOver()) this.#conclude();
    else if (!this.#onlyTheComputerHasPicked()) this.#storage.save({...this.#saved, players: this.players});
    this.changed();
  }

  /** Nothing has been seen or done yet, so there is nothing to come back to. */
  #onlyTheComputerHasPicked(): boolean {
    const {turns} = this.#saved;
    return this.moves.length === 0 && turns.length > 0 && turns.every(([seat]) => !isHuman(this.players[seat]));
  }

  #conclude(): void {
    if (this.#storage.isWaiting) return;
    const game = this.#conclusion?.game ?? this.#finishedGame();
    const isAborted = this.#saved.conceded !== undefined && this.isFreeToGiveUp;
    this.#conclusion = undefined;
    this.#storage.record(game, {...this.#saved, players: this.players}, (stored, hadToWait) => {
      this.#conclusion = {game, isAborted, forfeitReason: this.#forfeitReason, stored};
      if (hadToWait) this.changed();
    });
  }

  #finishedGame(): FinishedGame {
    const {id, game, options, conceded} = this.#saved;
    const winner = conceded ? otherSeat(conceded.seat) : this.game.rules.outcome(this.#state)?.winner;
    return {
      id,
      game,
      options,
      players: this.names,
      moves: this.moves,
      winner: winner === undefined ? null : this.names[winner],
      ending: conceded?.ending ?? 'played',
      rated: this.isRated,
      endedAt: new Date().toISOString(),
    };
  }
}
