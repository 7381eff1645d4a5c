import {type Command, Option} from 'commander';
import {addGameOptions, csvOption, gameArgument, htmlOption, oneOf, wholeNumber} from '../arguments.ts';
import {addCommand, type Run} from '../program.ts';

const KINDS = ['swiss', 'round-robin', 'knockout'];

const SIMPLE_ORDERS = [
  ['start', 'start it'],
  ['pause', 'hold the next round'],
  ['resume', 'go on after a pause'],
  ['abandon', 'end it with no winner'],
  ['delete', 'remove it and its honour; its games stay'],
] as const;

const host = (): Promise<typeof import('./tournament.ts')> => import('./tournament.ts');

const addCommandWithId: typeof addCommand = (...parts) =>
  addCommand(...parts).argument('<id>', 'as "tournament list" gives it, or "last"');

/** The subcommands that only read, which a client of the server may run too. */
export function defineTournamentReports(parent: Command, run: Run): void {
  addCommand(parent, 'list', 'list the tournaments, with their ids', '', '--json')
    .option('--json', 'print JSON')
    .action(run(host, 'runList'));
  addCommandWithId(parent, 'show', "print a tournament's results and table", 'last', 'k3x9q2vd0a --csv > table.csv')
    .option('--json', 'print JSON')
    .addOption(csvOption())
    .addOption(htmlOption('print a web page'))
    .action(run(host, 'runShow'));
  const about = 'fill the window with the table and the live boards, for a projector';
  addCommandWithId(parent, 'watch', about, 'last').action(run(host, 'runWatch'));
}

/** The subcommands with which the host runs a tournament in the server's lobby. */
export function defineTournamentOrders(parent: Command, run: Run): void {
  const daysOption = new Option('--days <days>', 'for each move, so that nobody need be here together');
  const examples = ['connect4 --title "Year 8 Cup" --rounds 4', 'cricket --format quick --kind knockout'];
  const create = addCommand(parent, 'new', "open one in the server's lobby, and print its id", ...examples)
    .addArgument(gameArgument('<game>'))
    .option('--kind <kind>', KINDS.join(', '), oneOf(KINDS), 'swiss')
    .option('--title <text>', 'what the lobby and the honours list call it')
    .option('--rounds <count>', 'of a Swiss; by default, enough to leave one player unbeaten', wholeNumber(1))
    .option('--clock <seconds>', "for each move, in place of the server's; 0 for no clock", wholeNumber(0, 3600))
    .addOption(daysOption.argParser(wholeNumber(1)).conflicts('clock'))
    .action(run(host, 'runNew'));
  addGameOptions(create);
  const entries = ['last Ann Bob "Mary Jo" computer:easy', 'last --online'];
  addCommandWithId(parent, 'add', 'enter players, before or after the start', ...entries)
    .argument('[name...]')
    .option('--online', 'everyone who is in the lobby now')
    .option('--file <file>', 'a list of names, as for "players add"')
    .action(run(host, 'runAdd'));
  addCommandWithId(parent, 'remove', 'take players out at once; their results stand', 'last Ann')
    .argument('<name...>')
    .action(run(host, 'runRemove'));
  addCommandWithId(parent, 'rename', 'change its title, on its honour too', 'last "Spring Cup"')
    .argument('<title...>')
    .action(run(host, 'runRename'));
  for (const [action, description] of SIMPLE_ORDERS)
    addCommandWithId(parent, action, description, 'last').action(run(host, 'runOrder', action));
}
