import {createHash} from 'node:crypto';
import * as z from 'zod/mini';
import {isBotName, nameKey, type Player, playerKey, sameName} from '../../core/players/players.ts';
import type {Random} from '../../core/random.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {clock, DAY_MS} from '../../core/time/clock.ts';
import {Watched} from '../../core/watched.ts';
import {otherSeat, SEATS} from '../../games/rules.ts';
import {describeGame} from '../../games/variants.ts';
import type {FinishedGame, League, SavedGame} from '../../league/league.ts';
import {checkDays, MOST_SLOW_GAMES, NOT_FOR_GUESTS} from '../../league/pace.ts';
import {describeResult} from '../../play/finished.ts';
import {newGame, newId, withDefaults, withKeptSides} from '../../play/new-game.ts';
import {describeTerms, sameRoom} from '../offer.ts';
import type {Presence} from '../presence.ts';
import type {Room} from '../room.ts';
import {Rooms} from '../rooms.ts';
import {RunningTime} from './running-time.ts';
import {type SlowOffer, SlowOffers} from './slow-offers.ts';

type Asked = Omit<SlowOffer, 'id' | 'madeAt'>;

const OFFER_LIFE_DAYS = 14;

/** The ids of a player's latest finished games by room, newest first. */
const resultsShape = z.array(z.object({room: z.string(), id: z.string()}));

/** A room's name may have a player's name in it, which an erase would then have to find. */
const digestOf = (room: string): string => createHash('sha256').update(nameKey(room)).digest('base64url');

const isSame = (one: Player | undefined, other: Player): boolean =>
  one !== undefined && playerKey(one) === playerKey(other);

/** Whether a new offer asks for just what a waiting one gives. In a private room the first in has set the terms. */
function answers(asked: Asked, waiting: SlowOffer): boolean {
  const wants = ({to}: Asked, player: Player): boolean => to === undefined || isSame(to, player);
  if (isSame(asked.from, waiting.from) || !wants(asked, waiting.from) || !wants(waiting, asked.from)) return false;
  if (asked.game !== waiting.game || !sameRoom(asked.room, waiting.room)) return false;
  return asked.room !== undefined || describeTerms(asked) === describeTerms(waiting);
}

/** The games that are played over days, and the offers of them. Neither needs anyone to be connected. */
export class SlowGames extends Watched {
  readonly runningTime: RunningTime;
  readonly #league: League;
  readonly #presence: Presence;
  readonly #open: (saved: SavedGame) => Room;
  readonly #random: Random;
  readonly #offers: SlowOffers;
  readonly #rooms: Rooms;
  readonly #byId = new Map<string, Room>();
  readonly #results;
  #stopLapsing?: () => void;

  constructor(league: League, presence: Presence, open: (saved: SavedGame) => Room, random: Random) {
    super();
    this.runningTime = new RunningTime(league);
    this.#league = league;
    this.#presence = presence;
    this.#open = open;
    this.#random = random;
    this.#offers = new SlowOffers(league, this.runningTime.now());
    this.#rooms = new Rooms(league.directory);
    this.#results = league.playerStore('slow-results', (stored) => resultsShape.safeParse(stored).data);
    this.#lapseOffers();
  }

  get rooms(): Room[] {
    return this.#rooms.all;
  }

  roomWithId(id: string): Room | undefined {
    return this.#byId.get(id);
  }

  offerWithId(id: string): SlowOffer | undefined {
    return this.#offers.all.find((offer) => offer.id === id);
  }

  /** The nearest deadline first. */
  roomsOf(name: string): Room[] {
    return this.#rooms.of(name).toSorted((one, other) => (one.moveBy ?? 0) - (other.moveBy ?? 0));
  }

  /** Those in which it is their move. */
  roomsAwaiting(name: string): Room[] {
    return this.roomsOf(name).filter((room) => room.referee.waitingFor.some((seat) => seat === room.seatOf(name)));
  }

