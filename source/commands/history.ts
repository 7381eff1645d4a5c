import type {Console} from '../core/console.ts';
import {parsePlayer} from '../core/players.ts';
import {quote} from '../core/text.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {HistoryFilter} from '../league/league.ts';
import {type FormatOptions, formatFrom} from '../reports/format.ts';
import {historyCsv, historyJson, historyText} from '../reports/history.ts';
import type {Context} from './context.ts';

interface HistoryOptions extends FormatOptions {
  readonly player?: string;
  readonly limit?: number;
}

const SCREENFUL = 20;
const CHARACTERS_A_WRITE = 65_536;

export async function runHistory(context: Context, game: string | undefined, options: HistoryOptions): Promise<void> {
  const format = formatFrom(options);
  const league = context.league();
  const filter = {game, player: options.player === undefined ? undefined : storedName(options.player)};
  const games = league.history(filter, {limit: options.limit ?? (format === 'text' ? SCREENFUL : undefined)});
  if (format !== 'text') return printAll(context.console, format === 'json' ? historyJson(games) : historyCsv(games));
  const total = league.countGames(filter);
  return printAll(context.console, total > 0 ? historyText(games, total) : [nothingFound(filter)]);
}

/** `computer:hard` finds that level's games, just as it seats that level. */
function storedName(typed: string): string {
  const player = parsePlayer(typed);
  return player.ok ? player.value.name : typed;
}

function nothingFound({game, player}: HistoryFilter): string {
  const kind = game === undefined ? '' : ` of ${gameWithId(game).title}`;
  return `There are no finished games${kind}${player === undefined ? ' yet' : ` for ${quote(player)}`}.\n`;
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
