import {expect, test} from 'vitest';
import {edit, fieldWith} from '../../../source/ui/text/text-field.ts';

test.each([
  ['Ann', ['backspace'], 'An|'],
  ['Ane\u0301', ['backspace'], 'An|'],
  ['a👨‍👩‍👧', ['left', 'x'], 'ax|👨‍👩‍👧'],
  ['小明', ['home', 'delete'], '|明'],
  ['Ann', ['ctrl+a', 'right', 'ctrl+k'], 'A|'],
  ['Ann Lee', ['ctrl+w'], 'Ann |'],
  ['Ann', ['left', 'ctrl+u', 'ctrl+e', 'space'], 'n |'],
  ['', ['backspace', 'left', 'delete'], '|'],
])('%s, then %j', (text, keys, wanted) => {
  const {before, after} = keys.reduce(edit, fieldWith(text));
  expect(`${before}|${after}`).toBe(wanted);
});

test.each(['enter', 'up', 'escape', 'ctrl+x', 'tab'])('%s types nothing', (key) => {
  expect(edit(fieldWith('a'), key)).toBeUndefined();
});
