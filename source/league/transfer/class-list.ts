import {Readable} from 'node:stream';
import {Failure} from '../../core/failure.ts';
import {csvRows} from './csv-file.ts';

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
