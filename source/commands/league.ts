import {type FormatOptions, formatFrom} from '../reports/format.ts';
import {tableText} from '../reports/table.ts';
import type {Context} from './context.ts';

export async function runLeague(
  context: Context,
  game: string | undefined,
  options: FormatOptions & {readonly bots?: boolean},
): Promise<void> {
  await context.console.print(tableText(context.league(), game, formatFrom(options), options));
}
