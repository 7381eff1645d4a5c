import type {Console} from '../../core/input/console.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count, quote, textOf} from '../../core/text/text.ts';
import {formatLabel, gameWithId} from '../../games/catalogue.ts';
import {otherSeat} from '../../games/rules.ts';
import type {FinishedGame, HistoryFilter, League} from '../../league/league.ts';
import {finalState, seatOf} from '../../play/finished.ts';
import {minuteOf} from '../dates.ts';
import {asText, CSV_START, csvLine, jsonArray, type OutputFormat} from '../formats.ts';
import {seasonTitle} from './table.ts';

/** A long list is lined up a page at a time, so that the whole list is never in memory. */
const GAMES_A_PAGE = 1000;
const CHARACTERS_A_WRITE = 65_536;

type Request = HistoryFilter & {readonly limit?: number; readonly format?: OutputFormat};

/** Prints games newest first, reading them from the league only as fast as the console takes them. */
export async function printHistory(console: Console, league: League, request: Request): Promise<void> {
  const {limit, format = 'text', ...filter} = request;
  const games = league.games.history(filter, {limit});
  const pieces = {
    json: () => jsonArray(games, withDetails),
    csv: () => historyCsv(games),
    text: () => historyText(games, league.games.count(filter), filter),
  }[format]();
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHARACTERS_A_WRITE) continue;
    await console.print(text);
    text = '';
  }
  await console.print(text);
}

/** The three parts of "Ann beat Bob" or "Ann drew with Bob". */
export function headlineOf(game: FinishedGame): [first: string, verb: string, second: string] {
  const seat = game.winner === null ? 0 : seatOf(game, game.winner);
  return [game.players[seat], game.winner === null ? 'drew with' : 'beat', game.players[otherSeat(seat)]];
}

/** "practice, resigned, 7x7, 12 moves". */
export function detailsOf(finished: FinishedGame): string {
  const {rated, ending, options} = finished;
  const game = gameWithId(finished.game);
  const notes = [
    finished.void && 'void',
    !rated && 'practice',
    ending !== 'played' && ending,
    formatLabel(game, options),
  ];
  return [...notes.filter(Boolean), game.describe(finalState(finished))].join(', ');
}

const withDetails = (game: FinishedGame): unknown => ({
  ...game,
  ...gameWithId(game.game).stats.details?.(finalState(game)),
});

export const CSV_COLUMNS: readonly Column<FinishedGame>[] = [
  {heading: 'id', cell: ({id}) => asText(id)},
  {heading: 'game', cell: ({game}) => game},
  {heading: 'options', cell: ({options}) => JSON.stringify(options)},
  {heading: 'player1', cell: ({players}) => asText(players[0])},
  {heading: 'player2', cell: ({players}) => asText(players[1])},
  {heading: 'moves', cell: ({moves}) => moves.join(' ')},
  {heading: 'winner', cell: ({winner}) => asText(winner ?? '')},
  {heading: 'ending', cell: ({ending}) => ending},
  {heading: 'rated', cell: (game) => String(game.rated && !game.void)},
  {heading: 'endedAt', cell: ({endedAt}) => endedAt},
];

export function* historyCsv(games: Iterable<FinishedGame>): Generator<string> {
  yield CSV_START + csvLine(CSV_COLUMNS.map(({heading}) => heading));
  for (const game of games) yield csvLine(CSV_COLUMNS.map(({cell}) => cell(game)));
}

const COLUMNS: readonly Column<FinishedGame>[] = [
  {heading: 'Id', cell: ({id}) => id},
  {heading: 'Ended', cell: ({endedAt}) => minuteOf(endedAt)},
  {heading: 'Game', cell: ({game}) => gameWithId(game).title},
  {heading: 'Result', cell: (game) => headlineOf(game).join(' ')},
  {heading: 'Details', cell: detailsOf},
];

/** `total` is how many games pass the filter. `games` may be only the newest of them. */
function* historyText(games: Iterable<FinishedGame>, total: number, filter: HistoryFilter): Generator<string> {
  if (total === 0) return yield nothingFound(filter);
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
