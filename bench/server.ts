import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {heapGrowth} from './server/churn.ts';
import {Crowd} from './server/crowd.ts';
import {type Host, withHost} from './server/host.ts';
import {besideNeighbours, besideWatchers} from './server/neighbours.ts';
import {soak} from './server/soak.ts';

const MB = 1e6;
const WARM_UP_SECONDS = 5;
/** Long enough to include a full garbage collection, which decides the p99 of a large crowd. */
const TIMED_SECONDS = 40;
/** Past this the server is swamped, and a larger crowd would only take longer to say so. */
const HOPELESS_MS = 500;

async function measureCrowds(host: Host, sizes: readonly number[], seconds: number): Promise<(string | number)[][]> {
  const crowd = new Crowd(host, host.origin() !== '');
  const rows: (string | number)[][] = [];
  for (const size of sizes) {
    await crowd.growTo(size);
    await crowd.play(WARM_UP_SECONDS);
    const before = {...(await host.usage('cpu')), ...crowd.counts};
    const times = await crowd.play(seconds);
    const after = {...(await host.usage('cpu')), ...crowd.counts};
    const frames = ((after.frames - before.frames) / times.length).toFixed(1);
    const cpuMs = ((after.cpuMs - before.cpuMs) / times.length).toFixed(2);
    const heldUp = `${((after.heldUpMs - before.heldUpMs) / (seconds * 10)).toFixed(0)}%`;
    const resident = (after.resident / MB).toFixed(0);
    const ms = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
    rows.push([size, times.length, ...ms, cpuMs, frames, heldUp, resident]);
    if (percentile(times, 0.5) > HOPELESS_MS) break;
  }
  crowd.leave();
  return rows;
}

export async function run({full, players}: BenchOptions): Promise<void> {
  heading('Players at once');
  note('Pairs at Connect 4 in 80x24 windows, a key a second each. Times are from a key to the frame that shows it.');
  note('"Held up" is the share of the time that the server spent waiting for a core.\n');
  const sizes = players ?? (full ? [200, 300, 400, 500, 600, 800, 1000] : [200]);
  const columns = ['keys', 'median ms', 'p99 ms', 'worst ms', 'CPU ms a key', 'frames a key', 'held up', 'resident MB'];
  const measure = (host: Host): Promise<(string | number)[][]> => measureCrowds(host, sizes, TIMED_SECONDS);
  table([['over SSH', ...columns], ...(await withHost([], measure))]);
  table([['half in browsers', ...columns], ...(await withHost(['--web', '0'], measure))]);
  if (players) return;

  heading('Watchers');
  table(await besideWatchers());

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
