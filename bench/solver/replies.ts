import type {Level} from '../../source/core/players/players.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {valueOrFail} from '../../source/core/result.ts';
import type {Thinking} from '../../source/games/coach.ts';
import {coach, coachUsing} from '../../source/games/connect4/coach/coach.ts';
import {type Board, type BoardSize, connect4Rules} from '../../source/games/connect4/rules.ts';
import {Pool} from '../../source/games/connect4/solver/pool.ts';
import {type Move, SEATS, type Seat, seatOfTurn} from '../../source/games/rules.ts';
import {type BenchOptions, heading, note, percentile, table} from '../report.ts';

/** Opponents think in a pool of their own, so that they do not warm the table for `perfect`. */
const rival = coachUsing(new Pool({threads: 1, tableMegabytes: 16}));

type Opponent = (board: Board, thinking: Thinking<Board>) => Promise<Move>;

const atLevel =
  (level: Level): Opponent =>
  (board, thinking) =>
    rival.choose(board, seatOfTurn(board.moves.length), level, thinking);

/** Keeps the game close, and so the searches long, while wandering all over the book. */
const expert: Opponent = async (board, thinking) => {
  if (thinking.random() < 0.15) return pickOne(connect4Rules.legalMoves(board), thinking.random);
  return atLevel(board.moves.length >= 14 ? 'perfect' : 'hard')(board, thinking);
};

const OPPONENTS = [atLevel('easy'), atLevel('medium'), atLevel('hard'), expert];

async function playGame(size: BoardSize, seat: Seat, game: number): Promise<{times: number[]; winner?: Seat}> {
  const random = seededRandom(game, seat);
  const thinking = {random, signal: new AbortController().signal, opponentsGames: () => [], warn: note};
  const opponent = OPPONENTS[game % OPPONENTS.length] ?? expert;
  const times: number[] = [];
  let board = connect4Rules.start({size});
  while (!connect4Rules.outcome(board)) {
    const mover = seatOfTurn(board.moves.length);
    const started = performance.now();
    const move = await (mover === seat ? coach.choose(board, seat, 'perfect', thinking) : opponent(board, thinking));
    if (mover === seat) times.push(performance.now() - started);
    board = valueOrFail(connect4Rules.play(board, mover, move));
  }
  return {times, ...connect4Rules.outcome(board)};
}

export async function replyTimes({full}: BenchOptions): Promise<void> {
  const count = full ? 200 : 40;
  heading(`perfect's reply in ms: ${count} games a row, against easy, medium, hard and a stronger mix in turn`);
  const rows = [['board', 'seat', 'won-drawn-lost', 'replies', 'median', 'p90', 'p99', 'longest']];
  for (const size of ['7x7', '7x6'] as const) {
    for (const seat of SEATS) {
      const games = [];
      for (let game = 0; game < count; game++) games.push(await playGame(size, seat, game));
      const times = games.flatMap((game) => game.times);
      const won = games.filter(({winner}) => winner === seat).length;
      const drawn = games.filter(({winner}) => winner === undefined).length;
      const shares = [0.5, 0.9, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
      rows.push([
        size,
        seat === 0 ? 'first' : 'second',
        `${won}-${drawn}-${count - won - drawn}`,
        String(times.length),
        ...shares,
      ]);
    }
  }
  table(rows);
}
