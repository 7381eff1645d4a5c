import type {Command} from 'commander';
import {gameWithId} from '../../games/catalogue.ts';
import {addGameOptions, addSeatOptions, chosenFor, gameArgument, wholeNumber} from '../arguments.ts';
import type {GetContext} from '../context.ts';
import {addCommand} from '../program.ts';

export function defineMatch(program: Command, context: GetContext): void {
  const command = addCommand(
    program,
    'match',
    "Play many games between bots or computer levels. Three or more play a round robin. --record enters them in the bots' table.",
    "connect4 --bot 'Rex=python3 rex.py' --player computer:medium",
    "adding --bot 'New=./new' --bot 'Old=./old' --games 1000 --openings 2",
    "cricket --bot 'Rex=node rex.js' --player computer:hard --record",
    "connect4 --bot 'A=./a' --bot 'B=./b' --bot 'C=./c' --games 20 --openings 4",
  );
  const seats = addSeatOptions(command, 'computer:easy, :medium, :hard or :perfect, or at Connect 4 :1 to :10');
  command
    .summary('try your own bot over many games')
    .addArgument(gameArgument('<game>'))
    .option('--games <count>', 'how many each pair plays, swapping seats', wholeNumber(1), 100)
    .option('--openings <moves>', 'start each pair of games from this many random moves', wholeNumber(0), 0)
    .option('--record', 'store the games in the league')
    .option('--json', 'print JSON')
    .action(async (id, {player: _player, bot: _bot, time, startTime, games, openings, record, json, ...given}) => {
      const variant = {game: gameWithId(id), chosen: chosenFor(gameWithId(id), given)};
      const options = {...program.opts(), time, startTime, games, openings, record, json};
      await (await import('./match.ts')).runMatch(await context(), variant, seats, options);
    });
  addGameOptions(command);
}
