import {clamp} from '../core/lists.ts';
import {isHuman, type Player, samePlayer} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {clock} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {titleWithFormat} from '../games/catalogue.ts';
import {otherSeat, SEATS} from '../games/rules.ts';
import type {LeagueWithStores, SavedGame} from '../league/league.ts';
import {type Conclusion, describeResult} from '../play/finished.ts';
import {type Fixture, newGame, swapSeats, withDefaults, withKeptSides} from '../play/new-game.ts';
import {Referee} from '../play/referee.ts';
import {driverFor} from '../play/seat-driver.ts';
import {thinkerFor} from '../play/thinking.ts';
import type {LobbyOptions} from './lobby-access.ts';
import {Member, Presence} from './member.ts';
import {matches, type Offer, sameRoom} from './offer.ts';
import {PlayerIndex} from './player-index.ts';
import {Room} from './room.ts';
import {SlowGames} from './slow-games.ts';
import {discardComputerGames, restoreGames} from './stored-games.ts';
import {TournamentDirector} from './tournament-director.ts';

/** A change redraws the lobby for everyone in it, so changes are batched, and for longer in a crowd. */
const BATCH_MS = {least: 200, perMember: 10, most: 3000};

export const FULL = 'Every room is in use. Try again in a minute.';

/** Turns members' offers into games, and follows each game to its result. `rooms` and `offers` are the live ones. */
export class Lobby extends Watched {
  readonly options: LobbyOptions;
  readonly presence: Presence;
  /** Every unfinished game, live or slow. */
  readonly allRooms: PlayerIndex<Room>;
  readonly director: TournamentDirector;
  readonly slow: SlowGames;
  /** A new object after every change, even before subscribers are told, so that views can cache what they list. */
  state: object = {};
  isClosed = false;
  readonly #league: LeagueWithStores;
  readonly #offers = new Map<Member, Offer>();
  readonly #stopWatching: () => void;
  #cancelBatch?: () => void;

