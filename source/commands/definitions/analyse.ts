import type {Command} from 'commander';
import {UsageFailure} from '../../core/failure.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Chosen, Game} from '../../games/game.ts';
import type {Context} from '../context.ts';
import {addGameOptions, checkChosen, gameArgument, withExamples} from './arguments.ts';

/** The command takes every game's options, so one may have been given for the wrong game. */
function checkBelong({title, setup: {choices, formats}}: Game, given: Chosen): void {
  const own = [...choices, {id: 'format'}, ...(formats?.parts ?? [])].map(({id}) => id);
  const stray = Object.keys(given).find((id) => !own.includes(id));
  if (stray) throw new UsageFailure(`${title} has no --${stray}.`);
}

export function defineAnalyse(program: Command, context: () => Promise<Context>): void {
  const analysable = games.filter(({load}) => load.analyser);
  const command = withExamples(
    program.command('analyse'),
    'tuckshop analyse connect4',
    'tuckshop analyse connect4 44556 --size 7x6 --json',
    'tuckshop analyse adding 10,7,12 --target 50',
  )
    .alias('analyze')
    .summary('open the analysis board')
    .description('Play both sides of a position, with every move proved.')
    .addArgument(gameArgument('<game>'))
    .argument('[moves...]', 'the moves so far: 4453, or with spaces or commas between them')
    .option('--json', "print each move's result and the threats, and exit")
    .action(async (id, moves: string[], {json, ...given}) => {
      const game = gameWithId(id);
      checkBelong(game, given);
      const request = {game, chosen: checkChosen(game, given), typed: moves.join(' ')};
      await (await import('../study/analyse.ts')).runAnalyse(await context(), {...program.opts(), json}, request);
    });
  addGameOptions(command, ...analysable);
}
