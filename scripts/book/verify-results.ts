// Checks the book's results against each other, then proves a random sample of the deepest again, each from an empty
// table. With --against it also compares them with another solver's: lines of columns played, a space, and a score.

import {readFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {seededRandom} from '../../source/core/random.ts';
import type {BoardSize} from '../../source/games/connect4/rules.ts';
import {MOST_COUNTERS} from '../../source/games/connect4/solver/book.ts';
import {positionOf} from '../../source/games/connect4/solver/position.ts';
import {WIN_DRAW_OR_LOSS} from '../../source/games/connect4/solver/scores.ts';
import {endProgress, showProgress} from '../progress.ts';
import {coldStart} from './cold-start.ts';
import {DEPTHS, RESULTS_FILE, readResults, resultFaultAt} from './results.ts';
import {everyPosition, type Line, nameOf} from './tree.ts';

const {values} = parseArgs({
  options: {
    results: {type: 'string', default: RESULTS_FILE},
    sample: {type: 'string', default: '300'},
    seed: {type: 'string', default: '1'},
    /** A file of solved 7x6 positions. */
    against: {type: 'string'},
  },
});

const results = readResults(values.results);
const cold = await coldStart(Number.MAX_SAFE_INTEGER, 64);
const random = seededRandom(Number(values.seed));
const faults: string[] = [];

const sampleOf = (lines: readonly Line[]): Line[] =>
  lines
    .map((line) => ({line, order: random()}))
    .sort((one, other) => one.order - other.order)
    .slice(0, Number(values.sample))
    .map(({line}) => line);

for (const [size, depth] of Object.entries(DEPTHS) as [BoardSize, number][]) {
  const lines = everyPosition(size, MOST_COUNTERS).flat();
  faults.push(...lines.flatMap((line) => resultFaultAt(results, line, depth) ?? []));
  const stored = lines.filter(({position}) => results.find(position) !== undefined);
  const sample = sampleOf(stored.filter(({moves}) => moves.length >= depth));
  for (const [done, line] of sample.entries()) {
    showProgress(`${size}: ${done} of ${sample.length}, ${faults.length} faults`);
    const outcome = await cold((searcher) => searcher.score(line.position, WIN_DRAW_OR_LOSS));
    if (outcome !== results.find(line.position)) faults.push(`${nameOf(line)}: a search gives ${outcome}`);
  }
  endProgress(`${size}: ${stored.length} results checked against each other, and ${sample.length} proved again.`);
}

if (values.against) {
  const solved = readFileSync(values.against, 'utf8').trim().split('\n');
  for (const [moves = '', score] of solved.map((line) => line.split(' '))) {
    const outcome = results.find(positionOf({size: '7x6', moves: Array.from(moves, Number)}));
    if (outcome !== Math.sign(Number(score))) faults.push(`7x6 ${moves}: is ${outcome} here and ${score} there`);
  }
  console.log(`${solved.length} compared with ${values.against}.`);
}

for (const fault of faults) console.error(fault);
console.log(`${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