  constructor(league: LeagueWithStores, options: LobbyOptions) {
    super();
    this.options = options;
    this.#league = league;
    this.presence = new Presence(league.directory);
    this.allRooms = new PlayerIndex(league.directory, ({referee}) => referee.players);
    this.#stopWatching = league.directory.watch(() => this.#redrawNames());
    this.slow = new SlowGames(league, this);
    restoreGames(league, options.log, (saved) => {
      const referee = new Referee(league, saved, this.slow.runningTime);
      if (!referee.conclusion) this.#add(referee, {paused: true});
    });
    this.director = new TournamentDirector(league, this);
    for (const part of [this.slow, this.director.tournaments]) part.subscribe(() => this.#announce());
  }

  get members(): Member[] {
    return [...this.presence.all];
  }

  get offers(): Offer[] {
    return [...this.#offers.values()];
  }

  get rooms(): Room[] {
    return [...this.allRooms.all].filter(({isSlow}) => !isSlow);
  }

  /** The games that anyone may watch. A game in a private room is listed only if no person plays in it. */
  get publicRooms(): Room[] {
    return this.#inPlay.filter(({referee}) => referee.saved.room === undefined || !referee.players.some(isHuman));
  }

  get #inPlay(): Room[] {
    return this.rooms.filter(({isPaused}) => !isPaused);
  }

  offerBy(member: Member): Offer | undefined {
    return this.#offers.get(member);
  }

  /** The player's unfinished live games, the latest first. At most one is in play, and the rest are paused. */
  roomsOf(player: Player): readonly Room[] {
    return this.allRooms.of(player).filter(({isSlow}) => !isSlow);
  }

  isPlaying(player: Player): boolean {
    return this.roomsOf(player).some(({isPaused}) => !isPaused);
  }

  allowsRematch({referee}: Room): boolean {
    return !referee.saved.tournament && !referee.players.some((player) => this.presence.isBarred(player));
  }

  /** Whether `maxRooms` allows a new game. Offers by `players` do not count, since their game replaces them. */
  hasPlaceFor(players: readonly Player[]): boolean {
    const others = this.offers.filter(({from}) => !players.some((player) => samePlayer(player, from.player)));
    return this.#inPlay.length + others.length < this.options.maxRooms;
  }

  /** Whether a member who presses no key is not idle: they are waiting for an opponent, a clock or a tournament. */
  keepsWaiting(member: Member): boolean {
    const live = member.inRooms.filter(({isPaused, isSlow, referee}) => !isPaused && !isSlow && !referee.conclusion);
    const isOthersTurn = (room: Room): boolean =>
      room.referee.waitingFor.every((seat) => seat !== room.seatOf(member.player));
    if (live.length === 0) return this.director.isFollowing(member);
    return live.some((room) => room.moveBy !== undefined || isOthersTurn(room));
  }

  /** Call once for each connection, and `leave` when it closes. A player with an unfinished game is called back to it. */
  enter(player: Player): Member {
    const member = this.presence.find(player) ?? new Member(player, this.#league.directory);
    member.connections += 1;
    this.presence.add(member);
    const rooms = this.roomsOf(player);
    // Of the paused games, a tournament's comes first, because a whole round is waiting for it.
    const room =
      rooms.find(({isPaused}) => !isPaused) ?? rooms.find(({referee}) => referee.saved.tournament) ?? rooms[0];
    if (room) member.callTo(room);
    this.presence.deliverMissed(member);
    this.#announce();
    return member;
  }

  leave(member: Member): void {
    const {player} = member;
    member.connections -= 1;
    if (member.connections > 0) return;
    this.presence.delete(member);
    this.withdraw(member);
    for (const {from, to} of this.offers) if (to === member) this.withdraw(from, `${player.name} has left.`);
    if (!this.isClosed) this.director.noteDeparture(player);
    // A guest cannot come back, so their games end at once.
    if (player.kind === 'guest') {
      for (const room of this.isClosed ? [] : this.roomsOf(player)) room.concede(player, 'forfeited');
      discardComputerGames(this.#league, this.options.log, player);
    }
    this.#announce();
  }

  /** Starts a game at once if a waiting offer matches. Otherwise this offer waits, in place of the member's last. */
  offer(asked: Omit<Offer, 'to'> & {readonly to?: Player}): Result<Room | undefined> {
    const {from, game, room} = asked;
    const to = asked.to && this.presence.find(asked.to);
    const offer = {...asked, to, chosen: withDefaults(game, asked.chosen)};
    if (this.isPlaying(from.player)) return refuse('Finish the game that you are playing first.');
    if (asked.to && !to) return refuse(`${asked.to.name} is not here now.`);
    if (to && this.isPlaying(to.player)) return refuse(`${to.name} is playing a game.`);
    if (to?.player.kind === 'bot' && to.waitsToPlay !== game) {
      return refuse(`${to.name} ${to.waitsToPlay ? `plays only ${to.waitsToPlay.title}` : 'takes no challenges'}.`);
    }

    const waiting = this.offers.find((other) => matches(offer, other, Object.is));
    if (waiting) return this.takeUp(from, waiting);
    const clash = room && this.offers.find((other) => other.from !== from && sameRoom(other.room, room));
    if (clash) return refuse(`The room ${room} is waiting to play ${clash.game.title}.`);
    if (room && this.#inPlay.some(({referee}) => sameRoom(referee.saved.room, room))) {
      return refuse(`The room ${room} is in use. Pick another name.`);
    }
    if (!this.offerBy(from) && !this.hasPlaceFor([])) return refuse(FULL);
    this.#offers.set(from, offer);
    from.tell(undefined);
    to?.tell(`${from.name} challenges you to ${titleWithFormat(game, offer.chosen)}.`, ' You can answer in the lobby.');
    this.#announce();
    return accept(undefined);
  }

  /** As `offer`, but first returns the member to their game that is in play, or that is paused in the same room. */
  seek(asked: Parameters<Lobby['offer']>[0]): Result<Room | undefined> {
    const {from, game, room} = asked;
    const unfinished = this.roomsOf(from.player).find(
      ({isPaused, referee}) => !isPaused || (referee.game === game && sameRoom(referee.saved.room, room)),
    );
    if (unfinished) from.callTo(unfinished);
    else from.activeRoom = undefined;
    return unfinished ? accept(unfinished) : this.offer(asked);
  }

  withdraw(member: Member, why?: string): void {
    const offer = this.offerBy(member);
    if (!offer) return;
    this.#offers.delete(member);
    member.tell(why);
    offer.to?.tell(undefined);
    this.#announce();
  }

  /** Whoever made the offer takes the first seat. */
  takeUp(member: Member, offer: Offer): Result<Room> {
    if (this.offerBy(offer.from) !== offer) return refuse('That offer has gone.');
    const {from, game, chosen} = offer;
    return this.#begin({game, chosen, players: [from.player, member.player]}, offer);
  }

  /** Opens a room for a new game, and calls both players to it if the game is live. */
  open(saved: SavedGame, {paused = false} = {}): Room {
    const referee = new Referee(this.#league, saved, this.slow.runningTime);
    referee.store();
    const room = this.#add(referee, {paused});
    for (const member of room.isSlow ? [] : referee.players.flatMap((player) => this.presence.find(player) ?? [])) {
      this.withdraw(member);
      member.callTo(room);
    }
    return room;
  }

  /** Call before closing the connections, so that nobody forfeits. The next server restores the games from disk. */
  close(): void {
    this.isClosed = true;
    this.#stopWatching();
    this.#cancelBatch?.();
    this.slow.close();
    for (const room of this.allRooms.all) room.close();
  }

  #begin(fixture: Fixture, {room, clockMs}: Pick<Offer, 'room' | 'clockMs'>): Result<Room> {
    const busy = fixture.players.find((player) => this.isPlaying(player));
    if (busy) return refuse(`${busy.name} is already playing a game.`);
    const withSides = withKeptSides(this.#league, fixture);
    return accept(this.open(newGame(withSides, {venue: 'ssh-versus', room, clockMs}, this.options.random)));
  }

  #add(referee: Referee, {paused}: {paused: boolean}): Room {
    const thinker = thinkerFor(referee, this.#league.games, (warning) => this.options.log(`warning ${warning}`));
    const room = new Room(referee, driverFor(referee, thinker), this.options, {paused});
    this.allRooms.add(room);
    if (room.isSlow) this.slow.announceMoves(room);
    let wasPaused = paused;
    room.subscribe(() => {
      if (wasPaused !== room.isPaused) this.#announce();
      wasPaused = room.isPaused;
      if (referee.conclusion && this.allRooms.all.has(room)) this.#finish(room, referee.conclusion);
      if (SEATS.every((seat) => room.wantsRematch(seat))) this.#rematch(room);
      const waiting = room.isPaused ? SEATS.find((seat) => room.isSeated(seat)) : undefined;
      if (waiting === undefined) return;
      const absent = this.presence.find(referee.players[otherSeat(waiting)]);
      absent?.tell(`${referee.names[waiting]} is back for your unfinished game.`);
    });
    this.#announce();
    return room;
  }

  #rematch(room: Room): void {
    const {fixture, saved, players} = room.referee;
    const begun = this.hasPlaceFor(players) ? this.#begin(swapSeats(fixture), saved) : refuse(FULL);
    if (!begun.ok) for (const player of players) this.presence.find(player)?.tell(begun.reason);
    room.answerRematch(begun.ok ? begun.value : undefined);
  }

  #finish(room: Room, {game, stored}: Conclusion): void {
    const result = describeResult(game);
    this.allRooms.delete(room);
    if (room.isSlow) this.slow.noteResult(room, result);
    for (const player of room.referee.players) {
      this.presence.find(player)?.dismiss(room);
      this.presence.keepIfAway(player, game.rated ? result : `${result} It does not count.`);
    }
    const unsaved = stored.ok ? '' : ` NOT SAVED: ${stored.reason}`;
    this.options.log(`result ${game.id} ${game.game} ${game.players.join(' v ')}: ${result}${unsaved}`);
    this.director.noteResult(room, game);
    this.#announce();
  }

  /** A rename must reach every game that is on a screen, finished or not. */
  #redrawNames(): void {
    for (const {inRooms} of this.presence.all) for (const {referee} of inRooms) referee.showNewNames();
    this.#announce();
  }

  #announce(): void {
    this.state = {};
    if (this.#cancelBatch || this.isClosed) return;
    const waitMs = clamp(this.presence.all.size * BATCH_MS.perMember, BATCH_MS.least, BATCH_MS.most);
    this.#cancelBatch = clock.after(waitMs, () => {
      this.#cancelBatch = undefined;
      this.changed();
    });
  }
}
