import type {Pair, Seat} from '../games/rules.ts';
import type {FinishedGame, GameEnding, HistoryFilter, Paging} from './league.ts';
import {cachedKey} from './players/names.ts';
import {playerNamed} from './players/players.ts';
import {ALL_TIME} from './standings/seasons.ts';
import {damaged} from './storage/connection.ts';
import type {Database} from './storage/database.ts';
import {parseJson} from './storage/json.ts';

const GAMES_A_READ = 100;

/** A game as the `games` table has it, without its players. */
export interface GameRow {
  readonly id: string;
  readonly game: string;
  readonly winner: Seat | null;
  readonly ending: GameEnding;
  readonly rated: number;
  readonly is_void: number;
  readonly ended_at: number;
  readonly tie_break: number;
  readonly feats: string;
  readonly careers?: string;
  readonly options: string;
  readonly moves: string;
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

export function findGameById(db: Database, id: string): FinishedGame | undefined {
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
  const found = search && `(SELECT id FROM players WHERE instr(name_key, ${bound(cachedKey(search))}))`;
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

export function countGames(db: Database, filter: HistoryFilter): number {
  const {game, player, search, season = ALL_TIME} = filter;
  const isEvery = game === undefined && player === undefined && !search && season === ALL_TIME;
  // SQLite counts a whole table without reading its rows.
  const [sql, ...parameters] = isEvery ? ['games'] : matching(db, filter);
  return db.value<number>(`SELECT count(*) FROM (${sql})`, ...parameters) ?? 0;
}

/** Each read starts from the last game yielded, so games that arrive meanwhile cause no repeat and no gap. */
export function* newestFirst(db: Database, filter: HistoryFilter, paging: Paging): Generator<FinishedGame> {
  const {skip = 0, limit = Number.POSITIVE_INFINITY} = paging;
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
