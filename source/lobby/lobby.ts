import {clamp} from '../core/lists.ts';
import {isHuman, type Player} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {clock} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {SEATS} from '../games/rules.ts';
import type {League, SavedGame} from '../league/league.ts';
import type {Conclusion} from '../play/finished.ts';
import {type Fixture, newGame, swapSeats, withDefaults, withKeptSides} from '../play/new-game.ts';
import {Referee} from '../play/referee.ts';
import {driverFor} from '../play/seat-driver.ts';
import {Thinker} from '../play/thinking.ts';
import type {Member} from './member.ts';
import {type Offer, sameRoom} from './offer.ts';
import {Offers} from './offers.ts';
import {Presence} from './presence.ts';
import {Room, type Timing} from './room.ts';
import {recallAbsentee, reportResult} from './room-news.ts';
import {Rooms} from './rooms.ts';
import {SlowGames} from './slow/slow-games.ts';
import {discardComputerGames, restoreGames} from './stored-games.ts';
import {type DirectorOptions, TournamentDirector} from './tournament-director.ts';

export interface LobbyOptions extends Timing, DirectorOptions {
  /** Games in play and offers waiting, together. */
  readonly maxRooms: number;
}

/** Every change redraws the lobby for everyone in it, so changes are gathered up: for longer in a crowd. */
const GATHER_MS = {least: 200, perMember: 10, most: 3000};

const FULL = 'Every room is in use. Try again in a minute.';

/** Turns the offers of those who are present into rooms, and sees each game out. It knows nothing of SSH. */
export class Lobby extends Watched {
  readonly director: TournamentDirector;
  /** Kept apart from the rooms and offers below, which are all live. */
  readonly slow: SlowGames;
  readonly #league: League;
  readonly #options: LobbyOptions;
  readonly #presence: Presence;
  readonly #offers: Offers;
  readonly #rooms: Rooms;
  readonly #stopWatching: () => void;
  /** Kept until the next change, since every screen in the lobby shows it. */
  #membersFreeFirst?: readonly Member[];
  #stopGathering?: () => void;
  #isClosed = false;

