// Finds who wins every position of a board, up to some number of counters. It can be stopped at any time, and carries
// on from its file. Once started it reads nothing from the checkout, so with --out elsewhere the work there can go on.

import {copyFileSync, existsSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {isSize} from '../../source/games/connect4/rules.ts';
import {MOST_COUNTERS} from '../../source/games/connect4/solver/book.ts';
import {Engine, loadSolver} from '../../source/games/connect4/solver/engine.ts';
import {endProgress, showProgress} from '../progress.ts';
import {outcomeOf, RESULTS_FILE, readResults, saveResults, windowsAfter, workBack} from './results.ts';
import {everyPosition} from './tree.ts';

const SAVE_EVERY_MS = 5000;

const {values, positionals} = parseArgs({
  allowPositionals: true,
  options: {out: {type: 'string', default: RESULTS_FILE}, 'table-mb': {type: 'string', default: '2048'}},
});
const [size, depth] = [positionals[0], Number(positionals[1])];
if (!isSize(size) || !Number.isInteger(depth) || depth < 1 || depth > MOST_COUNTERS) {
  console.error(`Give a board, 7x7 or 7x6, and a number of counters from 1 to ${MOST_COUNTERS}.`);
  process.exit(2);
}

if (!existsSync(values.out) && existsSync(RESULTS_FILE)) copyFileSync(RESULTS_FILE, values.out);
const results = readResults(values.out);
const engine = new Engine(await loadSolver({threads: 1, tableMegabytes: Number(values['table-mb'])}));
const levels = everyPosition(size, depth);
const windowFor = windowsAfter(results, levels[depth - 1] ?? []);
const unknown = (levels[depth] ?? []).filter(({position}) => results.find(position) === undefined);

// Processor time, so that a pause does not spoil the estimate.
const minutesUsed = (): number => process.cpuUsage().user / 60e6;
const minutesBefore = minutesUsed();
let savedAt = Date.now();
for (const [index, {position}] of unknown.entries()) {
  results.add(position, outcomeOf(engine.narrow(position, windowFor(position)).lower));
  const minutesLeft = ((minutesUsed() - minutesBefore) * (unknown.length - index - 1)) / (index + 1);
  showProgress(`${size} at ${depth}: ${index + 1} of ${unknown.length}, ${minutesLeft.toFixed(0)} CPU minutes left`);
  if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
  saveResults(values.out, results);
  savedAt = Date.now();
}

workBack(results, levels);
saveResults(values.out, results);
endProgress(`${values.out} holds every ${size} position of up to ${depth} counters.`);
