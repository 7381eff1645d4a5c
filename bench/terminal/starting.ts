import {heading, percentile, table} from '../report.ts';
import {Player} from './player.ts';

interface Start {
  readonly name: string;
  readonly args: readonly string[];
  /** The start is over when this has been printed. */
  readonly shows: string;
  readonly target: string;
}

const STARTS: readonly Start[] = [
  {name: 'home menu on screen', args: [], shows: 'League Table', target: '9, 5'},
  {name: '`league --json`', args: ['league', '--json'], shows: ']', target: '4, 2.5'},
  {name: '`--help`', args: ['--help'], shows: 'Usage', target: '4, 2.5'},
  {
    name: "a plain game's first prompt",
    args: ['connect4', '--plain', '--player', 'Ann', '--player', 'Bob'],
    shows: '): ',
    target: '4, 2.5',
  },
];

async function timeUntil(text: string, args: readonly string[], home: string): Promise<number> {
  const player = new Player(args, home);
  const ms = await player.until(text);
  await player.leave();
  return ms;
}

/** Each round starts everything once, so that a change in the machine's load falls on all alike. */
export async function measureStarts(app: string, stock: string, home: string, rounds: number): Promise<void> {
  const bare: number[] = [];
  const rows = STARTS.map((start) => ({...start, ours: [] as number[], theirs: [] as number[]}));
  // The first run of a command leaves the code cache that later ones use.
  for (const {shows, args} of rows) await timeUntil(shows, [app, ...args], home);
  for (let round = 0; round < rounds; round++) {
    bare.push(await new Player(['-e', '0'], home).untilExit());
    for (const {shows, args, ours, theirs} of rows) {
      ours.push(await timeUntil(shows, [app, ...args], home));
      if (round % 3 === 0) theirs.push(await timeUntil(shows, [stock, ...args], home));
    }
  }

  const bareMs = percentile(bare, 0.5);
  const cell = (samples: readonly number[]): string => {
    const ms = percentile(samples, 0.5);
    return `${(ms / bareMs).toFixed(1)}x (${ms.toFixed(0)} ms)`;
  };
  heading(`Starting, as a multiple of bare \`node -e 0\` (${bareMs.toFixed(0)} ms); median of ${rounds}`);
  table([
    ['', 'tuckshop', 'stock Ink, unbundled', 'reach, aim'],
    ...rows.map(({name, ours, theirs, target}) => [name, cell(ours), cell(theirs), target]),
  ]);
}
