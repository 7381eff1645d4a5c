import {isHuman, type Player, playerKey} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {clock} from '../core/time/clock.ts';
import {otherSeat, SEATS, type Seat} from '../games/rules.ts';
import type {FinishedGame, League, SavedGame} from '../league/league.ts';
import {NOT_FOR_GUESTS} from '../league/pace.ts';
import {seatOf} from '../play/finished.ts';
import {withEntry} from '../tournament/entries.ts';
import type {Pairing} from '../tournament/pairing.ts';
import {championOf, isHeld, isStillIn, progressOf} from '../tournament/progress.ts';
import {
  type Entrant,
  hasStarted,
  isOrganiser,
  isOver,
  type Tournament,
  theTitleOf,
  titleOf,
} from '../tournament/tournament.ts';
import {type Terms, Tournaments} from '../tournament/tournaments.ts';
import type {Member} from './member.ts';
import type {Presence} from './presence.ts';
import type {Room} from './room.ts';

/** Of the live ones, and again of those over days. The host's are extra. */
const MOST_OPEN = 10;
/** A round's games open one at a time, since drawing 32 new screens at once would hold up everyone's keys. */
const OPENING_GAP_MS = 25;

/** The entrants who can be away, and have not left. */
const peopleIn = ({entrants, left}: Tournament): Entrant[] =>
  entrants.filter(({id, player}) => isHuman(player) && !left.includes(id));

/** The seats that forfeited by not being there, and so are not waited for again. */
function goneFrom(room: Room, finished: FinishedGame): Seat[] {
  if (finished.ending !== 'forfeited' || finished.winner === null) return [];
  const {turns} = room.referee.saved;
  const losers = room.isDeserted ? SEATS : [otherSeat(seatOf(finished, finished.winner))];
  return losers.filter((seat) => (room.isSlow ? turns.every(([mover]) => mover !== seat) : !room.isSeated(seat)));
}

/** What the director needs from the lobby. */
interface LobbyAccess {
  readonly rooms: readonly Room[];
  readonly slow: {readonly rooms: readonly Room[]};
  memberNamed(name: string): Member | undefined;
  isPlaying(name: string): boolean;
  hasPlaceFor(names: readonly string[]): boolean;
  open(saved: SavedGame, options: {paused: boolean}): Room;
  subscribe(listener: () => void): () => void;
}

export interface DirectorOptions {
  /** The break after a tournament game, in which to take in the result. */
  readonly breakMs: number;
  readonly onlyHostOpensTournaments?: boolean;
  readonly random: Random;
  log(line: string): void;
}

/** Runs the lobby's tournaments: each pairing starts by itself, once both of its players are free if it is live. */
export class TournamentDirector {
  readonly tournaments: Tournaments;
  readonly #lobby: LobbyAccess;
  readonly #presence: Presence;
  readonly #options: DirectorOptions;
  /** By `playerKey`, the way to cancel the break that each is having. */
  readonly #resting = new Map<string, () => void>();
  /** The ids of entrants who have yet to connect, or who went in a restart. They are waited for, with no forfeit. */
  readonly #awaited = new Set<string>();
  readonly #watchers = new Set<{readonly member: Member; readonly id: string}>();
  /** Each tournament as it was before the latest change. */
  #before = new Map<string, Tournament>();
  #cancelGap?: () => void;
  #isClosed = false;

