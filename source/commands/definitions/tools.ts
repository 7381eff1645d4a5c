import {type Command, Option} from 'commander';
import type {Console} from '../../core/input/console.ts';
import {games} from '../../games/catalogue.ts';
import type {Context} from '../context.ts';
import {choiceOption, gameArgument, partOptions, rejectUnknownCommand, wholeNumber, withExamples} from './arguments.ts';
import {definePlayerControls} from './host.ts';

const MOST_THREADS = 64;

/** The commands that look after the league. */
export function defineUpkeep(program: Command, context: () => Promise<Context>): void {
  withExamples(
    program.command('import'),
    'tuckshop import games.json',
    'tuckshop history --json | tuckshop import - --home copy',
  )
    .description('add the games that "history --json" or "history --csv" wrote')
    .argument('<file>', 'the file, or - for standard input')
    .action(async (file) => (await import('../league/import.ts')).runImport(await context(), file));

  const load = (): Promise<typeof import('../league/players.ts')> => import('../league/players.ts');
  const players = withExamples(
    program.command('players'),
    'tuckshop players',
    'tuckshop players --progress --csv > class.csv',
  )
    .description('list the players, or add, rename, link, kick, ban or erase them')
    .option('--progress', 'show how each person is getting on')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .allowExcessArguments()
    .action(async (options) => {
      rejectUnknownCommand(players);
      await (await load()).runPlayers(await context(), options);
    });
  withExamples(players.command('rename'), 'tuckshop players rename Anne Ann --yes')
    .description('rename a player, or merge two')
    .argument('<old>')
    .argument('<new>')
    .option('--yes', 'merge into a name in use without asking')
    .allowExcessArguments(false)
    .action(async (from, to, options) => (await load()).runRename(await context(), from, to, options));
  withExamples(
    players.command('link'),
    'tuckshop players link Ann ann.pub',
    'tuckshop players link Ann SHA256:3q2+7w...',
  )
    .description('let an SSH key play as this player')
    .argument('<name>')
    .argument('<key.pub>', 'a public key file, or a fingerprint')
    .allowExcessArguments(false)
    .action(async (name, file) => (await load()).runLink(await context(), name, file));
  definePlayerControls(players, context);
}

export function defineSolve(program: Command, console: Console): void {
  const solve = withExamples(
    program.command('solve'),
    'echo 4453 | tuckshop solve connect4 --size 7x6 --columns',
    'echo 64 | tuckshop solve adding',
    'echo 2 6 1 6 | tuckshop solve cricket',
    'echo 1 60 1 0 | tuckshop solve cricket --format playground',
  )
    .description('solve the positions on standard input, one a line')
    .addArgument(gameArgument('<game>'))
    .addOption(new Option('--weak', 'only 1, 0 or -1: a win, a draw or a loss').conflicts(['columns', 'best']))
    .addOption(new Option('--columns', "each column's score").conflicts('best'))
    .option('--best', 'the column that computer:perfect plays')
    .option('--threads <count>', 'threads for hard positions', wholeNumber(1, MOST_THREADS))
    .option('--no-book', 'do without the opening book')
    .action(async (game, options) =>
      (await import('../study/solve.ts')).runSolve(console, game, {...program.opts(), ...options}),
    );
  const shared = games.flatMap(({setup}) => setup.choices).filter(({takesSides}) => !takesSides);
  for (const choice of new Map(shared.map((each) => [each.id, each])).values()) solve.addOption(choiceOption(choice));
  const formats = games.flatMap((game) => game.setup.formats ?? []);
  solve.option(
    '--format <name>',
    `one of the game's formats: ${[...new Set(formats.flatMap(({names}) => names))].join(', ')}`,
  );
  for (const option of formats.flatMap(partOptions)) solve.addOption(option);
}
