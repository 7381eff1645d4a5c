import {expect, test} from 'vitest';
import {inPty} from '../support/pty.ts';

test("the tests' terminal keeps a program's last output, even if it is read only after the program has gone", async () => {
  const shell = inPty('sh', ['-c', 'seq 1 3000; echo end']);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await shell.exited;
  expect(shell.text()).toMatch(/3000\nend$/);
});
