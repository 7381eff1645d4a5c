import type {Console} from '../core/input/console.ts';
import type {ManagedLeague} from '../league/open.ts';
import {wholeNumber} from './arguments.ts';
import {defineMatch} from './bots/define.ts';
import type {GetContext, ShowGame} from './context.ts';
import {defineHosting} from './host/define.ts';
import {defineReports} from './league/define.ts';
import {definePlay} from './play/define.ts';
import {processConsole} from './process-console.ts';
import {exitCodeOf, newProgram, setDefaultAction} from './program.ts';
import {defineSolve, defineStudy} from './study/define.ts';

const EXAMPLES = ['tuckshop', 'tuckshop connect4 --player Ann --player computer:hard', 'tuckshop serve'];

/** Reads a command line, loads just the command that was asked for, and gives the exit code. */
export async function main(words: readonly string[], console: Console = processConsole()): Promise<number> {
  const program = newProgram(console)
    .description('Connect 4, the Adding Game and Hand Cricket, with a league that lasts.')
    .option('--home <folder>', 'the data folder (or set TUCKSHOP_HOME)')
    .option('--plain', 'line-by-line play, for screen readers and scripts')
    .option('--seed <number>', "make tosses and the computer's picks repeatable", wholeNumber(Number.MIN_SAFE_INTEGER))
    .addHelpText('after', `\nExamples:\n  ${EXAMPLES.join('\n  ')}`);

  let league: ManagedLeague | undefined;
  const context: GetContext = async () => {
    const {openLeague} = await import('../league/open.ts');
    const onProgress = (line: string): void => console.printError(`${line}\n`);
    return {console, league: () => (league ??= openLeague(program.opts().home, {onProgress}))};
  };
  const show: ShowGame = async (screen, game) =>
    (await import('./play/local.ts')).showGame(await context(), program.opts(), screen, game);

  definePlay(program.commandsGroup('To play:'), context);
  defineStudy(program.commandsGroup('To get better:'), context, show);
  defineReports(program.commandsGroup('To follow the league:'), context, show);
  defineHosting(program.commandsGroup('To host a club:'), context);
  defineMatch(program.commandsGroup('To write a program:'), context);
  defineSolve(program, console);
  program.commandsGroup('For more:').helpCommand(true);
  setDefaultAction(program, async (options) =>
    (await import('./play/local.ts')).showLocally(await context(), options, () => [{screen: 'home'}]),
  );

  const exitCode = await exitCodeOf(() => program.parseAsync(words, {from: 'user'}), console);
  await league?.close();
  for (const notice of league?.takeNotices() ?? []) console.printError(`${notice}\n`);
  await console.print('');
  return exitCode;
}
