import {checkName, sameName} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {Database} from '../storage/database.ts';
import {NEW_REVISION} from '../storage/schema.ts';
import {rateAll} from './tally.ts';

/** The games that ended from `from` up to but not at `to`, in milliseconds. Either can be infinite. */
export interface Season {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

export const MOST_SEASONS = 100;
export const ALL_TIME: Season = {name: 'all', from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY};

/** `recordGame` may date a result up to this much later, so that it follows a game that another window just stored. */
export const RACE_MS = 60_000;

export const hasEnded = ({to}: Season): boolean => Number.isFinite(to);

/** Oldest first, beginning with the time before the first season. Until a season is started, this is just ALL_TIME. */
function everySeason(db: Database): Season[] {
  const starts = db.all<{name: string | null; starts_at: number}>('SELECT * FROM seasons ORDER BY number');
  if (starts.length < 2) return [ALL_TIME];
  return starts.map(({name, starts_at}, at) => {
    const next = starts[at + 1];
    return {name: name ?? `Before ${next?.name}`, from: starts_at, to: next?.starts_at ?? ALL_TIME.to};
  });
}

export const currentSeason = (db: Database): Season => everySeason(db).at(-1) ?? ALL_TIME;

export function seasonsOf(db: Database): Season[] {
  const [before = ALL_TIME, ...started] = everySeason(db);
  const hadGames = hasEnded(before) && db.value('SELECT 1 FROM games WHERE ended_at < ? LIMIT 1', before.to);
  return hadGames ? [before, ...started] : started;
}

export function findSeason(seasons: readonly Season[], name: string): Result<Season> {
  const found = [ALL_TIME, ...seasons].find((season) => sameName(season.name, name));
  if (found) return accept(found);
  const latest = seasons.slice(-5).map((season) => season.name);
  const advice = latest.length > 0 ? `Use all, or one such as ${latest.join(', ')}.` : 'None has been started.';
  return refuse(`There is no season called ${quote(name)}. ${advice}`);
}

export function checkSeasonName(typed: string): Result<string> {
  const name = checkName(typed);
  if (!name.ok) return refuse(name.reason.replace('A name', "A season's name"));
  return sameName(name.value, ALL_TIME.name) ? refuse('"all" means every season together. Pick another name.') : name;
}

function checkUnused(typed: string, others: readonly Season[]): Result<string> {
  const name = checkSeasonName(typed);
  const same = name.ok && others.find((season) => sameName(season.name, name.value));
  return same ? refuse(`There is already a season called ${same.name}.`) : name;
}

export const startSeason = (db: Database, typed: string): Result<Season> =>
  db.transact(() => {
    const seasons = everySeason(db);
    const name = checkUnused(typed, seasons);
    if (!name.ok) return name;
    if (seasons.length > MOST_SEASONS) return refuse(`A league can have ${MOST_SEASONS} seasons at most.`);
    const now = Date.now();
    const latest = db.value<number>('SELECT max(ended_at) FROM games WHERE ended_at < ?', now + RACE_MS) ?? 0;
    // The season starts after every result so far, and after the last season even if the clock has been put back.
    const from = Math.max(now, latest + 1, currentSeason(db).from);
    db.run('INSERT INTO seasons (name, starts_at) VALUES (?, ?)', name.value, from);
    db.run(`UPDATE league SET ratings_revision = ${NEW_REVISION}`);
    // An import may have brought games from a clock that was ahead.
    if (db.value('SELECT 1 FROM games WHERE ended_at >= ? LIMIT 1', from)) rateAll(db);
    return accept({name: name.value, from, to: ALL_TIME.to});
  });

/** Returns the old and the new name, as the league spells them. */
export function renameSeason(db: Database, oldName: string, newName: string): Result<[from: string, to: string]> {
  const found = findSeason(seasonsOf(db), oldName);
  if (!found.ok) return found;
  if (found.value === ALL_TIME) return refuse('"all" means every season together, and cannot be renamed.');
  return db.transact(() => {
    const seasons = everySeason(db);
    const at = seasons.findIndex((season) => season.name === found.value.name);
    const name = checkUnused(newName, seasons.toSpliced(at, 1));
    if (!name.ok) return name;
    if (name.value === found.value.name) return refuse(`${name.value} has that name already.`);
    db.run('UPDATE seasons SET name = ? WHERE number = ?', name.value, at + 1);
    return accept([found.value.name, name.value]);
  });
}
