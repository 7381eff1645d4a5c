import {type Command, Option} from 'commander';
import {gameWithId} from '../../games/catalogue.ts';
import type {Order} from '../../server/control/tournament-orders.ts';
import type {Context} from '../context.ts';
import {gameArgument, oneOf, rejectUnknownCommand, wholeNumber, withExamples} from './arguments.ts';
import {addEveryGamesOptions, addSeatOptions, chosenFor} from './bots.ts';

const KINDS = ['swiss', 'round-robin', 'knockout'];
const HOUR_SECONDS = 3600;

const host = (): Promise<typeof import('../host/tournament.ts')> => import('../host/tournament.ts');
const reports = (): Promise<typeof import('../host/show-tournament.ts')> => import('../host/show-tournament.ts');

const subcommand = (parent: Command, name: string, ...examples: readonly string[]): Command =>
  withExamples(
    parent.command(name),
    ...examples.map((words) => `tuckshop tournament ${name} ${words}`.trim()),
  ).allowExcessArguments(false);

/** One that takes a tournament's id first. */
const subcommandOn = (parent: Command, name: string, ...examples: readonly string[]): Command =>
  subcommand(parent, name, ...examples).argument('<id>', 'as "tournament list" gives it, or "last"');

/** Those that only read, which a client of the server may run too. */
export function defineTournamentReports(parent: Command, context: () => Promise<Context>): void {
  subcommand(parent, 'list', '', '--json')
    .description('list the tournaments, with their ids')
    .option('--json', 'print JSON')
    .action(async (options) => (await reports()).runList(await context(), options));
  subcommandOn(parent, 'show', 'last', 'k3x9q2vd0a --csv > table.csv')
    .description("print a tournament's results and table")
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print the table as CSV, for a spreadsheet').conflicts('json'))
    .addOption(new Option('--html', 'print a web page').conflicts(['json', 'csv']))
    .action(async (id, options) => (await reports()).runShow(await context(), id, options));
  subcommandOn(parent, 'watch', 'last')
    .description('fill the window with the table and the live boards, for a projector')
    .action(async (id) => (await reports()).runWatch(await context(), id, parent.optsWithGlobals()));
}

const SIMPLE_ORDERS = [
  ['start', 'start it'],
  ['pause', 'hold the next round'],
  ['resume', 'go on after a pause'],
  ['abandon', 'end it with no winner'],
  ['delete', 'remove it and its honour; its games stay'],
] as const;

function defineHostCommands(parent: Command, context: () => Promise<Context>): void {
  const order = async (order: Exclude<Order, {action: 'new'}>): Promise<void> =>
    (await host()).runOrder(await context(), order);
  const create = subcommand(
    parent,
    'new',
    'connect4 --title "Year 8 Cup" --rounds 4',
    'cricket --format quick --kind knockout',
  )
    .description("open one in the server's lobby, and print its id")
    .addArgument(gameArgument('<game>'))
    .option('--kind <kind>', KINDS.join(', '), oneOf(KINDS), 'swiss')
    .option('--title <text>', 'what the lobby and the honours list call it')
    .option('--rounds <count>', 'of a Swiss; by default, enough to leave one player unbeaten', wholeNumber(1))
    .option(
      '--clock <seconds>',
      "for each move, in place of the server's; 0 for no clock",
      wholeNumber(0, HOUR_SECONDS),
    )
    .addOption(
      new Option('--days <days>', 'for each move, so that nobody need be here together')
        .argParser(wholeNumber(1))
        .conflicts('clock'),
    )
    .action(async (id, {kind, title, rounds, clock, days, ...given}) => {
      const game = gameWithId(id);
      await (await host()).runNew(
        await context(),
        {game, chosen: chosenFor(game, given)},
        {kind, title, rounds, clock, days},
      );
    });
  addEveryGamesOptions(create);
  subcommandOn(parent, 'add', 'last Ann Bob "Mary Jo" computer:easy', 'last --online')
    .description('enter players, before or after the start')
    .argument('[name...]')
    .option('--online', 'everyone who is in the lobby now')
    .option('--file <file>', 'a list of names, as for "players add"')
    .action(async (id, names, options) => (await host()).runAdd(await context(), id, names, options));
  subcommandOn(parent, 'remove', 'last Ann')
    .description('take players out at once; their results stand')
    .argument('<name...>')
    .action((id, names) => order({action: 'remove', id, names}));
  subcommandOn(parent, 'rename', 'last "Spring Cup"')
    .description('change its title, on its honour too')
    .argument('<title...>')
    .action((id, words) => order({action: 'rename', id, title: words.join(' ')}));
  for (const [action, description] of SIMPLE_ORDERS) {
    subcommandOn(parent, action, 'last')
      .description(description)
      .action((id) => order({action, id}));
  }
}

export function defineTournament(program: Command, context: () => Promise<Context>): void {
  const command = withExamples(program.command('tournament'), 'tuckshop tournament', 'tuckshop tournament new connect4')
    .description("run a round robin, a knockout or a Swiss at this keyboard, or in a server's lobby")
    .allowExcessArguments();
  const seats = addSeatOptions(command);
  defineHostCommands(command, context);
  defineTournamentReports(command, context);
  command.action(async (times) => {
    rejectUnknownCommand(command);
    await (await import('../play.ts')).runTournament(await context(), {...program.opts(), ...times, seats});
  });
}
