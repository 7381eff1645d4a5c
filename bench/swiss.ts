import {range} from '../source/core/lists.ts';
import {seededRandom} from '../source/core/random.ts';
import {MOST_ENTRANTS} from '../source/tournament/tournament.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {besideNewRounds} from './swiss/on-server.ts';
import {allowedRounds, newAudit, RESULTS, simulate} from './swiss/simulate.ts';

const FIELDS = [range(3, 8), range(9, 16), range(17, MOST_ENTRANTS - 1), [MOST_ENTRANTS]];

function measure(sizes: readonly number[], seeds: number, hasChurn: boolean): (string | number)[] {
  const audit = newAudit();
  let events = 0;
  for (const size of sizes) {
    for (const rounds of allowedRounds(size)) {
      for (const seed of range(1, seeds)) {
        // The two fixed kinds of result have one seed each.
        const random = seededRandom(size, rounds, seed);
        const results = Object.values(RESULTS);
        const decide = results[Math.min(seed, results.length) - 1]?.(random) ?? (() => null);
        simulate({size, rounds, decide, churn: hasChurn ? random : undefined}, audit);
        events++;
      }
    }
  }
  for (const fault of audit.faults) note(`FAULT: ${fault}`);
  if (audit.faults.length > 0) process.exitCode = 1;
  const {rounds, faults, forcedRepeats, forcedSeats, drawMs} = audit;
  const players = [...new Set([sizes[0], sizes.at(-1)])].join(' to ');
  const times = [0.5, 0.99, 1].map((share) => percentile(drawMs, share).toFixed(1));
  return [players, hasChurn ? 'yes' : 'no', events, rounds, faults.length, forcedRepeats, forcedSeats, ...times];
}

export async function run({full}: BenchOptions): Promise<void> {
  heading('The Swiss, for every number of players and of rounds');
  table([
    [
      'players',
      'leavers and late entries',
      'events',
      'rounds',
      'faults',
      'forced repeats',
      'forced seats',
      'median ms',
      'p99',
      'most',
    ],
    ...FIELDS.flatMap((sizes) => [false, true].map((hasChurn) => measure(sizes, full ? 12 : 3, hasChurn))),
  ]);
  table(await besideNewRounds());
}