  constructor(league: League, lobby: LobbyAccess, presence: Presence, options: DirectorOptions) {
    this.tournaments = new Tournaments(league, 'ssh-versus');
    this.#lobby = lobby;
    this.#presence = presence;
    this.#options = options;
    for (const {entrants, organiser} of this.#live) {
      for (const {player} of entrants) this.#dropAbsent(player);
      if (typeof organiser === 'object') this.#dropAbsent(organiser);
    }
    lobby.subscribe(() => this.#startPairings());
    this.tournaments.subscribe(() => this.#noteChanges());
    this.#noteChanges();
  }

  get unfinished(): Tournament[] {
    return this.tournaments.all.filter((each) => !isOver(each));
  }

  /** Why players may not open a tournament, if they may not. */
  get whyNotOpen(): string | undefined {
    return this.#options.onlyHostOpensTournaments ? 'Only the host opens tournaments here.' : undefined;
  }

  /** Whoever opens one is its organiser, and its first entrant unless they leave. */
  open(terms: Terms, {player}: Member): Result<Tournament> {
    const unfinished = this.unfinished.filter(({days, organiser}) => !days === !terms.days && organiser !== 'host');
    // One whose players have all stayed away takes up no place.
    const isAttended = (each: Tournament): boolean =>
      !hasStarted(each) || peopleIn(each).some(({id}) => !this.#awaited.has(id));
    if (this.whyNotOpen) return refuse(this.whyNotOpen);
    if (terms.days && player.kind === 'guest') return refuse(NOT_FOR_GUESTS);
    if (unfinished.filter(isAttended).length >= MOST_OPEN) {
      return refuse(`There are already ${MOST_OPEN} tournaments on. Join one.`);
    }
    if (unfinished.some((each) => isOrganiser(each, player.name) && !hasStarted(each))) {
      return refuse('You already have a tournament waiting for players.');
    }
    return accept(this.tournaments.open(terms, [player], player));
  }

  /** Enters people for an organiser or the host, and tells them. */
  join(id: string, ...players: readonly Player[]): Result<Tournament> {
    const joined = this.tournaments.join(id, ...players);
    if (joined.ok) for (const {name} of players) this.#tell(name, `You are entered in ${theTitleOf(joined.value)}.`);
    return joined;
  }

  /** Takes people out for an organiser or the host, and tells them. */
  leave(id: string, ...names: readonly string[]): Result<Tournament> {
    const left = this.tournaments.leave(id, ...names);
    this.#endDeadGames();
    if (left.ok) for (const name of names) this.#tell(name, `You have been taken out of ${theTitleOf(left.value)}.`);
    return left;
  }

  /** For someone who leaves by choice. A game of theirs that is under way is a resignation. */
  withdraw(id: string, name: string): Result<unknown> {
    const left = this.tournaments.leave(id, name);
    const room = this.roomIn(id, name);
    if (room?.isPaused && room.referee.moves.length === 0) this.#endDeadGames();
    else room?.concede(name, 'resigned');
    return left;
  }

  /** Takes someone who is banned out of those that have not started. */
  withdrawEntries(name: string): void {
    for (const {id} of this.unfinished.filter((each) => !hasStarted(each))) {
      this.tournaments.leave(id, name);
      const tournament = this.tournaments.find(id);
      if (tournament && isOrganiser(tournament, name) && peopleIn(tournament).length === 0) this.tournaments.delete(id);
    }
  }

  /** A tournament's unfinished games. */
  roomsIn(id: string): Room[] {
    return [...this.#lobby.rooms, ...this.#lobby.slow.rooms].filter(({referee}) => referee.saved.tournament === id);
  }

  roomIn(id: string, name: string): Room | undefined {
    return this.roomsIn(id).find((room) => room.seatOf(name) !== undefined);
  }

  /** Those whom it is waiting for, besides `asker`: they have not connected, or are not at their paused game. */
  missingFrom(tournament: Tournament, asker?: string): string[] {
    const paused = this.roomsIn(tournament.id).filter(({isPaused}) => isPaused);
    const unseated = paused.flatMap((room) => room.referee.names.filter((_, seat) => !room.isSeated(seat as Seat)));
    const isMissing = ({id, player: {name}}: Entrant): boolean =>
      unseated.includes(name) || (this.#awaited.has(id) && !this.#lobby.memberNamed(name));
    return (tournament.days || !hasStarted(tournament) ? [] : peopleIn(tournament))
      .filter(isMissing)
      .map(({player}) => player.name)
      .filter((name) => name !== asker && isStillIn(tournament, name));
  }

  /** With no organiser at hand, the players themselves may go on without those who are missing. */
  isUnattended({organiser}: Tournament): boolean {
    return organiser !== 'host' && !(organiser && this.#lobby.memberNamed(organiser.name));
  }

  withdrawMissing(id: string, asker?: string): Result<unknown> {
    const tournament = this.tournaments.find(id);
    const missing = tournament ? this.missingFrom(tournament, asker) : [];
    if (!tournament || missing.length === 0) return refuse('Everyone is back.');
    const isHere = ({player: {name}}: Entrant): boolean => !missing.includes(name) && isStillIn(tournament, name);
    return tournament.entrants.some(isHere)
      ? this.leave(id, ...missing)
      : refuse('Everyone who is still in it is away, so it waits for them.');
  }

  /** Call while a member's screen shows a tournament. Returns the function that ends that. */
  watch(id: string, member: Member): () => void {
    const watcher = {id, member};
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Whether they are watching an unfinished tournament, or playing in a live one that is under way. */
  isFollowing(member: Member): boolean {
    const watched = [...this.#watchers].filter((watcher) => watcher.member === member).map(({id}) => id);
    const isPlayingIn = (each: Tournament): boolean => !each.days && hasStarted(each) && isStillIn(each, member.name);
    return this.unfinished.some((each) => watched.includes(each.id) || isPlayingIn(each));
  }

  noteDeparture({player}: Member): void {
    this.#dropAbsent(player);
    for (const tournament of this.#live.filter(hasStarted)) {
      this.#awaitIfAllAway(peopleIn(tournament).filter(({player}) => isStillIn(tournament, player.name)));
    }
  }

  noteResult(room: Room, finished: FinishedGame): void {
    const {saved, players} = room.referee;
    const before = this.tournaments.find(saved.tournament);
    if (!before) return;
    const gone = goneFrom(room, finished);
    this.tournaments.noteResult(finished, {isDeserted: room.isDeserted, gone});
    const after = this.tournaments.find(saved.tournament);
    for (const player of gone.map((seat) => players[seat])) {
      if (!after || isOver(after) || !withEntry(after, player).ok) continue;
      this.#presence.tell(player, `To play on in ${theTitleOf(after)}, join it again under Tournaments.`);
    }
    if (!room.isSlow) for (const player of players.filter(isHuman)) this.#rest(playerKey(player));
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelGap?.();
    for (const cancel of this.#resting.values()) cancel();
  }

  /** Those whose players must be here. */
  get #live(): Tournament[] {
    return this.unfinished.filter(({days}) => days === undefined);
  }

  #tell(name: string, news: string): void {
    this.#lobby.memberNamed(name)?.tell(news);
  }

  /** A guest cannot come back. For anyone else, to disconnect is to leave a player's tournament that has not started. */
  #dropAbsent({name, kind}: Player): void {
    for (const tournament of this.#live) {
      const {id} = tournament;
      const isCasual = !hasStarted(tournament) && tournament.organiser !== 'host';
      if (kind === 'guest' || (isCasual && kind === 'person')) this.tournaments.leave(id, name);
      if (kind === 'guest' && isOrganiser(tournament, name)) this.tournaments.dropOrganiser(id);
      const now = this.tournaments.find(id);
      if (now && isCasual && peopleIn(now).length === 0 && this.isUnattended(now)) this.tournaments.delete(id);
    }
  }

  #noteChanges(): void {
    const before = this.#before;
    this.#before = new Map(this.tournaments.all.map((each) => [each.id, each]));
    for (const now of this.#before.values()) {
      const was = before.get(now.id);
      if (now === was) continue;
      const playing = new Set(was && hasStarted(was) ? peopleIn(was).map(({id}) => id) : []);
      for (const {id, player} of hasStarted(now) && !now.days ? peopleIn(now) : []) {
        if (!playing.has(id) && !this.#lobby.memberNamed(player.name)) this.#awaited.add(id);
      }
      if (championOf(now) && !(was && isOver(was))) this.#announceChampion(now);
    }
  }

  #announceChampion(tournament: Tournament): void {
    const news = `${championOf(tournament)} has won ${theTitleOf(tournament)}!`;
    this.#options.log(`tournament ${tournament.id}: ${news}`);
    for (const {player} of tournament.entrants) this.#presence.tell(player, news);
  }

  #awaitIfAllAway(people: readonly Entrant[]): void {
    if (people.some(({player}) => this.#lobby.memberNamed(player.name))) return;
    for (const {id} of people) this.#awaited.add(id);
  }

  #rest(key: string): void {
    this.#resting.get(key)?.();
    const cancel = clock.after(this.#options.breakMs, () => {
      this.#resting.delete(key);
      this.#startPairings();
    });
    this.#resting.set(key, cancel);
  }

  /**
   * Ends the games of those who were taken out, and paused games whose tournament has gone. Nobody gains in the league
   * by an organiser's decision, so each ends as practice.
   */
  #endDeadGames(): void {
    for (const room of [...this.#lobby.rooms, ...this.#lobby.slow.rooms]) {
      const {referee} = room;
      if (referee.saved.tournament === undefined) continue;
      const tournament = this.tournaments.find(referee.saved.tournament);
      const ids = tournament?.games.find(({id}) => id === referee.saved.id)?.players;
      const [seat, other] = SEATS.filter((seat) => (ids ? tournament.left.includes(ids[seat]) : room.isPaused));
      if (other !== undefined)
        room.forfeitBoth(ids ? 'Both players were taken out.' : 'The tournament was called off.');
      else if (seat !== undefined) {
        referee.markAsPractice();
        referee.concede(seat, 'forfeited', `${referee.names[seat]} is out of the tournament.`);
      }
    }
  }

  #startPairings(): void {
    if (this.#isClosed || this.#cancelGap) return;
    this.#endDeadGames();
    for (const tournament of this.unfinished) {
      for (const {id, player} of tournament.entrants)
        if (this.#lobby.memberNamed(player.name)) this.#awaited.delete(id);
    }
    const hasOpened = this.unfinished.some((tournament) =>
      progressOf(tournament)
        .rounds.filter((round) => !isHeld(tournament, round))
        .some(({title, pairings}) => pairings.some((pairing) => this.#startIfReady(tournament, title, pairing))),
    );
    if (!hasOpened) return;
    this.#cancelGap = clock.after(OPENING_GAP_MS, () => {
      this.#cancelGap = undefined;
      this.#startPairings();
    });
  }

  /** If one of the two is awaited, the other waits at the board, with no clock. */
  #startIfReady(tournament: Tournament, round: string, pairing: Pairing): boolean {
    if (pairing.state !== 'due') return false;
    const people = tournament.days ? [] : peopleIn(tournament).filter(({id}) => pairing.players.includes(id));
    const names = people.map(({player}) => player.name);
    if (people.some(({player}) => this.#resting.has(playerKey(player)))) return false;
    if (names.some((name) => this.#lobby.isPlaying(name) || this.roomIn(tournament.id, name))) return false;
    if (people.length === 2) this.#awaitIfAllAway(people);
    const awaited = people.filter(({id}) => this.#awaited.has(id));
    const paused = awaited.length > 0;
    if ((paused && awaited.length === people.length) || (!tournament.days && !this.#lobby.hasPlaceFor(names)))
      return false;
    const {referee} = this.#lobby.open(this.tournaments.gameFor(tournament, pairing, this.#options.random), {paused});
    const note = pairing.draws > 0 ? ', replayed after a draw' : pairing.isRepeat ? ', a repeat pairing' : '';
    for (const name of referee.names) this.#tell(name, `${round}${note}: ${titleOf(tournament)}.`);
    return true;
  }
}
