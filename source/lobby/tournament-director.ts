import {clock} from '../core/clock.ts';
import {isHuman, type Player} from '../core/players.ts';
import type {Random} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {otherSeat} from '../games/rules.ts';
import type {Directory, FinishedGame, League, SavedGame} from '../league/league.ts';
import {seatOf} from '../play/finished.ts';
import {isSettled, type Pairing} from '../tournament/pairing.ts';
import {isOver, isStillIn, progressOf} from '../tournament/progress.ts';
import {organiserOf, type Tournament, titleOf} from '../tournament/tournament.ts';
import {type Plan, Tournaments} from '../tournament/tournaments.ts';
import type {Member} from './member.ts';
import {PlayerMap} from './player-map.ts';
import type {Room} from './room.ts';

const MOST_OPEN = 10;

/** The entrants who can be away. */
const peopleIn = ({entrants}: Tournament): string[] => entrants.filter(isHuman).map(({name}) => name);

/** What the director needs from the lobby. */
interface LobbyAccess {
  memberNamed(name: string): Member | undefined;
  roomsOf(name: string): readonly Room[];
  isPlaying(name: string): boolean;
  hasPlaceFor(names: readonly string[]): boolean;
  open(saved: SavedGame): Room;
  subscribe(listener: () => void): () => void;
}

interface Options {
  readonly breakMs: number;
  readonly random: Random;
  log(line: string): void;
}

/** Runs the lobby's tournaments: each pairing starts by itself once both of its players are free. */
export class TournamentDirector {
  readonly tournaments: Tournaments;
  readonly #directory: Directory;
  readonly #lobby: LobbyAccess;
  readonly #options: Options;
  readonly #resting: PlayerMap<() => void>;
  /** Entrants who went with nobody left to beat them, as in a restart. Their pairings wait, and cost no forfeit. */
  readonly #notYetBack: PlayerMap<true>;
  #announced = new Set<string>();
  #isClosed = false;

