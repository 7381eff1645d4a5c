import {clock} from '../core/clock.ts';
import {isHuman, type Player} from '../core/players.ts';
import type {Random} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {otherSeat, SEATS} from '../games/rules.ts';
import type {Directory, FinishedGame, League, SavedGame} from '../league/league.ts';
import {NOT_FOR_GUESTS} from '../league/pace.ts';
import {seatOf} from '../play/finished.ts';
import {isSettled, type Pairing} from '../tournament/pairing.ts';
import {isOver, isStillIn, progressOf} from '../tournament/progress.ts';
import {organiserOf, type Tournament, theTitleOf, titleOf} from '../tournament/tournament.ts';
import {type Plan, Tournaments} from '../tournament/tournaments.ts';
import type {Member} from './member.ts';
import {PlayerMap} from './player-map.ts';
import type {Presence} from './presence.ts';
import type {Room} from './room.ts';

/** Of the live ones, and again of those over days. */
const MOST_OPEN = 10;

/** The entrants who can be away. */
const peopleIn = ({entrants}: Tournament): string[] => entrants.filter(isHuman).map(({name}) => name);

/** Those who forfeited by not being there, and so are not waited for again. */
function goneFrom(room: Room, finished: FinishedGame): string[] {
  if (finished.ending !== 'forfeited' || finished.winner === null) return [];
  const {names, saved} = room.referee;
  const losers = room.isDeserted ? SEATS : [otherSeat(seatOf(finished, finished.winner))];
  return losers
    .filter((seat) => (room.isSlow ? saved.turns.every(([mover]) => mover !== seat) : !room.isSeated(seat)))
    .map((seat) => names[seat]);
}

/** What the director needs from the lobby. */
interface LobbyAccess {
  readonly slow: {roomsOf(name: string): readonly Room[]};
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

/** Runs the lobby's tournaments: each pairing starts by itself, once both of its players are free if it is live. */
export class TournamentDirector {
  readonly tournaments: Tournaments;
  readonly #directory: Directory;
  readonly #lobby: LobbyAccess;
  readonly #presence: Presence;
  readonly #options: Options;
  readonly #resting: PlayerMap<() => void>;
  /** Entrants who went with nobody left to beat them, as in a restart. Their pairings wait, and cost no forfeit. */
  readonly #notYetBack: PlayerMap<true>;
  #announced = new Set<string>();
  #isClosed = false;

