// Reads the CSV and JSON that `history` exports, for `import`.

import {Failure} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {isObject, parseJson} from '../../league/storage/json.ts';
import {type CsvRow, readCsv} from '../../league/transfer/csv-file.ts';
import {fromText} from '../formats.ts';
import {CSV_COLUMNS} from './history.ts';

const HOW_TO_EXPORT = 'Make one with: tuckshop history --json';

/** A spreadsheet saves true and false in its user's language. */
const TRUE = /^(true|1|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sann|sand|tosi|prawda|истина)$/i;
const FALSE = /^(false|0|no|falsch|faux|falso|onwaar|falskt|usann|falsk|epätosi|fałsz|ложь)$/i;

/** A row as the JSON export would have it. A cell that makes no sense is passed on, so that the import can name it. */
function gameIn({cells, line}: CsvRow): unknown {
  const missing = CSV_COLUMNS.find(({heading}) => !cells.has(heading.toLowerCase()));
  if (missing) throw new Failure(`The table has no "${missing.heading}" column. ${HOW_TO_EXPORT}, or --csv`);
  // Two files that were joined have the headings twice.
  if (cells.get('endedat') === 'endedAt') return undefined;
  const [id = '', game, options = '', first = '', second = '', moves = '', winner = '', ending, rated = '', endedAt] =
    CSV_COLUMNS.map(({heading}) => cells.get(heading.toLowerCase()));
  const chosen = parseJson(options || '{}');
  if (chosen === undefined) throw new Failure(`Line ${line}: "options" must be JSON, and is ${quote(options)}.`);
  return {
    id: fromText(id),
    game,
    options: chosen,
    players: [first, second].map(fromText),
    moves: moves.split(/\s+/).filter(Boolean).map(Number),
    winner: fromText(winner) || null,
    ending,
    rated: TRUE.test(rated) || (FALSE.test(rated) ? false : rated),
    endedAt,
  };
}

/** Every row is parsed before any game is yielded, so each of the two passes reports half of the way to `onGame`. */
export function* gamesInCsv(text: string, onGame?: (position: number) => void): Generator<unknown> {
  const games = readCsv(text, 'player1', (row) => {
    onGame?.(Math.min(row.bytes, text.length) / 2);
    return gameIn(row);
  })?.filter(Boolean);
  const advice = `${HOW_TO_EXPORT}, or --csv`;
  if (!games) throw new Failure(`The file is not a JSON list of games, nor a table with a "player1" column. ${advice}`);
  for (const [at, game] of games.entries()) {
    onGame?.((text.length * (1 + at / games.length)) / 2);
    yield game;
  }
}

/** What may come next between games. `loose` is games with no list around them, as jq and PowerShell give. */
type Expecting = 'start' | 'first' | 'comma' | 'game' | 'loose' | 'nothing';

const NEXT: Readonly<Record<Expecting, Readonly<Record<string, Expecting>>>> = {
  start: {'[': 'first', '{': 'loose'},
  first: {'{': 'comma', ']': 'nothing'},
  comma: {',': 'game', ']': 'nothing'},
  game: {'{': 'comma', ']': 'nothing'},
  loose: {'{': 'loose'},
  nothing: {'[': 'first'},
};

/**
 * The games of a JSON export. Each goes to `JSON.parse` by itself, so that an error can name its game and only one game
 * is in memory at a time. `onGame` is told how far through the text the reading is.
 */
export function* gamesInJson(text: string, onGame?: (position: number) => void): Generator<unknown> {
  let expecting: Expecting = 'start';
  let count = 0;
  const nonSpace = /\S/g;
  for (let found = nonSpace.exec(text); found; found = nonSpace.exec(text)) {
    const next: Expecting | undefined = NEXT[expecting][found[0]];
    if (!next) throw unexpected(text.slice(found.index, found.index + 20), count);
    expecting = next;
    if (found[0] !== '{') continue;
    count++;
    nonSpace.lastIndex = endOfGame(text, found.index, count);
    onGame?.(nonSpace.lastIndex);
    const game = parseJson(text.slice(found.index, nonSpace.lastIndex));
    if (!isObject(game)) throw new Failure(`Game ${count} is not valid JSON.`);
    if (count > 1 || 'id' in game || 'moves' in game) yield game;
    else throw new Failure(`The file is JSON, but not a list of games. ${HOW_TO_EXPORT}`);
  }
  if (expecting === 'start') throw new Failure(`The file is empty. ${HOW_TO_EXPORT}`);
  if (expecting !== 'nothing' && expecting !== 'loose') throw new Failure(`The file is cut short after game ${count}.`);
}

function unexpected(text: string, count: number): Failure {
  const found = quote(text.split(/[\r\n]/)[0] ?? '');
  return count === 0
    ? new Failure(`The file is not a JSON list of games: it has ${found} at the start. ${HOW_TO_EXPORT}`)
    : new Failure(`The file is not valid JSON: it has ${found} after game ${count}.`);
}

/** The position just past the brace that closes the object at `start`. */
function endOfGame(text: string, start: number, number: number): number {
  let [depth, inString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const symbol = text[at];
    if (symbol === '"') inString = !inString;
    else if (inString) at += Number(symbol === '\\');
    else if (symbol === '{') depth++;
    else if (symbol === '}' && --depth === 0) return at + 1;
  }
  throw new Failure(`Game ${number} is cut short, or lacks a closing bracket or quote.`);
}
