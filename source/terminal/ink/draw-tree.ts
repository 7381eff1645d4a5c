import type {DOMElement} from 'ink';
import {measure} from '../output/measure.ts';
import type {Block, Clip} from '../output/screen.ts';
import {type DOMNode, type Output, renderBackground, renderBorder, squashTextNodes, wrapText} from './internals.ts';

const UNCLIPPED: Clip = {left: 0, right: 0xffff, top: 0, bottom: 0xffff};

interface Drawn {
  /** The node's place in its parent, as Yoga last gave it. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Every value that `blocks` was made from, in a fixed order. */
  readonly inputs: unknown[];
  blocks: readonly Block[];
  isStale: boolean;
}

/** Kept on Ink's own nodes, because a `WeakMap` with a whole server's nodes in it slows the garbage collector. */
type Element = DOMElement & {drawn?: Drawn; drawer?: TreeDrawer};

/** Truncates one line. Ink's own truncation can leave a wide character one column over, so the result is checked. */
function truncated(line: string, width: number, manner: DOMElement['style']['textWrap']): string {
  const cut = measure(line).width > width ? wrapText(line, width, manner) : line;
  return measure(cut).width > width ? wrapText(line, width - 1, manner) : cut;
}

export function linesOf(node: DOMElement, width: number): string[] {
  const {style, internal_transform: transform} = node;
  const {textWrap = 'wrap'} = style;
  const text = squashTextNodes(node);
  if (text === '') return [];
  const lines = textWrap.startsWith('truncate')
    ? text.split('\n').map((line) => truncated(line, width, textWrap))
    : (measure(text).width > width ? wrapText(text, width, textWrap) : text).split('\n');
  return transform ? lines.map(transform) : lines;
}

function decorationsOf(box: DOMElement, boxX: number, boxY: number, clip: Clip): Block[] {
  const blocks: Block[] = [];
  const recorder: Pick<Output, 'write'> = {
    write: (x, y, text) => blocks.push({x, y, lines: text.replace(/\n$/, '').split('\n'), clip}),
  };
  renderBackground(boxX, boxY, box, recorder as Output);
  renderBorder(boxX, boxY, box, recorder as Output);
  return blocks;
}

/** Stores one input at `index`, marks the node stale if that changed it, and returns the next index. */
function note(drawn: Drawn, index: number, input: unknown): number {
  if (drawn.inputs[index] !== input) {
    drawn.inputs[index] = input;
    drawn.isStale = true;
  }
  return index + 1;
}

function noteText(drawn: Drawn, index: number, node: DOMNode): number {
  if (node.nodeName === '#text') return note(drawn, index, node.nodeValue);
  let next = note(drawn, note(drawn, index, node.internal_transform), node.childNodes.length);
  for (const child of node.childNodes) next = noteText(drawn, next, child);
  return next;
}

/** Every render gives a box a new style object, which nearly always holds the same values. */
function noteStyle(drawn: Drawn, index: number, style: DOMElement['style']): void {
  if (drawn.inputs[index] === style) return;
  drawn.inputs[index] = style;
  note(drawn, index + 1, JSON.stringify(style));
}

function blocksOf(node: DOMElement, drawn: Drawn, x: number, y: number, clip: Clip): readonly Block[] {
  const isText = node.nodeName === 'ink-text';
  let index = 0;
  for (const input of [x, y, drawn.width, drawn.height, clip.left, clip.right, clip.top, clip.bottom])
    index = note(drawn, index, input);
  if (isText) noteText(drawn, note(drawn, index, node.style.textWrap), node);
  else noteStyle(drawn, index, node.style);
  if (drawn.isStale)
    drawn.blocks = isText ? [{x, y, lines: linesOf(node, drawn.width), clip}] : decorationsOf(node, x, y, clip);
  drawn.isStale = false;
  return drawn.blocks;
}

function clipInside({style}: DOMElement, x: number, y: number, {width, height}: Drawn, outer: Clip): Clip {
  const across = style.overflowX === 'hidden';
  const down = style.overflowY === 'hidden';
  if (!across && !down) return outer;
  const border = (shown = true): number => (style.borderStyle && shown ? 1 : 0);
  return {
    left: across ? Math.max(outer.left, x + border(style.borderLeft)) : outer.left,
    right: across ? Math.min(outer.right, x + width - border(style.borderRight)) : outer.right,
    top: down ? Math.max(outer.top, y + border(style.borderTop)) : outer.top,
    bottom: down ? Math.min(outer.bottom, y + height - border(style.borderBottom)) : outer.bottom,
  };
}

/** Draws as Ink does, but reuses each text and border that is as it was in the last frame. */
export class TreeDrawer {
  readonly #root: Element;
  /** The last frame. It is emptied when React changes the tree. */
  #frame: Block[] = [];
  readonly #repainted = new Set<Element>();

  constructor(root: Element) {
    this.#root = root;
    root.drawer = this;
  }

  noteCommit(): void {
    this.#frame = [];
  }

  noteRepaint(text: Element): void {
    this.#repainted.add(text);
  }

  draw(): readonly Block[] {
    for (const text of this.#repainted) this.#replaceLines(text);
    this.#repainted.clear();
    if (this.#frame.length === 0) this.#drawNode(this.#root, 0, 0, UNCLIPPED, true);
    return this.#frame;
  }

  /** Calls into Yoga are slow. It flags each node that it lays out, and nothing under an unflagged one has moved. */
  #drawNode(node: Element, parentX: number, parentY: number, clip: Clip, mayHaveMoved: boolean): void {
    const {yogaNode, style} = node;
    if (!yogaNode || style.display === 'none') return;
    const hasMoved = !node.drawn || (mayHaveMoved && yogaNode.hasNewLayout());
    node.drawn ??= {left: 0, top: 0, width: 0, height: 0, inputs: [], blocks: [], isStale: true};
    const {drawn} = node;
    if (hasMoved) {
      drawn.left = yogaNode.getComputedLeft();
      drawn.top = yogaNode.getComputedTop();
      drawn.width = yogaNode.getComputedWidth();
      drawn.height = yogaNode.getComputedHeight();
      yogaNode.markLayoutSeen();
    }

    const [x, y] = [parentX + drawn.left, parentY + drawn.top];
    const isText = node.nodeName === 'ink-text';
    if (isText || style.borderStyle || style.backgroundColor) this.#frame.push(...blocksOf(node, drawn, x, y, clip));
    if (isText) return;
    const inner = clipInside(node, x, y, drawn, clip);
    for (const child of node.childNodes) if (child.nodeName !== '#text') this.#drawNode(child, x, y, inner, hasMoved);
  }

  /** Puts a text's new lines in place of its old ones in the last frame, which saves a walk of the tree. */
  #replaceLines(text: Element): void {
    const {drawn} = text;
    const old = drawn?.blocks[0];
    if (!drawn || !old || !this.#frame.includes(old)) return;
    const block = {x: old.x, y: old.y, lines: linesOf(text, drawn.width), clip: old.clip};
    this.#frame = this.#frame.with(this.#frame.indexOf(old), block);
    drawn.blocks = [block];
    drawn.isStale = false;
  }
}

/** Says that a `<Transform>` will give other lines when it is next drawn, though its props have not changed. */
export function markStale({drawn}: Element): void {
  if (drawn) drawn.isStale = true;
}

/** Asks for a frame with the new lines of a `<Transform>`, at a time when React has changed nothing. */
export function repaint(text: Element): void {
  let root = text;
  while (root.parentNode) root = root.parentNode;
  markStale(text);
  root.drawer?.noteRepaint(text);
  root.onRender?.();
}