  constructor(league: League, lobby: LobbyAccess, presence: Presence, options: Options) {
    this.tournaments = new Tournaments(league, 'ssh-versus');
    this.#directory = league.directory;
    this.#lobby = lobby;
    this.#presence = presence;
    this.#options = options;
    for (const {id, started, entrants} of this.#live) {
      // Until it starts, to disconnect is to leave. And a guest has no key to come back with.
      for (const {name, kind} of entrants) if (kind === 'guest' || !started) this.tournaments.leave(id, name);
    }
    this.#resting = new PlayerMap(league.directory);
    this.#notYetBack = new PlayerMap(league.directory);
    for (const name of this.#live.flatMap(peopleIn)) this.#notYetBack.add(name, true);
    lobby.subscribe(() => this.#startPairings());
    this.tournaments.subscribe(() => this.#announceChampions());
    this.#announceChampions();
  }

  open(plan: Plan, {player}: Member): Result<Tournament> {
    // One whose players have all stayed away takes up no place.
    const isOn = (tournament: Tournament): boolean =>
      !isOver(tournament) &&
      (plan.days !== undefined || peopleIn(tournament).some((name) => !this.#notYetBack.has(name)));
    const unfinished = this.tournaments.all.filter((each) => !each.days === !plan.days && isOn(each));

    if (plan.days && player.kind === 'guest') return refuse(NOT_FOR_GUESTS);
    if (unfinished.length >= MOST_OPEN) return refuse(`There are already ${MOST_OPEN} tournaments on. Join one.`);
    if (unfinished.some((tournament) => organiserOf(tournament) === player.name && !tournament.started)) {
      return refuse('You already have a tournament waiting for players.');
    }
    return accept(this.tournaments.open(plan, [player]));
  }

  /** Takes someone out. A game of theirs that is under way is a resignation. */
  withdraw(id: string, name: string): Result<unknown> {
    const left = this.tournaments.leave(id, name);
    this.roomIn(id, name)?.concede(name, 'resigned');
    return left;
  }

  /** Takes someone out of those that have not started, which would otherwise wait for ever if they were the organiser. */
  withdrawEntries(name: string): void {
    for (const {id} of this.tournaments.all.filter(({started}) => !started)) this.tournaments.leave(id, name);
  }

  /** Their unfinished game in a tournament. */
  roomIn(id: string, name: string): Room | undefined {
    const rooms = [...this.#lobby.roomsOf(name), ...this.#lobby.slow.roomsOf(name)];
    return rooms.find(({referee}) => referee.saved.tournament === id);
  }

  /** Those whom a paused tournament is waiting for, besides `asker`: they are away, or have left a paused game. */
  missingFrom(tournament: Tournament, asker?: string): string[] {
    const isMissing = (name: string): boolean => {
      const room = this.roomIn(tournament.id, name);
      if (room?.isPaused) return SEATS.some((seat) => seat === room.seatOf(name) && !room.isSeated(seat));
      return this.#notYetBack.has(name) && !this.#lobby.memberNamed(name);
    };
    const people = tournament.days ? [] : peopleIn(tournament);
    return people.filter((name) => name !== asker && isMissing(name) && isStillIn(tournament, name));
  }

  /** Nobody loses in the league for a pause, so a game that they had begun ends as practice. */
  withdrawMissing(id: string, asker?: string): Result<unknown> {
    const tournament = this.tournaments.find(id);
    const missing = tournament ? this.missingFrom(tournament, asker) : [];
    if (tournament && !tournament.entrants.some(({name}) => !missing.includes(name) && isStillIn(tournament, name))) {
      return refuse('Everyone who is still in it is away, so it waits for them.');
    }
    for (const name of missing) {
      this.tournaments.leave(id, name);
      const room = this.roomIn(id, name);
      if (room?.referee.names.every((each) => missing.includes(each))) room.forfeitBoth('Neither player came back.');
      room?.referee.markAsPractice();
      room?.concede(name, 'forfeited');
    }
    return missing.length > 0 ? accept(missing) : refuse('Everyone is back.');
  }

  /** Whether they are in a live tournament that is under way. */
  isCompeting(name: string): boolean {
    return this.#live.some((tournament) => tournament.started && isStillIn(tournament, name));
  }

  noteDeparture({name, player}: Member): void {
    for (const tournament of this.#live) {
      if (!tournament.started || player.kind === 'guest') this.tournaments.leave(tournament.id, name);
      const stillIn = peopleIn(tournament).filter((name) => isStillIn(tournament, name));
      if (tournament.started) this.#pauseIfAllAway(stillIn);
    }
  }

  noteResult(room: Room, finished: FinishedGame): void {
    const id = room.referee.saved.tournament;
    if (!this.tournaments.find(id)) return;
    this.tournaments.noteResult(finished, {isDeserted: room.isDeserted, gone: goneFrom(room, finished)});
    if (!room.isSlow) for (const player of room.referee.players.filter(isHuman)) this.#rest(player);
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#resting.values) stop();
  }

  /** Those whose players must be here. */
  get #live(): Tournament[] {
    return this.tournaments.all.filter(({days}) => days === undefined);
  }

  /** However it was won: by a game, or by a withdrawal between games. */
  #announceChampions(): void {
    const won = this.tournaments.all.filter((tournament) => progressOf(tournament).champion);
    for (const tournament of won.filter(({id}) => !this.#announced.has(id))) {
      const news = `${progressOf(tournament).champion} has won ${theTitleOf(tournament)}!`;
      this.#options.log(`tournament ${tournament.id}: ${news}`);
      for (const entrant of tournament.entrants) this.#presence.tell(entrant, news);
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
    for (const before of this.tournaments.all.filter((each) => !isOver(each))) {
      for (const {title, pairings} of progressOf(before).rounds) {
        for (const pairing of pairings) this.#startIfReady(before.id, title, pairing);
      }
    }
  }

  #startIfReady(id: string, round: string, pairing: Pairing): void {
    const tournament = this.tournaments.find(id);
    if (!tournament || isSettled(pairing) || pairing.state === 'later') return;
    if (tournament.days === undefined) {
      const people = peopleIn(tournament).filter((name) => pairing.players.includes(name));
      if (people.length === 2 && !people.some((name) => this.#lobby.isPlaying(name))) this.#pauseIfAllAway(people);
      if (!people.every((name) => this.#isReady(name)) || !this.#lobby.hasPlaceFor(people)) return;
    }
    if (pairing.state !== 'due') return;
    const {referee} = this.#lobby.open(this.tournaments.gameFor(tournament, pairing, this.#options.random));
    const news = `${round}${pairing.draws > 0 ? ', replayed after a draw' : ''}: ${titleOf(tournament)}.`;
    for (const name of referee.names) this.#lobby.memberNamed(name)?.tell(news);
  }
}
