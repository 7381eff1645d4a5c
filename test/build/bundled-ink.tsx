// Bundled by swaps.test.tsx, so that this is Ink as the built app has it.
import chalk from 'chalk';
import {renderToString} from 'ink';
import {Tree} from '../support/tree.tsx';

chalk.level = 2;

export const frameOf = (tree, columns) => renderToString(<Tree tree={tree} />, {columns});
