import {sameName} from '../../core/players/players.ts';
import {Failure} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {DAY_MS} from '../../core/time/clock.ts';
import {forEachSeat, type Pair, SEATS} from '../../games/rules.ts';
import {checkGame} from '../check-game.ts';
import {addGame, type GameRow, idForGame, rowFor} from '../finished-games.ts';
import {rateAll} from '../standings/tally.ts';
import type {Database} from '../storage/database.ts';
import {isObject} from '../storage/json.ts';

export interface ImportReport {
  readonly added: number;
  readonly alreadyHeld: number;
  /** The ids under which this league already has a different game. */
  readonly clashes: readonly string[];
  /** The ids under which the file itself has two different games. The first game is taken. */
  readonly clashesInFile: readonly string[];
  readonly newPlayers: number;
  /** How many games that the league held are now void, because the file marks them so. */
  readonly voided?: number;
}

const COMPARED = ['game', 'options', 'moves', 'ending', 'winner', 'ended_at'] as const;

type Incoming = GameRow & {readonly players: Pair<string>};

/** Either league may have renamed its players, so names are not compared. */
const isSameGame = (one: GameRow, other: GameRow): boolean => COMPARED.every((field) => one[field] === other[field]);

const heldGame = (db: Database, id: string): GameRow | undefined => db.get('SELECT * FROM games WHERE id = ?', id);

const countPlayers = (db: Database): number => db.value<number>('SELECT count(*) FROM players WHERE holds_name') ?? 0;

const labelOf = (stored: unknown): string =>
  isObject(stored) && typeof stored.id === 'string' ? ` (id ${quote(stored.id)})` : '';

/** Checks every game first, which is the slow part and keeps nobody waiting. One transaction then adds them all. */
export function importGames(db: Database, given: Iterable<unknown>): ImportReport {
  const incoming = new Map<string, Incoming>();
  const clashesInFile: string[] = [];
  // A day allows for a clock in the wrong time zone. A game dated further ahead would sort after newer results.
  const latest = Date.now() + DAY_MS;
  let read = 0;
  for (const stored of given) {
    read++;
    const checked = checkGame(stored);
    if (!checked.ok) throw new Failure(`Game ${read}${labelOf(stored)}: ${checked.reason}`);
    const {id, players, endedAt} = checked.value.game;
    const [game, earlier] = [{...rowFor(checked.value), players}, incoming.get(id)];
    if (game.ended_at > latest && !earlier && !heldGame(db, id)) {
      throw new Failure(`Game ${read}${labelOf(stored)}: It ends in the future, at ${endedAt}.`);
    }
    const isRepeat =
      earlier && isSameGame(earlier, game) && SEATS.every((at) => sameName(earlier.players[at], players[at]));
    if (!earlier) incoming.set(id, game);
    else if (!isRepeat) clashesInFile.push(id);
    else if (game.is_void) incoming.set(id, {...earlier, is_void: 1});
  }
  const games = [...incoming.values()].sort(
    (one, other) => one.ended_at - other.ended_at || one.tie_break - other.tie_break,
  );
  const stored = db.transact(() => store(db, games));
  return {...stored, alreadyHeld: read - stored.added - clashesInFile.length, clashesInFile};
}

function store(db: Database, games: readonly Incoming[]): Omit<ImportReport, 'alreadyHeld' | 'clashesInFile'> {
  const playersBefore = countPlayers(db);
  const clashes: string[] = [];
  /** A cache of ids by name. The games are in order, so only a name's first rated game can change its spelling. */
  const ids = new Map<string, string>();
  let [added, voided] = [0, 0];
  for (const game of games) {
    const held = heldGame(db, game.id);
    if (!held) {
      const players = forEachSeat((seat) => ids.get(game.players[seat]) ?? idForGame(db, game.players[seat], game));
      if (game.rated) for (const seat of SEATS) ids.set(game.players[seat], players[seat]);
      addGame(db, game, players);
      added++;
    } else if (!isSameGame(held, game)) clashes.push(game.id);
    // Whichever way two leagues are merged, a game that is void in either is void.
    else if (game.is_void) voided += db.run('UPDATE games SET is_void = 1 WHERE id = ? AND NOT is_void', game.id);
  }
  if (added + voided > 0) rateAll(db);
  return {added, clashes, newPlayers: countPlayers(db) - playersBefore, ...(voided > 0 && {voided})};
}
