import type {ComponentProps, ReactNode} from 'react';
import {Lines} from '../components/lines.tsx';
import {inside, Panel} from '../components/panel.tsx';
import type {Binding} from '../hooks/use-keys.ts';
import {useSelection} from '../hooks/use-scroll.ts';
import {useLook} from '../look.tsx';
import {paragraphRows} from '../text/paragraphs.ts';
import {fitRow, type Row} from '../text/spans.ts';
import {Page} from './page.tsx';

interface Props<Item> extends Omit<ComponentProps<typeof Page>, 'bindings' | 'children'> {
  readonly heading: string;
  readonly items: readonly Item[];
  /** A title and a line of detail. */
  describe(item: Item): readonly [string, string];
  readonly whenEmpty: string;
  /** The keys that act on the highlighted item. */
  actions(item: Item): readonly Binding[];
  readonly message?: string;
}

/** A scrolling list with one item highlighted. */
export function ListPage<Item>({
  heading,
  items,
  describe,
  whenEmpty,
  actions,
  message,
  ...page
}: Props<Item>): ReactNode {
  const {body, colours} = useLook();
  const area = {...body, rows: body.rows - 1};
  const room = inside(area);
  const height = Math.floor(room.rows / 2);
  const {index, top, binding} = useSelection(items.length, height);
  const item = items[index];

  const rows = items.slice(top, top + height).flatMap((each, offset): Row[] => {
    const [title, detail] = describe(each);
    const style = top + offset === index ? {colour: colours.accent, bold: true} : {};
    return [
      [{text: `${top + offset === index ? '▸' : ' '} ${title}`, ...style}],
      [{text: `  ${detail}`, colour: colours.muted}],
    ];
  });
  return (
    <Page {...page} bindings={item === undefined ? [] : [...actions(item), binding]}>
      <Panel
        title={items.length > height ? `${heading} (${index + 1} of ${items.length})` : heading}
        area={area}
        rows={item === undefined ? paragraphRows([whenEmpty], room.columns) : rows}
      />
      <Lines rows={[fitRow([{text: message ?? '', colour: colours.bad, bold: true}], body.columns)]} />
    </Page>
  );
}
