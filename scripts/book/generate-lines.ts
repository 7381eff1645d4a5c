// Extends the computer's own lines in the opening book. It can be stopped at any time, and carries on from there when it is run again.

import {availableParallelism} from 'node:os';
import {setImmediate as breathe} from 'node:timers/promises';
import {parseArgs} from 'node:util';
import {assess, moveToScore} from '../../source/games/connect4/solver/best-play.ts';
import type {Opening} from '../../source/games/connect4/solver/book.ts';
import {Pool} from '../../source/games/connect4/solver/pool.ts';
import {after, openColumns, type Position} from '../../source/games/connect4/solver/position.ts';
import {forOtherSide} from '../../source/games/connect4/solver/scores.ts';
import type {Searcher} from '../../source/games/connect4/solver/searcher.ts';
import type {Move} from '../../source/games/rules.ts';
import {endProgress, showProgress} from '../progress.ts';
import {coldStart} from './cold-start.ts';
import {BOOK_FILE, Draft} from './draft.ts';
import {EVERY_POSITION_TO, firstLines, searched, workedBack} from './first-moves.ts';
import {nameOf, walkTree} from './tree.ts';

const SAVE_EVERY_MS = 10_000;

/** Each extra reply brings a whole tree with it, so the only choice is the game's first move, among these. */
const FIRST_MOVES = [3, 4, 5];

const {values} = parseArgs({
  options: {
    book: {type: 'string', default: BOOK_FILE},
    counters: {type: 'string', default: '49'},
    'live-nodes': {type: 'string', default: '300000'},
    threads: {type: 'string', default: String(availableParallelism())},
    'table-mb': {type: 'string', default: '256'},
  },
});

const draft = new Draft(values.book);
const warm = new Pool({threads: Number(values.threads), tableMegabytes: Number(values['table-mb'])}).searcher('move');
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
  const quick = await cold((searcher) => solve(searcher, position));
  if (quick) draft.add(position, quick);
  else addWithReplies(position, await solve(warm, position));
}

async function addFirstMoves(empty: Position): Promise<void> {
  const bounds = draft.find(empty) ?? (await assess(warm, empty));
  const columns: Move[] = [];
  for (const column of FIRST_MOVES) {
    const next = after(empty, column);
    if (forOtherSide(draft.find(next) ?? (await assess(warm, next))).lower >= bounds.lower) columns.push(column);
  }
  addWithReplies(empty, {...bounds, columns});
}

const repliesAt = (position: Position): readonly Move[] => draft.find(position)?.columns ?? [];

async function repliesToFollow(position: Position): Promise<Move[]> {
  if (position.counters === 0) await addFirstMoves(position);
  else if (repliesAt(position).length === 0) await add(position);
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

// These come last, since a record here must not pass for a line of the computer's own.
const first = Number(values.counters) < EVERY_POSITION_TO ? [] : firstLines();
for (const [done, line] of first.entries()) {
  status = `first moves: ${done} of ${first.length}, at ${nameOf(line)}`;
  const {position, moves} = line;
  if (draft.find(position)) continue;
  draft.add(position, moves.length < EVERY_POSITION_TO ? workedBack(draft, position) : await searched(warm, position));
}
finish();
