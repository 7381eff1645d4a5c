// The `games` table: how a finished game becomes a row, and how rows are read and added.

import {idOf, isBotName, nameKey, type Player} from '../core/players/players.ts';
import {Failure, type Result} from '../core/result.ts';
import {gameWithId} from '../games/catalogue.ts';
import {forEachSeat, type Pair, type Seat} from '../games/rules.ts';
import type {Feat} from '../games/stats.ts';
import {type CheckedGame, checkGame, type FinishedGame, winningSeatOf} from './check-game.ts';
import {addPlayer, holdName, playerNamed, playerWithId, setName} from './players/players.ts';
import {strengthOf} from './standings/profile.ts';
import {firstStrength, type Rating, type RatingChange, ratingFrom} from './standings/ratings.ts';
import {ALL_TIME, RACE_MS, type Season} from './standings/seasons.ts';
import {rateAll, rateLatest, type StoredFeat} from './standings/tally.ts';
import {damaged} from './storage/connection.ts';
import type {Database} from './storage/database.ts';
import {parseJson} from './storage/json.ts';
import {SAVED_GAMES_STORE} from './storage/saved-games.ts';
import type {WriteQueue} from './storage/write-queue.ts';

const GAMES_A_READ = 100;

export interface HistoryFilter {
  readonly game?: string;
  readonly player?: string;
  /** Leaves out the games that were forfeited before `player` had moved. */
  readonly tookPart?: boolean;
  /** Part of either player's name, as typed into a search. */
  readonly search?: string;
  readonly season?: Season;
}

