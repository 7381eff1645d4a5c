import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {Accent, Line} from './text.tsx';

const MOVING_KEYS = ['up', 'down', 'pageup', 'pagedown', 'home', 'end'];

export const LEAP = 10;

/** Where an arrow, Page Up, Page Down, Home or End leads from `index`, among the places from 0 to `last`. */
export function placeAfterKey(key: string, index: number, last: number, page = LEAP): number {
  const step = {left: -1, up: -1, right: 1, down: 1, pageup: -page, pagedown: page}[key] ?? 0;
  return clamp({home: 0, end: last}[key] ?? index + step, 0, last);
}

/** The first of `length` items to show in `height` rows, so that the item at `index` is near the middle. */
export const topFor = (index: number, length: number, height: number): number =>
  clamp(index - Math.floor(height / 2), 0, length - height);

/** State that starts afresh whenever `subject` changes. */
function useStateFor<State>(subject: unknown, first: State): [State, (state: State) => void] {
  const [held, hold] = useState({subject, state: first});
  if (held.subject !== subject) hold({subject, state: first});
  return [held.subject === subject ? held.state : first, (state) => hold({subject, state})];
}

export type ScrollState = ReturnType<typeof useScrollArea>;

/** The state of a `<ScrollArea>`, and its keys unless everything fits. A new `subject` takes it back to the top. */
export function useScrollArea(subject?: unknown) {
  const [windowRef, window] = useSize();
  const [contentRef, content] = useSize();
  const [wanted, setWanted] = useStateFor(subject, 0);
  const furthest = Math.max(0, content.rows - window.rows);
  const top = Math.min(wanted, furthest);
  const run = (key: string): void => setWanted(placeAfterKey(key, top, furthest, window.rows - 1));
  const binding = furthest > 0 && {keys: MOVING_KEYS, label: '↑↓', does: top < furthest ? 'more' : 'scroll', run};
  return {top, columns: window.columns, binding, windowRef, contentRef};
}

export type ListState = ReturnType<typeof useList>;

/** The highlight among `length` items, of which `height` are in view from `top`. A new `subject` takes it to the start. */
export function useList(length: number, {rowsEach = 1, start = 0, subject = ''} = {}) {
  const [windowRef, {columns, rows}] = useSize();
  const height = Math.floor(rows / rowsEach);
  const page = Math.max(1, height);
  const [wanted, setWanted] = useStateFor(subject, {index: start, top: 0});
  const place = (index: number, top: number) => {
    const within = clamp(index, 0, length - 1);
    return {index: within, top: clamp(Math.min(top, length - page), Math.max(0, within - page + 1), within)};
  };
  const {index, top} = place(wanted.index, wanted.top);
  const run = (key: string): void => setWanted(place(placeAfterKey(key, index, length - 1, page), top));
  return {length, index, top, height, columns, binding: {keys: MOVING_KEYS, label: '↑↓', does: 'move', run}, windowRef};
}

export const inView = <Item,>(items: readonly Item[], {top, height}: ListState): Item[] =>
  items.slice(top, top + height);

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

/** Takes the room that is left for a list from `useList`. Its children are the items in view. */
export function ListWindow({list, children}: {list: ListState; children: ReactNode}): ReactNode {
  return (
    <Box ref={list.windowRef} flexGrow={1}>
      <Box position="absolute" flexDirection="column" width="100%">
        {children}
      </Box>
    </Box>
  );
}

export function ListItem({isSelected, children}: {isSelected: boolean; children: string}): ReactNode {
  return isSelected ? <Accent bold>{`▸ ${children}`}</Accent> : <Line>{`  ${children}`}</Line>;
}
