import * as z from 'zod/mini';
import {reasonFor} from '../../core/failure.ts';
import {type Player, playerKey} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {findGame, gameWithId} from '../../games/catalogue.ts';
import type {Variant} from '../../games/variants.ts';
import type {Directory, KeyValueStore, League} from '../../league/league.ts';
import {checkDays} from '../../league/pace.ts';

/** A slow game that is waiting for its second player. The game takes its id. */
export interface SlowOffer extends Variant {
  readonly id: string;
  readonly from: Player;
  readonly to?: Player;
  readonly room?: string;
  readonly days: number;
  /** In the server's running time, so that an offer does not lapse while the server is down. */
  readonly madeAt: number;
  /** Whoever offers takes the first seat, except in a rematch where they had it last time. */
  readonly takesSecondSeat?: boolean;
}

/** Players are held by id alone, so a rename or an erase has nothing to change here. */
const schema = z.object({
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

type Stored = z.infer<typeof schema>;

/** The slow offers, kept on disk. */
export class SlowOffers {
  readonly #directory: Directory;
  readonly #store: KeyValueStore<Stored>;
  readonly #stored: Map<string, Stored & Pick<SlowOffer, 'madeAt'>>;
  #known?: {readonly namesVersion: string; readonly offers: readonly SlowOffer[]};

  constructor(league: League, runningTime: number) {
    this.#directory = league.directory;
    this.#store = league.keyValueStore('slow-offers', (stored) => schema.safeParse(stored).data);
    this.#stored = new Map();
    for (const {madeAt, ...terms} of this.#store.all()) {
      // Earlier releases stored no date.
      const offer = {...terms, madeAt: madeAt ?? runningTime};
      if (madeAt === undefined) league.write(() => this.#store.put(offer.id, offer));
      this.#stored.set(offer.id, offer);
    }
    // A kill can come between storing a game and removing its offer.
    for (const id of this.#stored.keys()) if (league.savedGame(id) ?? league.find(id)) this.remove(id);
  }

  /** The oldest first, under their players' present names. */
  get all(): readonly SlowOffer[] {
    const {version, lookUp} = this.#directory;
    if (this.#known?.namesVersion === version) return this.#known.offers;
    const withId = (id: string): Player => lookUp({kind: 'person', id, name: id});
    const offers = [...this.#stored.values()].map(({game, from, to, ...terms}) => ({
      ...terms,
      game: gameWithId(game),
      from: withId(from),
      to: to === undefined ? undefined : withId(to),
    }));
    this.#known = {namesVersion: version, offers};
    return offers;
  }

  add({game, from, to, ...terms}: SlowOffer): Result<string> {
    const stored = {...terms, game: game.id, from: playerKey(from), to: to && playerKey(to)};
    try {
      this.#store.put(stored.id, stored);
    } catch (error) {
      return refuse(`The offer could not be kept. ${reasonFor(error)}`);
    }
    this.#stored.set(stored.id, stored);
    this.#known = undefined;
    return accept(stored.id);
  }

  /** If the disk refuses, it is still gone until the next start. */
  remove(id: string): Result<string> {
    this.#stored.delete(id);
    this.#known = undefined;
    try {
      this.#store.remove(id);
      return accept(id);
    } catch (error) {
      return refuse(`The offer will come back when the server restarts. ${reasonFor(error)}`);
    }
  }
}
