import type {Command} from 'commander';
import type {Console} from '../core/input/console.ts';
import {either} from '../core/text/text.ts';
import {games} from '../games/catalogue.ts';
import type {ManagedLeague} from '../league/open.ts';
import {addGameOptions, addSeatOptions, gameArgument, wholeNumber} from './arguments.ts';
import {defineHosting} from './host/define.ts';
import {defineTournamentOrders, defineTournamentReports} from './host/define-tournament.ts';
import {defineReports} from './league/define.ts';
import {processConsole} from './process-console.ts';
import {addCommand, type Context, exitCodeOf, newProgram, type Run, runWith, setDefaultAction} from './program.ts';
import {defineSolve, defineStudy} from './study/define.ts';

const EXAMPLES = ['tuckshop', 'tuckshop connect4 --player Ann --player computer:hard', 'tuckshop serve'];

const local = (): Promise<typeof import('./play/local.ts')> => import('./play/local.ts');

function definePlay(program: Command, run: Run): void {
  for (const game of games) {
    const {id, title, tagline, levels, setup} = game;
    const formats = setup.formats?.names.slice(1, 2).map((name) => `--format ${name}`) ?? [];
    const examples = ['', '--player Ann --player computer:hard', '--player Ann --player Bob --plain', ...formats];
    const command = addCommand(program, id, `${title}. ${tagline}`, ...examples).summary(`play ${title}`);
    const levelNames = either(levels.map(({level}) => level));
    addSeatOptions(command, `a name, computer, or computer:LEVEL (${levelNames})`).action(run(local, 'runGame', id));
    addGameOptions(command, [game]);
  }

  const resume = addCommand(program, 'continue', 'go back to a game that was left', '', "--bot 'Rex=./rex'");
  addSeatOptions(resume).action(run(local, 'runContinue'));

  const about = "run a round robin, a knockout or a Swiss at this keyboard, or in a server's lobby";
  const tournament = addSeatOptions(addCommand(program, 'tournament', about, '', 'new connect4'));
  defineTournamentOrders(tournament, run);
  defineTournamentReports(tournament, run);
  setDefaultAction(tournament, run(local, 'runTournaments'));
}

function defineMatch(program: Command, run: Run): void {
  const command = addCommand(
    program,
    'match',
    "Play many games between bots or computer levels. Three or more play a round robin. --record enters them in the bots' table.",
    "connect4 --bot 'Rex=python3 rex.py' --player computer:medium",
    "adding --bot 'New=./new' --bot 'Old=./old' --games 1000 --openings 2",
    "cricket --bot 'Rex=node rex.js' --player computer:hard --record",
    "connect4 --bot 'A=./a' --bot 'B=./b' --bot 'C=./c' --games 20 --openings 4",
  );
  addSeatOptions(command, 'computer:easy, :medium, :hard or :perfect, or at Connect 4 :1 to :10')
    .summary('try your own bot over many games')
    .addArgument(gameArgument('<game>'))
    .option('--games <count>', 'how many each pair plays, swapping seats', wholeNumber(1), 100)
    .option('--openings <moves>', 'start each pair of games from this many random moves', wholeNumber(0), 0)
    .option('--record', 'store the games in the league')
    .option('--json', 'print JSON')
    .action(run(() => import('./bots/match.ts'), 'runMatch'));
  addGameOptions(command);
}

/** Reads a command line, loads just the command that was asked for, and gives the exit code. */
export async function main(words: readonly string[], console: Console = processConsole()): Promise<number> {
  const program = newProgram(console)
    .description('Connect 4, the Adding Game and Hand Cricket, with a league that lasts.')
    .option('--home <folder>', 'the data folder (or set TUCKSHOP_HOME)')
    .option('--plain', 'line-by-line play, for screen readers and scripts')
    .option('--seed <number>', "make tosses and the computer's picks repeatable", wholeNumber(Number.MIN_SAFE_INTEGER))
    .addHelpText('after', `\nExamples:\n  ${EXAMPLES.join('\n  ')}`);

  let league: ManagedLeague | undefined;
  const run = runWith(async () => {
    // Loaded on demand, so that `--help` and `solve` start without the league's code.
    const {openLeague} = await import('../league/open.ts');
    const onProgress = (line: string): void => console.printError(`${line}\n`);
    const context: Context = {
      console,
      league: () => (league ??= openLeague(program.opts().home, {onProgress})),
      isFullScreen: () => !program.opts().plain && console.interactive && process.env.TERM !== 'dumb',
      open: async (routesFor) => (await local()).showLocally(context, program.opts(), routesFor),
      view: async (route) => (await local()).viewLocally(context, program.opts(), route),
      showApp: async (app) => (await import('../terminal/local.ts')).runLocally(app),
    };
    return context;
  });

  definePlay(program.commandsGroup('To play:'), run);
  defineStudy(program.commandsGroup('To get better:'), run);
  defineReports(program.commandsGroup('To follow the league:'), run);
  defineHosting(program.commandsGroup('To host a club:'), run);
  defineMatch(program.commandsGroup('To write a program:'), run);
  defineSolve(program, console);
  program.commandsGroup('For more:').helpCommand(true);
  setDefaultAction(program, run(local, 'runHome'));

  const exitCode = await exitCodeOf(() => program.parseAsync(words, {from: 'user'}), console);
  await league?.close();
  for (const notice of league?.takeNotices() ?? []) console.printError(`${notice}\n`);
  await console.print('');
  return exitCode;
}
