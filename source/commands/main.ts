import type {Console} from '../core/input/console.ts';
import type {ManagedLeague} from '../league/management.ts';
import type {Context} from './context.ts';
import {defineAnalyse} from './definitions/analyse.ts';
import {rejectUnknownCommand, wholeNumber, withExamples} from './definitions/arguments.ts';
import {defineMatch} from './definitions/bots.ts';
import {defineHosting} from './definitions/host.ts';
import {definePlay} from './definitions/play.ts';
import {defineReports} from './definitions/reports.ts';
import {defineServe} from './definitions/serve.ts';
import {defineSolve, defineUpkeep} from './definitions/tools.ts';
import {processConsole} from './process-console.ts';
import {newProgram, runProgram} from './program.ts';

/** The commands by who needs them. Any other is for playing. */
const HELP_GROUPS = {
  'To get better:': ['learn', 'puzzle', 'review', 'retry', 'analyse'],
  'To follow the league:': ['league', 'history', 'replay'],
  'To host a club:': ['serve', 'status', 'announce', 'players', 'void', 'season', 'import', 'backup'],
  'To write a program:': ['match', 'solve'],
};

const helpGroupOf = (name: string): string =>
  Object.entries(HELP_GROUPS).find(([, names]) => names.includes(name))?.[0] ?? 'To play:';

/** Reads a command line, loads just the command that was asked for, and gives the exit code. */
export async function main(words: readonly string[], console: Console = processConsole()): Promise<number> {
  const program = newProgram(console)
    .description('Connect 4, the Adding Game and Hand Cricket, with a league that lasts.')
    .option('--home <folder>', 'the data folder (or set TUCKSHOP_HOME)')
    .option('--plain', 'line-by-line play, for screen readers and scripts')
    .option('--seed <number>', "make tosses and the computer's picks repeatable", wholeNumber(Number.MIN_SAFE_INTEGER))
    .commandsGroup('For more:')
    .helpCommand(true);
  withExamples(program, 'tuckshop', 'tuckshop connect4 --player Ann --player computer:hard', 'tuckshop serve');

  let league: ManagedLeague | undefined;
  const context = async (): Promise<Context> => {
    const {openLeague} = await import('../league/open.ts');
    return {console, league: () => (league ??= openLeague(program.opts().home))};
  };

  definePlay(program, context);
  defineAnalyse(program, context);
  defineReports(program, context, async (screen, game) =>
    (await import('./play.ts')).showGame(await context(), program.opts(), screen, game),
  );
  defineServe(program, context);
  defineHosting(program, context);
  defineUpkeep(program, context);
  defineMatch(program, context);
  defineSolve(program, console);
  for (const command of program.commands) command.helpGroup(helpGroupOf(command.name()));
  // Last, because a subcommand copies these settings from the program when it is made.
  program.allowExcessArguments().action(async () => {
    rejectUnknownCommand(program);
    await (await import('./play.ts')).runHome(await context(), program.opts());
  });

  const exitCode = await runProgram(program, words, console);
  await league?.close();
  for (const notice of league?.takeNotices() ?? []) console.printError(`${notice}\n`);
  await console.print('');
  return exitCode;
}
