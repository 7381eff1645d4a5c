import {mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import * as z from 'zod/mini';
import {LEVELS} from '../core/players.ts';
import {printable, quote} from '../core/text.ts';
import {findGame} from '../games/catalogue.ts';
import {checkStoredName, GAME_ID} from './check-game.ts';
import {codeOf, discard, explained, ifDiskAllows, isRunning, keepCopy} from './disk.ts';
import {FORMAT, parseJson, refuseNewerFormat} from './format.ts';
import type {WaitingGame} from './league.ts';
import {once} from './once.ts';
import type {Notify} from './store.ts';

/** A waiting game can hold a secret pick. */
const OWNER_ONLY = {file: 0o600, folder: 0o700};

const shape = once(() => {
  const seat = z.literal([0, 1]);
  const player = z.object({
    name: z.string().check(z.refine((name) => checkStoredName(name).ok)),
    level: z.optional(z.enum(LEVELS)),
    guest: z.optional(z.boolean()),
  });
  return z.object({
    id: z.string(),
    game: z.string(),
    options: z.unknown(),
    players: z.tuple([player, player]),
    turns: z.array(z.tuple([seat, z.number()])),
    seed: z.number(),
    assisted: z.boolean(),
    venue: z.enum(['local', 'remote', 'online']),
    room: z.optional(z.string()),
    tournament: z.optional(z.string()),
    conceded: z.optional(z.object({seat, ending: z.enum(['resigned', 'forfeited'])})),
    savedAt: z.iso.datetime({offset: true}),
  });
});

/** Unfinished games, a file each, so that saving a move needs no lock and waits for nobody. */
export class WaitingRoom {
  readonly #folder: string;
  readonly #notify: Notify;

  constructor(home: string, notify: Notify) {
    this.#folder = join(home, 'waiting');
    this.#notify = notify;
  }

  /** The rename is what makes it survive a kill: the file is always the last move or the one before. */
  save(game: WaitingGame): void {
    const path = this.#pathOf(game.id);
    const draft = `${path}.${process.pid}`;
    const write = (): void => writeFileSync(draft, JSON.stringify({format: FORMAT, ...game}), {mode: OWNER_ONLY.file});
    explained('write to', this.#folder, () => {
      try {
        if (!ifDiskAllows(write)) {
          mkdirSync(join(this.#folder, '..'), {recursive: true});
          mkdirSync(this.#folder, {recursive: true, mode: OWNER_ONLY.folder});
          write();
        }
        renameSync(draft, path);
      } catch (error) {
        discard(draft);
        throw error;
      }
    });
  }

  remove(id: string): void {
    explained('write to', this.#folder, () => rmSync(this.#pathOf(id), {force: true}));
  }

  /** For a game that is in the log. If its file cannot be removed, it is ignored from now on anyway. */
  forget(id: string): void {
    discard(this.#pathOf(id));
  }

  /** The latest saved first. Someone who may not read them has none. */
  all(): WaitingGame[] {
    let names: string[] = [];
    ifDiskAllows(() => (names = readdirSync(this.#folder)));
    for (const name of names) {
      const writer = /\.json\.(\d+)$/.exec(name)?.[1];
      if (writer && !isRunning(Number(writer))) discard(join(this.#folder, name));
    }
    return names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => explained('read', this.#folder, () => this.#read(join(this.#folder, name))) ?? [])
      .sort((one, other) => Date.parse(other.savedAt) - Date.parse(one.savedAt));
  }

  #read(path: string): WaitingGame | undefined {
    let stored: unknown;
    try {
      stored = parseJson(readFileSync(path, 'utf8'));
    } catch (error) {
      // Another window has just finished it, or it belongs to another user.
      if (['ENOENT', 'EACCES'].includes(codeOf(error) ?? '')) return undefined;
      throw error;
    }
    refuseNewerFormat(stored, path);
    const game = shape().safeParse(stored).data;
    // A game that this version lacks is left for the version that has it.
    if (game && !findGame(game.game)) return undefined;
    if (game && GAME_ID.test(game.id) && path === this.#pathOf(game.id) && followsRules(game)) return game;
    let kept = path;
    ifDiskAllows(() => {
      kept = keepCopy(path);
      rmSync(path);
    });
    this.#notify(printable(`A waiting game is damaged and cannot be continued. It is kept as ${basename(kept)}.`));
    return undefined;
  }

  #pathOf(id: string): string {
    if (!GAME_ID.test(id)) throw new RangeError(`${quote(id)} cannot be a game's id.`);
    return join(this.#folder, `${id}.json`);
  }
}

function followsRules({game, options, turns}: WaitingGame): boolean {
  const rules = findGame(game)?.rules;
  const checked = rules?.checkOptions(options);
  if (!rules || !checked?.ok) return false;
  let state = rules.start(checked.value);
  for (const [seat, move] of turns) {
    const next = rules.play(state, seat, move);
    if (!next.ok) return false;
    state = next.value;
  }
  return true;
}
