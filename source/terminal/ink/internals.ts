// The parts of Ink that its package does not export. Ink's version is pinned for the sake of these.
export {default as AppContext} from '../../../node_modules/ink/build/components/AppContext.js';
export {default as StdinContext, type Props as Stdin} from '../../../node_modules/ink/build/components/StdinContext.js';
export {createNode, type DOMNode} from '../../../node_modules/ink/build/dom.js';
export type {default as Output} from '../../../node_modules/ink/build/output.js';
export {default as reconciler} from '../../../node_modules/ink/build/reconciler.js';
export {default as renderBackground} from '../../../node_modules/ink/build/render-background.js';
export {default as renderBorder} from '../../../node_modules/ink/build/render-border.js';
export {default as squashTextNodes} from '../../../node_modules/ink/build/squash-text-nodes.js';
export {default as wrapText} from '../../../node_modules/ink/build/wrap-text.js';
