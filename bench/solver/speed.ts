import {join} from 'node:path';
import {type BenchOptions, heading, note, table} from '../report.ts';
import {type PositionSet, readSet} from './sets.ts';
import {ownCommand, type Timing, timeCommand} from './timing.ts';

const describe = ({cpuMs, wrong}: Timing): string => (wrong > 0 ? `${wrong} WRONG` : cpuMs.toPrecision(3));

function checked(timing: Timing): Timing {
  if (timing.wrong > 0) process.exitCode = 1;
  return timing;
}

function setsFor(data: string, full: boolean): PositionSet[] {
  const usual = [
    readSet(data, '7x7', 'end'),
    readSet(data, '7x7', 'middle'),
    readSet(data, '7x7', 'early', full ? undefined : 60),
    readSet(data, '7x6', 'end-easy'),
    readSet(data, '7x6', 'middle-easy'),
    readSet(data, '7x6', 'middle-medium'),
    readSet(data, '7x6', 'begin-easy'),
    readSet(data, '7x6', 'begin-medium', full ? undefined : 100),
  ];
  return full ? [...usual, readSet(data, '7x7', 'opening'), readSet(data, '7x6', 'begin-hard', 50)] : usual;
}

export function againstPeers(data: string, {full, peers, release}: BenchOptions): void {
  heading('Mean CPU ms a position: one thread, no book, every score checked');
  const released = release ? [ownCommand('--threads 1', join(release, 'dist/tuckshop.cjs'))] : [];
  const rows = setsFor(data, full).map((set) => {
    const own = checked(timeCommand(ownCommand('--threads 1'), set));
    const earlier = released.map((command) => timeCommand(command, set));
    const theirs = peers.map((peer) => timeCommand(peer, set));
    const fastest = Math.min(...theirs.filter(({wrong}) => wrong === 0).map(({cpuMs}) => cpuMs));
    const ratio = fastest > 0 && Number.isFinite(fastest) ? (own.cpuMs / fastest).toFixed(2) : '-';
    return [set.name, set.lines.length, ...[own, ...earlier, ...theirs].map(describe), ratio];
  });
  table([
    ['set', 'positions', 'tuckshop', ...released.map(() => 'the release'), ...peers, 'over the faster peer'],
    ...rows,
  ]);
  const columns = readSet(data, '7x7', 'columns');
  const {wrong} = checked(timeCommand(ownCommand('--threads 1 --columns'), columns));
  note(`--columns: ${columns.lines.length - wrong} of ${columns.lines.length} right.`);
}

export function twoThreads(data: string, {full}: BenchOptions): void {
  const set = readSet(data, '7x7', 'opening', full ? undefined : 20);
  heading(`Two threads over one: mean wall ms on ${set.lines.length} of ${set.name}`);
  const [one, two] = [1, 2].map((threads) => checked(timeCommand(ownCommand(`--threads ${threads}`), set)));
  if (!one || !two) return;
  table([
    ['one thread', 'two threads', 'times faster', 'CPU used, two over one', 'wrong'],
    [
      one.wallMs.toFixed(0),
      two.wallMs.toFixed(0),
      (one.wallMs / two.wallMs).toFixed(2),
      (two.cpuMs / one.cpuMs).toFixed(2),
      one.wrong + two.wrong,
    ],
  ]);
}
