import type {Command} from 'commander';
import {csvOption, GAME_ID_HELP, gameArgument, htmlOption, oneOf, wholeNumber} from '../arguments.ts';
import {addCommand, type Run} from '../program.ts';

/** The commands that only read the league, which an SSH client may run too. */
export function defineReports(program: Command, run: Run): void {
  const tables = ['', 'connect4 --json', 'connect4 --season all --order rating', '--html > league.html'];
  addCommand(program, 'league', "print a game's table, or the overall one", ...tables)
    .addArgument(gameArgument('[game]'))
    .option('--json', 'print JSON')
    .addOption(csvOption())
    .option('--bots', "the bots' table")
    .option('--season <name>', 'a past season, or all of them together with "all"')
    .option('--order <order>', "points, or in a game's table rating", oneOf(['points', 'rating']))
    .addOption(htmlOption('print a web page, with honours and latest results'))
    .action(run(() => import('./league.ts'), 'runLeague'));

  const histories = ['cricket --player Ann --limit 5', '--json > games.json'];
  addCommand(program, 'history', 'print finished games, newest first', ...histories)
    .addArgument(gameArgument('[game]'))
    .option('--json', 'print JSON')
    .addOption(csvOption())
    .option('--player <name>', "only this player's games")
    .option('--season <name>', "only this season's games")
    .option('--limit <count>', 'at most this many games', wholeNumber(0))
    .action(run(() => import('./league.ts'), 'runHistory'));

  addCommand(program, 'replay', 'step through a finished game', 'last')
    .argument('<id>', GAME_ID_HELP)
    .action(run(() => import('../study/review.ts'), 'runReplay'));
}
