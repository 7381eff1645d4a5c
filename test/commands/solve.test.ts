import {PassThrough} from 'node:stream';
import {expect, onTestFinished, test} from 'vitest';
import {runSolve} from '../../source/commands/study/solve.ts';

function solving(options = {}) {
  const input = new PassThrough();
  const writes = [];
  const print = async (text) => void writes.push(text);
  onTestFinished(() => {
    process.exitCode = 0;
  });
  const done = runSolve({input, print, printError: print}, 'connect4', {book: true, threads: 1, ...options});
  return {input, writes, done};
}

test('a lone line is answered while the input stays open', async () => {
  const {input, writes, done} = solving();
  input.write('4455\n');
  await expect.poll(() => writes).toEqual(['4455 22\n']);
  input.write('112233\n');
  await expect.poll(() => writes).toEqual(['4455 22\n', '112233 22\n']);
  input.end();
  await done;
});

test('lines that arrive together share their writes', async () => {
  const {input, writes, done} = solving();
  input.end('112233\n'.repeat(2000));
  await done;
  expect(writes.join('')).toBe('112233 22\n'.repeat(2000));
  expect(writes.length).toBeLessThan(1000);
});

test('a complaint comes after the answers to the lines before it', async () => {
  const {input, writes, done} = solving();
  input.end('4455\n112233\n8\n4455\n');
  await done;
  expect(writes.join('')).toMatch(/^4455 22\n112233 22\nline 3: .*\n4455 22\n$/);
});

test('an answer does not wait for the search of a later line', async () => {
  const {input, writes, done} = solving({size: '7x6', weak: true, book: false});
  input.end('112233\n112233\n444444\n');
  await done;
  expect(writes.at(-1)).toMatch(/^444444 -?[01]\n$/);
});
