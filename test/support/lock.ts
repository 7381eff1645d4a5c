import {join} from 'node:path';
import {lock} from 'proper-lockfile';
import {onTestFinished} from 'vitest';

/** Holds a league's lock as another process would for a long merge, until the function that it gives is called. */
export async function holdLock(folder) {
  const options = {realpath: false, stale: 3000, update: 1000, retries: 5, onCompromised: () => {}};
  const release = await lock(join(folder, 'games.jsonl'), options);
  onTestFinished(() => release().catch(() => {}));
  return release;
}
