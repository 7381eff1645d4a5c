import {Failure} from '../../core/failure.ts';
import {levelNamed} from '../../core/players/players.ts';
import {readTime} from '../../core/time/read-time.ts';
import {games} from '../../games/catalogue.ts';
import {SEATS, type Seat} from '../../games/rules.ts';
import type {Honour, Season} from '../league.ts';
import {checkStoredName} from '../players/names.ts';
import {mention} from '../players/players.ts';
import type {Database} from '../storage/database.ts';
import {hasEnded, seasonsOf} from './seasons.ts';
import {comparePoints, pointsFor, rankedTable, rowsIn} from './standings.ts';
import {resultLetter} from './tally.ts';

/** A tournament's honour is awarded as its last game ends. */
const AWARDED_WITHIN_MS = 10_000;

interface HonourRow extends Omit<Honour, 'wonAt' | 'decidedBy' | 'tableGames'> {
  readonly name: string;
  readonly won_at: string;
  readonly decided_by: string | null;
  readonly table_games: string | null;
}

interface GameRow {
  readonly first: string;
  readonly second: string;
  readonly winner: Seat | null;
  readonly is_void: number;
}

/** `winner` is an id. An honour that is held already stays as it is. */
export function addHonour(db: Database, honour: Honour): void {
  const {id, title, game, winner, entrants, wonAt, decidedBy, tableGames} = honour;
  const values = [id, title, game, winner, entrants, wonAt, JSON.stringify(decidedBy), JSON.stringify(tableGames)];
  db.run('INSERT INTO honours VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING', ...values);
}

export function award(db: Database, honour: Honour): void {
  if (!readTime(honour.wonAt) || !checkStoredName(honour.winner).ok)
    throw new Failure('The league cannot take this honour: its winner or its date is not valid.');
  db.transact(() => addHonour(db, {...honour, winner: mention(db, honour.winner)}));
}

/** The latest first. A season's are worked out from its tables, so they follow a void by themselves. */
export function honoursOf(db: Database): Honour[] {
  const hasVoids = db.value('SELECT 1 FROM games WHERE is_void LIMIT 1');
  const awarded = db
    .all<HonourRow>(
      'SELECT honours.*, name FROM honours JOIN players ON players.id = winner ORDER BY honours.rowid DESC',
    )
    .filter((honour) => !hasVoids || stillStands(db, honour))
    .map(({id, title, game, name, entrants, won_at}) => ({id, title, game, winner: name, entrants, wonAt: won_at}));
  const seasonal = seasonsOf(db)
    .filter(hasEnded)
    .reverse()
    .flatMap((season) => leadersOf(db, season));
  if (seasonal.length === 0) return awarded;
  return [...seasonal, ...awarded].sort((one, other) => Date.parse(other.wonAt) - Date.parse(one.wonAt));
}

/** The best-placed person in each table, or all who are level there. */
function leadersOf(db: Database, season: Season): Honour[] {
  const rows = rowsIn(db, season);
  return [undefined, ...games].flatMap((game) => {
    const table = rankedTable(rows, game?.id, {season});
    const people = table.filter(({name, points}) => points > 0 && !levelNamed(name));
    const [top] = people;
    return people
      .filter((standing) => top && comparePoints(top, standing) === 0)
      .map(({name, rank}) => ({
        id: `season ${season.name} ${game?.id ?? 'overall'} ${rank}`,
        title: `${season.name}: ${game?.title ?? 'overall'}`,
        ...(game && {game: game.id}),
        winner: name,
        entrants: table.length,
        wonAt: new Date(season.to).toISOString(),
      }));
  });
}

function stillStands(db: Database, honour: HonourRow): boolean {
  const listed = (ids: string | null): GameRow[] =>
    db.all('SELECT first, second, winner, is_void FROM games WHERE id IN (SELECT value FROM json_each(?))', ids);
  const deciding = honour.decided_by ? listed(honour.decided_by) : lastWin(db, honour);
  if (deciding.some(({is_void}) => is_void)) return false;
  const played = listed(honour.table_games);
  const [before, after] = [pointsIn(played), pointsIn(played.filter(({is_void}) => !is_void))];
  const lead = (points: Map<string, number>, rival: string): number =>
    Math.sign((points.get(honour.winner) ?? 0) - (points.get(rival) ?? 0));
  return [...before.keys()].every((rival) => lead(after, rival) >= lead(before, rival));
}

function pointsIn(played: readonly GameRow[]): Map<string, number> {
  const points = new Map<string, number>();
  for (const {first, second, winner} of played) {
    for (const seat of SEATS) {
      const [player, result] = [seat === 0 ? first : second, resultLetter(winner, seat)];
      points.set(player, (points.get(player) ?? 0) + pointsFor(Number(result === 'W'), Number(result === 'D')));
    }
  }
  return points;
}

/** Version 1.0 did not list an honour's games, but one that its winner had only just won must have been its last. */
const lastWin = (db: Database, {won_at, winner, game}: HonourRow): GameRow[] =>
  db.all(
    `SELECT first, second, winner, is_void FROM games
     WHERE ended_at BETWEEN ?1 - ${AWARDED_WITHIN_MS} AND ?1 AND game = ?2 AND iif(winner, second, first) = ?3
       AND winner IS NOT NULL ORDER BY ended_at DESC LIMIT 1`,
    ...[Date.parse(won_at), game, winner],
  );
