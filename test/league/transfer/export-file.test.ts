import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readText} from '../../../source/league/transfer/text-file.ts';
import {gamesInJson} from '../../../source/reports/league/export-file.ts';
import {win} from '../games.ts';

const games = [win('小明 🦊', 'a"}]\\'), win('Zoë', '{')];
const json = JSON.stringify(games);

async function read(saved, chunkSize = 64) {
  const bytes = Buffer.from(saved);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  return [...gamesInJson(await readText(chunks(), {largest: bytes.length}))];
}

test.each([
  ['as written', json],
  ['with a byte-order mark', `\uFEFF${json}`],
  ['by PowerShell, as UTF-16', Buffer.from(`\uFEFF${json}\r\n`, 'utf16le')],
  ['as UTF-16 with no mark', Buffer.from(json, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
  ['reformatted, with CRLF', JSON.stringify(games, null, '\t').replaceAll('\n', '\r\n')],
  ['one game a line', games.map((game) => JSON.stringify(game)).join('\n')],
  ['as two exports joined', games.map((game) => JSON.stringify([game])).join('\n')],
  ['with a comma after the last game', json.replace(/]$/, ',]')],
])('a file saved %s is read, however it arrives in pieces', async (_, saved) => {
  await fc.assert(
    fc.asyncProperty(fc.integer({min: 1, max: 200}), async (size) => {
      expect(await read(saved, size)).toEqual(games);
    }),
    {numRuns: 8, examples: [[1]]},
  );
});

test.each([
  ['', 'The file is empty.'],
  ['id,game\n', 'not a JSON list of games: it has "id,game" at the start'],
  ['[{"rank": 1, "name": "Ann"}]', 'JSON, but not a list of games'],
  [json.slice(0, -1), 'cut short after game 2'],
  [json.slice(0, -20), 'Game 2 is cut short'],
  [json.replace('},{', '}{'), 'after game 1'],
  [json.replace('"rated":true', '"rated":True'), 'Game 1 is not valid JSON'],
  [Buffer.from('[{"id":"Zoë"}]', 'latin1'), 'not UTF-8 or UTF-16'],
])('a file that is not an export is refused with the cause (%#)', async (saved, reason) => {
  await expect(read(saved)).rejects.toThrow(reason);
});
