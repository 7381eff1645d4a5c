import {appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import * as z from 'zod/mini';
import {once} from '../../core/once.ts';
import {isHuman} from '../../core/players.ts';
import {printable, quote} from '../../core/text.ts';
import {findGame} from '../../games/catalogue.ts';
import {replay} from '../../games/rules.ts';
import {GAME_ID} from '../check-game.ts';
import type {SavedGame} from '../league.ts';
import {paceShape} from '../pace.ts';
import {playerShape} from '../players/stored-player.ts';
import {
  codeOf,
  discard,
  explained,
  ifDiskAllows,
  isRunning,
  keepCopy,
  namesIn,
  realPathOf,
  replaceFile,
  sizeOf,
  stampOf,
} from './disk.ts';
import {Flusher} from './flusher.ts';
import {FORMAT, parseJson, refuseNewerFormat} from './format.ts';
import type {Notify} from './store.ts';

/** A saved game can hold a secret pick. */
const OWNER_ONLY = {file: 0o600, folder: 0o700};

const shape = once(() => {
  const seat = z.literal([0, 1]);
  const player = playerShape();
  return z.object({
    id: z.string().check(z.regex(GAME_ID)),
    game: z.string(),
    options: z.unknown(),
    players: z.tuple([player, player]),
    turns: z.array(z.tuple([seat, z.number()])),
    seed: z.number(),
    assisted: z.boolean(),
    venue: z.enum(['local', 'ssh-solo', 'ssh-versus']),
    room: z.optional(z.string()),
    tournament: z.optional(z.string()),
    ...paceShape(),
    moveBegan: z.optional(z.number()),
    conceded: z.optional(z.object({seat, ending: z.enum(['resigned', 'forfeited'])})),
    savedAt: z.iso.datetime({offset: true}),
  });
});

/** Past this a game's file starts afresh. */
const LONGEST_FILE = 64_000;

/**
 * Unfinished games, a file each, so that saving a move needs no lock. Each save adds the whole game as a new line, and
 * the last whole line counts. That survives a kill or a full disk, and is far quicker than replacing the file.
 */
export class SavedGames {
  readonly #folder: string;
  readonly #notify: Notify;
  readonly #flusher = new Flusher();
  /** By path. A server lists hundreds of games, and need not read again those that it has seen. */
  #seen = new Map<string, {stamp: string; game: SavedGame | undefined}>();

  constructor(home: string, notify: Notify) {
    this.#folder = join(home, 'saved');
    this.#notify = notify;
  }

  save(game: SavedGame): void {
    const path = this.#pathOf(game.id);
    // The newline comes first, to part this line from one that was torn.
    const line = `\n${JSON.stringify({format: FORMAT, ...game})}`;
    explained('write to', this.#folder, () => {
      const size = sizeOf(path);
      const isNew = size === 0 || size > LONGEST_FILE;
      if (isNew) this.#startFile(realPathOf(path), line);
      else appendFileSync(path, line, {mode: OWNER_ONLY.file});
      this.#seen.set(path, {stamp: stampOf(path), game});
      if (game.players.every(isHuman)) this.#flusher.add(isNew ? [path, this.#folder] : [path]);
    });
  }

  /** As it was last saved, by any process. */
  find(id: string): SavedGame | undefined {
    return explained('read', this.#folder, () => this.#look(this.#pathOf(id)).game);
  }

  remove(id: string): void {
    const path = this.#pathOf(id);
    this.#seen.delete(path);
    explained('write to', this.#folder, () => rmSync(path, {force: true}));
  }

  /** For a game that is in the log. If its file cannot be removed, it is ignored from now on anyway. */
  forget(id: string): void {
    this.#seen.delete(this.#pathOf(id));
    discard(this.#pathOf(id));
  }

  /** The latest saved first. Someone who may not read them has none. */
  all(): SavedGame[] {
    const names = namesIn(this.#folder);
    for (const name of names) {
      const writer = /\.draft-(\d+)$/.exec(name)?.[1];
      if (writer && !isRunning(Number(writer))) discard(join(this.#folder, name));
    }
    const paths = names.filter((name) => name.endsWith('.jsonl')).map((name) => join(this.#folder, name));
    this.#seen = explained('read', this.#folder, () => new Map(paths.map((path) => [path, this.#look(path)])));
    return [...this.#seen.values()]
      .flatMap(({game}) => game ?? [])
      .sort((one, other) => Date.parse(other.savedAt) - Date.parse(one.savedAt));
  }

  #startFile(path: string, line: string): void {
    const draft = `${path}.draft-${process.pid}`;
    mkdirSync(dirname(this.#folder), {recursive: true});
    mkdirSync(this.#folder, {recursive: true, mode: OWNER_ONLY.folder});
    try {
      writeFileSync(draft, line, {mode: OWNER_ONLY.file});
      replaceFile(draft, path);
    } catch (error) {
      discard(draft);
      throw error;
    }
  }

  #look(path: string): {stamp: string; game: SavedGame | undefined} {
    const stamp = stampOf(path);
    const seen = this.#seen.get(path);
    return seen?.stamp === stamp ? seen : {stamp, game: this.#read(path)};
  }

  #read(path: string): SavedGame | undefined {
    let lines: string[];
    try {
      lines = readFileSync(path, 'utf8').split('\n');
    } catch (error) {
      // Another window has just finished it, or it belongs to another user.
      if (['ENOENT', 'EACCES'].includes(codeOf(error) ?? '')) return undefined;
      throw error;
    }
    for (const line of lines.reverse()) {
      const stored = parseJson(line);
      refuseNewerFormat(stored, path);
      const game = shape().safeParse(stored).data;
      // A game that this version lacks is left for the version that has it.
      if (game && !findGame(game.game)) return undefined;
      if (game && basename(path) === `${game.id}.jsonl` && followsRules(game)) return game;
    }
    let kept = path;
    ifDiskAllows(() => {
      kept = keepCopy(path);
      rmSync(path);
    });
    this.#notify(printable(`A saved game is damaged and cannot be continued. It is kept as ${kept}.`));
    return undefined;
  }

  #pathOf(id: string): string {
    if (!GAME_ID.test(id)) throw new RangeError(`${quote(id)} cannot be a game's id.`);
    return join(this.#folder, `${id}.jsonl`);
  }
}

function followsRules({game, options, turns}: SavedGame): boolean {
  const rules = findGame(game)?.rules;
  const checked = rules?.checkOptions(options);
  return rules !== undefined && checked?.ok === true && replay(rules, checked.value, turns).ok;
}
