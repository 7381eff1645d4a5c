import type {DOMElement} from 'ink';
import {measure} from '../output/measure.ts';
import type {Block, Clip} from '../output/screen.ts';
import {type DOMNode, type Output, renderBackground, renderBorder, squashTextNodes, wrapText} from './internals.ts';

const UNCLIPPED: Clip = {left: 0, right: 0xffff, top: 0, bottom: 0xffff};

/** A node's place in its parent, as Yoga last gave it. */
type Layout = Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;

/** A text, or a box's border and background, at its place in the window. */
export interface Part extends Omit<Block, 'lines'> {
  readonly node: DOMElement;
  readonly width: number;
  /** Every value that decides how it looks. While they stay the same, so does the part. */
  readonly inputs: readonly unknown[];
  /** Absent until it is drawn. */
  blocks?: readonly Block[];
}

/** Kept on Ink's own nodes, because a `WeakMap` with a whole server's nodes in it slows the garbage collector. */
type Element = DOMElement & {layout?: Layout; part?: Part};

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

function draw({node, x, y, width, clip}: Part): Block[] {
  if (node.nodeName === 'ink-text') return [{x, y, lines: linesOf(node, width), clip}];
  const blocks: Block[] = [];
  const recorder: Pick<Output, 'write'> = {
    write: (x, y, text) => blocks.push({x, y, lines: text.replace(/\n$/, '').split('\n'), clip}),
  };
  renderBackground(x, y, node, recorder as Output);
  renderBorder(x, y, node, recorder as Output);
  return blocks;
}

function addTextInputs(inputs: unknown[], node: DOMNode): void {
  if (node.nodeName === '#text') return void inputs.push(node.nodeValue);
  inputs.push(node.style.textWrap, node.internal_transform, node.childNodes.length);
  for (const child of node.childNodes) addTextInputs(inputs, child);
}

/** The node's part from the last frame, unless something about it has changed. */
function partFor(node: Element, x: number, y: number, {width, height}: Layout, clip: Clip): Part {
  const inputs: unknown[] = [x, y, width, height, clip.left, clip.right, clip.top, clip.bottom];
  if (node.nodeName === 'ink-text') addTextInputs(inputs, node);
  else inputs.push(JSON.stringify(node.style));
  if (!node.part?.inputs.every((input, index) => input === inputs[index]))
    node.part = {node, x, y, width, clip, inputs};
  return node.part;
}

function clipInside({style}: DOMElement, x: number, y: number, {width, height}: Layout, outer: Clip): Clip {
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

function takeLayout(yogaNode: NonNullable<DOMElement['yogaNode']>): Layout {
  yogaNode.markLayoutSeen();
  return {
    left: yogaNode.getComputedLeft(),
    top: yogaNode.getComputedTop(),
    width: yogaNode.getComputedWidth(),
    height: yogaNode.getComputedHeight(),
  };
}

/** Everything that shows in a tree, in the order in which Ink would draw it. */
export function partsOf(root: DOMElement): Part[] {
  const parts: Part[] = [];
  function visit(node: Element, parentX: number, parentY: number, clip: Clip, mayHaveMoved: boolean): void {
    const {yogaNode, style} = node;
    if (!yogaNode || style.display === 'none') return;
    // Calls into Yoga are slow. It flags each node that it lays out, and nothing under an unflagged one has moved.
    const known = mayHaveMoved && yogaNode.hasNewLayout() ? undefined : node.layout;
    const layout = known ?? takeLayout(yogaNode);
    node.layout = layout;

    const [x, y] = [parentX + layout.left, parentY + layout.top];
    const isText = node.nodeName === 'ink-text';
    if (isText || style.borderStyle || style.backgroundColor) parts.push(partFor(node, x, y, layout, clip));
    if (isText) return;
    const inner = clipInside(node, x, y, layout, clip);
    for (const child of node.childNodes) if (child.nodeName !== '#text') visit(child, x, y, inner, !known);
  }
  visit(root, 0, 0, UNCLIPPED, true);
  return parts;
}

/** A part that has not changed gives the same blocks as it did for the last frame. */
export function blocksOf(parts: readonly Part[]): Block[] {
  const blocks: Block[] = [];
  for (const part of parts) {
    part.blocks ??= draw(part);
    blocks.push(...part.blocks);
  }
  return blocks;
}

/** Says that the `<Transform>` in a box will give other lines when it is next drawn, though its props have not changed. */
export function markStale(box: DOMElement | null): void {
  const part = (box?.childNodes[0] as Element | undefined)?.part;
  if (part) part.blocks = undefined;
}

/** Asks for a frame with the new lines of the `<Transform>` in a box, at a time when React has changed nothing. */
export function repaint(box: DOMElement | null): void {
  markStale(box);
  let root = box;
  while (root?.parentNode) root = root.parentNode;
  root?.onRender?.();
}
