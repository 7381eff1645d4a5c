import {Box} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {inView, type ListState, type ScrollState} from '../hooks/use-scroll.ts';
import {Accent, Line} from './text.tsx';

/** Takes the room that is left, and shows as much of its children as fits. `scroll` is from `useScrollArea`. */
export function ScrollArea({scroll, children}: {scroll: ScrollState; children: ReactNode}): ReactNode {
  return (
    <Box ref={scroll.windowRef} flexGrow={1} overflow="hidden" aria-role="list">
      <Box ref={scroll.contentRef} position="absolute" flexDirection="column" width="100%" marginTop={-scroll.top}>
        {children}
      </Box>
    </Box>
  );
}

interface ListProps<Item> {
  /** From `useList`. */
  readonly list: ListState;
  readonly items: readonly Item[];
  children(item: Item, isSelected: boolean): ReactNode;
}

/** Takes the room that is left, and draws only the items in view. */
export function ScrollList<Item>({list, items, children}: ListProps<Item>): ReactNode {
  return (
    <Box ref={list.windowRef} flexGrow={1}>
      <Box position="absolute" flexDirection="column" width="100%">
        {inView(items, list).map((item, offset) => (
          <Fragment key={offset}>{children(item, list.top + offset === list.index)}</Fragment>
        ))}
      </Box>
    </Box>
  );
}

/** A line of a list, with a pointer while it is the highlighted one. */
export function ListItem({isSelected, children}: {isSelected: boolean; children: string}): ReactNode {
  return isSelected ? <Accent bold>{`▸ ${children}`}</Accent> : <Line>{`  ${children}`}</Line>;
}
