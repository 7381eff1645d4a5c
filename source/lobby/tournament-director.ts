import {type Player, samePlayer} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {otherSeat, SEATS, type Seat} from '../games/rules.ts';
import type {FinishedGame, League} from '../league/league.ts';
import {NOT_FOR_GUESTS} from '../league/pace.ts';
import {seatOf} from '../play/finished.ts';
import {withEntry} from '../tournament/entries.ts';
import type {Pairing} from '../tournament/pairing.ts';
import {isHeld, isStillIn, pairingsOf, resultsOf} from '../tournament/results.ts';
import {hasStarted, isOrganiser, isOver, type Tournament, theTitleOf, titleOf} from '../tournament/tournament.ts';
import {Tournaments, type TournamentTerms} from '../tournament/tournaments.ts';
import {Attendance, announceNews, humanEntrants} from './entrants.ts';
import type {LobbyAccess} from './lobby-access.ts';
import type {Member} from './member.ts';
import type {Room} from './room.ts';

/** Players may open this many live tournaments, and as many that last days. The host's tournaments do not count. */
const MOST_OPEN = 10;
/** A round's games open one at a time, since drawing 32 new screens at once would hold up everyone's keys. */
const OPENING_GAP_MS = 25;

/** The seats that forfeited a game by being absent. Their players are taken out of the tournament. */
function absentLosers(room: Room, finished: FinishedGame): Seat[] {
  if (finished.ending !== 'forfeited' || finished.winner === null) return [];
  const {turns} = room.referee.saved;
  const losers = room.isDeserted ? SEATS : [otherSeat(seatOf(finished, finished.winner))];
  return losers.filter((seat) => (room.isSlow ? turns.every(([mover]) => mover !== seat) : !room.isSeated(seat)));
}

/** Runs the lobby's tournaments. It starts each pairing's game, as soon as both players are free if the game is live. */
export class TournamentDirector {
  readonly tournaments: Tournaments;
  /** Why players may not open a tournament, if they may not. */
  readonly whyNotOpen?: string;
  readonly #lobby: LobbyAccess;
  readonly #attendance: Attendance;
  /** The live games that have just ended, whose players are having their break. */
  readonly #justEnded = new Set<Room>();
  #gap?: NodeJS.Timeout;

