import {spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {setTimeout as pause} from 'node:timers/promises';
import {expect, onTestFinished, test} from 'vitest';
import {range} from '../../../../source/core/lists.ts';
import {ownedBy} from '../../../../source/core/time/scheduling.ts';
import {Pool} from '../../../../source/games/connect4/solver/pool.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {anyScore} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf, quietBoard} from './positions.ts';

const poolOf = (threads) => new Pool({threads, tableMegabytes: 4});
const solve = (searcher, board) => searcher.score(positionOf(board), anyScore(positionOf(board)));
const QUICK = boardOf('4455');

/** Would take many minutes. */
function startEndlessSearch(pool, purpose) {
  const control = new AbortController();
  const outcome = solve(pool.searcher(purpose, control.signal), boardOf('')).catch((error) => error);
  onTestFinished(() => control.abort());
  return {outcome, abort: () => control.abort()};
}

function watchWorkers() {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  onTestFinished(() => process.off('worker', note));
  return workers;
}

test('threads that share a table give the scores that one thread does', async () => {
  const workers = watchWorkers();
  const [one, three] = [poolOf(1).searcher('move'), poolOf(3).searcher('move')];
  for (const seed of range(1, 8)) {
    const board = quietBoard('7x7', 33, seed);
    expect(await solve(three, board)).toBe(await solve(one, board));
  }
  expect(workers).toHaveLength(4);
});

test('no thread starts before a search is asked for, and a crowd of searches gets no more than the limit', async () => {
  const workers = watchWorkers();
  const pool = poolOf(2);
  await pause(20);
  expect(workers).toHaveLength(0);
  const scores = await Promise.all(range(1, 200).map(() => solve(pool.searcher('move'), QUICK)));
  expect(new Set(scores)).toEqual(new Set([22]));
  expect(workers).toHaveLength(2);
});

test.each(['review', 'move'])("one player's long %s does not hold up another's move", async (purpose) => {
  const pool = poolOf(1);
  await solve(pool.searcher('move'), QUICK);
  startEndlessSearch(pool, purpose);
  await pause(50);
  expect(await solve(pool.searcher('move'), QUICK)).toBe(22);
});

test('moves are served before hints, and hints before reviews', async () => {
  const pool = poolOf(1);
  const served = [];
  await Promise.all(
    ['move', 'review', 'hint', 'move'].map((purpose) =>
      solve(pool.searcher(purpose), QUICK).then(() => served.push(purpose)),
    ),
  );
  expect(served).toEqual(['move', 'move', 'hint', 'review']);
});

test('aborting rejects the search and frees its thread', async () => {
  const pool = poolOf(1);
  const search = startEndlessSearch(pool, 'move');
  await pause(100);
  search.abort();
  expect((await search.outcome).name).toBe('AbortError');
  expect(await solve(pool.searcher('review'), QUICK)).toBe(22);
});

test('a worker that dies fails its search with the reason, and the next search gets a new one', async () => {
  const pool = poolOf(1);
  const search = startEndlessSearch(pool, 'move');
  const [worker] = await once(process, 'worker');
  await worker.terminate();
  expect((await search.outcome).message).toBe('The solver stopped: its thread ended.');
  expect(await solve(pool.searcher('move'), QUICK)).toBe(22);
});

test('neither an idle worker nor an aborted search keeps the process alive', () => {
  const solver = new URL('../../../../source/games/connect4/solver/', import.meta.url);
  const script = `
    import {Pool} from '${solver}pool.ts';
    import {positionOf} from '${solver}position.ts';
    const searcher = new Pool({threads: 2, tableMegabytes: 1}).searcher('move', AbortSignal.timeout(300));
    await searcher.score(positionOf({size: '7x7', moves: []}), {lower: 0, upper: 1}).catch(({name}) => console.log(name));`;
  const {status, stdout} = spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    encoding: 'utf8',
    timeout: 50_000,
  });
  expect({status, stdout}).toEqual({status: 0, stdout: 'TimeoutError\n'});
});

test("a player who asks for twelve searches at once does not put them all ahead of another's one", async () => {
  const pool = poolOf(1);
  const served = [];
  const ask = (owner) =>
    solve(pool.searcher('review', ownedBy(owner, new AbortController().signal)), QUICK).then(() => served.push(owner));
  await Promise.all([...Array(12).fill('Ann'), 'Bob'].map(ask));
  expect(served.indexOf('Bob')).toBeLessThan(2);
});
