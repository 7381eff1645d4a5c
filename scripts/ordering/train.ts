// Trains the move-ordering network further, on the solver's own searches of random positions. Build first, and again
// afterwards, and keep the new weights only if the benchmark likes them.

import {readFileSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {parseArgs} from 'node:util';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {loadSolver} from '../../source/games/connect4/solver/engine.ts';
import {endProgress, showProgress} from '../progress.ts';
import {Collector, type Example} from './examples.ts';
import {Network} from './network.ts';

const WEIGHTS_FILE = fileURLToPath(new URL('../../assets/connect4/ordering.bin', import.meta.url));
const STEPS_PER_EXAMPLE = 4;

const {values} = parseArgs({
  options: {
    examples: {type: 'string', default: '200000'},
    rate: {type: 'string', default: '0.005'},
    seed: {type: 'string', default: '1'},
    out: {type: 'string', default: WEIGHTS_FILE},
  },
});

const random = seededRandom(Number(values.seed));
// Measuring a choice copies the table several times, so it is as small as it can usefully be.
const collector = new Collector(await loadSolver({threads: 1, tableMegabytes: 0.25}));
const examples: Example[] = [];
while (examples.length < Number(values.examples)) {
  showProgress(`${examples.length} of ${values.examples} examples`);
  examples.push(...collector.fromRandomStart(random));
}

const network = new Network(new Int16Array(Uint8Array.from(readFileSync(WEIGHTS_FILE)).buffer));
const steps = STEPS_PER_EXAMPLE * examples.length;
let loss = 0;
for (let step = 0; step < steps; step++) {
  const latest = network.learn(pickOne(examples, random), Number(values.rate) * (1 - step / steps));
  loss += (latest - loss) / Math.min(step + 1, examples.length);
  showProgress(`step ${step} of ${steps}, loss ${loss.toFixed(4)}`);
}

writeFileSync(values.out, network.stored);
endProgress(`Wrote ${values.out}, with a loss of ${loss.toFixed(4)}.`);
