import type {DOMElement} from 'ink';
import {Canvas, type Clip, UNCLIPPED} from '../output/canvas.ts';
import {measure} from '../output/measure.ts';
import {type DOMNode, type Output, renderBackground, renderBorder, squashTextNodes, wrapText} from './internals.ts';

/** Yoga's `DISPLAY_NONE`. */
const HIDDEN = 1;

/** Lines of styled text, placed from their node's top left corner. */
interface Block {
  readonly x: number;
  readonly y: number;
  readonly lines: readonly string[];
}

/** Where a node was in the last frame, what it looked like, and all that its look depended on. */
interface Drawn {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly isHidden: boolean;
  readonly inputs: unknown[];
  blocks?: readonly Block[];
  /** The row of the window that it starts in. */
  y: number;
}

const drawn = new WeakMap<DOMElement, Drawn>();

/** Ink would cut several lines as if they were one, and a wide character a column too late. */
function truncated(line: string, width: number, manner: DOMElement['style']['textWrap']): string {
  const cut = measure(line).width > width ? wrapText(line, width, manner) : line;
  return measure(cut).width > width ? wrapText(line, width - 1, manner) : cut;
}

/** The lines of a `<Text>` in this many columns. */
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

function decorationsOf(box: DOMElement): Block[] {
  const blocks: Block[] = [];
  const recorder: Pick<Output, 'write'> = {
    write: (x, y, text) => blocks.push({x, y, lines: text.replace(/\n$/, '').split('\n')}),
  };
  renderBackground(0, 0, box, recorder as Output);
  renderBorder(0, 0, box, recorder as Output);
  return blocks;
}

/** Stores an input in its place, and gives the next place. A change throws away what was drawn. */
function note(last: Drawn, place: number, input: unknown): number {
  if (last.inputs[place] !== input) {
    last.inputs[place] = input;
    last.blocks = undefined;
  }
  return place + 1;
}

function noteText(last: Drawn, place: number, node: DOMNode): number {
  if (node.nodeName === '#text') return note(last, place, node.nodeValue);
  let next = note(last, note(last, place, node.internal_transform), node.childNodes.length);
  for (const child of node.childNodes) next = noteText(last, next, child);
  return next;
}

function blocksOf(node: DOMElement, last: Drawn): readonly Block[] {
  const isText = node.nodeName === 'ink-text';
  const place = note(last, note(last, 0, last.width), last.height);
  if (isText) noteText(last, note(last, place, node.style.textWrap), node);
  else if (last.inputs[place] !== node.style) {
    // Every render gives a box a new style, which is nearly always the same.
    note(last, place + 1, JSON.stringify(node.style));
    last.inputs[place] = node.style;
  }
  last.blocks ??= isText ? [{x: 0, y: 0, lines: linesOf(node, last.width)}] : decorationsOf(node);
  return last.blocks;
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

/** Calls into Yoga are slow. It flags each node that it lays out, and nothing under an unflagged one has moved. */
function draw(
  node: DOMElement,
  canvas: Canvas,
  offsetX: number,
  offsetY: number,
  clip: Clip,
  mayHaveMoved: boolean,
): void {
  const {yogaNode, style} = node;
  if (!yogaNode) return;
  let last = drawn.get(node);
  const hasMoved = !last || (mayHaveMoved && yogaNode.hasNewLayout());
  if (!last || hasMoved) {
    last = {
      left: yogaNode.getComputedLeft(),
      top: yogaNode.getComputedTop(),
      width: yogaNode.getComputedWidth(),
      height: yogaNode.getComputedHeight(),
      isHidden: yogaNode.getDisplay() === HIDDEN,
      inputs: last?.inputs ?? [],
      blocks: last?.blocks,
      y: 0,
    };
    drawn.set(node, last);
    yogaNode.markLayoutSeen();
  }
  if (last.isHidden) return;

  const x = offsetX + last.left;
  const y = offsetY + last.top;
  last.y = y;
  if (node.nodeName === 'ink-text' || style.borderStyle || style.backgroundColor) {
    for (const block of blocksOf(node, last)) canvas.place(node, x + block.x, y + block.y, block.lines, clip);
  }
  if (node.nodeName === 'ink-text') return;
  const inner = clipInside(node, x, y, last, clip);
  for (const child of node.childNodes) if (child.nodeName !== '#text') draw(child, canvas, x, y, inner, hasMoved);
}

const drawers = new WeakMap<DOMElement, TreeDrawer>();

/** Draws as Ink does, but reuses each text and border that is as it was in the last frame. */
export class TreeDrawer {
  readonly #root: DOMElement;
  /** The last frame, until React changes the tree. */
  #canvas: Canvas | undefined;
  readonly #repainted = new Set<DOMElement>();

  constructor(root: DOMElement) {
    this.#root = root;
    drawers.set(root, this);
  }

  noteCommit(): void {
    this.#canvas = undefined;
  }

  noteRepaint(text: DOMElement): void {
    this.#repainted.add(text);
  }

  draw(rows: number): Canvas {
    for (const text of this.#repainted) {
      const last = drawn.get(text);
      if (!last) continue;
      last.blocks = undefined;
      this.#canvas?.replace(text, last.y, blocksOf(text, last)[0]?.lines ?? []);
    }
    this.#repainted.clear();
    if (this.#canvas?.rows.length !== rows) {
      this.#canvas = new Canvas(rows);
      draw(this.#root, this.#canvas, 0, 0, UNCLIPPED, true);
    }
    return this.#canvas;
  }
}

/** Asks for a frame in which a `<Transform>` gives other lines, though React has changed nothing. */
export function repaint(text: DOMElement): void {
  let root = text;
  while (root.parentNode) root = root.parentNode;
  drawers.get(root)?.noteRepaint(text);
  root.onRender?.();
}
