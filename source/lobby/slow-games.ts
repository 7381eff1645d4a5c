import {createHash} from 'node:crypto';
import * as z from 'zod/mini';
import {isBotName, nameKey, type Player, samePlayer} from '../core/players/players.ts';
import {accept, type Refusal, type Result, refuse} from '../core/result.ts';
import {clock, DAY_MS, HOUR_MS} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {describeGame} from '../games/catalogue.ts';
import {otherSeat, SEATS} from '../games/rules.ts';
import type {FinishedGame, KeyValueStore, LeagueWithStores, PlayerStore} from '../league/league.ts';
import {checkDays, MOST_SLOW_GAMES, NOT_FOR_GUESTS} from '../league/pace.ts';
import {newGame, newId, withDefaults, withKeptSides} from '../play/new-game.ts';
import type {LobbyAccess} from './lobby-access.ts';
import {describeTerms, matches, sameRoom} from './offer.ts';
import type {Room} from './room.ts';
import {type SlowOffer, SlowOffers} from './slow-offers.ts';

type Asked = Omit<SlowOffer, 'id' | 'madeAt'>;

const OFFER_LIFE_DAYS = 14;

/** The ids of a player's latest finished games in private rooms, newest first. */
const resultsShape = z.array(z.object({room: z.string(), id: z.string()}));

/** A room's name is stored as a digest, because it may contain the name of a player who is later erased. */
const digestOf = (room: string): string => createHash('sha256').update(nameKey(room)).digest('base64url');

/** The games that are played over days, and the offers of such games. Nobody needs to be connected for either. */
export class SlowGames extends Watched {
  /** The milliseconds for which servers have run on this folder. Deadlines use it, so downtime costs nobody a game. */
  readonly runningTime: () => number;
  readonly #league: LeagueWithStores;
  readonly #lobby: LobbyAccess;
  readonly #offers: SlowOffers;
  readonly #results: PlayerStore<z.infer<typeof resultsShape>>;
  readonly #timeStore: KeyValueStore<number>;
  #timer?: NodeJS.Timeout;

