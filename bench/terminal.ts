import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {assetPath} from '../source/core/assets.ts';
import type {BenchOptions} from './report.ts';
import {measurePlay} from './terminal/playing.ts';
import {measureStarts} from './terminal/starting.ts';
import {buildStock} from './terminal/stock.ts';

export async function run({full}: BenchOptions): Promise<void> {
  const app = assetPath('tuckshop.cjs');
  const stock = await buildStock();
  const home = mkdtempSync(join(tmpdir(), 'tuckshop-bench-'));
  try {
    await measureStarts(app, stock, home, full ? 45 : 9);
    await measurePlay(app, stock, home, full);
  } finally {
    rmSync(home, {recursive: true, force: true});
  }
}
