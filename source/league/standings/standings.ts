import {existsSync} from 'node:fs';
import {basename, join} from 'node:path';
import {clearTimeout, setTimeout} from 'node:timers';
import {Failure} from '../../core/failure.ts';
import {isBotName} from '../../core/players/players.ts';
import {count, printable} from '../../core/text/text.ts';
import type {Season, Standing, TableView} from '../league.ts';
import {compareNames} from '../players/names.ts';
import {ConfFile, STANDINGS_FILE} from '../storage/conf-file.ts';
import type {Database} from '../storage/database.ts';
import {keepCopy} from '../storage/disk.ts';
import {ratingFrom} from './ratings.ts';
import {currentSeason} from './seasons.ts';
import {FORM_GAMES, lastGameNumber, OVERALL, type StandingRow, strengthIn} from './tally.ts';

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
  const {season, order, bots = false} = view;
  const time = season && Number.isFinite(season.to) ? season.to : Date.now();
  const ratingOf = ({rating}: Unranked): number => (order === 'rating' && rating ? rating.rating : 0);
  return rows
    .filter((row) => row.game === (game ?? OVERALL) && isBotName(row.name) === bots)
    .map((row): Unranked => {
      const {name, won, drawn, lost, form} = row;
      const rating = game !== undefined && {rating: ratingFrom(strengthIn(row), time)};
      return {name, played: won + drawn + lost, won, drawn, lost, points: pointsFor(won, drawn), ...rating, form};
    })
    .sort(
      (one, other) =>
        ratingOf(other) - ratingOf(one) || comparePoints(one, other) || compareNames(one.name, other.name),
    )
    .map((standing, place) => ({...standing, rank: place + 1}));
}

export const seasonTable = (db: Database, game: string | undefined, view: TableView & {season: Season}): Standing[] =>
  rankedTable(rowsIn(db, view.season, game ?? OVERALL), game, view);

const SAVE_MS = 1000;

interface Contents {
  /** The database's revision when these standings were read from it. */
  readonly revision: string;
  readonly games: number;
  readonly standings: readonly NamedStanding[];
}

/** conf's copy of this season's standings, from which the League Table is read. A stale copy is made again. */
export class StandingsFile {
  readonly #db: Database;
  readonly #file: ConfFile<Contents>;
  #latest?: Contents;
  #timer?: NodeJS.Timeout;

  constructor(db: Database) {
    this.#db = db;
    this.#file = new ConfFile(join(db.folder, STANDINGS_FILE));
    db.on('commit', () => this.#saveSoon());
  }

  table(game: string | undefined, view: TableView): Standing[] {
    const current = currentSeason(this.#db);
    const {season = current} = view;
    const isCurrent = season.from === current.from && season.to === current.to;
    return isCurrent
      ? rankedTable(this.#contents().standings, game, view)
      : seasonTable(this.#db, game, {...view, season});
  }

  /** Makes the file again if it is damaged or missing, and tells the player. */
  repair(): void {
    const fault = this.#fault();
    if (fault && !this.#saveIfFree()) this.#db.emit('notice', `${fault}, so the standings were read from league.db.`);
  }

  /**
   * Keeps a copy of a damaged file, unless the caller is `replacing` it. The caller is in a transaction,
   * so that no name can be erased between the reading of the standings and the writing of the file.
   */
  save({replacing = false} = {}): void {
    const [fault, {path}] = [replacing ? undefined : this.#fault(), this.#file];
    const copy = fault && existsSync(path) && keepCopy(path);
    this.#file.write(this.#contents());
    const kept = copy ? ` The old file is kept as ${basename(copy)}.` : '';
    if (fault) this.#db.emit('notice', `${fault}, so the standings were made again from league.db.${kept}`);
  }

  copyTo(folder: string): void {
    new ConfFile(join(folder, STANDINGS_FILE)).write(this.#contents());
  }

  /** A server stores many results a second, so the file is written once for all of them. */
  #saveSoon(): void {
    this.#timer ??= setTimeout(() => this.saveIfDue(), SAVE_MS).unref();
  }

  saveIfDue(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    if (this.#db.isWritable) this.#saveIfFree();
    this.#timer = undefined;
  }

  #contents(): Contents {
    const [db, revision] = [this.#db, this.#db.revision()];
    const known = [this.#file.read(), this.#latest].find(
      (each) => typeof each === 'object' && each.revision === revision,
    );
    if (typeof known === 'object') return known;
    this.#latest = {revision, games: lastGameNumber(db), standings: rowsIn(db, currentSeason(db))};
    this.#saveSoon();
    return this.#latest;
  }

  #fault(): string | undefined {
    const [stored, games] = [this.#file.read(), lastGameNumber(this.#db)];
    if (stored === 'damaged' || (stored === 'missing' && games > 0))
      return printable(`${this.#file.path} was ${stored}`);
    const lost = typeof stored === 'object' ? stored.games - games : 0;
    return lost > 0 ? `The league holds ${count(lost, 'game')} fewer than it did` : undefined;
  }

  /** The file can always be made again, so a busy or full disk is no reason to stop. */
  #saveIfFree(): boolean {
    try {
      const stored = this.#file.read();
      const isCurrent = typeof stored === 'object' && stored.revision === this.#db.revision();
      return isCurrent || this.#db.transactIfFree(() => this.save()) !== undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return false;
    }
  }
}
