import {levelNamed} from '../../core/players/players.ts';
import {Failure} from '../../core/result.ts';
import {games} from '../../games/catalogue.ts';
import {readTime} from '../check-game.ts';
import {checkStoredName} from '../players/names.ts';
import {mention} from '../players/players.ts';
import type {Database} from '../storage/database.ts';
import {hasEnded, type Season, seasonsOf} from './seasons.ts';
import {comparePoints, pointsFor, rankedTable, rowsIn} from './standings.ts';

/** A tournament's honour is awarded as its last game ends. */
const AWARDED_WITHIN_MS = 10_000;

export interface Honour {
  /** The tournament's id, so that its honour can only be awarded once. */
  readonly id: string;
  readonly title: string;
  /** Absent for the top of a season's overall table. */
  readonly game?: string;
  readonly winner: string;
  readonly entrants: number;
  readonly wonAt: string;
  /** The ids of the games that the winner had to win, and of the games that made up a tournament's table. */
  readonly decidedBy?: readonly string[];
  readonly tableGames?: readonly string[];
}

interface HonourRow extends Omit<Honour, 'wonAt' | 'decidedBy' | 'tableGames'> {
  readonly name: string;
  readonly won_at: string;
  readonly decided_by: string | null;
  readonly table_games: string | null;
}

/** Format 1 did not list an honour's games, so the winner's last win before the award is taken as the deciding game. */
const IS_LAST_WIN_VOID = `
  SELECT is_void FROM games
  WHERE ended_at BETWEEN ?1 - ${AWARDED_WITHIN_MS} AND ?1 AND game = ?2 AND iif(winner, second, first) = ?3
    AND winner IS NOT NULL ORDER BY ended_at DESC LIMIT 1`;

/** Each player's points from a list of games, with the void games and without them. */
const POINTS_BEFORE_AND_AFTER = `
  SELECT player, total(points) before, total(points * NOT is_void) after FROM (
    SELECT iif(seat, second, first) player, is_void, ifnull((winner = seat) * ${pointsFor(1, 0)}, ${pointsFor(0, 1)}) points
    FROM games, (SELECT 0 seat UNION SELECT 1) WHERE id IN (SELECT value FROM json_each(?)))
  GROUP BY player`;

/** `honour.winner` must be a player's id, not a name. An honour that is already stored is left unchanged. */
export function addHonour(db: Database, honour: Honour): void {
  const {id, title, game, winner, entrants, wonAt, decidedBy, tableGames} = honour;
  const values = [id, title, game, winner, entrants, wonAt, JSON.stringify(decidedBy), JSON.stringify(tableGames)];
  db.run('INSERT INTO honours VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING', ...values);
}

/** Make each change inside the `write` that stores its tournament. Outside one, a change can block. */
export const honoursIn = (db: Database) => ({
  /** The latest first. Includes the leaders of past seasons, and leaves out any honour that a void game decided. */
  all(): Honour[] {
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
  },
  award(honour: Honour): void {
    if (!readTime(honour.wonAt) || !checkStoredName(honour.winner).ok)
      throw new Failure('The league cannot take this honour: its winner or its date is not valid.');
    db.transact(() => addHonour(db, {...honour, winner: mention(db, honour.winner)}));
  },
  retitle: (id: string, title: string) =>
    void db.transact(() => db.run('UPDATE honours SET title = ? WHERE id = ?', title, id)),
  remove: (id: string) => void db.transact(() => db.run('DELETE FROM honours WHERE id = ?', id)),
});

/** An honour for the best-placed person in each of a season's tables. People who are level at the top share it. */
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

/** An honour is lost if a game that its winner had to win is void, or if a rival catches up without the void games. */
function stillStands(db: Database, honour: HonourRow): boolean {
  const anyVoid = 'SELECT 1 FROM games WHERE is_void AND id IN (SELECT value FROM json_each(?))';
  const isDeciderVoid = honour.decided_by
    ? db.value(anyVoid, honour.decided_by)
    : db.value(IS_LAST_WIN_VOID, Date.parse(honour.won_at), honour.game, honour.winner);
  const scores = db.all<{player: string; before: number; after: number}>(POINTS_BEFORE_AND_AFTER, honour.table_games);
  const winner = scores.find(({player}) => player === honour.winner) ?? {before: 0, after: 0};
  const keepsLead = scores.every(
    ({before, after}) => Math.sign(winner.after - after) >= Math.sign(winner.before - before),
  );
  return !isDeciderVoid && keepsLead;
}
