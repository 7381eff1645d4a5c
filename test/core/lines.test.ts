import {Readable} from 'node:stream';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readLines} from '../../source/core/input/console.ts';

async function read(...chunks) {
  const lines = [];
  for await (const line of readLines(Readable.from(chunks))) lines.push(line);
  return lines;
}

const TEXT = '\uFEFF 4 \r\n小明\r\n\nlast';

test.each(['utf8', 'utf16le'])('%s gives the same lines wherever its bytes are split', async (encoding) => {
  const bytes = Buffer.from(TEXT, encoding);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.integer({min: 1, max: bytes.length - 1})), async (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length];
      const chunks = edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
      expect(await read(...chunks)).toEqual(['4', '小明', '', 'last']);
    }),
  );
});

test('a line without end is cut short, and the next one is still read', async () => {
  const lines = await read(...Array(50).fill(Buffer.alloc(10_000, 'x')), Buffer.from('\n4\n'));
  expect(lines.map((line) => line.length)).toEqual([4096, 1]);
});
