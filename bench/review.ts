import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {range} from '../source/core/lists.ts';
import {type Board, connect4Rules, played, ROWS} from '../source/games/connect4/rules.ts';
import {otherSeat} from '../source/games/rules.ts';
import type {FinishedGame} from '../source/league/league.ts';
import {reviewJson} from '../source/session/review/report.ts';
import {isOversight, Review} from '../source/study/review.ts';
import {BUILT_APP, inScratchFolder} from './league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {faultInChoice, faultInMoment, faultInMove, type ReviewedMove} from './review/checker.ts';
import {casualGame} from './review/games.ts';
import {Player} from './terminal/player.ts';

const CASUAL_GAMES = 200;
/** Each needs a process and a terminal of its own. */
const USUALLY_TIMED = 60;
/** Grading the opening takes seconds a game. */
const USUALLY_GRADED = 25;
const NAMES = ['Ann', 'Bob'] as const;

interface Checked {
  readonly hasLoser: boolean;
  /** The title of the loser's first moment, and the kind of proof at their turning point. */
  readonly first?: string;
  readonly turningPoint?: string;
  readonly proofs: readonly string[];
  readonly faults: readonly string[];
}

/** With `isGraded`, every move's words and proof are checked, and not only those of the moments. */
async function check(board: Board, isGraded: boolean): Promise<Checked> {
  const {size, moves} = board;
  const winner = connect4Rules.outcome(board)?.winner;
  const loser = winner === undefined ? undefined : otherSeat(winner);
  const finished: FinishedGame = {
    ...{id: '', game: 'connect4', options: {size}, players: NAMES, moves, ending: 'played', rated: false, endedAt: ''},
    winner: winner === undefined ? null : NAMES[winner],
  };
  const review = new Review(finished);
  const stop = new AbortController();
  review.subscribe(() => review.hasAllMoments && !isGraded && stop.abort());
  await review.run(stop.signal);
  const game = {rows: ROWS[size], moves, loser};
  const claims = review.verdicts
    .filter(isOversight)
    .map(({index, better, oversight}) => ({number: index + 1, better, ...oversight}));
  const moments = claims.filter(({number}) => review.moments.some(({index}) => index + 1 === number));
  const faults = [
    review.trouble,
    faultInChoice(game, moments),
    ...claims.map((claim) => faultInMoment(game, claim)),
    ...(reviewJson(review).moves as ReviewedMove[]).map((move) => faultInMove(game, move)),
  ];
  return {
    hasLoser: loser !== undefined,
    first: review.moments.find(({seat}) => seat === loser)?.oversight.title,
    turningPoint: review.moments.find(({isTurningPoint}) => isTurningPoint)?.oversight.proof.kind,
    proofs: claims.map(({proof}) => proof.kind),
    faults: faults.flatMap((fault) => (fault ? `${size} ${moves.join('')}: ${fault}` : [])),
  };
}

/** Milliseconds from `v` at the result, in a process whose solver has not started, to the first moment and to all. */
const timeOnScreen = ({size, moves}: Board): Promise<number[]> =>
  inScratchFolder(async (home) => {
    const player = new Player(
      [BUILT_APP, 'connect4', '--size', size, ...NAMES.flatMap((name) => ['--player', name])],
      home,
    );
    await player.until('turn');
    player.press(moves.map((move) => `${move}\r`).join(''));
    await player.until('review');
    player.press('v');
    const first = await player.until('Can you find');
    // The moments are counted in the title once they are all found. Only the cells that change are sent.
    const all = Math.max(first, await player.until(/of \d/));
    await player.leave();
    return [first, all];
  });

function reportMoments(sets: readonly (readonly [string, readonly Checked[]])[]): void {
  const row = (name: string, figure: (games: readonly Checked[]) => string | number): (string | number)[] => [
    name,
    ...sets.map(([, games]) => figure(games)),
  ];
  const tally = (label: string, kindsIn: (game: Checked) => readonly (string | undefined)[]): (string | number)[][] =>
    [...new Set(sets.flatMap(([, games]) => games.flatMap(kindsIn)))]
      .filter((kind) => kind !== undefined)
      .sort()
      .map((kind) =>
        row(`${label}: ${kind}`, (games) => games.flatMap(kindsIn).filter((each) => each === kind).length),
      );
  const losers = (games: readonly Checked[]): number => games.filter(({hasLoser}) => hasLoser).length;
  table([
    ['', ...sets.map(([name]) => name)],
    row('games with a loser', losers),
    row(
      'losers with a moment (target 95%)',
      (games) => `${((100 * games.filter(({first}) => first).length) / losers(games)).toFixed(1)}%`,
    ),
    ...tally('first moment', ({first}) => [first]),
    ...tally('turning point', ({turningPoint}) => [turningPoint]),
    ...tally('proofs checked', ({proofs}) => proofs),
    row('rejected by the checker (target 0)', (games) => games.flatMap(({faults}) => faults).length),
  ]);
  for (const fault of sets.flatMap(([, games]) => games.flatMap(({faults}) => faults))) note(fault);
}

function peoplesGames(data: string): Board[] {
  const lines = readFileSync(join(data, 'human-connect4.txt'), 'utf8').trim().split('\n');
  return lines.map((line) =>
    played(connect4Rules.start({size: '7x6'}), ...Array.from(line.split(' ')[0] ?? '', Number)),
  );
}

export async function run({data, full, games}: BenchOptions): Promise<void> {
  heading('The Connect 4 coach');
  const casual: Board[] = [];
  for (const seed of range(1, games ?? CASUAL_GAMES)) casual.push(await casualGame(seed));
  const sets = [
    ['casual, 7x7', casual] as const,
    ...(data ? [['people, 7x6', peoplesGames(data).slice(0, games)] as const] : []),
  ];
  const checked: [string, Checked[]][] = [];
  const times: (string | number)[][] = [];
  for (const [name, boards] of sets) {
    const results: Checked[] = [];
    for (const [index, board] of boards.entries()) results.push(await check(board, full || index < USUALLY_GRADED));
    checked.push([name, results]);
    const samples: number[][] = [];
    for (const board of boards.filter((_, index) => results[index]?.first).slice(0, full ? undefined : USUALLY_TIMED)) {
      samples.push(await timeOnScreen(board));
    }
    const figures = [0, 1].flatMap((which) =>
      [0.5, 0.95, 1].map((share) =>
        percentile(
          samples.map((each) => each[which] ?? 0),
          share,
        ),
      ),
    );
    times.push([name, samples.length, ...figures.map(Math.round)]);
  }
  reportMoments(checked);
  table([
    ['ms on screen', 'games', 'first: median', 'p95 (target 300)', 'most', 'all: median', 'p95 (target 2,000)', 'most'],
    ...times,
  ]);
  if (checked.some(([, results]) => results.some(({faults}) => faults.length > 0))) process.exitCode = 1;
}
