import {expect, test} from 'vitest';
import {Status} from '../../source/ui/components/status.tsx';
import {show} from '../support/screen.tsx';

test('an error with a long path in it is shown whole', async () => {
  const text = `Could not write to ${'/folder'.repeat(25)}: the disk is full.`;
  const screen = await show(<Status messages={[{text, isError: true}]} />);
  expect(screen.text().replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
});

test.each([
  [new Map([[1, 'a']]), new Map([[1, 'a']]), true],
  [new Map([[1, 'a']]), new Map([[1, 'b']]), false],
  [{seen: new Set([1])}, {seen: new Set([2])}, false],
  [new Set(), new Map(), false],
  [new Date(1), new Date(2), false],
  [[], {}, false],
])('props %o and %o are the same: %s', (one, other, isSame) => {
  expect(Status.compare(one, other)).toBe(isSame);
});
