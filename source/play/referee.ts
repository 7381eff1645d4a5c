import {isHuman, type Player} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {DAY_MS} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {countsInLeague, gameWithId, titleWithFormat} from '../games/catalogue.ts';
import type {Game} from '../games/game.ts';
import type {Controls} from '../games/moves.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat, type Viewer} from '../games/rules.ts';
import type {Directory, FinishedGame, GameEnding, League, SavedGame} from '../league/league.ts';
import {type Conclusion, finalState} from './finished.ts';
import {GameStorage} from './game-storage.ts';
import type {Fixture} from './new-game.ts';

/**
 * Applies the rules to one game, and is the only thing that changes the game. It does not know who is in a seat: a
 * keyboard, the computer and an SSH client all take a view and offer moves. Each change goes to `storage` before
 * subscribers hear of it.
 */
export class Referee extends Watched {
  readonly game: Game;
  /** The game's title, with its format unless that is classic. */
  readonly title: string;
  readonly storage: GameStorage;
  readonly #isInLeagueFormat: boolean;
  readonly #directory: Directory;
  readonly #runningTime?: () => number;
  readonly #views = new Map<Viewer, unknown>();
  #players: Pair<Player>;
  #names: Pair<string> = ['', ''];
  #shownNames: Pair<string>;
  #state: unknown;
  #forfeitReason?: string;

