import crypto from 'node:crypto';
import {accessSync, constants, mkdtempSync, rmSync, statfsSync} from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import os, {tmpdir} from 'node:os';
import {join} from 'node:path';
import fc from 'fast-check';
import {afterAll, vi} from 'vitest';
import {rememberingScrypt} from './hashes.ts';

/** Tests make thousands of databases, so a folder in memory is used where there is one with room. */
function fastestFolder() {
  const memory = '/dev/shm';
  try {
    accessSync(memory, constants.W_OK);
    const {bavail, bsize} = statfsSync(memory);
    return bavail * bsize > 2 ** 31 ? memory : tmpdir();
  } catch {
    return tmpdir();
  }
}

// Whatever a test forgets to redirect still lands here, and never in the user's own league.
const sandbox = mkdtempSync(join(fastestFolder(), 'tuckshop-test-'));
process.env.TUCKSHOP_HOME = join(sandbox, 'home');
process.env.TUCKSHOP_TEST_SANDBOX = sandbox;
afterAll(() => rmSync(sandbox, {recursive: true, force: true, maxRetries: 3}));

// Every Node that a test starts would read these certificates first, and none needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

// Beside a running server, a long command lowers its process's priority. That would slow every test after it.
os.setPriority = () => {};
// Each core has a test worker already, so a second solver thread would only repeat the work of the first.
os.availableParallelism = () => 1;
crypto.scrypt = rememberingScrypt;
syncBuiltinESMExports();

fc.configureGlobal({seed: 20_260_131});

// Files share their modules, so one that is still loading when a file ends would be broken for every file after it.
afterAll(async () => {
  vi.useRealTimers();
  await vi.dynamicImportSettled();
});
