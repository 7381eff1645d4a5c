import type {DOMElement} from 'ink';
import type {Canvas} from '../output/canvas.ts';
import {type InkOutput, type Output, renderNodeToOutput} from './internals.ts';

/** Yoga's `DISPLAY_NONE`. */
const HIDDEN = 1;

/** What Ink made of a text, and all that it depended on. */
interface Drawn {
  readonly text: string;
  readonly width: number;
  readonly style: unknown;
  readonly transform: unknown;
  readonly lines: readonly string[];
}

const drawn = new WeakMap<DOMElement, Drawn>();

/** A box that only positions what is in it. */
const isBare = ({nodeName, style, internal_static}: DOMElement): boolean =>
  nodeName !== 'ink-text' &&
  !internal_static &&
  !style.borderStyle &&
  !style.backgroundColor &&
  ![style.overflow, style.overflowX, style.overflowY].includes('hidden');

function linesOf(node: DOMElement, text: string, width: number): readonly string[] {
  const {style, internal_transform: transform} = node;
  const last = drawn.get(node);
  if (last?.text === text && last.width === width && last.style === style && last.transform === transform) {
    return last.lines;
  }
  let lines: readonly string[] = [];
  const recorder: Pick<InkOutput, 'write'> = {
    write(_x, _y, block) {
      lines = block.split('\n').map((line, index) => (transform ? transform(line, index) : line));
    },
  };
  renderNodeToOutput(node, recorder as Output, {skipStaticElements: true});
  drawn.set(node, {text, width, style, transform, lines});
  return lines;
}

/** Draws as Ink does. Ink would check and measure every text for every frame, so one that is unchanged is reused. */
export function drawTree(node: DOMElement, canvas: Canvas, offsetX = 0, offsetY = 0): void {
  const {yogaNode, childNodes} = node;
  if (!yogaNode || yogaNode.getDisplay() === HIDDEN) return;
  const x = offsetX + yogaNode.getComputedLeft();
  const y = offsetY + yogaNode.getComputedTop();
  const only = childNodes.length === 1 ? childNodes[0] : undefined;
  if (only?.nodeName === '#text') canvas.place(x, y, linesOf(node, only.nodeValue, yogaNode.getComputedWidth()));
  else if (!isBare(node))
    renderNodeToOutput(node, canvas as InkOutput as Output, {offsetX, offsetY, skipStaticElements: true});
  else for (const child of childNodes) if (child.nodeName !== '#text') drawTree(child, canvas, x, y);
}
