import {mkdirSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import envPaths from 'env-paths';
import type {Player} from '../core/players/players.ts';
import type {Pair} from '../games/rules.ts';
import {recordGame} from './finished-games.ts';
import {type FinishedGame, leagueIn} from './league.ts';
import {finishErasing} from './moderation/erase.ts';
import {moderationOf} from './moderation/moderation.ts';
import {membershipOf} from './players/membership.ts';
import {passcodesIn} from './players/passcodes.ts';
import {renameSeason, startSeason} from './standings/seasons.ts';
import {type StandingsFile, standingsFileOf} from './standings/standings.ts';
import {rateAgainIfLevelsChanged} from './standings/tally.ts';
import {Database} from './storage/database.ts';
import {discard, explained, ifDiskAllows} from './storage/disk.ts';
import {writeQueueFor} from './storage/write-queue.ts';
import {backUp} from './transfer/backup.ts';
import {importGames} from './transfer/importer.ts';
import {makeReady, openFolder} from './upgrade/upgrade.ts';

/**
 * The league as the commands and the server have it. No session or screen can reach these calls. A call that stores
 * something blocks while another process writes, so a server makes the call inside `write`.
 */
export type ManagedLeague = Readonly<ReturnType<typeof openLeague>>;

/** `home`, or else the folder that the environment names, or else conf's usual place. */
export const dataFolder = (home: string | undefined): string =>
  resolve(home || process.env.TUCKSHOP_HOME || envPaths('tuckshop').config);

/** Nothing is created until something is stored. `onProgress` gets a line to show before a long upgrade. */
export function openLeague(home: string | undefined, {onProgress = (_line: string): void => {}} = {}) {
  const db = new Database(dataFolder(home));
  const standings = standingsFileOf(db);
  const writes = writeQueueFor(db);
  const seenNotices = new Set<string>();
  const newNotices: string[] = [];
  let tell = (notice: string): void => void newNotices.push(notice);
  db.on('open', () => makeReady(db, standings));
  db.on('progress', onProgress);
  db.on('notice', (notice) => {
    if (!seenNotices.has(notice)) tell(notice);
    seenNotices.add(notice);
  });
  if (explained('read', db.folder, () => openFolder(db))) repair(db, standings);

  return {
    ...leagueIn(db, writes, standings, newNotices),
    ...membershipOf(db),
    folder: db.folder,
    moderation: moderationOf(db, standings),
    passcodes: passcodesIn(db, writes),
    /** Like `games.submit`, but blocks until the result is on the disk. */
    record: (game: FinishedGame, players?: Pair<Player>) => recordGame(db, game, players),
    importGames: (games: Iterable<unknown>) => importGames(db, games),
    backUp: (target: string) => backUp(db, standings, target),
    startSeason: (name: string) => startSeason(db, name),
    renameSeason: (oldName: string, newName: string) => renameSeason(db, oldName, newName),
    /** `thoroughly` also reads the whole database for damage, however large the database is. */
    checkWritable({thoroughly = false} = {}): void {
      const probe = join(db.folder, `probe-${process.pid}`);
      explained('write to', db.folder, () => {
        mkdirSync(db.folder, {recursive: true});
        try {
          // Only a real write finds out that the disk is full.
          writeFileSync(probe, 'probe');
        } finally {
          discard(probe);
        }
      });
      if (thoroughly) db.transact(() => db.check());
      else if (db.exists) db.transactIfFree(() => {});
    },
    /** For a server: from now on, `log` gets each notice, and the reason for each write that fails. */
    logTroubleTo(log: (trouble: string) => void): void {
      tell = log;
      db.removeAllListeners('writeFailure').on('writeFailure', log);
    },
    /** Finishes every write that is waiting. The league opens again if it is used afterwards. */
    async close(): Promise<void> {
      await writes.finish();
      standings.saveIfDue();
      db.close();
    },
  };
}

/** Finishes an erase that was killed, and makes the standings again if they are out of date or damaged. */
function repair(db: Database, standings: StandingsFile): void {
  const isErasing = db.value('SELECT is_erasing FROM league');
  // If the database is busy, the erase is probably still under way.
  ifDiskAllows(() => isErasing && db.transactIfFree(() => {}) && finishErasing(db, standings));
  ifDiskAllows(() => rateAgainIfLevelsChanged(db));
  standings.repair();
}
