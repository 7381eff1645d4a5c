import {Failure} from '../../core/failure.ts';
import {quote} from '../../core/text.ts';
import {isObject, parseJson} from '../storage/format.ts';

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
  let unread = '';
  let count = 0;
  const mark = /\S/g;
  for await (const text of texts) {
    unread += text;
    const batch: unknown[] = [];
    let at = 0;
    for (;;) {
      mark.lastIndex = at;
      at = mark.exec(unread)?.index ?? unread.length;
      const symbol = unread[at];
      if (symbol === undefined) break;
      const next: Expecting | undefined = NEXT[expecting][symbol];
      if (!next) throw unexpected(unread.slice(at, at + 20), count);
      const end = symbol === '{' ? endOfObject(unread, at) : at + 1;
      if (end === undefined) break;
      if (symbol === '{') batch.push(parseGame(unread.slice(at, end), ++count));
      [expecting, at] = [next, end];
    }
    unread = unread.slice(at);
    if (unread.length > LONGEST_GAME) throw notJson(count + 1);
    yield batch;
  }
  if (expecting === 'start' && unread === '') throw new Failure(`The file is empty. ${HOW_TO_EXPORT}`);
  if (unread !== '') throw new Failure(`Game ${count + 1} is cut short, or lacks a closing bracket or quote.`);
  if (expecting !== 'nothing' && expecting !== 'loose') throw new Failure(`The file is cut short after game ${count}.`);
}

const notJson = (number: number): Failure => new Failure(`Game ${number} is not valid JSON.`);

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

/** Just past the brace that closes the one at `start`, or undefined if it has not arrived yet. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) inString = !inString;
    else if (inString) at += code === BACKSLASH ? 1 : 0;
    else if (code === OPEN) depth++;
    else if (code === CLOSE && --depth === 0) return at + 1;
  }
  return undefined;
}
