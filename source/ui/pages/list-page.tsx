import type {ComponentProps, ReactNode} from 'react';
import {Panel} from '../components/panel.tsx';
import {ListItem, ScrollList} from '../components/scroll.tsx';
import {Status} from '../components/status.tsx';
import {Muted, Paragraphs} from '../components/text.tsx';
import type {Binding} from '../hooks/use-keys.ts';
import {useList} from '../hooks/use-scroll.ts';
import {useColours} from '../look.tsx';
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
  /** The item to begin on. */
  readonly start?: number;
}

/** A scrolling list with one item highlighted. */
export function ListPage<Item>(props: Props<Item>): ReactNode {
  const {heading, items, describe, whenEmpty, actions, message = '', start, ...page} = props;
  const {bad} = useColours();
  const list = useList(items.length, 2, start);
  const selected = items[list.index];
  const place = items.length > list.height ? ` (${list.index + 1} of ${items.length})` : '';
  return (
    <Page {...page} bindings={selected === undefined ? [] : [...actions(selected), list.binding]}>
      <Panel title={heading + place} flexGrow={1}>
        {items.length === 0 && <Paragraphs>{whenEmpty}</Paragraphs>}
        <ScrollList list={list} items={items}>
          {(item, isSelected) => {
            const [title, detail] = describe(item);
            return (
              <>
                <ListItem isSelected={isSelected}>{title}</ListItem>
                <Muted>{`  ${detail}`}</Muted>
              </>
            );
          }}
        </ScrollList>
      </Panel>
      <Status messages={[{text: message, colour: bad, bold: true, isError: true}]} />
    </Page>
  );
}
