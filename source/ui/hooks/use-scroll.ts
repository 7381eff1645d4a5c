import type {DOMElement} from 'ink';
import {type Ref, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import type {Binding} from './use-keys.ts';

const MOVING_KEYS = ['up', 'down', 'pageup', 'pagedown', 'home', 'end'];

function distance(key: string, page: number): number {
  const far = Number.MAX_SAFE_INTEGER;
  return {up: -1, down: 1, pageup: -page, pagedown: page, home: -far, end: far}[key] ?? 0;
}

/** A window of `height` lines onto `length` of them. There is no binding when they all fit. */
function useScroll(length: number, height: number): {top: number; bindings: Binding[]; reset(): void} {
  const [wanted, setWanted] = useState(0);
  const furthest = Math.max(0, length - height);
  const top = Math.min(wanted, furthest);
  const scroll: Binding = {
    keys: MOVING_KEYS,
    label: '↑↓',
    does: top < furthest ? 'more' : 'scroll',
    run: (key) => setWanted(clamp(top + distance(key, height - 1), 0, furthest)),
  };
  return {top, bindings: furthest > 0 ? [scroll] : [], reset: () => setWanted(0)};
}

interface Selection {
  readonly index: number;
  /** The first item in view. */
  readonly top: number;
  readonly binding: Binding;
  select(index: number): void;
}

/** A highlighted item in a list of `length`, kept within a window of `height`. */
function useSelection(length: number, height: number, start: number): Selection {
  const [wanted, setWanted] = useState({index: start, top: 0});
  const place = (index: number, top: number) => {
    const within = clamp(index, 0, length - 1);
    return {index: within, top: clamp(Math.min(top, length - height), Math.max(0, within - height + 1), within)};
  };
  const {index, top} = place(wanted.index, wanted.top);
  const select = (next: number): void => setWanted(place(next, top));
  const run = (key: string): void => select(index + distance(key, height));
  return {index, top, select, binding: {keys: MOVING_KEYS, label: '↑↓', does: 'move', run}};
}

export interface ScrollState {
  readonly top: number;
  /** The width that the content has. */
  readonly columns: number;
  /** Empty when everything fits. */
  readonly bindings: readonly Binding[];
  readonly windowRef: Ref<DOMElement>;
  readonly contentRef: Ref<DOMElement>;
  reset(): void;
}

/** The keys and the state of a `<ScrollArea>`. */
export function useScrollArea(): ScrollState {
  const [windowRef, window] = useSize();
  const [contentRef, content] = useSize();
  return {...useScroll(content.rows, window.rows), columns: window.columns, windowRef, contentRef};
}

export interface ListState extends Selection {
  /** How many items fit. */
  readonly height: number;
  readonly windowRef: Ref<DOMElement>;
}

/** The highlight in a `<ScrollList>` or a `<ScrollTable>` of `length` items. */
export function useList(length: number, rowsEach = 1, start = 0): ListState {
  const [windowRef, {rows}] = useSize();
  const height = Math.floor(rows / rowsEach);
  return {...useSelection(length, Math.max(1, height), start), height, windowRef};
}

export const inView = <Item>(items: readonly Item[], {top, height}: ListState): Item[] =>
  items.slice(top, top + height);
