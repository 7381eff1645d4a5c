import type {Console} from '../../core/input/console.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count, quote, textOf} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {otherSeat} from '../../games/rules.ts';
import {formatLabel} from '../../games/variants.ts';
import type {FinishedGame, HistoryFilter, League} from '../../league/league.ts';
import {finalState, seatOf} from '../../play/finished.ts';
import {minuteOf} from '../dates.ts';
import {asText, CSV_START, csvLine, jsonArray, type OutputFormat} from '../formats.ts';
import {seasonTitle} from './table.ts';

/** A long list is lined up a page at a time, so that it never has to be held whole. */
const GAMES_A_PAGE = 1000;
const CHARACTERS_A_WRITE = 65_536;

interface Request extends HistoryFilter {
  readonly limit?: number;
  readonly format?: OutputFormat;
}

/** Prints games newest first, reading them only as fast as the reader takes them. */
export function printHistory(
  console: Console,
  league: League,
  {limit, format = 'text', ...filter}: Request,
): Promise<void> {
  const games = league.history(filter, {limit});
  if (format !== 'text') return printAll(console, format === 'json' ? historyJson(games) : historyCsv(games));
  const total = league.countGames(filter);
  return printAll(console, total > 0 ? historyText(games, total) : [nothingFound(filter)]);
}

/** The three parts of "Ann beat Bob" or "Ann drew with Bob". */
export function headlineOf(game: FinishedGame): [first: string, verb: string, second: string] {
  const seat = game.winner === null ? 0 : seatOf(game, game.winner);
  return [game.players[seat], game.winner === null ? 'drew with' : 'beat', game.players[otherSeat(seat)]];
}

/** "practice, resigned, 7x7, 12 moves". */
export function detailsOf(game: FinishedGame): string {
  const format = formatLabel(gameWithId(game.game), game.options) ?? [];
  const notes = [
    game.void ? 'void' : [],
    game.rated ? [] : 'practice',
    game.ending === 'played' ? [] : game.ending,
    format,
  ].flat();
  return [...notes, gameWithId(game.game).describe(finalState(game))].join(', ');
}

const historyJson = (games: Iterable<FinishedGame>): Iterable<string> =>
  jsonArray(games, (game) => ({...game, ...gameWithId(game.game).stats.details?.(finalState(game))}));

export const HEADINGS = [
  'id',
  'game',
  'options',
  'player1',
  'player2',
  'moves',
  'winner',
  'ending',
  'rated',
  'endedAt',
];

export function* historyCsv(games: Iterable<FinishedGame>): Generator<string> {
  yield CSV_START;
  yield csvLine(HEADINGS);
  for (const {id, game, options, players, moves, winner, ending, rated, endedAt, void: isVoid} of games) {
    const played = [JSON.stringify(options), ...players.map(asText), moves.join(' ')];
    yield csvLine([asText(id), game, ...played, asText(winner ?? ''), ending, rated && !isVoid, endedAt]);
  }
}

const COLUMNS: readonly Column<FinishedGame>[] = [
  {heading: 'Id', cell: ({id}) => id},
  {heading: 'Ended', cell: ({endedAt}) => minuteOf(endedAt)},
  {heading: 'Game', cell: ({game}) => gameWithId(game).title},
  {heading: 'Result', cell: (game) => headlineOf(game).join(' ')},
  {heading: 'Details', cell: detailsOf},
];

/** `total` is how many games there are, of which these are the newest. */
function* historyText(games: Iterable<FinishedGame>, total: number): Generator<string> {
  let page: FinishedGame[] = [];
  let shown = 0;
  for (const game of games) {
    if (page.length === GAMES_A_PAGE) {
      yield textOf([...tableLines(COLUMNS, page), '']);
      page = [];
    }
    page.push(game);
    shown++;
  }
  const more = shown < total ? ['To list more: tuckshop history --limit N'] : [];
  const extent = shown < total ? `The newest ${shown} of ${total} games.` : `${count(shown, 'game')}.`;
  yield textOf([...tableLines(COLUMNS, page), '', `${extent} To watch one: tuckshop replay ID`, ...more]);
}

function nothingFound({game, player, season}: HistoryFilter): string {
  const kind = game === undefined ? '' : ` of ${gameWithId(game).title}`;
  const when = season ? ` in ${seasonTitle(season)}` : player === undefined ? ' yet' : '';
  return `There are no finished games${kind}${player === undefined ? '' : ` for ${quote(player)}`}${when}.\n`;
}

async function printAll(console: Console, pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHARACTERS_A_WRITE) continue;
    await console.print(text);
    text = '';
  }
  await console.print(text);
}
