import {type Player, person} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {Watched} from '../core/watched.ts';
import {gameWithId} from '../games/catalogue.ts';
import {forEachSeat, SEATS, type Seat} from '../games/rules.ts';
import type {FinishedGame, League, SavedGame} from '../league/league.ts';
import {paceOf} from '../league/pace.ts';
import {seatOf} from '../play/finished.ts';
import {newGame, newId, withKeptSides} from '../play/new-game.ts';
import {Referee} from '../play/referee.ts';
import {newEntrant, withEntry, withoutEntry} from './entries.ts';
import type {Pairing} from './pairing.ts';
import {advanced, gamesBehind, nextPairing, resultsOf} from './results.ts';
import {latestFirst, storesOf, withoutName} from './stored.ts';
import {checkTitle, FEWEST_ENTRANTS, hasStarted, isOver, type Tournament, titleOf, withPlayers} from './tournament.ts';

/** How many finished tournaments stay in `all`, beside the unfinished ones. */
const FINISHED_LISTED = 5;

export type TournamentTerms = Pick<
  Tournament,
  'game' | 'chosen' | 'format' | 'title' | 'clockMs' | 'days' | 'roundCount'
>;

/** Makes the same change for each player in turn, and stops at the first refusal. */
const withEach = (start: Tournament, players: readonly Player[], change: typeof withEntry): Result<Tournament> =>
  players.reduce((soFar, player) => (soFar.ok ? change(soFar.value, player) : soFar), accept(start));

/** The tournaments at this keyboard or else on a server, and every change to them. Each is stored as it is made. */
export class Tournaments extends Watched {
  readonly #league: League;
  readonly #stores: ReturnType<typeof storesOf>;
  readonly #venue: Tournament['venue'];
  readonly #all = new Map<string, Tournament>();
  #finished?: readonly Tournament[];
  #unwritten = 0;
  #namesVersion?: string;
  trouble?: string;

  constructor(league: League, venue: Tournament['venue']) {
    super();
    this.#league = league;
    this.#venue = venue;
    this.#stores = storesOf(league);
    this.#load();
    this.catchUp();
  }

  /** The unfinished tournaments and a few that have just finished, the newest first. */
  get all(): Tournament[] {
    this.#refreshNames();
    return [...this.#all.values()].reverse();
  }

  /** Every tournament that has ended, local or on a server, the latest first. They are read only on demand. */
  get finished(): readonly Tournament[] {
    this.#refreshNames();
    this.#finished ??= latestFirst(this.#stores.finished.all());
    return this.#finished;
  }

  find(id: string | undefined): Tournament | undefined {
    this.#refreshNames();
    return this.#all.get(id ?? '');
  }

  /** As `find`, but it also looks among the tournaments that ended long ago. */
  findAny(id: string): Tournament | undefined {
    return this.find(id) ?? this.finished.find((tournament) => tournament.id === id);
  }

  open(terms: TournamentTerms, players: readonly Player[], organiser?: Tournament['organiser']): Tournament {
    for (const {id} of this.all.filter(isOver).slice(FINISHED_LISTED)) this.#all.delete(id);
    const entrants = players.map(newEntrant);
    const blank = {left: [], games: [], walkovers: {}};
    return this.#save({id: newId(), ...terms, venue: this.#venue, organiser, entrants, ...blank});
  }

  /** Enters all of the players, or none if any is refused. */
  join(id: string, ...players: readonly Player[]): Result<Tournament> {
    return this.#change(id, (now) => withEach(now, players, withEntry));
  }

  /** Takes out all of the players, or none. Two opponents who leave together give each other no walkover. */
  leave(id: string, ...players: readonly Player[]): Result<Tournament> {
    return this.#change(id, (now) => withEach(now, players, withoutEntry));
  }

  start(id: string): Result<Tournament> {
    return this.#change(id, (tournament) => {
      const {entrants} = tournament;
      if (hasStarted(tournament)) return refuse('It has already started.');
      if (entrants.length < FEWEST_ENTRANTS) return refuse(`It takes at least ${FEWEST_ENTRANTS} players.`);
      if (this.#venue === 'local')
        this.#store(() => this.#league.players.rememberNames(entrants.map(({player}) => player.name)));
      return accept({...tournament, startedWith: entrants.length});
    });
  }

