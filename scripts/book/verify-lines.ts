// Checks the computer's own lines. It shares no table with the generator, and proves the book from its last moves backwards.

import {readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {parseArgs} from 'node:util';
import {Book} from '../../source/games/connect4/solver/book.ts';
import {Pool} from '../../source/games/connect4/solver/pool.ts';
import {endProgress, showProgress} from '../progress.ts';
import {BOOK_FILE} from './draft.ts';
import {contradictionAt, disproofOf, linesIn} from './faults.ts';
import {RESULTS_FILE, readResults} from './results.ts';
import {nameOf} from './tree.ts';

const {values} = parseArgs({
  options: {
    book: {type: 'string', default: BOOK_FILE},
    /** Searches again only the positions with this many counters, and only one of them in `every`. */
    from: {type: 'string', default: '0'},
    to: {type: 'string', default: '49'},
    every: {type: 'string', default: '1'},
    threads: {type: 'string', default: String(availableParallelism())},
    'table-mb': {type: 'string', default: '256'},
  },
});

const book = new Book(readFileSync(values.book), readResults(RESULTS_FILE).bytes);
const searcher = new Pool({threads: Number(values.threads), tableMegabytes: Number(values['table-mb'])}).searcher(
  'move',
);
const lines = await linesIn(book);
const faults = lines.flatMap((line) => contradictionAt(book, line) ?? []);

const searched = lines
  .filter(({moves}) => moves.length >= Number(values.from) && moves.length <= Number(values.to))
  .filter((_, index) => index % Number(values.every) === 0)
  .reverse();
for (const [done, line] of searched.entries()) {
  showProgress(`${done} of ${searched.length}, ${faults.length} faults, at ${nameOf(line)}`);
  const fault = await disproofOf(searcher, book, line);
  if (fault) faults.push(fault);
}

endProgress(
  `${lines.length} positions checked against each other and ${searched.length} by search: ${faults.length} faults.`,
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
