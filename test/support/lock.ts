import {join} from 'node:path';
import {DatabaseSync} from '@photostructure/sqlite';
import {onTestFinished} from 'vitest';

/** Holds a league's write lock as another process would for a long import, until the function that it gives is called. */
export function holdLock(folder) {
  const other = new DatabaseSync(join(folder, 'league.db'), {timeout: 5000});
  other.exec('BEGIN IMMEDIATE');
  const release = () => other.isOpen && other.close();
  onTestFinished(release);
  return release;
}
