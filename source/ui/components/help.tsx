import {Box} from 'ink';
import type {ReactNode} from 'react';
import {padEnd} from '../../core/text.ts';
import {type Binding, bindingFor, useKeys} from '../hooks/use-keys.ts';
import {useScroll} from '../hooks/use-scroll.ts';
import {useLook} from '../look.tsx';
import {paragraphRows} from '../text/paragraphs.ts';
import {beside, fitRow, type Row} from '../text/spans.ts';
import {Footer} from './footer.tsx';
import {inside, Panel} from './panel.tsx';

const TERMINAL_KEYS = [
  {label: 'Ctrl+C', does: 'leave; games are kept'},
  {label: 'Ctrl+L', does: 'redraw'},
  {label: 'Ctrl+Z', does: 'suspend (not over SSH)'},
];

const KEY_LIST_COLUMNS = 34;

interface Props {
  readonly paragraphs: readonly string[];
  readonly bindings: readonly Binding[];
  onClose(): void;
}

export function Help({paragraphs, bindings, onClose}: Props): ReactNode {
  const {colours, body, compact} = useLook();
  const room = inside(body);
  const keys: Row[] = [...bindings, ...TERMINAL_KEYS].flatMap(({label, does}) =>
    label ? [[{text: padEnd(label, 11), colour: colours.accent, bold: true}, does ?? '']] : [],
  );
  const sideBySide = !compact && paragraphs.length > 0;
  const textColumns = sideBySide ? Math.min(60, room.columns - KEY_LIST_COLUMNS - 2) : room.columns;
  const text = paragraphRows(paragraphs, textColumns);
  const keysBeside = keys.map((row) => fitRow(row, room.columns - textColumns - 3));
  const rows = sideBySide ? beside([text, keysBeside], 3) : [...text, ...(text.length > 0 ? [[]] : []), ...keys];

  const scroll = useScroll(rows.length, room.rows);
  const own = [
    ...scroll.bindings,
    {keys: ['escape', '?', 'enter', 'q'], label: 'Esc', does: 'close help', run: onClose},
  ];
  useKeys((key) => bindingFor(own, key)?.run?.(key));

  return (
    <Box flexDirection="column">
      <Panel title="Help" area={body} rows={rows.slice(scroll.top)} />
      <Footer bindings={own} />
    </Box>
  );
}