  constructor(league: League, lobby: LobbyAccess, options: Options) {
    this.tournaments = new Tournaments(league, 'ssh-versus');
    this.#directory = league.directory;
    this.#lobby = lobby;
    this.#options = options;
    for (const {id, started, entrants} of this.tournaments.all) {
      // Until it starts, to disconnect is to leave. And a guest has no key to come back with.
      for (const {name, kind} of entrants) if (kind === 'guest' || !started) this.tournaments.leave(id, name);
    }
    this.#resting = new PlayerMap(league.directory);
    this.#notYetBack = new PlayerMap(league.directory);
    for (const name of this.tournaments.all.flatMap(peopleIn)) this.#notYetBack.add(name, true);
    lobby.subscribe(() => this.#startPairings());
    this.tournaments.subscribe(() => this.#announceChampions());
    this.#announceChampions();
  }

  open(plan: Plan, {player}: Member): Result<Tournament> {
    // One whose players have all stayed away takes up no place.
    const isOn = (tournament: Tournament): boolean =>
      !isOver(tournament) && peopleIn(tournament).some((name) => !this.#notYetBack.has(name));
    const unfinished = this.tournaments.all.filter(isOn);

    if (unfinished.length >= MOST_OPEN) return refuse(`There are already ${MOST_OPEN} tournaments on. Join one.`);
    if (unfinished.some((tournament) => organiserOf(tournament) === player.name && !tournament.started)) {
      return refuse('You already have a tournament waiting for players.');
    }
    return accept(this.tournaments.open(plan, [player]));
  }

  /** Takes someone out. A game of theirs that is under way is a resignation. */
  withdraw(id: string, name: string): Result<unknown> {
    const left = this.tournaments.leave(id, name);
    this.#roomIn(id, name)?.concede(name, 'resigned');
    return left;
  }

  /** Those whom a paused tournament is waiting for. */
  missingFrom(tournament: Tournament): string[] {
    const names = tournament.entrants.map(({name}) => name);
    return names.filter(
      (name) => this.#notYetBack.has(name) && !this.#lobby.memberNamed(name) && isStillIn(tournament, name),
    );
  }

  /** Nobody loses in the league for a pause, so a game that they had begun ends as practice. */
  withdrawMissing(id: string): Result<unknown> {
    const tournament = this.tournaments.find(id);
    const missing = tournament ? this.missingFrom(tournament) : [];
    if (tournament && !tournament.entrants.some(({name}) => !missing.includes(name) && isStillIn(tournament, name))) {
      return refuse('Everyone who is still in it is away, so it waits for them.');
    }
    for (const name of missing) {
      this.tournaments.leave(id, name);
      const room = this.#roomIn(id, name);
      room?.referee.markAsPractice();
      room?.concede(name, 'forfeited');
    }
    return missing.length > 0 ? accept(missing) : refuse('Everyone is back.');
  }

  /** Whether they are in a tournament that is under way. */
  isCompeting(name: string): boolean {
    return this.tournaments.all.some((tournament) => tournament.started && isStillIn(tournament, name));
  }

  noteDeparture({name, player}: Member): void {
    for (const tournament of this.tournaments.all) {
      if (!tournament.started || player.kind === 'guest') this.tournaments.leave(tournament.id, name);
      const stillIn = peopleIn(tournament).filter((name) => isStillIn(tournament, name));
      if (tournament.started) this.#pauseIfAllAway(stillIn);
    }
  }

  noteResult(room: Room, finished: FinishedGame): void {
    const id = room.referee.saved.tournament;
    if (!this.tournaments.find(id)) return;
    this.tournaments.noteResult(finished);
    for (const player of room.referee.players) this.#rest(player);

    const tournament = this.tournaments.find(id);
    if (!tournament) return;
    const loser = finished.winner === null ? undefined : otherSeat(seatOf(finished, finished.winner));
    if (finished.ending === 'forfeited' && loser !== undefined && !room.isSeated(loser)) {
      this.tournaments.leave(tournament.id, room.referee.names[loser]);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#resting.values) stop();
  }

  #roomIn(id: string, name: string): Room | undefined {
    return this.#lobby.roomsOf(name).find(({referee}) => referee.saved.tournament === id);
  }

  /** However it was won: by a game, or by a withdrawal between games. */
  #announceChampions(): void {
    const won = this.tournaments.all.filter((tournament) => progressOf(tournament).champion);
    for (const tournament of won.filter(({id}) => !this.#announced.has(id))) {
      const news = `${progressOf(tournament).champion} has won the ${titleOf(tournament)}!`;
      this.#options.log(`tournament ${tournament.id}: ${news}`);
      for (const {name} of tournament.entrants) this.#lobby.memberNamed(name)?.tell(news);
    }
    this.#announced = new Set(won.map(({id}) => id));
  }

  #pauseIfAllAway(names: readonly string[]): void {
    if (!names.some((name) => this.#lobby.memberNamed(name)))
      for (const name of names) this.#notYetBack.add(name, true);
  }

  #rest(player: Player): void {
    const stop = clock.after(this.#options.breakMs, () => {
      this.#resting.remove(this.#directory.lookUp(player).name, stop);
      this.#startPairings();
    });
    this.#resting.add(player.name, stop);
  }

  #isReady(name: string): boolean {
    return !this.#resting.has(name) && !this.#notYetBack.has(name) && !this.#lobby.isPlaying(name);
  }

  #startPairings(): void {
    if (this.#isClosed) return;
    for (const name of this.#notYetBack.names) if (this.#lobby.memberNamed(name)) this.#notYetBack.remove(name);
    for (const before of this.tournaments.all) {
      for (const {title, pairings} of progressOf(before).rounds) {
        for (const pairing of pairings) this.#startIfReady(before.id, title, pairing);
      }
    }
  }

  #startIfReady(id: string, round: string, pairing: Pairing): void {
    const tournament = this.tournaments.find(id);
    if (!tournament || isSettled(pairing) || pairing.state === 'later') return;
    const names = pairing.players.filter((name) => typeof name === 'string');
    const people = peopleIn(tournament).filter((name) => names.includes(name));
    if (people.length === 2 && !people.some((name) => this.#lobby.isPlaying(name))) this.#pauseIfAllAway(people);
    if (pairing.state !== 'due' || !names.every((name) => this.#isReady(name)) || !this.#lobby.hasPlaceFor(names))
      return;
    const {referee} = this.#lobby.open(this.tournaments.gameFor(tournament, pairing, this.#options.random));
    const news = `${round}${pairing.draws > 0 ? ', replayed after a draw' : ''}: ${titleOf(tournament)}.`;
    for (const name of referee.names) this.#lobby.memberNamed(name)?.tell(news);
  }
}