  constructor(league: League, lobby: LobbyAccess) {
    this.tournaments = new Tournaments(league, 'ssh-versus');
    this.whyNotOpen = lobby.options.onlyHostOpensTournaments ? 'Only the host opens tournaments here.' : undefined;
    this.#lobby = lobby;
    this.#attendance = new Attendance(lobby.presence);
    // Nobody is connected to a server that has just started.
    for (const {entrants, organiser} of this.unfinished) {
      for (const {player} of entrants) this.noteDeparture(player);
      if (typeof organiser === 'object') this.noteDeparture(organiser);
    }
    lobby.subscribe(() => this.#startPairings());
    announceNews(this.tournaments, lobby.presence, lobby.options.log);
  }

  get unfinished(): Tournament[] {
    return this.tournaments.all.filter((each) => !isOver(each));
  }

  /** The member becomes the organiser, and the first entrant. */
  open(terms: TournamentTerms, {player}: Member): Result<Tournament> {
    const sameKind = this.unfinished.filter(({days, organiser}) => !days === !terms.days && organiser !== 'host');
    // A tournament whose players have all stayed away does not count towards the limit.
    const isAttended = (each: Tournament): boolean =>
      !hasStarted(each) || humanEntrants(each).some((entrant) => !this.#attendance.isAwaited(each, entrant));
    if (this.whyNotOpen) return refuse(this.whyNotOpen);
    if (terms.days && player.kind === 'guest') return refuse(NOT_FOR_GUESTS);
    if (sameKind.filter(isAttended).length >= MOST_OPEN) {
      return refuse(`There are already ${MOST_OPEN} tournaments on. Join one.`);
    }
    if (sameKind.some((each) => isOrganiser(each, player) && !hasStarted(each))) {
      return refuse('You already have a tournament waiting for players.');
    }
    return accept(this.tournaments.open(terms, [player], player));
  }

  /** Enters players for an organiser or the host, and tells them. */
  join(id: string, ...players: readonly Player[]): Result<Tournament> {
    const joined = this.tournaments.join(id, ...players);
    if (!joined.ok) return joined;
    for (const player of players) {
      this.#attendance.noteEntry(joined.value, player);
      this.#lobby.presence.tell(player, `You are entered in ${theTitleOf(joined.value)}.`);
    }
    return joined;
  }

  /** Takes players out for an organiser or the host, and tells them. */
  leave(id: string, ...players: readonly Player[]): Result<Tournament> {
    const left = this.tournaments.leave(id, ...players);
    this.#endCancelledGames();
    if (left.ok)
      for (const player of players) this.#tell(player, `You have been taken out of ${theTitleOf(left.value)}.`);
    return left;
  }

  /** For a player who leaves by choice. If their game is under way, they resign it. */
  withdraw(id: string, player: Player): Result<unknown> {
    const left = this.tournaments.leave(id, player);
    const room = this.roomIn(id, player);
    if (room?.isPaused && room.referee.moves.length === 0) this.#endCancelledGames();
    else room?.concede(player, 'resigned');
    return left;
  }

  /** Takes a banned player out of unstarted tournaments, and deletes any that they organise if nobody is left in it. */
  withdrawEntries(player: Player): void {
    for (const {id} of this.unfinished.filter((each) => !hasStarted(each))) {
      this.tournaments.leave(id, player);
      const now = this.tournaments.find(id);
      if (now && isOrganiser(now, player) && humanEntrants(now).length === 0) this.tournaments.delete(id);
    }
  }

  /** The player's unfinished game in a tournament. */
  roomIn(id: string, player: Player): Room | undefined {
    return this.#lobby.allRooms.of(player).find(({referee}) => referee.saved.tournament === id);
  }

  /** The names of the players, besides `asker`, who hold up a game by not being connected or not being seated. */
  missingFrom(tournament: Tournament, asker?: Player): string[] {
    const toPlay = pairingsOf(resultsOf(tournament)).filter(({state}) => state === 'due' || state === 'playing');
    const missing = (isOver(tournament) ? [] : humanEntrants(tournament)).filter((entrant) => {
      const room = this.roomIn(tournament.id, entrant.player);
      if (room?.isPaused) return !room.isSeated(room.seatOf(entrant.player) ?? 0);
      const hasGame = toPlay.some(({players}) => players.includes(entrant.id));
      return hasGame && this.#attendance.isAwaited(tournament, entrant);
    });
    return missing.filter(({player}) => !(asker && samePlayer(player, asker))).map(({player}) => player.name);
  }

  /** Whether no organiser is here, in which case the players may go on without anyone who is missing. */
  isUnattended({organiser}: Tournament): boolean {
    return organiser !== 'host' && !(organiser && this.#lobby.presence.find(organiser));
  }

  /** Whether the member is watching an unfinished tournament, or is still in a live one that has started. */
  isFollowing({watching, player}: Member): boolean {
    const isPlayingIn = (each: Tournament): boolean => !each.days && hasStarted(each) && isStillIn(each, player);
    return this.unfinished.some((each) => watching.includes(each.id) || isPlayingIn(each));
  }

  /**
   * Call when a player's last connection closes. A guest is taken out of every live tournament. Anyone else is taken out
   * only of a live tournament that a player opened and that has not started, which is deleted if nobody is left.
   */
  noteDeparture(player: Player): void {
    for (const tournament of this.unfinished.filter(({days}) => !days)) {
      const {id} = tournament;
      const isCasual = !hasStarted(tournament) && tournament.organiser !== 'host';
      if (player.kind === 'guest' || (isCasual && player.kind === 'person')) this.tournaments.leave(id, player);
      if (player.kind === 'guest' && isOrganiser(tournament, player)) this.tournaments.dropOrganiser(id);
      const now = this.tournaments.find(id);
      if (now) this.#attendance.noteDeparture(now, player);
      if (now && isCasual && humanEntrants(now).length === 0 && this.isUnattended(now)) this.tournaments.delete(id);
    }
  }

  noteResult(room: Room, finished: FinishedGame): void {
    const {saved, players} = room.referee;
    if (!this.tournaments.find(saved.tournament)) return;
    const gone = absentLosers(room, finished);
    this.tournaments.noteResult(finished, room.isDeserted, gone);
    const now = this.tournaments.find(saved.tournament);
    for (const player of gone.map((seat) => players[seat])) {
      if (!now || isOver(now) || !withEntry(now, player).ok) continue;
      this.#lobby.presence.tell(player, `To play on in ${theTitleOf(now)}, join it again under Tournaments.`);
    }
    if (room.isSlow) return;
    this.#justEnded.add(room);
    setTimeout(() => {
      this.#justEnded.delete(room);
      this.#startPairings();
    }, this.#lobby.options.breakMs).unref();
  }

  #tell(player: Player, news: string): void {
    this.#lobby.presence.find(player)?.tell(news);
  }

  /**
   * Ends the games of players who were taken out, and paused games whose tournament has gone. Each ends as practice,
   * so that nobody gains in the league by an organiser's decision.
   */
  #endCancelledGames(): void {
    for (const room of this.#lobby.allRooms.all) {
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

  /** Opens the first game that is ready, and looks for another after `OPENING_GAP_MS`. */
  #startPairings(): void {
    if (this.#lobby.isClosed || this.#gap) return;
    this.#endCancelledGames();
    const hasOpened = this.unfinished.some((tournament) =>
      resultsOf(tournament)
        .rounds.filter((round) => !isHeld(tournament, round))
        .some(({title, pairings}) => pairings.some((pairing) => this.#startIfReady(tournament, title, pairing))),
    );
    if (!hasOpened) return;
    this.#gap = setTimeout(() => {
      this.#gap = undefined;
      this.#startPairings();
    }, OPENING_GAP_MS);
  }

  /** Returns whether the game was opened. It opens paused if a person is awaited, and stays shut if all of them are. */
  #startIfReady(tournament: Tournament, round: string, pairing: Pairing): boolean {
    if (pairing.state !== 'due') return false;
    const entrants = tournament.days ? [] : humanEntrants(tournament).filter(({id}) => pairing.players.includes(id));
    const players = entrants.map(({player}) => player);
    const isBusy = (player: Player): unknown => this.#lobby.isPlaying(player) || this.roomIn(tournament.id, player);
    const hadOneOfThem = (room: Room): boolean => players.some((player) => room.seatOf(player) !== undefined);
    if (players.some(isBusy) || [...this.#justEnded].some(hadOneOfThem)) return false;
    if (entrants.length === 2) this.#attendance.awaitIfAllAway(tournament, entrants);
    const awaited = entrants.filter((entrant) => this.#attendance.isAwaited(tournament, entrant)).length;
    const paused = awaited > 0;
    if ((paused && awaited === entrants.length) || (!tournament.days && !this.#lobby.hasPlaceFor(players)))
      return false;
    const saved = this.tournaments.gameFor(tournament, pairing, this.#lobby.options.random);
    const {referee} = this.#lobby.open(saved, {paused});
    const repeat = pairing.isRepeat ? ', a repeat pairing' : '';
    const note = pairing.draws > 0 ? ', replayed after a draw' : repeat;
    for (const player of referee.players) this.#tell(player, `${round}${note}: ${titleOf(tournament)}.`);
    return true;
  }
}