  setPaused(id: string, isPaused: boolean): Result<Tournament> {
    return this.#change(id, (now) => (hasStarted(now) ? accept({...now, isPaused}) : refuse('It has not started.')));
  }

  /** From then on only the host can run the tournament. */
  dropOrganiser(id: string): void {
    this.#change(id, (now) => accept({...now, organiser: undefined}));
  }

  /** Ends a tournament with no winner. It keeps its table if it has started, and is deleted if not. */
  abandon(id: string): Result<Tournament> {
    const abandoned = this.#change(id, (now) =>
      accept({...now, isAbandoned: true, final: {champion: null, places: [...resultsOf(now).places]}}),
    );
    if (abandoned.ok && !hasStarted(abandoned.value)) this.delete(id);
    return abandoned;
  }

  rename(id: string, typed: string): Result<Tournament> {
    const title = checkTitle(typed);
    const tournament = this.findAny(id);
    if (!title.ok) return title;
    if (!tournament || !isOver(tournament)) return this.#change(id, (now) => accept({...now, title: title.value}));
    return accept(this.#save({...tournament, title: title.value}));
  }

  /** Deletes a tournament and its honour. Its games stay in the league. */
  delete(id: string): void {
    this.#all.delete(id);
    this.#store(() => {
      this.#league.honours.remove(id);
      this.#stores.finished.remove(id);
      this.#stores.unfinished.remove(id);
      this.#finished = undefined;
    });
  }

  /** Makes the game for a pairing that is due. The caller gives it to a referee. */
  gameFor(tournament: Tournament, pairing: Pairing, random: Random): SavedGame {
    const ids = forEachSeat((seat) => pairing.players[seat] ?? '');
    const players = forEachSeat((seat) => tournament.entrants.find(({id}) => id === ids[seat])?.player ?? person(''));
    const fixture = {game: gameWithId(tournament.game), players, chosen: tournament.chosen};
    const venue = {venue: tournament.venue, tournament: tournament.id, ...paceOf(tournament)};
    const saved = newGame(withKeptSides(this.#league, fixture), venue, random);
    this.#save({...tournament, games: [...tournament.games, {id: saved.id, pairing: pairing.key, players: [...ids]}]});
    return saved;
  }

  /** The game to play now at one keyboard, in the tournament as it stands on disk. */
  nextGame(id: string, random: Random): Referee | undefined {
    this.catchUp();
    const tournament = this.find(id);
    const pairing = tournament && nextPairing(tournament);
    if (!tournament || !pairing) return undefined;
    const begun = this.#league.savedGames.all().find(({id}) => id === pairing.gameId);
    const referee = new Referee(this.#league, begun ?? this.gameFor(tournament, pairing, random));
    referee.store();
    return referee;
  }

  /** `isDeserted` means that both players forfeited. The players in the `gone` seats are taken out. */
  noteResult(finished: FinishedGame, isDeserted = false, gone: readonly Seat[] = []): void {
    const tournament = this.all.find(({games}) => games.some(({id}) => id === finished.id));
    const game = tournament?.games.find(({id}) => id === finished.id);
    if (!tournament || !game || isOver(tournament)) return;
    const result = {
      winner: finished.winner === null || isDeserted ? null : game.players[seatOf(finished, finished.winner)],
      ending: finished.ending === 'played' ? undefined : finished.ending,
      isUnplayed: (finished.ending === 'forfeited' && finished.moves.length < SEATS.length) || undefined,
    };
    this.#save({
      ...tournament,
      games: tournament.games.map((each) => (each === game ? {...game, ...result} : each)),
      // Absent players leave in the same change as the result, or a Swiss would pair them in its next round.
      left: [...new Set([...tournament.left, ...gone.map((seat) => game.players[seat])])],
    });
  }

  /** Notes the results of games that ended without `noteResult`. If a game has vanished, its pairing is due again. */
  catchUp(): void {
    this.#reload();
    for (const {id, games} of this.all.filter((each) => !isOver(each))) {
      for (const game of games.filter(({id, winner}) => winner === undefined && !this.#league.savedGames.find(id))) {
        const finished = this.#league.games.find(game.id);
        const now = this.find(id);
        if (finished) this.noteResult(finished);
        else if (now) this.#save({...now, games: now.games.filter((each) => each.id !== game.id)});
      }
    }
  }

  #withCurrentNames(tournament: Tournament): Tournament {
    return withPlayers(tournament, this.#league.directory.lookUp);
  }

  #refreshNames(): void {
    const {version} = this.#league.directory;
    if (this.#namesVersion === version) return;
    this.#namesVersion = version;
    this.#finished = undefined;
    for (const [id, each] of this.#all) {
      // The title is read again, because erasing a player rewrites a stored title that names them.
      const stored = each.title && (isOver(each) ? this.#stores.finished : this.#stores.unfinished).get(id);
      this.#all.set(id, this.#withCurrentNames(stored ? {...each, title: stored.title} : each));
    }
  }

  #load(): void {
    for (const stored of this.#stores.unfinished.all().filter(({venue}) => venue === this.#venue)) {
      this.#all.set(stored.id, stored);
    }
  }

  /** Reads local tournaments again, since another window may have changed them. Only a server changes its own. */
  #reload(): void {
    if (this.#venue === 'ssh-versus' || this.trouble || this.#unwritten > 0) return;
    for (const tournament of this.all) {
      if (!isOver(tournament) && !this.#stores.unfinished.get(tournament.id)) this.#all.delete(tournament.id);
    }
    this.#finished = undefined;
    this.#load();
    this.changed();
  }

  /** It takes an id, since the caller's copy of the tournament may be out of date. */
  #change(id: string, change: (now: Tournament) => Result<Tournament>): Result<Tournament> {
    this.#reload();
    const now = this.find(id);
    if (!now || isOver(now)) return refuse('That tournament is over.');
    const changed = change(now);
    return changed.ok ? accept(this.#save(changed.value)) : changed;
  }

  #save(changed: Tournament): Tournament {
    const next = this.#withCurrentNames(advanced(changed));
    const hasJustEnded = isOver(next) && next.endedAt === undefined;
    const tournament = hasJustEnded ? {...next, endedAt: new Date().toISOString()} : next;
    const {id} = tournament;
    if (tournament.isAbandoned) this.#all.delete(id);
    else if (this.#all.has(id) || !isOver(tournament)) this.#all.set(id, tournament);
    this.#store(() => {
      const stored = withPlayers(this.#withCurrentNames(tournament), withoutName);
      if (!isOver(tournament)) return this.#stores.unfinished.put(id, stored);
      if (hasJustEnded) this.#award(this.#withCurrentNames(tournament));
      else this.#league.honours.retitle(id, titleOf(tournament));
      this.#stores.finished.put(id, stored);
      this.#finished = undefined;
      // The unfinished copy is removed last, so that a crash cannot lose the honour or the table.
      this.#stores.unfinished.remove(id);
    });
    return tournament;
  }

  /** There is no honour for a champion who has played no game that counts. */
  #award(tournament: Tournament): void {
    const {id, game, entrants, games, final} = tournament;
    const champion = entrants.find((entrant) => entrant.id === final?.champion);
    if (!champion) return;
    if (!games.some((each) => each.players.includes(champion.id) && this.#league.games.find(each.id)?.rated)) return;
    this.#league.honours.award({
      ...{id, game, title: titleOf(tournament), winner: champion.player.name, entrants: entrants.length},
      wonAt: new Date().toISOString(),
      ...gamesBehind(tournament),
    });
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
