type Cell = string | number | boolean;

/** Without it Excel reads the file in the local code page, and garbles any name that is not ASCII. */
export const CSV_START = '\uFEFF';

const FORMULA = /^[=+\-@＝＋－＠\t\r]/;
const NUMBER_OR_DATE = /^[\d.][\d.,/:% -]*(e[+-]?\d+)?$/i;
const TRUTH_VALUE = /^(true|false)$/i;
/** What a spreadsheet takes as part of a number or a date when there are digits beside it: "$5", "(12)", "SEPT2". */
const TRIMMINGS =
  /[\p{Sc}()]|[ap]m|(jan|febr?)(uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|oct(ober)?|(sept?|nov|dec)(ember)?/giu;

const readsAsNumber = (typed: string): boolean =>
  NUMBER_OR_DATE.test(/\d/.test(typed) ? typed.replace(TRIMMINGS, '0') : typed);

/** An apostrophe in front is how a spreadsheet is told that what someone typed is only text. */
export const asText = (typed: string): string =>
  FORMULA.test(typed) || TRUTH_VALUE.test(typed) || readsAsNumber(typed) ? `'${typed}` : typed;

const quoted = (text: string): string => (/[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const csvLine = (cells: readonly Cell[]): string => `${cells.map((cell) => quoted(String(cell))).join(',')}\r\n`;
