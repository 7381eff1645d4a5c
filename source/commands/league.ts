import {type FormatOptions, formatFrom} from '../reports/format.ts';
import {tableReport} from '../reports/table.ts';
import type {Context} from './context.ts';

export async function runLeague(context: Context, game: string | undefined, options: FormatOptions): Promise<void> {
  await context.console.print(tableReport(context.league().table(game), game, formatFrom(options)));
}
