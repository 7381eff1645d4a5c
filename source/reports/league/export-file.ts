import {Failure} from '../../core/failure.ts';
import {quote} from '../../core/text/text.ts';
import {isObject, parseJson} from '../../league/storage/format.ts';
// The history as CSV, written and read.

import type {FinishedGame} from '../../league/league.ts';
import {asText, CSV_START, csvLine, fromText} from '../formats.ts';

const HEADINGS = ['id', 'game', 'options', 'player1', 'player2', 'moves', 'winner', 'ending', 'rated', 'endedAt'];

/** A spreadsheet saves these in its user's language. */
const TRUE = /^(true|1|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sann|sand|tosi|prawda|истина)$/i;
const FALSE = /^(false|0|no|falsch|faux|falso|onwaar|falskt|usann|falsk|epätosi|fałsz|ложь)$/i;

export function* historyCsv(games: Iterable<FinishedGame>): Generator<string> {
  yield CSV_START;
  yield csvLine(HEADINGS);
  for (const {id, game, options, players, moves, winner, ending, rated, endedAt, void: isVoid} of games) {
    const played = [JSON.stringify(options), ...players.map(asText), moves.join(' ')];
    yield csvLine([asText(id), game, ...played, asText(winner ?? ''), ending, rated && !isVoid, endedAt]);
  }
}

/** What JSON would have held. A cell that makes no sense is passed on as it is, for the import to name. */
function gameIn(cells: ReadonlyMap<string, string>, line: number): unknown {
  const [id = '', game, options = '', first = '', second = '', moves = '', winner = '', ending, rated = '', endedAt] =
    HEADINGS.map((heading) => cells.get(heading.toLowerCase()));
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

export async function* gamesInCsv(texts: AsyncIterable<string>): AsyncGenerator<unknown[]> {
  const {csvRows} = await import('../../league/transfer/csv-file.ts');
  const advice = 'Make one with: tuckshop history --json, or --csv';
  const notOurs = new Failure(`The file is not a JSON list of games, nor a table with a "player1" column. ${advice}`);
  for await (const {cells, line} of csvRows(texts, 'player1', notOurs)) {
    const missing = HEADINGS.find((heading) => !cells.has(heading.toLowerCase()));
    if (missing) throw new Failure(`The table has no "${missing}" column. ${advice}`);
    // Two files that were joined have the headings twice.
    if (cells.get('endedat') !== 'endedAt') yield [gameIn(cells, line)];
  }
}

/** Far more than any game needs, however it is indented. */
const LONGEST_GAME = 1_000_000;
const HOW_TO_EXPORT = 'Make one with: tuckshop history --json';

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
 * The games of a `history --json` file, in batches as its text arrives. Only the outer list is read here: each game
 * goes to `JSON.parse`, which is many times quicker than a streaming parser.
 */
export async function* gamesIn(texts: AsyncIterable<string>): AsyncGenerator<unknown[]> {
  let expecting: Expecting = 'start';
  let count = 0;
  let game: ObjectReader | undefined;
  const mark = /\S/g;
  for await (const text of texts) {
    const batch: unknown[] = [];
    for (let at = 0; at < text.length; ) {
      if (game) {
        at = game.read(text, at);
        if (game.text.length > LONGEST_GAME) throw tooLong(count + 1);
        if (!game.isClosed) break;
        batch.push(parseGame(game.text, ++count));
        game = undefined;
      }
      mark.lastIndex = at;
      at = mark.exec(text)?.index ?? text.length;
      const symbol = text[at];
      if (symbol === undefined) break;
      const next: Expecting | undefined = NEXT[expecting][symbol];
      if (!next) throw unexpected(text.slice(at, at + 20), count);
      expecting = next;
      if (symbol === '{') game = new ObjectReader();
      else at++;
    }
    yield batch;
  }
  if (expecting === 'start') throw new Failure(`The file is empty. ${HOW_TO_EXPORT}`);
  if (game) throw new Failure(`Game ${count + 1} is cut short, or lacks a closing bracket or quote.`);
  if (expecting !== 'nothing' && expecting !== 'loose') throw new Failure(`The file is cut short after game ${count}.`);
}

const notJson = (number: number): Failure => new Failure(`Game ${number} is not valid JSON.`);
const tooLong = (number: number): Failure =>
  new Failure(`Game ${number} is not valid JSON, or is over 1 MB long: it may lack a closing bracket or quote.`);

function unexpected(text: string, count: number): Failure {
  const found = quote(text.split(/[\r\n]/)[0] ?? '');
  return count === 0
    ? new Failure(`The file is not a JSON list of games: it has ${found} at the start. ${HOW_TO_EXPORT}`)
    : new Failure(`The file is not valid JSON: it has ${found} after game ${count}.`);
}

function parseGame(text: string, number: number): unknown {
  const game = parseJson(text);
  if (!isObject(game)) throw notJson(number);
  if (number === 1 && !('id' in game || 'moves' in game)) {
    throw new Failure(`The file is JSON, but not a list of games. ${HOW_TO_EXPORT}`);
  }
  return game;
}

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [...'"\\{}'].map((symbol) => symbol.charCodeAt(0));

/** Collects one JSON object from text that arrives in pieces, looking at each character once. */
class ObjectReader {
  text = '';
  isClosed = false;
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  /** Gives the place where it stopped: just past the closing brace, or the end of the piece. */
  read(piece: string, start: number): number {
    let at = start;
    while (at < piece.length && !this.isClosed) {
      const code = piece.charCodeAt(at++);
      if (this.#isEscaped) this.#isEscaped = false;
      else if (code === QUOTE) this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = code === BACKSLASH;
      else if (code === OPEN) this.#depth++;
      else if (code === CLOSE) this.isClosed = --this.#depth === 0;
    }
    this.text += piece.slice(start, at);
    return at;
  }
}
