export type OutputFormat = 'text' | 'json' | 'csv';

export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export const formatFrom = ({json, csv}: FormatOptions): OutputFormat => (json ? 'json' : csv ? 'csv' : 'text');

/** A JSON array with an item on each line, yielded piece by piece so that the array can be of any length. */
export function* jsonArray<Item>(items: Iterable<Item>, toJson = (item: Item): unknown => item): Generator<string> {
  let before = '[\n';
  for (const item of items) {
    yield `${before}  ${JSON.stringify(toJson(item))}`;
    before = ',\n';
  }
  yield before === '[\n' ? '[]\n' : '\n]\n';
}

type Cell = string | number | boolean;

/** A byte-order mark. Without the mark, Excel uses the local code page and garbles any name that is not ASCII. */
export const CSV_START = '\uFEFF';

const FORMULA = /^[=+\-@＝＋－＠\t\r]/;
const NUMBER_OR_DATE = /^[\d.][\d.,/:% -]*(e[+-]?\d+)?$/i;
const TRUTH_VALUE = /^(true|false)$/i;
/** What a spreadsheet takes as part of a number or a date when there are digits beside it: "$5", "(12)", "SEPT2". */
const TRIMMINGS =
  /[\p{Sc}()]|[ap]m|(jan|febr?)(uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|oct(ober)?|(sept?|nov|dec)(ember)?/giu;

const readsAsNumber = (typed: string): boolean =>
  NUMBER_OR_DATE.test(/\d/.test(typed) ? typed.replace(TRIMMINGS, '0') : typed);

/** Looks past apostrophes that were typed, so that `fromText` can tell `'007` from `007`. */
function needsApostrophe(typed: string): boolean {
  const bare = typed.replace(/^'+/, '');
  return FORMULA.test(bare) || TRUTH_VALUE.test(bare) || readsAsNumber(bare);
}

/** Puts an apostrophe before text that a spreadsheet would otherwise take for a formula, a number or a date. */
export const asText = (typed: string): string => (needsApostrophe(typed) ? `'${typed}` : typed);

/** Undoes `asText`. */
export const fromText = (cell: string): string =>
  cell.startsWith("'") && needsApostrophe(cell) ? cell.slice(1) : cell;

const quoted = (text: string): string => (/[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const csvLine = (cells: readonly Cell[]): string => `${cells.map((cell) => quoted(String(cell))).join(',')}\r\n`;