  /** `runningTime` is the clock that a slow game's moves are timed by. */
  constructor(league: League, saved: SavedGame, runningTime?: () => number) {
    super();
    this.game = gameWithId(saved.game);
    this.title = titleWithFormat(this.game, saved.options);
    this.storage = new GameStorage(
      league,
      saved.days ? {...saved, moveBegan: saved.moveBegan ?? runningTime?.()} : saved,
    );
    this.#isInLeagueFormat = countsInLeague(this.game, saved.options);
    this.#directory = league.directory;
    this.#runningTime = runningTime;
    this.#players = saved.players;
    this.#shownNames = this.names;
    this.#state = finalState(saved);
    // A game can be over and still saved, if its result could not be stored at the time.
    if (this.#isOver()) this.#conclude();
    else this.#checkCurrent();
  }

  get saved(): SavedGame {
    return this.storage.saved;
  }

  get conclusion(): Conclusion | undefined {
    return this.storage.conclusion;
  }

  get players(): Pair<Player> {
    this.#players = this.#directory.lookUpPair(this.#players);
    return this.#players;
  }

  /** The players' present names. This is the same array until a name changes. */
  get names(): Pair<string> {
    const [one, other] = this.players;
    if (one.name !== this.#names[0] || other.name !== this.#names[1]) this.#names = [one.name, other.name];
    return this.#names;
  }

  get fixture(): Fixture {
    return {game: this.game, players: this.players, chosen: this.game.setup.chosenIn(this.saved.options)};
  }

  get moves(): readonly Move[] {
    return this.game.rules.movesOf(this.#state);
  }

  get controls(): Controls {
    return this.game.controls(this.viewFor('spectator'));
  }

  get waitingFor(): readonly Seat[] {
    return this.saved.conceded || this.conclusion ? [] : this.game.rules.waitingFor(this.#state);
  }

  /** What is left of a slow game's days for this move. */
  get msLeft(): number | undefined {
    const {days, moveBegan = 0} = this.saved;
    return days && this.#runningTime ? moveBegan + days * DAY_MS - this.#runningTime() : undefined;
  }

  get isRated(): boolean {
    const {assisted, conceded} = this.saved;
    if (this.#directory.areMerged(this.players) || !this.#isInLeagueFormat) return false;
    return !assisted && !this.players.some(({kind}) => kind === 'guest') && !(conceded && this.isFreeToGiveUp);
  }

  /** Over SSH, outside a tournament, a game that is given up before both players have moved does not count. */
  get isFreeToGiveUp(): boolean {
    const {venue, tournament, turns} = this.saved;
    return venue !== 'local' && tournament === undefined && new Set(turns.map(([seat]) => seat)).size < SEATS.length;
  }

  /** Hints and undo would be unfair to someone at another terminal, or to the rest of a tournament. */
  get allowsHelp(): boolean {
    return this.saved.venue !== 'ssh-versus' && this.saved.tournament === undefined;
  }

  /** Returns the same object until the next change, so that a screen can tell when there is nothing new to draw. */
  viewFor(viewer: Viewer): unknown {
    if (!this.#views.has(viewer)) this.#views.set(viewer, this.game.rules.viewFor(this.#state, viewer));
    return this.#views.get(viewer);
  }

  play(seat: Seat, move: Move): Result<Move> {
    const current = this.#checkCurrent();
    const next = current.ok ? this.game.rules.play(this.#state, seat, move) : current;
    if (!next.ok) return next;
    const movesBefore = this.moves.length;
    this.#state = next.value;
    // A single secret pick does not restart the clock for the other player.
    const timed = this.saved.days && this.moves.length > movesBefore ? {moveBegan: this.#runningTime?.()} : {};
    this.#update({turns: [...this.saved.turns, [seat, move]], ...timed});
    return accept(move);
  }

  /** The number of turns that an undo would keep: every turn before the last that a person made. */
  checkUndo(): Result<number> {
    if (!this.allowsHelp) return refuse('There is no undo in this game.');
    if (this.game.secret) return refuse(`There is no undo at ${this.game.title}.`);
    if (this.#isOver()) return refuse('The game is over.');
    const kept = this.saved.turns.findLastIndex(([seat]) => isHuman(this.players[seat]));
    return kept < 0 ? refuse('There is no move to take back.') : accept(kept);
  }

  undo(): Result<number> {
    const current = this.#checkCurrent();
    const kept = current.ok ? this.checkUndo() : current;
    if (!kept.ok) return kept;
    const turns = this.saved.turns.slice(0, kept.value);
    this.#state = finalState({...this.saved, turns});
    this.#update({turns, assisted: true});
    return kept;
  }

  /** Tells subscribers if a player has been renamed. */
  showNewNames(): void {
    if (this.#shownNames === this.names) return;
    this.#shownNames = this.names;
    this.changed();
  }

  markAsPractice(): Result<unknown> {
    const current = this.#checkCurrent();
    if (current.ok && !this.saved.assisted) this.#update({assisted: true});
    return current;
  }

  concede(seat: Seat, ending: Exclude<GameEnding, 'played'>, reason?: string): Result<unknown> {
    const current = this.#checkCurrent();
    if (!current.ok) return current;
    this.#forfeitReason = reason;
    this.#update({conceded: {seat, ending}});
    return current;
  }

  /** Stores the game as it stands. This is for a game with no move yet, or for another try after storing has failed. */
  store(): void {
    if (this.#isOver() ? !this.conclusion?.stored.ok : this.#checkCurrent().ok) this.#update({});
  }

  #isOver(): boolean {
    return this.waitingFor.length === 0;
  }

  /** Refuses a change if the game is over, or if the position on show is out of date. */
  #checkCurrent(): Result<undefined> {
    if (this.#isOver()) return refuse('The game is over.');
    if (!this.storage.catchUp()) return accept(undefined);
    this.#views.clear();
    this.#state = finalState(this.conclusion?.game ?? this.saved);
    if (this.#isOver() && !this.conclusion) this.#conclude();
    this.changed();
    return refuse(`This game has ${this.#isOver() ? 'ended' : 'moved on'} in another window.`);
  }

  #update(change: Partial<SavedGame>): void {
    this.#views.clear();
    this.storage.saved = {...this.saved, ...change, players: this.players, savedAt: new Date().toISOString()};
    if (this.#isOver()) this.#conclude();
    else if (!this.#onlyTheComputerHasPicked()) this.storage.save();
    this.changed();
  }

  /** A game with only the computer's first secret pick in it is not worth a place under Continue. */
  #onlyTheComputerHasPicked(): boolean {
    const {turns} = this.saved;
    return this.moves.length === 0 && turns.length > 0 && turns.every(([seat]) => !isHuman(this.players[seat]));
  }

  #conclude(): void {
    if (this.storage.isWaiting) return;
    const game = this.conclusion?.game ?? this.#finishedGame();
    const isAborted = this.saved.conceded !== undefined && this.isFreeToGiveUp;
    this.storage.saved = {...this.saved, players: this.players};
    this.storage.record({game, isAborted, forfeitReason: this.#forfeitReason}, () => this.changed());
  }

  #finishedGame(): FinishedGame {
    const {id, game, options, conceded} = this.saved;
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
