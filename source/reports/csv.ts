export type Cell = string | number | boolean;

/** Without it Excel reads the file in the local code page, and garbles any name that is not ASCII. */
export const CSV_START = '\uFEFF';

const FORMULA = /^[=+\-@＝＋－＠\t\r]/;
const NUMBER_OR_DATE = /^[\d.][\d.,/:% -]*(e[+-]?\d+)?$/i;

/** An apostrophe in front is how a spreadsheet is told that what someone typed is only text. */
export const asText = (typed: string): string =>
  FORMULA.test(typed) || NUMBER_OR_DATE.test(typed) ? `'${typed}` : typed;

const quoted = (text: string): string => (/[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const csvLine = (cells: readonly Cell[]): string => `${cells.map((cell) => quoted(String(cell))).join(',')}\r\n`;
