import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../source/core/lists.ts';
import {person} from '../source/core/players/players.ts';
import {seededRandom} from '../source/core/random.ts';
import {gameWithId} from '../source/games/catalogue.ts';
import {openLeague} from '../source/league/open.ts';
import {newGame} from '../source/play/new-game.ts';
import {BUILT_APP} from './league/command.ts';
import {type BenchOptions, heading, note, table} from './report.ts';
import {withHost} from './server/host.ts';

const PLAYERS = 200;
/** Node collects the garbage of its start a little after it falls idle. */
const SETTLING_MS = 30_000;

function storeSlowGames(home: string, games: number): void {
  const league = openLeague(home);
  const random = seededRandom(1);
  const member = (index: number) => league.directory.lookUp(person(`Player ${index % PLAYERS}`));
  league.players.rememberNames(range(0, PLAYERS - 1).map((index) => member(index).name));
  for (const index of range(1, games)) {
    const fixture = {game: gameWithId('connect4'), players: [member(index), member(index + 1)] as const, chosen: {}};
    const game = newGame(fixture, {venue: 'ssh-versus', room: `room ${index}`, days: 3}, random);
    const turns = range(0, 5).map((move) => [move % 2 ? 1 : 0, 1 + ((index + move * 3) % 7)] as const);
    league.savedGames.save({...game, turns, moveBegan: 0});
  }
}

export async function run({full}: BenchOptions): Promise<void> {
  const seconds = full ? 600 : 60;
  heading(`Slow games, with nobody moving for ${seconds} seconds`);
  note('The processor time includes answering the question of how much it is.\n');
  const measure = (games: number): Promise<(string | number)[]> =>
    withHost(
      [],
      async (host) => {
        const started = await host.usage('memory');
        await sleep(SETTLING_MS);
        const before = await host.usage('cpu');
        await sleep(seconds * 1000);
        const after = await host.usage('cpu');
        if (games > 0 && !host.log().includes(`resumed ${games} slow games`))
          throw new Error('The games were not taken up.');
        return [
          games,
          (after.cpuMs - before.cpuMs).toFixed(1),
          started.cpuMs.toFixed(0),
          (started.heap / 1e6).toFixed(1),
        ];
      },
      BUILT_APP,
      (home) => storeSlowGames(home, games),
    );
  table([['games', 'CPU ms while idle', 'CPU ms to start', 'heap MB'], ...(await Promise.all([0, 1000].map(measure)))]);
}
