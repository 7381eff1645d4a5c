import type {DOMElement} from 'ink';
import {squashTextNodes} from './ink-internals.ts';
import {measure} from './measure.ts';

/** What a `<Text>` comes to when it has all the room that it wants. */
export interface TextBlock {
  readonly width: number;
  readonly height: number;
  readonly lines: readonly string[];
}

interface Remembered extends TextBlock {
  readonly source: string;
  readonly transform: unknown;
}

const remembered = new WeakMap<DOMElement, Remembered>();

/** Ink would check and measure every text for every frame. Here one that is unchanged is reused. */
export function blockOf(node: DOMElement): TextBlock {
  const {childNodes, internal_transform: transform} = node;
  const only = childNodes.length === 1 ? childNodes[0] : undefined;
  const source = only?.nodeName === '#text' ? only.nodeValue : squashTextNodes(node);
  const last = remembered.get(node);
  if (last?.source === source && last.transform === transform) return last;

  const text = squashTextNodes(node);
  const {width, height} = measure(text);
  const lines = text === '' ? [] : text.split('\n').map((line, index) => transform?.(line, index) ?? line);
  const block = {source, transform, width, height, lines};
  remembered.set(node, block);
  return block;
}
