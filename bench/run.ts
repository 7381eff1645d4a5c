import {cpus, loadavg} from 'node:os';
import {parseArgs} from 'node:util';
import {type BenchOptions, note} from './report.ts';

const SUITES = [
  'terminal',
  'solver',
  'review',
  'ladder',
  'cricket',
  'league',
  'faults',
  'server',
  'class',
  'controls',
  'slow',
  'swiss',
  'bots',
  'release',
];

const {values, positionals} = parseArgs({
  allowPositionals: true,
  options: {
    full: {type: 'boolean'},
    data: {type: 'string'},
    peer: {type: 'string', multiple: true},
    release: {type: 'string'},
    games: {type: 'string'},
    players: {type: 'string'},
  },
});

const unknown = positionals.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Use ${SUITES.join(', ')}.`);
  process.exit(2);
}

if (values.games !== undefined && !/^[1-9]\d*$/.test(values.games)) {
  console.error('--games takes a whole number.');
  process.exit(2);
}

if (values.players !== undefined && !/^[1-9]\d*0(,[1-9]\d*0)*$/.test(values.players)) {
  console.error('--players takes multiples of ten, such as 200,400.');
  process.exit(2);
}

// Node reads these certificates at every start, which would swamp the start-up figures.
delete process.env.NODE_EXTRA_CA_CERTS;

const options: BenchOptions = {
  full: values.full ?? false,
  data: values.data,
  peers: values.peer ?? [],
  release: values.release,
  games: values.games === undefined ? undefined : Number(values.games),
  players: values.players?.split(',').map(Number),
};
note(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of positionals.length > 0 ? positionals : SUITES) {
  const suite: {run(options: BenchOptions): Promise<void>} = await import(`./${name}.ts`);
  await suite.run(options);
}
