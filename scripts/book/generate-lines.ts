// Extends the computer's own lines in the opening book. It can be stopped at any time, and carries on from there when it is run again.

import {availableParallelism} from 'node:os';
import {setImmediate as breathe} from 'node:timers/promises';
import {parseArgs} from 'node:util';
import {assess, moveToScore} from '../../source/games/connect4/solver/best-play.ts';
import {Book, type Opening, withBook, worthOfMoves} from '../../source/games/connect4/solver/book.ts';
import {Pool} from '../../source/games/connect4/solver/pool.ts';
import {
  after,
  boardSizeOf,
  middleFirst,
  openColumns,
  type Position,
} from '../../source/games/connect4/solver/position.ts';
import {forOtherSide} from '../../source/games/connect4/solver/scores.ts';
import type {Searcher} from '../../source/games/connect4/solver/searcher.ts';
import type {Move} from '../../source/games/rules.ts';
import {endProgress, showProgress} from '../progress.ts';
import {coldStart} from './cold-start.ts';
import {BOOK_FILE, Draft} from './draft.ts';
import {DEPTHS, RESULTS_FILE, readResults} from './results.ts';
import {nameOf, walkTree} from './tree.ts';

const SAVE_EVERY_MS = 10_000;

const {values} = parseArgs({
  options: {
    book: {type: 'string', default: BOOK_FILE},
    counters: {type: 'string', default: '49'},
    /** How many replies 7x7 has with 0, 1 and more counters down. Each extra one brings a whole tree with it. */
    choices: {type: 'string', default: '3'},
    'live-nodes': {type: 'string', default: '300000'},
    threads: {type: 'string', default: String(availableParallelism())},
    'table-mb': {type: 'string', default: '256'},
  },
});

const draft = new Draft(values.book);
const results = new Book(undefined, readResults(RESULTS_FILE).bytes);
const pool = new Pool({threads: Number(values.threads), tableMegabytes: Number(values['table-mb']), mayBlock: true});
const warm = withBook(pool.searcher('move'), results);
const choices = values.choices.split(',').map(Number);
const cold = await coldStart(Number(values['live-nodes']));

async function solve(searcher: Searcher, position: Position): Promise<Opening> {
  const bounds = await assess(searcher, position);
  // A reply that leads back into the book adds no new lines to it.
  const transposing = openColumns(position).find((column) => {
    const known = draft.find(after(position, column));
    return known !== undefined && forOtherSide(known).lower >= bounds.lower;
  });
  return {...bounds, columns: [transposing ?? (await moveToScore(searcher, position, bounds.lower))]};
}

/** Holding the position after a reply is what tells the book to go on from there. */
function addWithReplies(position: Position, opening: Opening): void {
  draft.add(position, opening);
  for (const next of opening.columns.map((column) => after(position, column))) {
    if (!draft.find(next)) draft.add(next, {...forOtherSide(opening), columns: []});
  }
}

/** A line ends at a position that is quick to search live. */
async function add(position: Position): Promise<void> {
  const quick = await cold((searcher) => solve(withBook(searcher, results), position));
  // Where the results answer at once, the searches still lie ahead.
  if (quick && position.counters >= DEPTHS[boardSizeOf(position)]) draft.add(position, quick);
  else addWithReplies(position, quick ?? (await solve(warm, position)));
}

/** Adds moves that the results show to be as good as the position's reply, middle first. A loss has none. */
function addChoices(position: Position, opening: Opening): void {
  const wanted = boardSizeOf(position) === '7x7' ? (choices[position.counters] ?? 1) : 1;
  if (opening.columns.length >= wanted) return;
  const equal = worthOfMoves(results, position).flatMap(({column, lower}) => (lower >= opening.lower ? [column] : []));
  const columns = [...new Set([...opening.columns, ...middleFirst(equal)])].slice(0, wanted);
  if (columns.length > opening.columns.length) addWithReplies(position, {...opening, columns});
}

const repliesAt = (position: Position): readonly Move[] => draft.find(position)?.columns ?? [];

async function repliesToFollow(position: Position): Promise<Move[]> {
  if (repliesAt(position).length === 0) await add(position);
  const opening = draft.find(position);
  if (opening) addChoices(position, opening);
  return repliesAt(position).filter((column) => draft.find(after(position, column)));
}

function finish(): never {
  draft.save();
  endProgress(`${values.book} holds ${draft.size} positions.`);
  process.exit();
}

let status = '';
setInterval(() => showProgress(status), 100);
setInterval(() => draft.save(), SAVE_EVERY_MS);
process.on('SIGINT', finish).on('SIGTERM', finish);

await walkTree(Number(values.counters), async (line, done, ofLevel) => {
  status = `${line.moves.length} counters: ${done} of ${ofLevel}, ${draft.size} in the book, at ${nameOf(line)}`;
  await breathe();
  return repliesToFollow(line.position);
});

finish();
