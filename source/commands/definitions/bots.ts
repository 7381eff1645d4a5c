import type {Command} from 'commander';
import {MOVE_MS, START_UP_MS} from '../../bots/protocol.ts';
import {UsageFailure} from '../../core/failure.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Chosen, Game} from '../../games/game.ts';
import type {SeatOption} from '../bots/seats.ts';
import type {Context} from '../context.ts';
import {checkChosen, choiceOption, gameArgument, partOptions, wholeNumber, withExamples} from './arguments.ts';

const HOUR_MS = 3_600_000;

/** Adds `--bot`, its times and, given its help, `--player`. The list fills as they are read, since their order matters. */
export function addSeatOptions(command: Command, playerHelp?: string): readonly SeatOption[] {
  const seats: SeatOption[] = [];
  const adding = (option: SeatOption['option']) => (typed: string) => seats.push({option, typed});
  if (playerHelp) command.option('--player <name>', playerHelp, adding('player'));
  command
    .option(
      '--bot <name=command>',
      `${playerHelp ? 'fill the next seat with' : 'bring'} a program of yours`,
      adding('bot'),
    )
    .option('--time <ms>', "a bot's time for each move", wholeNumber(1, HOUR_MS), MOVE_MS)
    .option('--start-time <ms>', "the extra time for a bot's first answer", wholeNumber(0, HOUR_MS), START_UP_MS);
  return seats;
}

const optionIdsOf = ({setup: {choices, formats}}: Game): string[] => [
  ...choices.map(({id}) => id),
  'format',
  ...(formats?.parts ?? []).map(({id}) => id),
];

/** For a command that takes the game as an argument. Read them with `chosenFor`. */
export function addEveryGamesOptions(command: Command): void {
  const formats = games.flatMap((game) => game.setup.formats ?? []);
  const names = new Set(formats.flatMap(({names}) => names));
  command.optionsGroup("The game's options:").option('--format <name>', [...names].join(', '));
  for (const choice of games.flatMap(({setup}) => setup.choices)) command.addOption(choiceOption(choice));
  for (const option of formats.flatMap(partOptions)) command.addOption(option);
}

export function chosenFor(game: Game, given: Chosen): Chosen {
  const stray = Object.keys(given).find((id) => !optionIdsOf(game).includes(id));
  if (stray) throw new UsageFailure(`--${stray} does not apply to ${game.title}.`);
  return checkChosen(game, given);
}

export function defineMatch(program: Command, context: () => Promise<Context>): void {
  const command = withExamples(
    program.command('match'),
    "tuckshop match connect4 --bot 'Rex=python3 rex.py' --player computer:medium",
    "tuckshop match adding --bot 'New=./new' --bot 'Old=./old' --games 1000 --openings 2",
    "tuckshop match cricket --bot 'Rex=node rex.js' --player computer:hard --record",
    "tuckshop match connect4 --bot 'A=./a' --bot 'B=./b' --bot 'C=./c' --games 20 --openings 4",
  )
    .summary('try your own bot over many games')
    .description(
      "Play many games between bots or computer levels. Three or more play a round robin. --record enters them in the bots' table.",
    )
    .addArgument(gameArgument('<game>'));
  const seats = addSeatOptions(
    command,
    'fill the next seat: computer:easy, :medium, :hard or :perfect, or at Connect 4 :1 to :10',
  );
  command
    .option('--games <count>', 'how many each pair plays, swapping seats', wholeNumber(1), 100)
    .option('--openings <moves>', 'start each pair of games from this many random moves', wholeNumber(0), 0)
    .option('--record', 'store the games in the league')
    .option('--json', 'print JSON')
    .action(async (id, {player: _player, bot: _bot, time, startTime, games, openings, record, json, ...given}) => {
      const game = gameWithId(id);
      const options = {...program.opts(), time, startTime, games, openings, record, json};
      await (await import('../bots/match.ts')).runMatch(
        await context(),
        {game, chosen: chosenFor(game, given)},
        seats,
        options,
      );
    });
  addEveryGamesOptions(command);
}