/** The hash has 53 bits, to fit a number. Changing this function would reorder games, and so change ratings. */
function hashOfId(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ id.charCodeAt(at), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
    low = (low + high) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export type GameRow = Readonly<ReturnType<typeof rowFor>>;

export function rowFor({game: finished, final}: CheckedGame) {
  const {id, game, ending} = finished;
  const {feats, career} = gameWithId(game).stats;
  const stored = ({title, seat, merit, figure}: Feat): StoredFeat => [title, seat, merit, figure];
  return {
    id,
    game,
    winner: winningSeatOf(finished) ?? null,
    ending,
    rated: Number(finished.rated),
    is_void: Number(finished.void ?? false),
    ended_at: Date.parse(finished.endedAt),
    tie_break: hashOfId(id),
    feats: JSON.stringify(finished.rated ? feats(final).map(stored) : []),
    careers: career && finished.rated ? JSON.stringify(forEachSeat((seat) => career.totalsIn(final, seat))) : undefined,
    options: JSON.stringify(finished.options),
    moves: JSON.stringify(finished.moves),
  };
}

/** A player who was merged into another keeps their name in a game, unless their opponent has since taken it. */
const WITH_NAMES = `
  SELECT games.id, game, winner, ending, rated, is_void, ended_at, tie_break, options, moves,
    iif(one.merged_into IS NOT NULL AND one.name_key = other.name_key, one.id, one.name) first,
    iif(other.merged_into IS NOT NULL AND one.name_key = other.name_key, other.id, other.name) second
  FROM games JOIN players one ON one.id = games.first JOIN players other ON other.id = games.second`;

type NamedRow = GameRow & {readonly first: string; readonly second: string};

function gameFrom(db: Database, row: NamedRow): FinishedGame {
  const {id, game, winner, ending} = row;
  const players: Pair<string> = [row.first, row.second];
  const [options, moves] = [parseJson(row.options), parseJson(row.moves)];
  if (options === undefined || !Array.isArray(moves)) throw damaged(db.path);
  return {
    id,
    game,
    options,
    players,
    moves,
    winner: winner === null ? null : players[winner],
    ending,
    rated: Boolean(row.rated),
    endedAt: new Date(row.ended_at).toISOString(),
    ...(row.is_void ? {void: true} : {}),
  };
}

function findGameById(db: Database, id: string): FinishedGame | undefined {
  const row = db.get<NamedRow>(`${WITH_NAMES} WHERE games.id = ?`, id);
  return row && gameFrom(db, row);
}

/** A query for the games that pass a filter and ended before `last`. Only `tookPart` reads more than an index. */
function matching(db: Database, filter: HistoryFilter, last?: GameRow): [sql: string, ...(string | number)[]] {
  const {game, player, tookPart, search, season = ALL_TIME} = filter;
  const parameters: (string | number)[] = [];
  const bound = (value: string | number): string => `?${parameters.push(value)}`;
  const conditions = [
    `ended_at >= ${bound(season.from)}`,
    last
      ? `(ended_at, tie_break) < (${bound(last.ended_at)}, ${bound(last.tie_break)})`
      : `ended_at < ${bound(season.to)}`,
    ...(game === undefined ? [] : [`game = ${bound(game)}`]),
  ];
  const found = search && `(SELECT id FROM players WHERE instr(name_key, ${bound(nameKey(search))}))`;
  const where = (...more: (string | undefined)[]): string =>
    `SELECT number, ended_at, tie_break FROM games WHERE ${[...conditions, ...more].filter(Boolean).join(' AND ')}`;
  // A unary plus stops SQLite from using a column's index, so it uses the index by time and need not sort.
  if (player === undefined) return [where(found && `(+first IN ${found} OR +second IN ${found})`), ...parameters];
  const id = bound(playerNamed(db, player)?.id ?? '');
  const moved = (seat: Seat): string => `(ending != 'forfeited' OR json_array_length(moves) > ${seat})`;
  // A player's own games are searched by opponent.
  const inSeat = (seat: Seat, own: string, other: string): string =>
    where(`${own} = ${id}`, found && `+${other} IN ${found}`, tookPart ? moved(seat) : '');
  return [`${inSeat(0, 'first', 'second')} UNION ALL ${inSeat(1, 'second', 'first')}`, ...parameters];
}

/** Each read starts from the last game yielded, so games that arrive meanwhile cause no repeat and no gap. */
export function* newestFirst(
  db: Database,
  filter: HistoryFilter,
  {skip = 0, limit = Infinity} = {},
): Generator<FinishedGame> {
  const order = 'ORDER BY ended_at DESC, tie_break DESC';
  let last: NamedRow | undefined;
  for (let left = limit; left > 0; left -= GAMES_A_READ) {
    const [sql, ...parameters] = matching(db, filter, last);
    const rows: NamedRow[] = db.all(
      `${WITH_NAMES} WHERE number IN (SELECT number FROM (${sql} ${order} LIMIT ? OFFSET ?)) ${order}`,
      ...[...parameters, Math.min(left, GAMES_A_READ), last ? 0 : skip],
    );
    for (const row of rows) yield gameFrom(db, row);
    if (rows.length < GAMES_A_READ) return;
    last = rows.at(-1);
  }
}

/**
 * Finds or adds the player with a name in a game, and returns their id. A name is spelt as in its earliest rated game,
 * so that two leagues agree on the spelling whichever way they are merged.
 */
export function idForGame(db: Database, name: string, {rated, ended_at, tie_break}: GameRow): string {
  const known = playerNamed(db, name);
  const id = known?.id ?? addPlayer(db, name);
  const earlier =
    'SELECT 1 FROM games WHERE (first = ?1 OR second = ?1) AND rated AND (ended_at, tie_break) < (?2, ?3) LIMIT 1';
  if (rated && known && known.name !== name && !db.value(earlier, id, ended_at, tie_break)) setName(db, id, name);
  return id;
}

/** Adds a game that is not stored yet, without rating it, and removes its saved game. The two `ids` must differ. */
export function addGame(db: Database, row: GameRow, ids: Pair<string>): void {
  const {id, game, winner, ending, rated, is_void, ended_at, tie_break, feats, careers, options, moves} = row;
  db.run(
    'INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[id, game, ...ids, winner, ending, rated, is_void, ended_at, tie_break, feats, careers, options, moves],
  );
  if (rated) for (const player of ids) holdName(db, player);
  db.run('DELETE FROM items WHERE store = ? AND key = ?', SAVED_GAMES_STORE, id);
}

/** Like `addGame`, for players who may have been merged since. If the two are now one player, the game is practice. */
export function addGameBetween(db: Database, row: GameRow, ids: Pair<string>): void {
  const now = forEachSeat((seat) => playerWithId(db, ids[seat])?.id ?? ids[seat]);
  if (now[0] === now[1]) addGame(db, {...row, rated: 0}, ids);
  else addGame(db, row, now);
}

export interface Recorded {
  /** The game as the league now holds it. If another window finished the game first, this is that window's ending. */
  readonly game: FinishedGame;
  readonly alreadyHeld: boolean;
  /** Absent for practice, for a game with a bot, and for a game that was already stored. */
  readonly ratings?: Pair<RatingChange>;
}

export function recordGame(db: Database, finished: FinishedGame, players?: Pair<Player>): Recorded {
  const checked = checkGame(finished);
  if (!checked.ok) throw new Failure(`The league cannot take this game. ${checked.reason}`);
  const given = rowFor(checked.value);
  return db.transact(() => {
    const held = findGameById(db, finished.id);
    if (held) return {game: held, alreadyHeld: true};
    const latest = db.value<number>('SELECT max(ended_at) FROM games') ?? Number.NEGATIVE_INFINITY;
    // If a slightly later game was stored first, this game is dated after it, so that ratings already shown stay true.
    const lostRace = given.ended_at <= latest && latest - given.ended_at < RACE_MS;
    const row = lostRace ? {...given, ended_at: latest + 1} : given;
    const ids = forEachSeat((seat) => {
      const id = players && idOf(players[seat]);
      return id && playerWithId(db, id) ? id : idForGame(db, checked.value.game.players[seat], row);
    });
    const sides = forEachSeat((seat) => playerWithId(db, ids[seat]));
    const ratingOf = (seat: Seat): Rating => {
      const strength = strengthOf(db, sides[seat]?.id, row.game) ?? firstStrength(sides[seat]?.name ?? '', row.game);
      return ratingFrom(strength, row.ended_at);
    };
    const before = forEachSeat(ratingOf);
    addGameBetween(db, row, ids);
    if (row.rated) (row.ended_at > latest ? rateLatest : rateAll)(db);
    const game = findGameById(db, finished.id) ?? finished;
    const ratings = forEachSeat((seat) => ({before: before[seat], after: ratingOf(seat)}));
    return {game, alreadyHeld: false, ...(game.rated && !game.players.some(isBotName) && {ratings})};
  });
}

export const finishedGamesIn = (db: Database, writes: WriteQueue) => ({
  /**
   * Stores a result for `players`, whatever they are called by then, and removes the saved game. `done` is called once
   * the result is on the disk: before this returns, unless another process is writing.
   */
  submit: (game: FinishedGame, players: Pair<Player>, done: (result: Result<Recorded>) => void): void =>
    void writes.write(() => recordGame(db, game, players), done),
  /** Newest first. Games are read only as the caller iterates. */
  history: (filter: HistoryFilter = {}, paging?: {skip?: number; limit?: number}): Iterable<FinishedGame> =>
    newestFirst(db, filter, paging),
  find: (id: string): FinishedGame | undefined => findGameById(db, id),
  count(filter: HistoryFilter = {}): number {
    const {game, player, search, season = ALL_TIME} = filter;
    const isEvery = game === undefined && player === undefined && !search && season === ALL_TIME;
    // SQLite counts a whole table without reading its rows.
    const [sql, ...parameters] = isEvery ? ['games'] : matching(db, filter);
    return db.value<number>(`SELECT count(*) FROM (${sql})`, ...parameters) ?? 0;
  },
});
