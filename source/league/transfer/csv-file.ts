import {Readable} from 'node:stream';
import {CsvError, parse} from 'csv-parse';
import {Failure} from '../../core/failure.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for any title above the headings. */
const SEARCHED_FOR_HEADINGS = 65_536;
const LONGEST_ROW = 1_000_000;

export interface CsvRow {
  /** Where it ends in the file, counting from 1. */
  readonly line: number;
  /** By heading, in lower case and without spaces. A cell that the row lacks is empty. */
  readonly cells: ReadonlyMap<string, string>;
}

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[\s"_-]/g, '');

/**
 * The rows of a table as a spreadsheet saves it: with any usual delimiter, a title above it, empty rows, and columns
 * in any order. Its headings are the first line that has `heading`. If there is no such line, this throws `missing`.
 */
export async function* csvRows(texts: AsyncIterable<string>, heading: string, missing: Error): AsyncGenerator<CsvRow> {
  const pieces = texts[Symbol.asyncIterator]();
  let start = '';
  for (let piece = await pieces.next(); !piece.done; piece = await pieces.next()) {
    start += piece.value;
    if (start.length > SEARCHED_FOR_HEADINGS) break;
  }
  const delimiterIn = (line: string): string | undefined =>
    DELIMITERS.find((each) => line.split(each).map(keyOf).includes(keyOf(heading)));
  const lines = start.split(/(?<=\n|\r(?!\n))/);
  const above = lines.findIndex(delimiterIn);
  if (above < 0) throw missing;

  const source = Readable.from(
    (async function* () {
      yield lines.slice(above).join('');
      yield* {[Symbol.asyncIterator]: () => pieces};
    })(),
  );
  const parser = parse({
    delimiter: delimiterIn(lines[above] ?? ''),
    record_delimiter: ['\r\n', '\n', '\r'],
    info: true,
    max_record_size: LONGEST_ROW,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    trim: true,
  });
  source.on('error', (error) => parser.destroy(error)).pipe(parser);
  let headings: string[] | undefined;
  try {
    for await (const {record, info} of parser) {
      if (headings)
        yield {line: above + info.lines, cells: new Map(headings.map((key, at) => [key, record[at] ?? '']))};
      headings ??= record.map(keyOf);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Failure(`The file is not valid CSV at or above line ${above + Number(error.lines)}: check its quotes.`);
  }
}

/** The headings that a column of names may have, the likeliest first. A first name is joined to any surname. */
const FULL_NAMES = ['name', 'fullname', 'pupilname', 'studentname', 'names', 'pupil', 'student', 'pupils', 'students'];
const FIRST_NAMES = ['firstname', 'forename', 'givenname'];
const SURNAMES = ['lastname', 'surname', 'familyname'];

const NO_HEADING = new Failure('The file has several columns. Put the heading "name" above the one with the names.');

async function namesUnder(heading: string, text: string): Promise<string[] | undefined> {
  const names: string[] = [];
  try {
    for await (const {cells} of csvRows(Readable.from([text]), heading, NO_HEADING)) {
      // With one column there is no telling the delimiter, and a comma may belong to a name.
      if (cells.size === 1) return undefined;
      const columns = FIRST_NAMES.includes(heading) ? [heading, ...SURNAMES] : [heading];
      names.push(columns.map((column) => cells.get(column) ?? '').join(' '));
    }
    return names;
  } catch (error) {
    if (error === NO_HEADING) return undefined;
    throw error;
  }
}

/** A spreadsheet puts quotes round some cells, and delimiters for the empty columns beside them. */
function namesOnLines(text: string): string[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[,;\s]+|[,;\s]+$/g, ''))
    .filter(Boolean);
  const isQuoted = (line: string): boolean => /^"([^"]|"")*"$/.test(line);
  const cells = lines.map((line) => (isQuoted(line) ? line.slice(1, -1).replaceAll('""', '"') : line));
  const heading = cells.findIndex((cell) =>
    [...FULL_NAMES, ...FIRST_NAMES].includes(cell.toLowerCase().replace(/[\s_:-]/g, '')),
  );
  const divided = lines.filter((line) => !isQuoted(line) && /[,;\t]/.test(line));
  if (heading < 0 && 2 * divided.length > lines.length) throw NO_HEADING;
  return cells.slice(heading + 1);
}

/** The names in a list with one on each line, or in a table as a spreadsheet saves it. */
export async function readClassList(text: string): Promise<string[]> {
  let names: string[] | undefined;
  for (const heading of [...FULL_NAMES, ...FIRST_NAMES]) names ??= await namesUnder(heading, text);
  return (names ?? namesOnLines(text)).map((name) => name.replace(/\s+/g, ' ').trim()).filter(Boolean);
}
