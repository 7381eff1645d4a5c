import type {Binding} from '../hooks/use-keys.ts';
import type {Look} from '../look.tsx';
import {type Row, rowWidth} from '../text/spans.ts';

/** All the tabs if they fit, otherwise the open one and its place among them. */
export function tabRow(labels: readonly string[], open: number, {colours, body}: Look): Row {
  const chosen = {colour: colours.accent, bold: true, inverse: true};
  const all = labels.map((label, index) => ({
    text: ` ${label} `,
    ...(index === open ? chosen : {colour: colours.muted}),
  }));
  if (rowWidth(all) <= body.columns) return all;
  return [
    '‹ ',
    {text: ` ${labels[open]} `, ...chosen},
    ' › ',
    {text: `${open + 1} of ${labels.length}`, colour: colours.muted},
  ];
}

export const tabBinding = (count: number, open: number, onOpen: (index: number) => void, does = 'tab'): Binding => ({
  keys: ['left', 'right', 'tab', 'shift+tab'],
  label: '←→',
  does,
  run: (key) => onOpen((open + (key === 'left' || key === 'shift+tab' ? count - 1 : 1)) % count),
});
