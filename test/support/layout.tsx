import {Box} from 'ink';
import {createRef, useContext} from 'react';
import {DisplayContext} from '../../source/terminal/display.ts';
import {linesOf} from '../../source/terminal/ink/draw-tree.ts';
import {measure} from '../../source/terminal/output/measure.ts';
import {runEmulated} from './emulated-app.ts';

const textIn = (node) => node.nodeValue ?? node.childNodes.map(textIn).join('');
const isShown = (node) => node.yogaNode && node.style.display !== 'none';
const describe = (node) => `"${textIn(node).slice(0, 40)}"`;

/** Where a node is drawn in its parent. Squeezed text is drawn whole, so it takes more rows than Yoga gave it. */
function extentOf(node) {
  let {left, top, width, height} = node.yogaNode.getComputedLayout();
  if (node.nodeName === 'ink-text') ({width, height} = measure(linesOf(node, width).join('\n')));
  return {node, left, top, right: left + width, bottom: top + height};
}

const overlap = (one, other) =>
  Math.max(one.left, other.left) < Math.min(one.right, other.right) &&
  Math.max(one.top, other.top) < Math.min(one.bottom, other.bottom);

function faultsIn(box) {
  if (box.nodeName === 'ink-text') return [];
  const {width, height} = box.yogaNode.getComputedLayout();
  const scrolls = box.internal_accessibility?.role === 'list';
  const children = box.childNodes.filter(isShown).map(extentOf);
  return children.flatMap((child, index) => [
    ...(child.left < 0 || child.right > width ? [`${describe(child.node)} is too wide`] : []),
    ...(!scrolls && (child.top < 0 || child.bottom > height) ? [`${describe(child.node)} is too tall`] : []),
    ...children
      .slice(0, index)
      .filter((earlier) => overlap(earlier, child))
      .map((earlier) => `${describe(child.node)} covers ${describe(earlier.node)}`),
    ...faultsIn(child.node),
  ]);
}

function Window({ref, children}) {
  const {columns, rows} = useContext(DisplayContext);
  return (
    <Box ref={ref} flexDirection="column" width={columns} height={rows}>
      {children}
    </Box>
  );
}

/** Runs an element on an emulated terminal. `faults` lists all that overflows, is cut off or covers something else. */
export async function layOut(element, options) {
  const window = createRef();
  const app = runEmulated(<Window ref={window}>{element}</Window>, options);
  await app.quiet();
  return {...app, faults: () => faultsIn(window.current)};
}
