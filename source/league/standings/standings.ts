import {existsSync} from 'node:fs';
import {basename, join} from 'node:path';
import {clearTimeout, setTimeout} from 'node:timers';
import {isBotName, levelNamed} from '../../core/players/players.ts';
import {Failure} from '../../core/result.ts';
import {count, printable} from '../../core/text/text.ts';
import {compareNames} from '../players/names.ts';
import {confFile, STANDINGS_FILE} from '../storage/conf-file.ts';
import type {Database} from '../storage/database.ts';
import {keepCopy} from '../storage/disk.ts';
import {type Rating, ratingFrom} from './ratings.ts';
import {currentSeason, type Season} from './seasons.ts';
import {FORM_GAMES, lastGameNumber, OVERALL, type StandingRow} from './tally.ts';

export interface WinDrawLoss {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface Standing extends WinDrawLoss {
  readonly rank: number;
  readonly name: string;
  readonly played: number;
  readonly points: number;
  /** Absent in the overall table. */
  readonly rating?: Rating;
  /** The last five results as W, D and L, oldest first. */
  readonly form: string;
}

export interface TableView {
  /** The current season by default. */
  readonly season?: Season;
  /** Only a game's table has ratings. */
  readonly order?: 'points' | 'rating';
  /** The bots' table in place of the people's. A game with a bot in it changes only the bots' table. */
  readonly bots?: boolean;
  /** Leaves out the computer's levels, as the screens do. */
  readonly withoutComputer?: boolean;
}

const POINTS_FOR_WIN = 3;
const POINTS_FOR_DRAW = 1;

export const pointsFor = (won: number, drawn: number): number => won * POINTS_FOR_WIN + drawn * POINTS_FOR_DRAW;

type Unranked = Omit<Standing, 'rank'>;

/** Zero for two players who are level on points, games played and wins. */
export const comparePoints = (one: Unranked, other: Unranked): number =>
  other.points - one.points || one.played - other.played || other.won - one.won;

type NamedStanding = Omit<StandingRow, 'player' | 'season'> & {readonly name: string};

/** A row for each player and game, over one season or all. With no `game`, the rows of every table. */
export const rowsIn = (db: Database, {from, to}: Season, game?: string): NamedStanding[] =>
  // With max(), SQLite takes the plain columns from the row that has the maximum.
  db
    .all<NamedStanding & {latest: number}>(
      `SELECT name, game, sum(won) won, sum(drawn) drawn, sum(lost) lost,
         substr(group_concat(form, '' ORDER BY season), -${FORM_GAMES}) form,
         rating, deviation, volatility, rated_at, max(season) latest
       FROM standings JOIN players ON id = player
       WHERE season >= ? AND season < ? AND game = coalesce(?, game) GROUP BY player, game`,
      from,
      to,
      game,
    )
    .map(({latest: _, ...row}) => row);

/** Makes one table out of the rows. A past season's ratings are as they stood when it ended. */
export function rankedTable(rows: readonly NamedStanding[], game: string | undefined, view: TableView): Standing[] {
  const {season, order, bots = false, withoutComputer} = view;
  const time = season && Number.isFinite(season.to) ? season.to : Date.now();
  const ratingOf = ({rating}: Unranked): number => (order === 'rating' && rating ? rating.rating : 0);
  return rows
    .filter((row) => row.game === (game ?? OVERALL) && isBotName(row.name) === bots)
    .filter(({name}) => !(withoutComputer && levelNamed(name)))
    .map((row): Unranked => {
      const {name, won, drawn, lost, form} = row;
      const rating = game !== undefined && {rating: ratingFrom(row, time)};
      return {name, played: won + drawn + lost, won, drawn, lost, points: pointsFor(won, drawn), ...rating, form};
    })
    .sort(
      (one, other) =>
        ratingOf(other) - ratingOf(one) || comparePoints(one, other) || compareNames(one.name, other.name),
    )
    .map((standing, place) => ({...standing, rank: place + 1}));
}

const SAVE_MS = 1000;

interface Contents {
  /** The database's revision when these standings were read from it. */
  readonly revision: string;
  readonly games: number;
  readonly standings: readonly NamedStanding[];
}

export type StandingsFile = ReturnType<typeof standingsFileOf>;

/** conf's copy of this season's standings, from which the League Table is read. A stale copy is made again. */
export function standingsFileOf(db: Database) {
  const file = confFile<Contents>(join(db.folder, STANDINGS_FILE));
  let latest: Contents | undefined;
  let timer: NodeJS.Timeout | undefined;
  db.on('commit', saveSoon);

  function contents(): Contents {
    const [revision, stored] = [db.revision(), file.read()];
    if (typeof stored === 'object' && stored.revision === revision) return stored;
    if (latest?.revision === revision) return latest;
    latest = {revision, games: lastGameNumber(db), standings: rowsIn(db, currentSeason(db))};
    saveSoon();
    return latest;
  }

  function findFault(): string | undefined {
    const [stored, games] = [file.read(), lastGameNumber(db)];
    if (stored === 'damaged' || (stored === 'missing' && games > 0)) return printable(`${file.path} was ${stored}`);
    const lost = typeof stored === 'object' ? stored.games - games : 0;
    return lost > 0 ? `The league holds ${count(lost, 'game')} fewer than it did` : undefined;
  }

  /**
   * Keeps a copy of a damaged file, unless the caller is `replacing` it. The caller is in a transaction,
   * so that no name can be erased between the reading of the standings and the writing of the file.
   */
  function save({replacing = false} = {}): void {
    const fault = replacing ? undefined : findFault();
    const copy = fault && existsSync(file.path) && keepCopy(file.path);
    file.write(contents());
    const kept = copy ? ` The old file is kept as ${basename(copy)}.` : '';
    if (fault) db.emit('notice', `${fault}, so the standings were made again from league.db.${kept}`);
  }

  /** The file can always be made again, so a busy or full disk is no reason to stop. */
  function saveIfFree(): boolean {
    try {
      const stored = file.read();
      const isCurrent = typeof stored === 'object' && stored.revision === db.revision();
      return isCurrent || db.transactIfFree(save) !== undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return false;
    }
  }

  /** A server stores many results a second, so the file is written once for all of them. */
  function saveSoon(): void {
    timer ??= setTimeout(saveIfDue, SAVE_MS).unref();
  }

  function saveIfDue(): void {
    if (!timer) return;
    clearTimeout(timer);
    if (db.isWritable) saveIfFree();
    timer = undefined;
  }

  return {
    save,
    saveIfDue,
    rows: (): readonly NamedStanding[] => contents().standings,
    copyTo: (folder: string): void => confFile(join(folder, STANDINGS_FILE)).write(contents()),
    /** Makes the file again if it is damaged or missing, and tells the player. */
    repair(): void {
      const fault = findFault();
      if (fault && !saveIfFree()) db.emit('notice', `${fault}, so the standings were read from league.db.`);
    },
  };
}
