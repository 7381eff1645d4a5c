import fc from 'fast-check';
import {expect, test} from 'vitest';
import {widthOf, wrap} from '../../source/core/text/text.ts';

test.each([
  ['No room in /a/very/long/path/league.db now', ['No room in', '/a/very/long', '/path/league', '.db now']],
  ['我们今天下午一起下四子棋吧', ['我们今天下午', '一起下四子棋', '吧']],
])('%s is wrapped whole', (text, lines) => {
  expect(wrap(text, 12)).toEqual(lines);
});

test('wrapping loses only spaces, and no line is too wide', () => {
  const text = fc.string({unit: fc.constantFrom('a', ' ', '明', '🦊', 'e\u0301'), size: 'medium'});
  fc.assert(
    fc.property(text, fc.integer({min: 2, max: 20}), (paragraph, width) => {
      const lines = wrap(paragraph, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(paragraph.replaceAll(' ', ''));
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
    }),
    {seed: 1},
  );
});
