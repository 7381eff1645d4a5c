import {type Command, Option} from 'commander';
import type {Context} from '../context.ts';
import {withExamples} from './arguments.ts';

const reports = (): Promise<typeof import('../tournament.ts')> => import('../tournament.ts');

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
