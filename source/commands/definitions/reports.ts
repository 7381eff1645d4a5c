import {type Command, Option} from 'commander';
import type {Context, ShowGame} from '../context.ts';
import {gameArgument, oneOf, wholeNumber, withExamples} from './arguments.ts';

const withFormats = (command: Command): Command =>
  command
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV, for a spreadsheet').conflicts('json'));

const ID = 'a game id from the history, or "last"';

/** The commands that only read the league, which an SSH client may run too. */
export function defineReports(program: Command, context: () => Promise<Context>, show: ShowGame): void {
  withExamples(
    withFormats(program.command('league')),
    'tuckshop league',
    'tuckshop league connect4 --json',
    'tuckshop league connect4 --season all --order rating',
    'tuckshop league --html > league.html',
  )
    .description("print a game's table, or the overall one")
    .addArgument(gameArgument('[game]'))
    .option('--bots', "the bots' table")
    .option('--season <name>', 'a past season, or all of them together with "all"')
    .option('--order <order>', "points, or in a game's table rating", oneOf(['points', 'rating']))
    .addOption(new Option('--html', 'print a web page, with honours and latest results').conflicts(['json', 'csv']))
    .action(async (game, options) => (await import('../league/league.ts')).runLeague(await context(), game, options));

  withExamples(
    withFormats(program.command('history')),
    'tuckshop history cricket --player Ann --limit 5',
    'tuckshop history --json > games.json',
  )
    .description('print finished games, newest first')
    .addArgument(gameArgument('[game]'))
    .option('--player <name>', "only this player's games")
    .option('--season <name>', "only this season's games")
    .option('--limit <count>', 'at most this many games', wholeNumber(0))
    .action(async (game, options) => (await import('../league/league.ts')).runHistory(await context(), game, options));

  withExamples(program.command('replay'), 'tuckshop replay last')
    .description('step through a finished game')
    .argument('<id>', ID)
    .action(async (id) => (await import('../study/replay.ts')).runReplay(await context(), id, show));

  withExamples(program.command('review'), 'tuckshop review last', 'tuckshop review last --json')
    .description('grade each move of a finished game')
    .argument('<id>', ID)
    .option('--json', 'print JSON')
    .action(async (id, options) => (await import('../study/review.ts')).runReview(await context(), id, options, show));
}
