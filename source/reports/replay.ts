import {tableLines} from '../core/text/table.ts';
import {wrap} from '../core/text/text.ts';
import {gameWithId, titleWithFormat} from '../games/catalogue.ts';
import type {Game} from '../games/game.ts';
import type {Section, Sheet, Snapshot} from '../games/stats.ts';
import type {FinishedGame} from '../league/league.ts';
import {describeResult, stepsOf} from '../play/finished.ts';
import {minuteOf} from './dates.ts';

const WIDTH = 76;

/** Sections of statistics as lines of text, with a blank line between each section and the next. */
export const linesOfSections = (sectionsFor: (width: number) => readonly Section[], width = WIDTH): string[] =>
  sectionsFor(width).flatMap((section, index) => [
    ...(index > 0 ? [''] : []),
    ...section.flatMap((part) =>
      'text' in part ? wrap(part.text, width) : tableLines(part.columns, part.rows, width),
    ),
  ]);

export const linesOfSheet = (sheet: Sheet<unknown>, snapshot: Snapshot, width = WIDTH): string[] =>
  linesOfSections((room) => sheet.sections(snapshot, room), width);

export const sheetLines = ({stats: {sheets = []}}: Game, snapshot: Snapshot): string[] =>
  sheets.flatMap((sheet) => ['', `== ${sheet.title} ==`, ...linesOfSheet(sheet, snapshot)]);

export const headline = ({id, game, options, players, endedAt}: FinishedGame): string =>
  `${titleWithFormat(gameWithId(game), options)}: ${players.join(' against ')}, ${minuteOf(endedAt)} (${id})`;

export async function replayLines(finished: FinishedGame): Promise<string[]> {
  const game = gameWithId(finished.game);
  const narrator = await game.load.narrator();
  const views = stepsOf(finished).map(({state}) => game.rules.viewFor(state, 'spectator'));
  return [
    headline(finished),
    ...narrator.position(views[0], finished.players),
    ...views.slice(1).flatMap((view, index) => narrator.progress(views[index], view, finished.players)),
    describeResult(finished),
    ...sheetLines(game, {view: views.at(-1), names: finished.players, isOver: true}),
  ];
}
