import {isHuman, type Player, person, sameName} from '../core/players.ts';
import type {Random} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {Watched} from '../core/watched.ts';
import {gameWithId} from '../games/catalogue.ts';
import {forEachSeat} from '../games/rules.ts';
import type {FinishedGame, KeyValueStore, League, SavedGame} from '../league/league.ts';
import {NOT_FOR_GUESTS, paceOf} from '../league/pace.ts';
import {seatOf} from '../play/finished.ts';
import {newGame, newId} from '../play/new-game.ts';
import {withKeptSides} from '../play/own-sides.ts';
import {Referee} from '../play/referee.ts';
import {FinishedTournaments} from './finished-tournaments.ts';
import type {Pairing} from './pairing.ts';
import {gamesBehind, isOver, nextPairing, progressOf} from './progress.ts';
import {roundsIn, withNextRound} from './swiss.ts';
import {
  FEWEST_ENTRANTS,
  isEntered,
  lookedUp,
  MOST_ENTRANTS,
  readTournament,
  type Tournament,
  titleOf,
} from './tournament.ts';

/** Among those that are on. The rest are under `finished`. */
const FINISHED_LISTED = 5;

export type Plan = Pick<Tournament, 'game' | 'chosen' | 'format' | 'title' | 'clockMs' | 'days' | 'roundCount'>;

interface Absence {
  /** Both players forfeited. */
  readonly isDeserted?: boolean;
  /** Those who forfeited by not being there. */
  readonly gone?: readonly string[];
}

/** The tournaments of one venue, and every change that can be made to one. Each change is stored as it is made. */
export class Tournaments extends Watched {
  readonly finished: FinishedTournaments;
  readonly #league: League;
  readonly #keyValueStore: KeyValueStore<Tournament>;
  readonly #venue: Tournament['venue'];
  readonly #all = new Map<string, Tournament>();
  #unwritten = 0;
  #namesVersion?: string;
  /** Why the last change is not on disk, if it is not. */
  trouble?: string;

  constructor(league: League, venue: Tournament['venue']) {
    super();
    this.finished = new FinishedTournaments(league);
    this.#league = league;
    this.#venue = venue;
    this.#keyValueStore = league.keyValueStore('tournaments', readTournament);
    this.#load();
    this.catchUp();
  }

  /** The newest first. */
  get all(): Tournament[] {
    return [...this.#all.keys()].flatMap((id) => this.find(id) ?? []).reverse();
  }

  find(id: string | undefined): Tournament | undefined {
    const {version, lookUp} = this.#league.directory;
    for (const [key, each] of this.#namesVersion === version ? [] : this.#all) {
      // Erasing a player replaces a title that names them.
      const title = each.title && (this.#keyValueStore.get(key)?.title ?? each.title);
      this.#all.set(key, lookedUp(title === each.title ? each : {...each, title}, lookUp));
    }
    this.#namesVersion = version;
    return this.#all.get(id ?? '');
  }

  /** As `find`, but however long ago it ended. */
  findAny(id: string): Tournament | undefined {
    return this.find(id) ?? this.finished.all.find((tournament) => tournament.id === id);
  }

  open(plan: Plan, entrants: readonly Player[]): Tournament {
    for (const {id} of this.all.filter(isOver).slice(FINISHED_LISTED)) this.#all.delete(id);
    const blank = {started: false, left: [], games: []};
    return this.#keep({id: newId(), ...plan, venue: this.#venue, entrants: [...entrants], ...blank});
  }

  join(id: string, player: Player): Result<Tournament> {
    return this.#change(id, (tournament) => {
      const {started, entrants} = tournament;
      if (started) return refuse('This tournament has already started.');
      if (tournament.days && player.kind === 'guest') return refuse(NOT_FOR_GUESTS);
      if (entrants.some(({name}) => sameName(name, player.name))) return refuse(`${player.name} is already in.`);
      if (entrants.length >= MOST_ENTRANTS) return refuse(`A tournament has room for ${MOST_ENTRANTS} players.`);
      return accept({...tournament, entrants: [...entrants, player]});
    });
  }