  offersBy(player: Player): SlowOffer[] {
    return this.#offers.all.filter(({from}) => isSame(from, player));
  }

  challengesTo(player: Player): SlowOffer[] {
    return this.#offers.all.filter(({to}) => isSame(to, player));
  }

  /** Other people's offers to anyone. */
  openTo(player: Player): SlowOffer[] {
    return this.#offers.all.filter(({from, to, room}) => !to && room === undefined && !isSame(from, player));
  }

  /** Their last game in a private room, unless the room has a new game or offer in it. */
  lastResultIn(room: string, player: Player): FinishedGame | undefined {
    const inUse = [...this.rooms.map(({referee}) => referee.saved), ...this.#offers.all];
    if (player.kind !== 'person' || inUse.some((each) => sameRoom(each.room, room))) return undefined;
    const id = this.#results.get(player)?.find((result) => result.room === digestOf(room))?.id;
    return id === undefined ? undefined : this.#league.find(id);
  }

  /** Returns to their game or offer in that room, or takes up a matching offer, or makes one. Gives its id. */
  seek(terms: Asked): Result<string> {
    const {lookUp} = this.#league.directory;
    const {game, room, days} = terms;
    const [from, to] = [lookUp(terms.from), terms.to && lookUp(terms.to)];
    const asked = {...terms, from, to, chosen: withDefaults(game, terms.chosen)};
    const allowed = checkDays(days);
    if (!allowed.ok) return allowed;
    if (to && isBotName(to.name)) return refuse('A bot plays only live games.');
    if (from.kind !== 'person' || (to && to.kind !== 'person')) return refuse(NOT_FOR_GUESTS);
    if (isSame(to, from)) return refuse('Nobody plays against themselves.');

    const waiting = this.#offers.all.find((offer) => answers(asked, offer));
    if (waiting) return this.takeUp(from, waiting.id);
    const inUse = room === undefined ? undefined : this.#returnTo(room, asked);
    if (inUse) return inUse;
    const isRepeat = (offer: SlowOffer): boolean =>
      offer.room === room && offer.to?.name === to?.name && describeTerms(offer) === describeTerms(asked);
    const repeated = this.offersBy(from).find(isRepeat);
    if (repeated) return accept(repeated.id);

    const place = this.#checkPlaceFor(from);
    const added = place.ok ? this.#offers.add({...asked, id: newId(), madeAt: this.runningTime.now()}) : place;
    if (!added.ok) return added;
    this.#lapseOffers();
    if (to) this.#presence.find(to.name)?.tell(`${from.name} challenges you to ${describeTerms(asked)}.`);
    this.changed();
    return added;
  }

  takeUp(player: Player, id: string): Result<string> {
    const offer = this.offerWithId(id);
    if (!offer || isSame(offer.from, player)) return refuse('That offer has gone.');
    const place = this.#checkPlaceFor(player);
    if (!place.ok) return place;
    const {from, game, chosen, room, days} = offer;
    const players = offer.takesSecondSeat ? ([player, from] as const) : ([from, player] as const);
    this.#open({
      ...newGame(withKeptSides(this.#league, {game, chosen, players}), {venue: 'ssh-versus', room, days}, this.#random),
      id,
    });
    this.#offers.remove(id);
    this.#presence.find(from.name)?.tell(`${player.name} has taken up your offer of ${game.title}.`);
    this.changed();
    return accept(id);
  }

  withdraw(id: string): Result<unknown> {
    const removed = this.#offers.remove(id);
    this.changed();
    return removed;
  }

  decline({id, from, to, game}: SlowOffer): Result<unknown> {
    this.#presence.tell(from, `${to?.name} declined your challenge at ${game.title}.`);
    return this.withdraw(id);
  }

  /** Every offer that they have made or been made. */
  withdrawAllOf(name: string): void {
    for (const {id, from, to} of this.#offers.all) {
      if (sameName(from.name, name) || (to && sameName(to.name, name))) this.withdraw(id);
    }
  }

  add(room: Room): void {
    const {referee} = room;
    this.#rooms.add(room);
    this.#byId.set(referee.saved.id, room);
    this.runningTime.startStoring();
    let moves = referee.moves.length;
    referee.subscribe(() => {
      if (moves === referee.moves.length) return;
      moves = referee.moves.length;
      for (const seat of referee.waitingFor.filter((seat) => !room.isSeated(seat))) {
        const news = `Your move against ${referee.names[otherSeat(seat)]}, at ${describeGame(referee.fixture)}.`;
        this.#presence.find(referee.names[seat])?.tell(news);
      }
    });
  }

  /** For a game that has ended. */
  remove(room: Room): void {
    const {saved, names, game, conclusion} = room.referee;
    this.#rooms.remove(room);
    this.#byId.delete(saved.id);
    if (this.#byId.size + this.#offers.all.length === 0) this.runningTime.stopStoring();
    if (saved.room !== undefined) this.#keepResult(saved.players, {room: digestOf(saved.room), id: saved.id});
    for (const seat of SEATS.filter((seat) => !room.isSeated(seat))) {
      if (conclusion) this.#presence.find(names[seat])?.tell(`${game.title}: ${describeResult(conclusion.game)}`);
    }
  }

  close(): void {
    for (const room of this.rooms) room.close();
    this.runningTime.stopStoring();
    this.#stopLapsing?.();
  }

  #keepResult(players: readonly Player[], result: z.infer<typeof resultsShape>[number]): void {
    this.#league.write(() => {
      for (const player of players) {
        this.#results.put(player, [result, ...(this.#results.get(player) ?? [])].slice(0, MOST_SLOW_GAMES));
      }
    });
  }

  /** Withdraws the offers that nobody took, and sets a timer for the next. */
  #lapseOffers(): void {
    const msLeft = ({madeAt}: SlowOffer): number => madeAt + OFFER_LIFE_DAYS * DAY_MS - this.runningTime.now();
    for (const {id, from, game} of this.#offers.all.filter((offer) => msLeft(offer) <= 0)) {
      this.#presence.tell(
        from,
        `Nobody took your offer of ${game.title} in ${OFFER_LIFE_DAYS} days, so it has lapsed.`,
      );
      this.withdraw(id);
    }
    this.#stopLapsing?.();
    const waits = this.#offers.all.map(msLeft);
    if (waits.length === 0) return;
    this.runningTime.startStoring();
    this.#stopLapsing = clock.after(Math.min(DAY_MS, ...waits), () => this.#lapseOffers());
  }

  /** Undefined if the room is free. */
  #returnTo(name: string, {from, game}: Asked): Result<string> | undefined {
    const inUse = refuse(`The room ${name} is in use. Pick another name.`);
    const room = this.rooms.find(({referee}) => sameRoom(referee.saved.room, name));
    if (room) {
      if (room.seatOf(from.name) === undefined) return inUse;
      const {saved, game: played} = room.referee;
      return played === game ? accept(saved.id) : refuse(`Your game in the room ${name} is ${played.title}.`);
    }
    const offer = this.#offers.all.find(({room}) => sameRoom(room, name));
    if (!offer) return undefined;
    if (offer.game !== game) return refuse(`The room ${name} is waiting to play ${offer.game.title}.`);
    return isSame(offer.from, from) ? accept(offer.id) : inUse;
  }

  #checkPlaceFor(player: Player): Result<undefined> {
    if (player.kind !== 'person') return refuse(NOT_FOR_GUESTS);
    const games = this.#rooms.of(player.name).filter(({referee}) => referee.saved.tournament === undefined);
    return games.length + this.offersBy(player).length < MOST_SLOW_GAMES
      ? accept(undefined)
      : refuse(`You can have ${MOST_SLOW_GAMES} slow games and offers at once. Finish or withdraw one first.`);
  }
}
