import {parsePlayer} from '../../core/players/players.ts';
import {type FormatOptions, formatFrom} from '../../reports/format.ts';
import {printHistory} from '../../reports/history.ts';
import type {Context} from '../context.ts';
import {seasonNamed} from './league.ts';

interface HistoryOptions extends FormatOptions {
  readonly player?: string;
  readonly limit?: number;
  readonly season?: string;
}

const SCREENFUL = 20;

export async function runHistory(context: Context, game: string | undefined, options: HistoryOptions): Promise<void> {
  const format = formatFrom(options);
  const player = options.player === undefined ? undefined : storedName(options.player);
  const limit = options.limit ?? (format === 'text' ? SCREENFUL : undefined);
  const season = seasonNamed(context.league(), options.season);
  await printHistory(context.console, context.league(), {game, player, season, limit, format});
}

/** `computer:hard` finds that level's games, just as it seats that level. */
function storedName(typed: string): string {
  const player = parsePlayer(typed);
  return player.ok ? player.value.name : typed;
}