  leave(id: string, name: string): Result<Tournament> {
    const changed = this.#change(id, (tournament) => {
      const {started, entrants, left} = tournament;
      if (!isEntered(tournament, name)) return refuse(`${name} is not in this tournament.`);
      if (started) return accept({...tournament, left: [...left, name]});
      return accept({...tournament, entrants: entrants.filter((entrant) => entrant.name !== name)});
    });
    // In the lobby it takes a person to start it.
    const keepsItOpen = (entrant: Player): boolean => this.#venue === 'local' || isHuman(entrant);
    if (changed.ok && !changed.value.entrants.some(keepsItOpen)) this.cancel(id);
    return changed;
  }

  start(id: string): Result<Tournament> {
    return this.#change(id, (tournament) => {
      const {entrants} = tournament;
      if (entrants.length < FEWEST_ENTRANTS) return refuse(`It takes at least ${FEWEST_ENTRANTS} players.`);
      if (this.#venue === 'local') this.#store(() => this.#league.rememberNames(entrants.map(({name}) => name)));
      return accept({...tournament, started: true});
    });
  }

  cancel(id: string): void {
    this.#all.delete(id);
    this.#store(() => this.#keyValueStore.remove(id));
  }

  /** Makes the game for a pairing that is due. The caller gives it to a referee. */
  gameFor(tournament: Tournament, pairing: Pairing, random: Random): SavedGame {
    const names = forEachSeat((seat) => pairing.players[seat] ?? '');
    const players = forEachSeat((seat) => tournament.entrants.find(({name}) => name === names[seat]) ?? person(''));
    const fixture = {game: gameWithId(tournament.game), players, chosen: tournament.chosen};
    const saved = newGame(
      withKeptSides(this.#league, fixture),
      {venue: tournament.venue, tournament: tournament.id, ...paceOf(tournament)},
      random,
    );
    this.#keep({
      ...tournament,
      games: [...tournament.games, {id: saved.id, pairing: pairing.key, players: [...names]}],
    });
    return saved;
  }

  /** The game to play now at one keyboard, in the tournament as it stands on disk. */
  nextGame(id: string, random: Random): Referee | undefined {
    this.catchUp();
    const tournament = this.find(id);
    const pairing = tournament && nextPairing(tournament);
    if (!tournament || !pairing) return undefined;
    const begun = this.#league.savedGames().find(({id}) => id === pairing.gameId);
    const referee = new Referee(this.#league, begun ?? this.gameFor(tournament, pairing, random));
    referee.store();
    return referee;
  }

  noteResult(finished: FinishedGame, {isDeserted = false, gone = []}: Absence = {}): void {
    const tournament = this.all.find(({games}) => games.some(({id}) => id === finished.id));
    if (!tournament) return;
    // By seat and not by name, since a player may have been renamed since the draw.
    const seat = finished.winner === null || isDeserted ? undefined : seatOf(finished, finished.winner);
    const ending = finished.ending === 'played' ? undefined : finished.ending;
    const games = tournament.games.map((game) =>
      game.id === finished.id ? {...game, winner: seat === undefined ? null : game.players[seat], ending} : game,
    );
    const noted = {...tournament, games};
    // With nothing left to play they keep their place. Otherwise they go now, before a Swiss draws them again.
    const isLastRound = noted.drawn ? noted.drawn.length >= roundsIn(noted) : isOver(noted);
    const leavers = isLastRound ? [] : gone.filter((name) => isEntered(noted, name));
    this.#keep({...noted, left: [...noted.left, ...leavers]});
  }

  /** Takes in games that ended unseen. One that is neither finished nor saved becomes due again. */
  catchUp(): void {
    this.#reload();
    const pending = this.all.flatMap(({id, games}) =>
      games.filter(({winner}) => winner === undefined).map((game) => ({tournamentId: id, gameId: game.id})),
    );
    const saved = new Set(pending.length > 0 ? this.#league.savedGames().map(({id}) => id) : []);
    for (const {tournamentId, gameId} of pending.filter(({gameId}) => !saved.has(gameId))) {
      const finished = this.#league.find(gameId);
      const tournament = this.find(tournamentId);
      if (finished) this.noteResult(finished);
      else if (tournament) this.#keep({...tournament, games: tournament.games.filter(({id}) => id !== gameId)});
    }
  }

  #load(): void {
    for (const stored of this.#keyValueStore.all().filter(({venue}) => venue === this.#venue)) {
      this.#all.set(stored.id, lookedUp(stored, this.#league.directory.lookUp));
    }
  }

  /** Another window at this keyboard may have played on in a tournament, or ended it. A lobby has only one server. */
  #reload(): void {
    if (this.#venue === 'ssh-versus' || this.trouble || this.#unwritten > 0) return;
    for (const tournament of this.all) {
      if (!isOver(tournament) && !this.#keyValueStore.get(tournament.id)) this.#all.delete(tournament.id);
    }
    this.#load();
    this.changed();
  }

  /** By id, because whoever asks may have been looking at the tournament as it was a while ago. */
  #change(id: string, change: (now: Tournament) => Result<Tournament>): Result<Tournament> {
    this.#reload();
    const now = this.find(id);
    if (!now || isOver(now)) return refuse('That tournament is over.');
    const changed = change(now);
    return changed.ok ? accept(this.#keep(changed.value)) : changed;
  }

  #keep(undrawn: Tournament): Tournament {
    const changed = withNextRound(undrawn);
    const {id, game, entrants} = changed;
    const {champion, leaders} = progressOf(changed);
    const tournament = leaders ? {...changed, leaders} : changed;
    this.#all.set(id, lookedUp(tournament, this.#league.directory.lookUp));
    this.#store(() => {
      if (champion) {
        const winner = this.#league.directory.lookUp(
          entrants.find(({name}) => name === champion) ?? person(champion),
        ).name;
        const wonAt = new Date().toISOString();
        this.#league.award({
          id,
          title: titleOf(tournament),
          game,
          winner,
          entrants: entrants.length,
          wonAt,
          ...gamesBehind(tournament),
        });
      }
      if (champion !== undefined) this.finished.add(tournament);
      // Last, so that a crash cannot lose the award or the table.
      if (champion === undefined) this.#keyValueStore.put(id, lookedUp(tournament, this.#league.directory.lookUp));
      else this.#keyValueStore.remove(id);
    });
    return tournament;
  }

  #store(write: () => void): void {
    this.#unwritten += 1;
    void this.#league.write(write, (stored) => {
      this.#unwritten -= 1;
      const before = this.trouble;
      this.trouble = stored.ok ? undefined : stored.reason;
      if (this.trouble !== before) this.changed();
    });
    this.changed();
  }
}
