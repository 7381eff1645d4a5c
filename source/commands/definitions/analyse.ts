import type {Command} from 'commander';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Context} from '../context.ts';
import {choiceOption, gameArgument, withExamples} from './arguments.ts';

export function defineAnalyse(program: Command, context: () => Promise<Context>): void {
  const analysable = games.filter(({loadAnalyser}) => loadAnalyser);
  const command = withExamples(
    program.command('analyse'),
    'tuckshop analyse connect4',
    'tuckshop analyse connect4 44556 --size 7x6 --json',
  )
    .alias('analyze')
    .summary('open the analysis board')
    .description('Play both sides of a position, with every move proved.')
    .addArgument(gameArgument('<game>'))
    .argument('[moves...]', 'the moves so far: 4453, or with spaces or commas between them')
    .option('--json', "print each move's result and the threats, and exit")
    .action(async (id, moves: string[], {json, ...chosen}) => {
      const request = {game: gameWithId(id), chosen, typed: moves.join(' ')};
      await (await import('../analyse.ts')).runAnalyse(await context(), {...program.opts(), json}, request);
    });
  for (const choice of analysable.flatMap(({choices}) => choices)) command.addOption(choiceOption(choice));
}
