import type {DOMElement} from 'ink';
import type {Canvas} from './canvas.ts';
import {type InkOutput, type Output, renderNodeToOutput} from './ink-internals.ts';
import {blockOf, type TextBlock} from './text-block.ts';

type Style = DOMElement['style'];

/** Yoga's `DIRECTION_LTR` and `DISPLAY_NONE`. */
const LEFT_TO_RIGHT = 1;
const HIDDEN = 1;

/** Where Yoga put a node, and all that it went by. */
interface Placement {
  readonly node: DOMElement;
  style: Style;
  readonly x: number;
  readonly y: number;
  readonly isHidden: boolean;
  /** For a text that fits its room. */
  block?: TextBlock;
  /** For a box that only positions what is in it. Any other node that shows is left to Ink. */
  readonly children?: readonly Placement[];
}

const isBare = ({style, internal_static}: DOMElement): boolean =>
  !internal_static &&
  !style.borderStyle &&
  !style.backgroundColor &&
  ![style.overflow, style.overflowX, style.overflowY].includes('hidden');

function place(node: DOMElement): Placement {
  const {style, yogaNode, childNodes} = node;
  const isHidden = yogaNode?.getDisplay() === HIDDEN;
  const spot = {node, style, isHidden, x: yogaNode?.getComputedLeft() ?? 0, y: yogaNode?.getComputedTop() ?? 0};
  if (isHidden) return spot;
  if (node.nodeName === 'ink-text') {
    const block = blockOf(node);
    return block.width <= (yogaNode?.getComputedWidth() ?? 0) ? {...spot, block} : spot;
  }
  return isBare(node) ? {...spot, children: childNodes.filter((child) => child.nodeName !== '#text').map(place)} : spot;
}

function isSameStyle(one: Style, other: Style): boolean {
  if (one === other) return true;
  const names = Object.keys(one) as (keyof Style)[];
  return (
    names.length === Object.keys(other).length && names.every((name) => name in other && one[name] === other[name])
  );
}

/** Takes in what has changed, and says whether Yoga would surely leave everything where it is. */
function catchUp(placement: Placement): boolean {
  const {node, block, children} = placement;
  if (!isSameStyle(placement.style, node.style)) return false;
  placement.style = node.style;
  if (block) {
    placement.block = blockOf(node);
    return placement.block.width === block.width && placement.block.height === block.height;
  }
  if (!children) return placement.isHidden;
  return (
    children.length === node.childNodes.length &&
    children.every((child, index) => child.node === node.childNodes[index] && catchUp(child))
  );
}

function draw({node, x, y, block, children}: Placement, canvas: Canvas, offsetX: number, offsetY: number): void {
  if (block) canvas.place(offsetX + x, offsetY + y, block.lines);
  else if (children) for (const child of children) draw(child, canvas, offsetX + x, offsetY + y);
  else renderNodeToOutput(node, canvas as InkOutput as Output, {offsetX, offsetY, skipStaticElements: true});
}

/** Lays out and draws a tree as Ink does. Most keys change words but move nothing, and then Yoga is not asked again. */
export class Layout {
  readonly #root: DOMElement;
  #placement?: Placement;

  constructor(root: DOMElement) {
    this.#root = root;
  }

  setWidth(columns: number): void {
    this.#root.yogaNode?.setWidth(columns);
    this.#placement = undefined;
  }

  drawOn(canvas: Canvas): void {
    if (!this.#placement || !catchUp(this.#placement)) {
      this.#root.yogaNode?.calculateLayout(undefined, undefined, LEFT_TO_RIGHT);
      this.#placement = place(this.#root);
    }
    draw(this.#placement, canvas, 0, 0);
  }
}
