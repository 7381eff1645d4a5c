import {type DOMElement, measureElement} from 'ink';
import {type RefCallback, useCallback, useState} from 'react';
import type {Size} from '../terminal.ts';

const listenersByRoot = new WeakMap<DOMElement, Set<() => void>>();

/** Ink has no event for a new layout, so this joins the callback that computes it. */
function layoutListeners(node: DOMElement): Set<() => void> {
  if (node.parentNode) return layoutListeners(node.parentNode);
  const known = listenersByRoot.get(node);
  if (known) return known;
  const listeners = new Set<() => void>();
  const layOut = node.onComputeLayout;
  if (!layOut) throw new Error("Ink's root no longer has onComputeLayout.");
  node.onComputeLayout = () => {
    layOut();
    for (const listener of listeners) listener();
  };
  listenersByRoot.set(node, listeners);
  return listeners;
}

const UNMEASURED: Size = {columns: 0, rows: 0};

/**
 * The size that flex gives the `<Box>` that takes the ref. It is zero in the first render, which is never drawn:
 * React renders again with the true size before the frame goes out.
 */
export function useSize(): [RefCallback<DOMElement>, Size] {
  const [size, setSize] = useState(UNMEASURED);
  const ref = useCallback((node: DOMElement) => {
    let last = UNMEASURED;
    const measure = (): void => {
      const {width: columns, height: rows} = measureElement(node);
      // A hidden box has no width, or NaN if it has never been shown. It keeps its old size, ready for when it is.
      if (!(columns > 0) || (columns === last.columns && rows === last.rows)) return;
      last = {columns, rows};
      setSize(last);
    };
    const listeners = layoutListeners(node).add(measure);
    measure();
    return () => void listeners.delete(measure);
  }, []);
  return [ref, size];
}
