import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {heapGrowth} from './server/churn.ts';
import {Crowd} from './server/crowd.ts';
import {type Host, withHost} from './server/host.ts';
import {besideNeighbours} from './server/neighbours.ts';
import {soak} from './server/soak.ts';

const MB = 1e6;
const WARM_UP_SECONDS = 5;
/** Past this the server is swamped, and a larger crowd would only take longer to say so. */
const HOPELESS_MS = 2000;

async function measureCrowds(host: Host, sizes: readonly number[], seconds: number): Promise<(string | number)[][]> {
  const crowd = new Crowd(host);
  await crowd.growTo(2);
  await crowd.play(1);
  const empty = await host.usage('memory');
  const rows: (string | number)[][] = [];
  for (const size of sizes) {
    await crowd.growTo(size);
    await crowd.play(WARM_UP_SECONDS);
    const before = await host.usage('cpu');
    const times = await crowd.play(seconds);
    const after = await host.usage('cpu');
    const cpuMs = ((after.cpuMs - before.cpuMs) / times.length).toFixed(2);
    const heldUp = `${((after.heldUpMs - before.heldUpMs) / (seconds * 10)).toFixed(0)}%`;
    const full = await host.usage('memory');
    const each = (kind: 'resident' | 'heap'): string => ((full[kind] - empty[kind]) / (size - 2) / MB).toFixed(2);
    const ms = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
    rows.push([size, times.length, ...ms, cpuMs, heldUp, each('resident'), each('heap')]);
    if (percentile(times, 0.5) > HOPELESS_MS) break;
  }
  crowd.leave();
  return rows;
}

export async function run({full}: BenchOptions): Promise<void> {
  heading('Players at once');
  note('Pairs at Connect 4 in 80x24 windows, a key a second each. Times are from a key to the frame that shows it.');
  note('"Held up" is the share of the time that the server spent waiting for a core.\n');
  const sizes = full ? [200, 400, 600, 800, 1000] : [200];
  table([
    [
      'players',
      'keys',
      'median ms',
      'p99 ms',
      'worst ms',
      'CPU ms a key',
      'held up',
      'resident MB each',
      'heap MB each',
    ],
    ...(await withHost([], (host) => measureCrowds(host, sizes, full ? 30 : 20))),
  ]);

  if (full) {
    heading('Fair shares');
    table(await besideNeighbours());
  }

  heading('Connections that come and go');
  const connections = full ? 2000 : 400;
  const growth = await withHost([], (host) => heapGrowth(host, connections));
  table([
    ['connections', 'heap growth MB'],
    [connections, (growth / MB).toFixed(2)],
  ]);

  const seconds = full ? 600 : 20;
  heading(`Random disconnects for ${seconds} seconds`);
  table([['', 'count'], ...(await soak(seconds))]);
}
