import type {Command} from 'commander';
import type {Context} from '../context.ts';
import {rejectUnknownCommand, withExamples} from './arguments.ts';

const players = (): Promise<typeof import('../host/players.ts')> => import('../host/players.ts');
const results = (): Promise<typeof import('../host/results.ts')> => import('../host/results.ts');
const server = (): Promise<typeof import('../host/server.ts')> => import('../host/server.ts');

const subcommand = (parent: Command, name: string, ...examples: readonly string[]): Command =>
  withExamples(parent.command(name), ...examples).allowExcessArguments(false);

/** What the host can do about one player, under `players`. */
export function definePlayerControls(parent: Command, context: () => Promise<Context>): void {
  const issuing = (command: Command, recipients: 'new' | 'known'): Command =>
    command
      .argument('[name...]')
      .option('--file <file>', 'a list of names, one a line, or a CSV file with a name column')
      .option('--html', 'print a page of cards to cut out')
      .action(async (names) =>
        (await import('../host/members.ts')).runIssue(await context(), recipients, names, command.optsWithGlobals()),
      );
  issuing(
    subcommand(
      parent,
      'add',
      'tuckshop players add Ann "Bob Lee"',
      'tuckshop players add --file class.csv --html > cards.html',
    ),
    'new',
  ).description('enrol people, and print a login and a passcode for each');
  issuing(subcommand(parent, 'passcode', 'tuckshop players passcode Ann'), 'known').description(
    "replace a player's passcode, or give them their first",
  );
  subcommand(parent, 'unlink', 'tuckshop players unlink Ann', 'tuckshop players unlink Ann SHA256:3q2+7w...')
    .description("take away one of a player's SSH keys, or all")
    .argument('<name>')
    .argument('[fingerprint]', 'as "tuckshop players" lists it')
    .action(async (name, fingerprint) => (await players()).runUnlink(await context(), name, fingerprint));
  subcommand(parent, 'kick', 'tuckshop players kick Ann --reason "Time for lessons"')
    .description("end a player's or a guest's connections")
    .argument('<name>')
    .option('--reason <text>', 'what they are told')
    .action(async (name, options) => (await players()).runKick(await context(), name, options));
  subcommand(parent, 'ban', 'tuckshop players ban Ann --reason "Until Monday"')
    .description('kick a player, and refuse their keys and passcode from now on')
    .argument('<name>')
    .option('--reason <text>', 'what they are told')
    .action(async (name, options) => (await players()).runBan(await context(), name, options));
  subcommand(parent, 'unban', 'tuckshop players unban Ann')
    .description('let a banned player back in')
    .argument('<name>')
    .action(async (name) => (await players()).runUnban(await context(), name));
  subcommand(parent, 'erase', 'tuckshop players erase Ann')
    .description("remove a player's name, keys and settings from the data folder")
    .argument('<name>')
    .option('--yes', 'do not ask first')
    .action(async (name, options) => (await players()).runErase(await context(), name, options));
}

/** The rest of the host's commands. None of them is offered over SSH. */
export function defineHosting(program: Command, context: () => Promise<Context>): void {
  subcommand(program, 'status', 'tuckshop status', 'tuckshop status --json')
    .description('say who is on the server')
    .option('--json', 'print JSON')
    .action(async (options) => (await server()).runStatus(await context(), options));
  subcommand(program, 'announce', 'tuckshop announce "The server restarts at five"')
    .description('show a line to everyone on the server')
    .argument('<text...>')
    .action(async (words) => (await server()).runAnnounce(await context(), words.join(' ')));
  subcommand(program, 'void', 'tuckshop void k3x9q2vd', 'tuckshop void --player Ann', 'tuckshop void k3x9q2vd --undo')
    .description('stop games counting in the league')
    .argument('[id...]', 'game ids from the history, or "last"')
    .option('--player <name>', "all of this player's games so far")
    .option('--undo', 'make them count again')
    .action(async (ids, options) => (await results()).runVoid(await context(), ids, options));
  subcommand(program, 'backup', 'tuckshop backup ~/backups/friday', 'tuckshop league --home ~/backups/friday')
    .description('copy the league as it is now, even while a server runs')
    .argument('<folder>', 'a new or empty folder')
    .option('--salvage', 'copy what can still be read of a damaged league')
    .action(async (folder, options) =>
      (await import('../league/backup.ts')).runBackup(await context(), folder, {...program.opts(), ...options}),
    );

  const season = withExamples(program.command('season'), 'tuckshop season start "Spring 2027"', 'tuckshop season list')
    .description('list the seasons, or start or rename one')
    .allowExcessArguments()
    .action(async () => {
      rejectUnknownCommand(season);
      await (await results()).runSeasonList(await context(), {});
    });
  subcommand(season, 'start', 'tuckshop season start "Spring 2027"')
    .description("start the points again from 0, and honour the old season's leaders")
    .argument('<name...>')
    .action(async (words) => (await results()).runSeasonStart(await context(), words.join(' ')));
  subcommand(season, 'rename', 'tuckshop season rename "Before Spring 2027" "Autumn 2026"')
    .description('rename a season, or name the games from before the first')
    .argument('<old>')
    .argument('<new>')
    .action(async (from, to) => (await results()).runSeasonRename(await context(), from, to));
  subcommand(season, 'list', 'tuckshop season list', 'tuckshop season list --json')
    .description('list the seasons, with their dates and leaders')
    .option('--json', 'print JSON')
    .action(async (options) => (await results()).runSeasonList(await context(), options));
}
