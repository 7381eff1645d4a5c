import * as z from 'zod/mini';
import {type Player, playerKey} from '../core/players/players.ts';
import {accept, type Result, refuse, tryTo} from '../core/result.ts';
import {findGame, gameWithId} from '../games/catalogue.ts';
import type {KeyValueStore, LeagueWithStores} from '../league/league.ts';
import {checkDays} from '../league/pace.ts';
import type {Offer} from './offer.ts';

/** A slow game that is waiting for its second player. The game will have the offer's id. */
export interface SlowOffer extends Offer<Player> {
  readonly id: string;
  readonly days: number;
  /** By the server's running time, so that an offer does not lapse while the server is down. */
  readonly madeAt: number;
  /** Whoever offers takes the first seat, except in a rematch where they had it last time. */
  readonly takesSecondSeat?: boolean;
}

/** Players are stored by id alone, so a rename or an erase has nothing to change here. */
const storedShape = z.object({
  id: z.string(),
  game: z.string().check(z.refine((id) => findGame(id) !== undefined)),
  chosen: z.record(z.string(), z.string()),
  from: z.string(),
  to: z.optional(z.string()),
  room: z.optional(z.string()),
  days: z.number().check(z.refine((days) => checkDays(days).ok)),
  madeAt: z.optional(z.number()),
  takesSecondSeat: z.optional(z.boolean()),
});

type Stored = z.infer<typeof storedShape>;

export class SlowOffers {
  readonly #league: LeagueWithStores;
  readonly #store: KeyValueStore<Stored>;
  readonly #byId = new Map<string, Stored & Pick<SlowOffer, 'madeAt'>>();
  #cached?: {readonly version: string; readonly offers: readonly SlowOffer[]};

  constructor(league: LeagueWithStores, runningTime: number) {
    this.#league = league;
    this.#store = league.keyValueStore('slow-offers', (stored) => storedShape.safeParse(stored).data);
    for (const stored of this.#store.all()) {
      const {id, madeAt = runningTime} = stored;
      this.#byId.set(id, {...stored, madeAt});
      // The server can be killed between storing a game and removing its offer.
      if (league.savedGames.find(id) ?? league.games.find(id)) this.remove(id);
      // Earlier releases did not store when an offer was made.
      else if (stored.madeAt === undefined) league.write(() => this.#store.put(id, {...stored, madeAt}));
    }
  }

  /** The oldest first, under their players' present names. Cached, since every lobby screen asks. */
  get all(): readonly SlowOffer[] {
    const {version, lookUp} = this.#league.directory;
    if (this.#cached?.version === version) return this.#cached.offers;
    const withId = (id: string): Player => lookUp({kind: 'person', id, name: id});
    const offers = [...this.#byId.values()].map(({game, from, to, ...terms}) => ({
      ...terms,
      game: gameWithId(game),
      from: withId(from),
      to: to === undefined ? undefined : withId(to),
    }));
    this.#cached = {version, offers};
    return offers;
  }

  add({game, from, to, ...terms}: SlowOffer): Result<string> {
    const stored = {...terms, game: game.id, from: playerKey(from), to: to && playerKey(to)};
    const kept = tryTo(() => this.#store.put(stored.id, stored));
    if (!kept.ok) return refuse(`The offer could not be kept. ${kept.reason}`);
    this.#byId.set(stored.id, stored);
    this.#cached = undefined;
    return accept(stored.id);
  }

  remove(id: string): Result<string> {
    this.#byId.delete(id);
    this.#cached = undefined;
    const removed = tryTo(() => this.#store.remove(id));
    return removed.ok ? accept(id) : refuse(`The offer will come back when the server restarts. ${removed.reason}`);
  }
}
