import type {Command} from 'commander';
import {either} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import {REASONS} from '../../games/explanation.ts';
import type {Context} from '../context.ts';
import {addGameOptions, checkChosen, choiceOption, oneOf, wholeNumber, withExamples} from './arguments.ts';
import {addSeatOptions} from './bots.ts';
import {defineTournament} from './tournament.ts';

const play = (): Promise<typeof import('../play.ts')> => import('../play.ts');
const study = (): Promise<typeof import('../study/study.ts')> => import('../study/study.ts');

/** The commands that start a game at this keyboard. */
export function definePlay(program: Command, context: () => Promise<Context>): void {
  for (const game of games) {
    const command = program
      .command(game.id)
      .summary(`play ${game.title}`)
      .description(`${game.title}. ${game.tagline}`);
    const seats = addSeatOptions(
      command,
      `fill the next seat: a name, computer, or computer:LEVEL (${either(game.levels.map(({level}) => level))})`,
    );
    command.action(async ({player: _player, bot: _bot, time, startTime, ...given}) => {
      const chosen = checkChosen(game, given);
      return (await play()).runGame(await context(), {...program.opts(), seats, time, startTime}, game, chosen);
    });
    addGameOptions(command, game);
    withExamples(
      command,
      `tuckshop ${game.id}`,
      `tuckshop ${game.id} --player Ann --player computer:hard`,
      `tuckshop ${game.id} --player Ann --player Bob --plain`,
      ...(game.setup.formats?.names.slice(1, 2).map((name) => `tuckshop ${game.id} --format ${name}`) ?? []),
    );
  }

  const resume = withExamples(program.command('continue'), 'tuckshop continue', "tuckshop continue --bot 'Rex=./rex'");
  const returning = addSeatOptions(resume);
  resume
    .description('go back to a game that was left')
    .action(async (times) =>
      (await play()).runContinue(await context(), {...program.opts(), ...times, seats: returning}),
    );

  withExamples(program.command('learn'), 'tuckshop learn', 'tuckshop learn zugzwang')
    .description('take the lessons')
    .argument('[lesson]', "a lesson's name or number")
    .action(async (lesson) => (await study()).runLearn(await context(), program.opts(), lesson));

  const puzzle = withExamples(
    program.command('puzzle'),
    'tuckshop puzzle',
    'tuckshop puzzle --rated',
    'tuckshop puzzle --win-in 3',
  )
    .description("solve today's puzzle")
    .option('--rated', 'puzzles that suit your puzzle rating instead')
    .option('--win-in <moves>', 'puzzles of this length instead', wholeNumber(1))
    .option('--theme <reason>', `puzzles on one of a review's reasons instead: ${REASONS.join(', ')}`, oneOf(REASONS))
    .action(async ({rated, winIn, theme, ...chosen}) =>
      (await study()).runPuzzle(await context(), program.opts(), {rated, winIn, theme, chosen}),
    );
  for (const choice of games.find(({load}) => load.puzzles)?.setup.choices ?? [])
    puzzle.addOption(choiceOption(choice));

  defineTournament(program, context);
  defineRetry(program).action(async (id, move) => (await play()).runRetry(await context(), program.opts(), id, move));
}

/** Without its action, which differs over SSH. */
export const defineRetry = (program: Command): Command =>
  withExamples(program.command('retry'), 'tuckshop retry last 5')
    .description('look for a better move in a finished game, and play on from it')
    .argument('<id>', 'a game id from the history, or "last"')
    .argument('<move>', "the move's number in the review", wholeNumber(1));
