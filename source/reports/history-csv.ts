// The history as CSV, written and read.

import {Failure} from '../core/failure.ts';
import {quote} from '../core/text/text.ts';
import type {FinishedGame} from '../league/league.ts';
import {parseJson} from '../league/storage/format.ts';
import {asText, CSV_START, csvLine, fromText} from './csv.ts';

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
  const {csvRows} = await import('../league/transfer/csv-file.ts');
  const advice = 'Make one with: tuckshop history --json, or --csv';
  const notOurs = new Failure(`The file is not a JSON list of games, nor a table with a "player1" column. ${advice}`);
  for await (const {cells, line} of csvRows(texts, 'player1', notOurs)) {
    const missing = HEADINGS.find((heading) => !cells.has(heading.toLowerCase()));
    if (missing) throw new Failure(`The table has no "${missing}" column. ${advice}`);
    // Two files that were joined have the headings twice.
    if (cells.get('endedat') !== 'endedAt') yield [gameIn(cells, line)];
  }
}