  constructor(league: LeagueWithStores, lobby: LobbyAccess) {
    super();
    this.#league = league;
    this.#lobby = lobby;
    this.#timeStore = league.keyValueStore('running-time', (stored) => z.number().safeParse(stored).data);
    // After a kill the stored time is up to an hour old, but a later move proves that the server ran until that move.
    const ran = league.savedGames
      .all()
      .reduce((ms, {moveBegan = 0}) => Math.max(ms, moveBegan), this.#timeStore.get('ms') ?? 0);
    const offset = ran - clock.now();
    this.runningTime = () => Math.floor(clock.now() + offset);
    this.#offers = new SlowOffers(league, this.runningTime());
    this.#results = league.playerStore('slow-results', (stored) => resultsShape.safeParse(stored).data);
    this.#tick();
  }

  get rooms(): Room[] {
    return [...this.#lobby.allRooms.all].filter(({isSlow}) => isSlow);
  }

  roomWithId(id: string): Room | undefined {
    return this.rooms.find(({referee}) => referee.saved.id === id);
  }

  offerWithId(id: string): SlowOffer | undefined {
    return this.#offers.all.find((offer) => offer.id === id);
  }

  /** The player's unfinished slow games, the nearest deadline first. */
  roomsOf(player: Player): Room[] {
    const rooms = this.#lobby.allRooms.of(player).filter(({isSlow}) => isSlow);
    return rooms.sort((one, other) => (one.moveBy ?? 0) - (other.moveBy ?? 0));
  }

  roomsAwaiting(player: Player): Room[] {
    return this.roomsOf(player).filter((room) => room.referee.waitingFor.some((seat) => seat === room.seatOf(player)));
  }

  offersBy(player: Player): SlowOffer[] {
    return this.#offers.all.filter(({from}) => samePlayer(from, player));
  }

  challengesTo(player: Player): SlowOffer[] {
    return this.#offers.all.filter(({to}) => to && samePlayer(to, player));
  }

  /** Other people's offers that anyone may take up. */
  openTo(player: Player): SlowOffer[] {
    return this.#offers.all.filter(({from, to, room}) => !to && room === undefined && !samePlayer(from, player));
  }

  /** The player's last game in a private room, unless the room has a new game or offer in it. */
  lastResultIn(room: string, player: Player): FinishedGame | undefined {
    const inUse = [...this.rooms.map(({referee}) => referee.saved), ...this.#offers.all];
    if (player.kind !== 'person' || inUse.some((each) => sameRoom(each.room, room))) return undefined;
    const id = this.#results.get(player)?.find((result) => result.room === digestOf(room))?.id;
    return id === undefined ? undefined : this.#league.games.find(id);
  }

  /** Takes up a matching offer, or finds the player's own game or offer again, or makes a new offer. Returns the id. */
  seek(terms: Asked): Result<string> {
    const {lookUp} = this.#league.directory;
    const {game, room, days} = terms;
    const [from, to] = [lookUp(terms.from), terms.to && lookUp(terms.to)];
    const asked = {...terms, from, to, chosen: withDefaults(game, terms.chosen)};
    const allowed = checkDays(days);
    if (!allowed.ok) return allowed;
    if (to && isBotName(to.name)) return refuse('A bot plays only live games.');
    if (from.kind !== 'person' || (to && to.kind !== 'person')) return refuse(NOT_FOR_GUESTS);
    if (to && samePlayer(to, from)) return refuse('Nobody plays against themselves.');
    if (to && this.#lobby.presence.isBarred(to)) return refuse(`${to.name} cannot play here now.`);

    const waiting = this.#offers.all.find((offer) => matches(asked, offer, samePlayer));
    if (waiting) return this.takeUp(from, waiting.id);
    const inRoom = room === undefined ? undefined : this.#findInRoom(room, asked);
    if (inRoom) return inRoom;
    const repeated = this.offersBy(from).find(
      (offer) => offer.room === room && offer.to?.name === to?.name && describeTerms(offer) === describeTerms(asked),
    );
    if (repeated) return accept(repeated.id);

    const added = this.#whyNoMore(from) ?? this.#offers.add({...asked, id: newId(), madeAt: this.runningTime()});
    if (!added.ok) return added;
    if (to) this.#lobby.presence.find(to)?.tell(`${from.name} challenges you to ${describeTerms(asked)}.`);
    this.changed();
    return added;
  }

  takeUp(player: Player, id: string): Result<string> {
    const offer = this.offerWithId(id);
    if (!offer || samePlayer(offer.from, player)) return refuse('That offer has gone.');
    const refusal = this.#whyNoMore(player);
    if (refusal) return refusal;
    const {from, game, chosen, room, days} = offer;
    const players = offer.takesSecondSeat ? ([player, from] as const) : ([from, player] as const);
    const fixture = withKeptSides(this.#league, {game, chosen, players});
    this.#lobby.open({...newGame(fixture, {venue: 'ssh-versus', room, days}, this.#lobby.options.random), id});
    this.#lobby.presence.find(from)?.tell(`${player.name} has taken up your offer of ${game.title}.`);
    this.withdraw(id);
    return accept(id);
  }

  /** `news` is for the player who made the offer. */
  withdraw(id: string, news?: string): Result<unknown> {
    const offer = this.offerWithId(id);
    if (offer && news) this.#lobby.presence.tell(offer.from, news);
    const removed = this.#offers.remove(id);
    this.changed();
    return removed;
  }

  announceMoves(room: Room): void {
    const {referee} = room;
    let moves = referee.moves.length;
    referee.subscribe(() => {
      if (moves === referee.moves.length) return;
      moves = referee.moves.length;
      for (const seat of referee.waitingFor.filter((seat) => !room.isSeated(seat))) {
        const news = `Your move against ${referee.names[otherSeat(seat)]}, at ${describeGame(referee.fixture)}.`;
        this.#lobby.presence.find(referee.players[seat])?.tell(news);
      }
    });
  }

  noteResult(room: Room, outcome: string): void {
    const {saved, players, game} = room.referee;
    for (const seat of SEATS.filter((seat) => !room.isSeated(seat))) {
      this.#lobby.presence.find(players[seat])?.tell(`${game.title}: ${outcome}`);
    }
    if (saved.room === undefined) return;
    const result = {room: digestOf(saved.room), id: saved.id};
    this.#league.write(() => {
      for (const player of saved.players) {
        this.#results.put(player, [result, ...(this.#results.get(player) ?? [])].slice(0, MOST_SLOW_GAMES));
      }
    });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#storeRunningTime();
  }

  /** A failed write does no harm: after a restart, players only get back more time than they lost. */
  #storeRunningTime(): void {
    const hasDeadlines = this.rooms.length + this.#offers.all.length > 0;
    if (hasDeadlines) void this.#league.write(() => this.#timeStore.put('ms', this.runningTime()));
  }

  /** Stores the running time, and withdraws the offers that are too old. It runs hourly, and whenever one is due to lapse. */
  #tick(): void {
    this.#storeRunningTime();
    const msLeft = ({madeAt}: SlowOffer): number => madeAt + OFFER_LIFE_DAYS * DAY_MS - this.runningTime();
    for (const {id, game} of this.#offers.all.filter((offer) => msLeft(offer) <= 0)) {
      this.withdraw(id, `Nobody took your offer of ${game.title} in ${OFFER_LIFE_DAYS} days, so it has lapsed.`);
    }
    this.#timer = setTimeout(() => this.#tick(), Math.min(HOUR_MS, ...this.#offers.all.map(msLeft))).unref();
  }

  /** The id of the asker's own game or offer in a private room, or a refusal. Undefined if the room is free. */
  #findInRoom(name: string, {from, game}: Asked): Result<string> | undefined {
    const inUse = refuse(`The room ${name} is in use. Pick another name.`);
    const room = this.rooms.find(({referee}) => sameRoom(referee.saved.room, name));
    if (room) {
      if (room.seatOf(from) === undefined) return inUse;
      const {saved, game: played} = room.referee;
      return played === game ? accept(saved.id) : refuse(`Your game in the room ${name} is ${played.title}.`);
    }
    const offer = this.#offers.all.find(({room}) => sameRoom(room, name));
    if (!offer) return undefined;
    if (offer.game !== game) return refuse(`The room ${name} is waiting to play ${offer.game.title}.`);
    return samePlayer(offer.from, from) ? accept(offer.id) : inUse;
  }

  /** A refusal if the player may not have another slow game or offer. Tournament games do not count. */
  #whyNoMore(player: Player): Refusal | undefined {
    if (player.kind !== 'person') return refuse(NOT_FOR_GUESTS);
    const games = this.roomsOf(player).filter(({referee}) => referee.saved.tournament === undefined);
    if (games.length + this.offersBy(player).length < MOST_SLOW_GAMES) return undefined;
    return refuse(`You can have ${MOST_SLOW_GAMES} slow games and offers at once. Finish or withdraw one first.`);
  }
}
