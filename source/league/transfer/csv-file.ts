import {CsvError, type Info, parse} from 'csv-parse/sync';
import {Failure} from '../../core/result.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Leaves room for any title above the headings. */
const SEARCHED_FOR_HEADINGS = 65_536;

export interface CsvRow {
  /** The line of the file on which the row ends, counting from 1. */
  readonly line: number;
  /** How many bytes of the table have been read, up to the end of this row. */
  readonly bytes: number;
  /** By heading, in lower case and without spaces. A cell that the row lacks is empty. */
  readonly cells: ReadonlyMap<string, string>;
}

const headingKey = (heading: string): string => heading.toLowerCase().replace(/[\s"_-]/g, '');

/**
 * Reads a table with any usual delimiter, a title above it, empty rows, and columns in any order. The first line that
 * has `heading` is taken for the headings. Returns undefined if there is no such line.
 */
export function readCsv<Item>(text: string, heading: string, toItem: (row: CsvRow) => Item): Item[] | undefined {
  const delimiterIn = (line: string): string | undefined =>
    DELIMITERS.find((each) => line.split(each).map(headingKey).includes(heading));
  const lines = text.slice(0, SEARCHED_FOR_HEADINGS).split(/(?<=\n|\r(?!\n))/);
  const above = lines.findIndex(delimiterIn);
  if (above < 0) return undefined;
  const items: Item[] = [];
  let headings: string[] | undefined;
  const onRecord = (record: string[], info: Info): null => {
    const cells = headings && new Map(headings.map((key, at) => [key, record[at] ?? '']));
    if (cells) items.push(toItem({line: above + info.lines, bytes: info.bytes, cells}));
    headings ??= record.map(headingKey);
    return null;
  };
  try {
    parse(text.slice(lines.slice(0, above).join('').length), {
      delimiter: delimiterIn(lines[above] ?? ''),
      record_delimiter: ['\r\n', '\n', '\r'],
      on_record: onRecord,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      trim: true,
    });
    return items;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Failure(`The file is not valid CSV at or above line ${above + Number(error.lines)}: check its quotes.`);
  }
}

/** The headings that a column of names may have, the likeliest first. A first name is joined to any surname. */
const FULL_NAMES = ['name', 'fullname', 'pupilname', 'studentname', 'names', 'pupil', 'student', 'pupils', 'students'];
const FIRST_NAMES = ['firstname', 'forename', 'givenname'];
const SURNAMES = ['lastname', 'surname', 'familyname'];
const NAME_HEADINGS = [...FULL_NAMES, ...FIRST_NAMES];

function namesUnder(heading: string, text: string): string[] | undefined {
  const rows = readCsv(text, heading, ({cells}) => cells);
  // A table of one column is read line by line, since a comma in it may belong to a name.
  if (rows?.[0]?.size === 1) return undefined;
  const columns = FIRST_NAMES.includes(heading) ? [heading, ...SURNAMES] : [heading];
  return rows?.map((cells) => columns.map((column) => cells.get(column) ?? '').join(' '));
}

/** A spreadsheet puts quotes round some cells, and delimiters for the empty columns beside them. */
function namesOnLines(text: string): string[] {
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.replace(/^[,;\s]+|[,;\s]+$/g, '') || []);
  const isQuoted = (line: string): boolean => /^"([^"]|"")*"$/.test(line);
  const cells = lines.map((line) => (isQuoted(line) ? line.slice(1, -1).replaceAll('""', '"') : line));
  const heading = cells.findIndex((cell) => NAME_HEADINGS.includes(headingKey(cell.replaceAll(':', ''))));
  const divided = lines.filter((line) => !isQuoted(line) && /[,;\t]/.test(line));
  if (heading >= 0 || 2 * divided.length <= lines.length) return cells.slice(heading + 1);
  throw new Failure('The file has several columns. Put the heading "name" above the one with the names.');
}

/** The names in a list with one on each line, or in a table. */
export function readClassList(text: string): string[] {
  let names: string[] | undefined;
  for (const heading of NAME_HEADINGS) names ??= namesUnder(heading, text);
  return (names ?? namesOnLines(text)).map((name) => name.replace(/\s+/g, ' ').trim()).filter(Boolean);
}
