import {join} from 'node:path';
import {range, sum} from '../source/core/lists.ts';
import {sharedPool} from '../source/games/connect4/coach/shared-pool.ts';
import {type Board, ROWS, type Size} from '../source/games/connect4/rules.ts';
import {loadBook, withBook} from '../source/games/connect4/solver/book.ts';
import {positionOf} from '../source/games/connect4/solver/position.ts';
import {REASONS} from '../source/games/explanation.ts';
import {BUILT_APP, gameBetween, inScratchFolder} from './league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {faultIn, isMistake, type ReviewedMove} from './review/checker.ts';
import {casualGame, PLAYERS, type Players} from './review/games.ts';
import {Grid} from './review/grid.ts';
import {timeShell} from './solver/timing.ts';

const SIZES = ['7x7', '7x6'] as const;
const GAMES = 200;
/** On each board. The release takes several seconds a game. */
const USUALLY_COMPARED = 10;

interface Reviewed {
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly unproved: number;
  readonly moves: readonly ReviewedMove[];
}

interface Sample {
  readonly size: Size;
  readonly players: Players;
  readonly ours: Reviewed;
  readonly theirs?: Reviewed;
  readonly faults: readonly string[];
}

/** Each review is a process of its own, and so starts with an empty table. */
const review = (app: string, {size, moves: played}: Board): Promise<Reviewed> =>
  inScratchFolder(async (home) => {
    const command = `TUCKSHOP_HOME="${home}" "${process.execPath}" "${app}"`;
    timeShell(`${command} ${gameBetween('Ann', 'Bob').join(' ')} --size ${size}`, `${played.join('\n')}\n`);
    const {stdout, cpuMs, wallMs} = timeShell(`${command} review last --json`);
    const {moves}: {moves: ReviewedMove[]} = JSON.parse(stdout);
    return {cpuMs, wallMs, moves, unproved: played.length - moves.filter(({grade}) => grade !== 'unproved').length};
  });

/** The checker has its own rules, and asks the solver only who wins. */
async function faultsIn({size, moves}: Board, reviewed: Reviewed): Promise<string[]> {
  const searcher = withBook(sharedPool.searcher('review'), await loadBook());
  const isLost = async (grid: Grid): Promise<boolean> =>
    (await searcher.score(positionOf({size, moves: grid.moves}), {lower: -1, upper: 0})) < 0;
  const faults: string[] = [];
  for (const [index, move] of [...reviewed.moves.entries()].reverse()) {
    const fault = await faultIn(new Grid(ROWS[size], moves.slice(0, index)), move, isLost);
    if (fault) faults.push(`${size} ${moves.slice(0, index + 1).join('')}: ${fault}`);
  }
  return faults;
}

const total = (reviews: readonly Reviewed[], figure: 'cpuMs' | 'wallMs' | 'unproved'): number =>
  sum(reviews.map((reviewed) => reviewed[figure]));

function timesOf(name: string, reviews: readonly Reviewed[]): (string | number)[] {
  const cpuTimes = reviews.map(({cpuMs}) => cpuMs);
  const means = [total(reviews, 'wallMs'), total(reviews, 'cpuMs')].map((all) => all / reviews.length);
  const seconds = [...means, percentile(cpuTimes, 1)].map((milliseconds) => (milliseconds / 1000).toFixed(2));
  return [name, reviews.length, total(reviews, 'unproved'), ...seconds];
}

function reportTimes(samples: readonly Sample[]): void {
  heading('Reviews of casual games, in seconds');
  const rows = SIZES.flatMap((size) => {
    const own = samples.filter((sample) => sample.size === size);
    const theirs = own.flatMap((sample) => sample.theirs ?? []);
    const ours = own.map((sample) => sample.ours);
    return [timesOf(size, ours), ...(theirs.length > 0 ? [timesOf(`${size}, the release`, theirs)] : [])];
  });
  table([['', 'games', 'unproved moves', 'mean wall', 'mean CPU', 'most CPU'], ...rows]);
  for (const sizes of [['7x7'], ['7x6'], SIZES]) {
    const compared = samples.filter(({size, theirs}) => theirs && sizes.some((each) => each === size));
    const [wall, cpu] = (['wallMs', 'cpuMs'] as const).map((figure) =>
      (sum(compared.map(({ours}) => ours[figure])) / sum(compared.map(({theirs}) => theirs?.[figure] ?? 0))).toFixed(2),
    );
    if (compared.length === 0) continue;
    note(`${sizes.join(' and ')}, over the release on the same games: ${wall} wall, ${cpu} CPU (reach 0.5, aim 0.2).`);
  }
}

function reportReasons(samples: readonly Sample[]): void {
  heading('Reasons for their mistakes and blunders');
  const groups = [...PLAYERS.map((players) => samples.filter((sample) => sample.players === players)), samples];
  const row = (name: string, figure: (mistakes: ReviewedMove[], group: readonly Sample[]) => string | number) => [
    name,
    ...groups.map((group) =>
      figure(
        group.flatMap(({ours}) => ours.moves.filter(isMistake)),
        group,
      ),
    ),
  ];
  const share = (mistakes: ReviewedMove[]): string =>
    `${((100 * mistakes.filter(({reason}) => reason !== 'deep').length) / mistakes.length).toFixed(1)}%`;
  table([
    ['', ...PLAYERS, 'all'],
    ...REASONS.map((each) => row(each, (mistakes) => mistakes.filter(({reason}) => reason === each).length)),
    row('not deep (reach 80%, aim 95%)', share),
    row('moves checked', (_, group) => sum(group.map(({ours}) => ours.moves.length))),
    row('rejected by the checker (reach 0)', (_, group) => sum(group.map(({faults}) => faults.length))),
  ]);
  for (const fault of samples.flatMap(({faults}) => faults)) note(fault);
}

export async function run({full, release, games = GAMES}: BenchOptions): Promise<void> {
  const samples: Sample[] = [];
  for (const seed of range(1, Math.ceil(games / SIZES.length))) {
    for (const size of SIZES) {
      const players = seed % 2 === 0 ? 'medium' : 'beginner';
      const board = await casualGame(size, players, seed);
      const ours = await review(BUILT_APP, board);
      const isCompared = release && (full || seed <= USUALLY_COMPARED);
      const theirs = isCompared ? await review(join(release, 'dist/tuckshop.cjs'), board) : undefined;
      samples.push({size, players, ours, theirs, faults: await faultsIn(board, ours)});
    }
  }
  reportTimes(samples);
  reportReasons(samples);
  if (samples.some(({ours, faults}) => ours.unproved > 0 || faults.length > 0)) process.exitCode = 1;
}
