import * as z from 'zod/mini';
import {once} from '../../core/memoize.ts';
import {findGame} from '../../games/catalogue.ts';
import {replay} from '../../games/rules.ts';
import {GAME_ID} from '../check-game.ts';
import {paceShape} from '../pace.ts';
import type {Directory} from '../players/directory.ts';
import {playerShape} from '../players/names.ts';
import type {Database} from './database.ts';
import {parseJson} from './json.ts';
import {queuedTexts, tableBackend} from './key-value-stores.ts';
import type {WriteQueue} from './write-queue.ts';

export const SAVED_GAMES_STORE = 'saved-games';

const shape = once(() => {
  const seat = z.literal([0, 1]);
  const player = playerShape();
  return z.object({
    id: z.string().check(z.regex(GAME_ID)),
    game: z.string(),
    options: z.unknown(),
    players: z.readonly(z.tuple([player, player])),
    /** Every move in the order that it was made, a secret cricket pick included. */
    turns: z.readonly(z.array(z.readonly(z.tuple([seat, z.number()])))),
    seed: z.number(),
    /** A hint or an undo has been used. */
    assisted: z.boolean(),
    /** At this keyboard, by one SSH player against the computer, or between two SSH players. */
    venue: z.enum(['local', 'ssh-solo', 'ssh-versus']),
    /** The private room or the tournament that the game belongs to. */
    room: z.optional(z.string()),
    tournament: z.optional(z.string()),
    ...paceShape(),
    /** When a slow game's present move began, in milliseconds for which servers have run on this folder. */
    moveBegan: z.optional(z.number()),
    /** Present when the game has ended but its result could not be stored. */
    conceded: z.optional(z.object({seat, ending: z.enum(['resigned', 'forfeited'])})),
    savedAt: z.iso.datetime({offset: true}),
  });
});

/** A game that is not over. It keeps its id when it ends, so that it can only count once. */
export type SavedGame = Readonly<z.infer<ReturnType<typeof shape>>>;

/** Undefined if the game has the wrong shape or breaks the rules. */
export function checkSavedGame(stored: unknown): SavedGame | undefined {
  const game = shape().safeParse(stored).data;
  const rules = game && findGame(game.game)?.rules;
  const options = rules?.checkOptions(game?.options);
  return game && rules && options?.ok && replay(rules, options.value, game.turns).ok ? game : undefined;
}

export function savedGamesIn(db: Database, writes: WriteQueue, directory: Directory) {
  const texts = queuedTexts(writes, tableBackend(db, SAVED_GAMES_STORE));
  /** A cache by id. A server lists hundreds of games, and need not replay a game whose text it has already checked. */
  const checked = new Map<string, {readonly text: string; readonly game: SavedGame | undefined}>();

  function read(id: string, text: string | undefined): SavedGame | undefined {
    if (text === undefined) return undefined;
    const known = checked.get(id);
    if (known?.text === text) return known.game;
    const game = checkSavedGame(parseJson(text));
    checked.set(id, {text, game});
    if (game) return game;
    db.emit('notice', 'A saved game is damaged and cannot be continued. It is kept in league.db.');
    void writes.write(() => {
      tableBackend(db, 'damaged-games').set(id, text);
      texts.set(id, () => undefined);
    });
    return undefined;
  }

  const withPresentNames = (game: SavedGame): SavedGame => ({
    ...game,
    players: directory.lookUpPair(game.players),
    assisted: game.assisted || directory.areMerged(game.players),
  });

  return {
    /** The latest saved first. A game that has finished is never among them. */
    all(): SavedGame[] {
      const stored = texts.all();
      for (const id of checked.keys()) if (!stored.has(id)) checked.delete(id);
      return [...stored]
        .flatMap(([id, text]) => read(id, text) ?? [])
        .map(withPresentNames)
        .sort((one, other) => Date.parse(other.savedAt) - Date.parse(one.savedAt));
    },
    /** One game as any process last saved it. This is cheap enough to call before every move. */
    find: (id: string): SavedGame | undefined => read(id, texts.get(id)),
    save: (given: SavedGame): void =>
      texts.set(given.id, () => {
        // Meanwhile another process may have finished the game, or erased one of its names.
        if (db.value('SELECT 1 FROM games WHERE id = ?', given.id)) return undefined;
        const game = withPresentNames(given);
        const text = JSON.stringify(game);
        checked.set(game.id, {text, game});
        return text;
      }),
    remove: (id: string): void => texts.set(id, () => undefined),
  };
}
