// The parts of Ink that its package does not export. Ink's version is pinned for the sake of these.
import type Output from '../../../node_modules/ink/build/output.js';

export {default as AppContext} from '../../../node_modules/ink/build/components/AppContext.js';
export {default as StdinContext, type Props as Stdin} from '../../../node_modules/ink/build/components/StdinContext.js';
export {createNode} from '../../../node_modules/ink/build/dom.js';
export type {default as Output} from '../../../node_modules/ink/build/output.js';
export {default as reconciler} from '../../../node_modules/ink/build/reconciler.js';
export {default as renderNodeToOutput} from '../../../node_modules/ink/build/render-node-to-output.js';

/** All that Ink asks of the thing it draws on. */
export type InkOutput = Pick<Output, 'write' | 'clip' | 'unclip'>;
