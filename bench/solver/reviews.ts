import {join} from 'node:path';
import {valueOrFail} from '../../source/core/failure.ts';
import {range, sum} from '../../source/core/lists.ts';
import {seededRandom} from '../../source/core/random.ts';
import {coach} from '../../source/games/connect4/coach/coach.ts';
import {connect4Rules, type Size} from '../../source/games/connect4/rules.ts';
import {type Move, seatOfTurn} from '../../source/games/rules.ts';
import {BUILT_APP, gameBetween, inScratchFolder} from '../league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from '../report.ts';
import {timeShell} from './timing.ts';

const GAMES = 100;

/** The release takes several seconds a game. */
const USUALLY_COMPARED = 10;

interface Reviewed {
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly unproved: number;
}

/** `medium` against itself: it favours the middle and sees two turns ahead, as a casual player does. */
async function casualGame(size: Size, seed: number): Promise<readonly Move[]> {
  const random = seededRandom(seed);
  const thinking = {random, signal: new AbortController().signal, opponentsGames: () => [], warn: note};
  let board = connect4Rules.start({size});
  while (!connect4Rules.outcome(board)) {
    const seat = seatOfTurn(board.moves.length);
    board = valueOrFail(connect4Rules.play(board, seat, await coach.choose(board, seat, 'medium', thinking)));
  }
  return board.moves;
}

/** Each review is a process of its own, and so starts with an empty table. */
const review = (app: string, size: Size, moves: readonly Move[]): Promise<Reviewed> =>
  inScratchFolder(async (home) => {
    const command = `TUCKSHOP_HOME="${home}" "${process.execPath}" "${app}"`;
    timeShell(`${command} ${gameBetween('Ann', 'Bob').join(' ')} --size ${size}`, `${moves.join('\n')}\n`);
    const [{id}]: [{id: string}] = JSON.parse(timeShell(`${command} history --json`).stdout);
    const {stdout, cpuMs, wallMs} = timeShell(`${command} review ${id} --json`);
    const graded: {moves: {grade: string}[]} = JSON.parse(stdout);
    return {cpuMs, wallMs, unproved: moves.length - graded.moves.filter(({grade}) => grade !== 'unproved').length};
  });

const total = (reviews: readonly Reviewed[], figure: keyof Reviewed): number =>
  sum(reviews.map((reviewed) => reviewed[figure]));

function rowOf(name: string, reviews: readonly Reviewed[]): (string | number)[] {
  const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(2);
  const longest = percentile(
    reviews.map(({cpuMs}) => cpuMs),
    1,
  );
  const means = [total(reviews, 'wallMs'), total(reviews, 'cpuMs')].map((all) => all / reviews.length);
  return [name, reviews.length, total(reviews, 'unproved'), ...[...means, longest].map(seconds)];
}

export async function reviewTimes({full, release}: BenchOptions): Promise<void> {
  heading('Reviews of casual games, in seconds');
  const rows = [['', 'games', 'unproved moves', 'mean wall', 'mean CPU', 'most CPU']] as (string | number)[][];
  const ratios: string[] = [];
  for (const size of ['7x7', '7x6'] as const) {
    const ours: Reviewed[] = [];
    const theirs: Reviewed[] = [];
    for (const seed of range(1, GAMES)) {
      const moves = await casualGame(size, seed);
      ours.push(await review(BUILT_APP, size, moves));
      if (release && (full || seed <= USUALLY_COMPARED)) {
        theirs.push(await review(join(release, 'dist/tuckshop.cjs'), size, moves));
      }
    }
    if (total(ours, 'unproved') > 0) process.exitCode = 1;
    rows.push(rowOf(size, ours));
    if (theirs.length === 0) continue;
    rows.push(rowOf(`${size}, the release`, theirs));
    const ratio = (figure: keyof Reviewed): string =>
      (total(ours.slice(0, theirs.length), figure) / total(theirs, figure)).toFixed(2);
    ratios.push(`${size}, over the release on the same games: ${ratio('wallMs')} wall, ${ratio('cpuMs')} CPU.`);
  }
  table(rows);
  for (const ratio of ratios) note(ratio);
}