  constructor(league: League, options: LobbyOptions) {
    super();
    this.#league = league;
    this.#options = options;
    this.#presence = new Presence(league.directory);
    this.#offers = new Offers(this.#presence);
    this.#rooms = new Rooms(league.directory);
    this.#stopWatching = league.directory.watch(() => this.#showNewNames());
    this.slow = new SlowGames(league, this.#presence, (saved) => this.open(saved), options.random);
    restoreGames(league, options.log, this.slow.runningTime.now, (referee) => this.#add(referee, {paused: true}));
    this.director = new TournamentDirector(league, this, this.#presence, options);
    for (const part of [this.#offers, this.slow, this.director.tournaments]) part.subscribe(() => this.#announce());
  }

  /** The time for a move in a live game that has chosen none. */
  get clockMs(): number {
    return this.#options.clockMs;
  }

  get members(): Member[] {
    return this.#presence.all;
  }

  /** The same, with those who are free to play first. */
  get membersFreeFirst(): readonly Member[] {
    if (this.#membersFreeFirst) return this.#membersFreeFirst;
    const playing = new Set(this.members.filter(({name}) => this.isPlaying(name)));
    this.#membersFreeFirst = [...this.members.filter((member) => !playing.has(member)), ...playing];
    return this.#membersFreeFirst;
  }

  get offers(): Offer[] {
    return this.#offers.all;
  }

  get rooms(): Room[] {
    return this.#rooms.all;
  }

  /** The games that anyone may watch. Bots need no privacy. */
  get publicRooms(): Room[] {
    return this.#rooms.inPlay.filter(({referee}) => referee.saved.room === undefined || !referee.players.some(isHuman));
  }

  memberNamed(name: string): Member | undefined {
    return this.#presence.find(name);
  }

  offerBy(member: Member): Offer | undefined {
    return this.#offers.by(member);
  }

  /** Their unfinished games. All but one at most are paused. */
  roomsOf(name: string): readonly Room[] {
    return this.#rooms.of(name);
  }

  isPlaying(name: string): boolean {
    return this.roomsOf(name).some(({isPaused}) => !isPaused);
  }

  /** Whether the limit leaves a place for a game of theirs, which would replace their offers. */
  hasPlaceFor(names: readonly string[]): boolean {
    const others = this.offers.filter(({from}) => !names.includes(from.name));
    return this.#rooms.inPlay.length + others.length < this.#options.maxRooms;
  }

  /** Whether they have good reason to press nothing: a game that is up to others or the clock, or a tournament. */
  keepsWaiting(member: Member): boolean {
    const {name, inRooms} = member;
    const live = inRooms.filter(({isPaused, isSlow, referee}) => !isPaused && !isSlow && !referee.conclusion);
    if (live.length === 0) return this.director.isFollowing(member);
    return live.some(
      (room) => room.moveBy !== undefined || room.referee.waitingFor.every((seat) => seat !== room.seatOf(name)),
    );
  }

  /** Call once for each connection, and `leave` when it closes. Someone with a game on is called back to it. */
  enter(player: Player): Member {
    const member = this.#presence.connect(player);
    const rooms = this.roomsOf(member.name);
    const room = rooms.find(({isPaused}) => !isPaused) ?? rooms[0];
    if (room) member.callTo(room);
    this.#presence.deliverMissed(member);
    this.#announce();
    return member;
  }

  leave(member: Member): void {
    if (!this.#presence.disconnect(member)) return;
    this.#offers.noteDeparture(member);
    if (!this.#isClosed) this.director.noteDeparture(member);
    if (member.player.kind === 'guest') this.#forgetGuest(member);
    this.#announce();
  }

  /** Starts a game at once if someone is waiting for just this one. Otherwise it replaces the member's last offer. */
  offer(asked: Offer): Result<Room | undefined> {
    const challenged = asked.to === undefined ? undefined : this.memberNamed(asked.to);
    const offer = {
      ...asked,
      chosen: withDefaults(asked.game, asked.chosen),
      get to() {
        return challenged?.name ?? asked.to;
      },
    };
    const {from, to, room} = offer;
    if (this.isPlaying(from.name)) return refuse('Finish the game that you are playing first.');
    if (to !== undefined && !this.memberNamed(to)) return refuse(`${to} is not here now.`);
    if (to !== undefined && this.isPlaying(to)) return refuse(`${to} is playing a game.`);
    const unwilling = challenged?.whyNotPlay(offer.game);
    if (unwilling) return refuse(unwilling);

    const waiting = this.#offers.matching(offer);
    if (waiting) return this.takeUp(from, waiting);
    const clash = this.#offers.inSameRoom(offer);
    if (clash) return refuse(`The room ${room} is waiting to play ${clash.game.title}.`);
    if (room && this.#rooms.isNameInUse(room)) return refuse(`The room ${room} is in use. Pick another name.`);
    if (!this.offerBy(from) && !this.hasPlaceFor([])) return refuse(FULL);
    this.#offers.post(offer);
    return accept(undefined);
  }

  /** As `offer`, for someone who may be coming back: a game of theirs that is on, or paused in that room, comes first. */
  seek(offer: Offer): Result<Room | undefined> {
    const {from, game, room} = offer;
    const isTheOne = ({isPaused, referee}: Room): boolean =>
      !isPaused || (referee.game === game && sameRoom(referee.saved.room, room));
    const unfinished = this.roomsOf(from.name).find(isTheOne);
    if (unfinished) {
      from.callTo(unfinished);
      return accept(unfinished);
    }
    if (from.activeRoom) from.dismiss(from.activeRoom);
    return this.offer(offer);
  }

  withdraw(member: Member): void {
    this.#offers.withdraw(member);
  }

  decline(challenge: Offer): void {
    if (this.offerBy(challenge.from) === challenge) this.#offers.withdraw(challenge.from, `${challenge.to} declined.`);
  }

  /** Whoever made the offer takes the first seat. */
  takeUp(member: Member, offer: Offer): Result<Room> {
    if (this.offerBy(offer.from) !== offer) return refuse('That offer has gone.');
    const {from, game, chosen} = offer;
    return this.#begin({game, chosen, players: [from.player, member.player]}, offer);
  }

  /** Opens a room for a new game, and calls both players to it if it is live. */
  open(saved: SavedGame, {paused = false} = {}): Room {
    const referee = new Referee(this.#league, saved, this.slow.runningTime.now);
    referee.store();
    const room = this.#add(referee, {paused});
    if (room.isSlow) return room;
    for (const member of referee.names.flatMap((name) => this.memberNamed(name) ?? [])) {
      this.withdraw(member);
      member.callTo(room);
    }
    return room;
  }

  /** Call before closing the connections. The games are on disk, and the next start takes them up. */
  close(): void {
    this.#isClosed = true;
    this.#stopWatching();
    this.#stopGathering?.();
    this.director.close();
    this.slow.close();
    for (const room of this.rooms) room.close();
  }

  #begin(fixture: Fixture, {room, clockMs}: Pick<Offer, 'room' | 'clockMs'>): Result<Room> {
    const busy = fixture.players.find(({name}) => this.isPlaying(name));
    if (busy) return refuse(`${busy.name} is already playing a game.`);
    return accept(
      this.open(
        newGame(withKeptSides(this.#league, fixture), {venue: 'ssh-versus', room, clockMs}, this.#options.random),
      ),
    );
  }

  /** A guest has no key to come back with, so nobody is kept waiting for one. */
  #forgetGuest({name}: Member): void {
    for (const room of this.#isClosed ? [] : this.roomsOf(name)) room.concede(name, 'forfeited');
    discardComputerGames(this.#league, this.#options.log, name);
  }

  #add(referee: Referee, {paused}: {paused: boolean}): Room {
    const thinker = new Thinker(referee, this.#league, (warning) => this.#options.log(`warning ${warning}`));
    const room = new Room(referee, driverFor(referee, thinker), this.#options, {paused});
    (room.isSlow ? this.slow : this.#rooms).add(room);
    let wasPaused = paused;
    room.subscribe(() => {
      if (wasPaused !== room.isPaused) this.#announce();
      wasPaused = room.isPaused;
      this.#follow(room);
    });
    this.#announce();
    return room;
  }

  #follow(room: Room): void {
    const {conclusion, saved} = room.referee;
    if (conclusion && (this.#rooms.has(room) || this.slow.roomWithId(saved.id))) this.#finish(room, conclusion);
    if (SEATS.every((seat) => room.wantsRematch(seat))) this.#rematch(room);
    if (room.isPaused) recallAbsentee(room, this.#presence);
  }

  #rematch(room: Room): void {
    const {fixture, saved, names} = room.referee;
    const begun = this.hasPlaceFor(names) ? this.#begin(swapSeats(fixture), saved) : refuse(FULL);
    if (!begun.ok) for (const name of names) this.memberNamed(name)?.tell(begun.reason);
    room.answerRematch(begun.ok ? begun.value : undefined);
  }

  #finish(room: Room, conclusion: Conclusion): void {
    (room.isSlow ? this.slow : this.#rooms).remove(room);
    for (const name of room.referee.names) this.memberNamed(name)?.dismiss(room);
    reportResult(room, conclusion, this.#presence, this.#options.log);
    this.director.noteResult(room, conclusion.game);
    this.#announce();
  }

  #showNewNames(): void {
    // A game that is over may still be on somebody's screen.
    const shown = new Set([...this.rooms, ...this.slow.rooms, ...this.members.flatMap(({inRooms}) => inRooms)]);
    for (const room of shown) room.referee.showNewNames();
    for (const member of this.members) member.showNewName();
    this.#announce();
  }

  #announce(): void {
    this.#membersFreeFirst = undefined;
    if (this.#stopGathering || this.#isClosed) return;
    const gatherMs = clamp(this.members.length * GATHER_MS.perMember, GATHER_MS.least, GATHER_MS.most);
    this.#stopGathering = clock.after(gatherMs, () => {
      this.#stopGathering = undefined;
      this.changed();
    });
  }
}
