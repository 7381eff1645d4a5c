import {writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {join} from 'node:path';
import chalk from 'chalk';
import fc from 'fast-check';
import {renderToString} from 'ink';
import {expect, test} from 'vitest';
import {bundle} from '../../scripts/build/bundle.ts';
import {checkSwaps} from '../../scripts/build/swaps.ts';
import {freshFolder} from '../support/folders.ts';
import {trees} from '../support/frames.ts';
import {Tree} from '../support/tree.tsx';

chalk.level = 2;

test('a swap that replaces nothing fails the build', async () => {
  const {swapped} = await bundle('source/core/text/text.ts');
  expect([...swapped]).toEqual(['string-width.ts']);
  expect(() => checkSwaps(swapped)).toThrow(/no longer replace anything: .*wrap-text\.ts/);
});

test("Ink with the build's stand-ins draws the same frames as stock Ink", async () => {
  const path = join(freshFolder(), 'bundled-ink.cjs');
  const {code, inputs} = await bundle('test/build/bundled-ink.tsx');
  expect(inputs).toContain('scripts/build/swaps/wrap-text.ts');
  expect(inputs).not.toContain('node_modules/ink/build/measure-text.js');
  writeFileSync(path, code);
  const {frameOf} = createRequire(import.meta.url)(path);

  const awkward = [
    '❤️',
    '👨‍👩‍👧',
    '\x1b[2J',
    '\x1b[32mgreen\x1b[39m',
    '\x1b]8;;https://example.com\x07link\x1b]8;;\x07',
  ];
  fc.assert(
    fc.property(trees(awkward), fc.integer({min: 12, max: 60}), (tree, columns) => {
      expect(frameOf(tree, columns)).toBe(renderToString(<Tree tree={tree} />, {columns}));
    }),
  );
});
