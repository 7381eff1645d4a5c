import type {Command} from 'commander';
import {either} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import {addGameOptions, addSeatOptions, chosenFor} from '../arguments.ts';
import type {GetContext} from '../context.ts';
import {defineTournamentOrders, defineTournamentReports} from '../host/define-tournament.ts';
import {addCommand, setDefaultAction} from '../program.ts';

const local = (): Promise<typeof import('./local.ts')> => import('./local.ts');

/** The commands that start a game at this keyboard. */
export function definePlay(program: Command, context: GetContext): void {
  for (const game of games) {
    const {id, title, tagline, levels, setup} = game;
    const formats = setup.formats?.names.slice(1, 2).map((name) => `--format ${name}`) ?? [];
    const examples = ['', '--player Ann --player computer:hard', '--player Ann --player Bob --plain', ...formats];
    const command = addCommand(program, id, `${title}. ${tagline}`, ...examples).summary(`play ${title}`);
    const levelNames = either(levels.map(({level}) => level));
    const seats = addSeatOptions(command, `a name, computer, or computer:LEVEL (${levelNames})`);
    addGameOptions(command, [game]);
    command.action(async ({player: _player, bot: _bot, time, startTime, ...given}) => {
      const chosen = chosenFor(game, given);
      await (await local()).runGame(await context(), {...program.opts(), seats, time, startTime}, game, chosen);
    });
  }

  const resume = addCommand(program, 'continue', 'go back to a game that was left', '', "--bot 'Rex=./rex'");
  const returning = addSeatOptions(resume);
  resume.action(async (times) => {
    const {savedGamesForm} = await import('../../session/forms/saved-games.ts');
    await (await local()).showForm(await context(), {...program.opts(), ...times, seats: returning}, savedGamesForm);
  });

  const about = "run a round robin, a knockout or a Swiss at this keyboard, or in a server's lobby";
  const tournament = addCommand(program, 'tournament', about, '', 'new connect4');
  const seats = addSeatOptions(tournament);
  defineTournamentOrders(tournament, context);
  defineTournamentReports(tournament, context);
  setDefaultAction(tournament, async (times) => {
    const {tournamentsForm} = await import('../../session/forms/tournaments.ts');
    await (await local()).showForm(await context(), {...program.opts(), ...times, seats}, tournamentsForm);
  });
}
