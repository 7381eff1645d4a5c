import {count} from '../core/text.ts';
import {gameWithId} from '../games/catalogue.ts';
import {otherSeat} from '../games/rules.ts';
import type {FinishedGame} from '../league/league.ts';
import {finalState, seatOf} from '../referee/finished.ts';
import {alignedLines, type Column, textOf} from './columns.ts';
import {asText, CSV_START, csvLine} from './csv.ts';
import {minuteOf} from './dates.ts';
import {jsonArray} from './format.ts';

/** A long list is lined up a page at a time, so that it never has to be held whole. */
const GAMES_A_PAGE = 1000;

/** The three parts of "Ann beat Bob" or "Ann drew with Bob". */
export function headlineOf(game: FinishedGame): [first: string, verb: string, second: string] {
  const seat = game.winner === null ? 0 : seatOf(game, game.winner);
  return [game.players[seat], game.winner === null ? 'drew with' : 'beat', game.players[otherSeat(seat)]];
}

/** "practice, resigned, 7x7, 12 moves". */
export function detailsOf(game: FinishedGame): string {
  const notes = [game.rated ? [] : 'practice', game.ending === 'played' ? [] : game.ending].flat();
  return [...notes, gameWithId(game.game).describe(finalState(game))].join(', ');
}

export const historyJson = (games: Iterable<FinishedGame>): Iterable<string> =>
  jsonArray(games, (game) => ({...game, ...gameWithId(game.game).details?.(finalState(game))}));

export function* historyCsv(games: Iterable<FinishedGame>): Generator<string> {
  yield CSV_START;
  yield csvLine(['id', 'game', 'options', 'player1', 'player2', 'moves', 'winner', 'ending', 'rated', 'endedAt']);
  for (const {id, game, options, players, moves, winner, ending, rated, endedAt} of games) {
    const played = [JSON.stringify(options), ...players.map(asText), moves.join(' ')];
    yield csvLine([asText(id), game, ...played, asText(winner ?? ''), ending, rated, endedAt]);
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
export function* historyText(games: Iterable<FinishedGame>, total: number): Generator<string> {
  let page: FinishedGame[] = [];
  let shown = 0;
  for (const game of games) {
    if (page.length === GAMES_A_PAGE) {
      yield textOf([...alignedLines(COLUMNS, page), '']);
      page = [];
    }
    page.push(game);
    shown++;
  }
  const extent =
    shown < total ? `The newest ${shown} of ${total} games: --limit shows more.` : `${count(shown, 'game')}.`;
  yield textOf([...alignedLines(COLUMNS, page), '', `${extent} To watch one: tuckshop replay ID`]);
}
