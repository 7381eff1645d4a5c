import {Failure} from '../../core/failure.ts';
import {sameName} from '../../core/players/players.ts';
import {quote} from '../../core/text/text.ts';
import {forEachSeat, type Pair, SEATS} from '../../games/rules.ts';
import {checkGame} from '../check-game.ts';
import type {GameRow} from '../history.ts';
import type {ImportReport} from '../management.ts';
import {addGame, idForGame, rowFor} from '../recording.ts';
import {rateAll} from '../standings/tally.ts';
import type {Database} from '../storage/database.ts';
import {isObject} from '../storage/format.ts';

/** Allows for a clock that is set to the wrong time zone. A later game would stay `last` until its day came. */
const FURTHEST_AHEAD_MS = 24 * 3_600_000;

const COMPARED = ['game', 'options', 'moves', 'ending', 'winner', 'ended_at'] as const;

type Incoming = GameRow & {readonly players: Pair<string>};

/** Either league may have renamed its players, so their names are left out. */
const isSameGame = (one: GameRow, other: GameRow): boolean => COMPARED.every((field) => one[field] === other[field]);

const heldGame = (db: Database, id: string): GameRow | undefined => db.get('SELECT * FROM games WHERE id = ?', id);

const countPlayers = (db: Database): number => db.value<number>('SELECT count(*) FROM players WHERE holds_name') ?? 0;

const labelOf = (stored: unknown): string =>
  isObject(stored) && typeof stored.id === 'string' ? ` (id ${quote(stored.id)})` : '';

/** Checks every game first, which is the slow part and keeps nobody waiting. One transaction then adds them all. */
export async function importGames(db: Database, batches: AsyncIterable<readonly unknown[]>): Promise<ImportReport> {
  const incoming = new Map<string, Incoming>();
  const clashesInFile: string[] = [];
  const latest = Date.now() + FURTHEST_AHEAD_MS;
  let read = 0;
  for await (const batch of batches) {
    for (const stored of batch) {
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
  /** By spelling. The games are in order, so only a name's first rated game can change how it is spelt. */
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
