import {range} from '../../source/core/lists.ts';
import {person} from '../../source/core/players/players.ts';
import {openLeague} from '../../source/league/open.ts';
import {heading, percentile, table} from '../report.ts';
import {Player} from '../terminal/player.ts';
import {BUILT_APP, gameBetween, WINNING_MOVES} from './command.ts';
import {cpuMs, homeMenuMs} from './release.ts';

const GAME = gameBetween('Player 1', 'Player 2');

/** From the key that opens it on the home menu to its first games on screen. */
async function historyScreen(home: string): Promise<number> {
  const player = new Player([BUILT_APP], home);
  await player.until('League Table');
  player.press(`${HISTORY_ITEM}\r`);
  const ms = await player.until('beat');
  await player.leave();
  return ms;
}

const HISTORY_ITEM = 9;

const piped =
  (args: readonly string[], input = '') =>
  async (home: string): Promise<number> =>
    cpuMs(BUILT_APP, home, args, input);

const TASKS: readonly (readonly [name: string, target: string, time: (home: string) => Promise<number>])[] = [
  ['start: home menu on screen', '1.2x', (home) => homeMenuMs(BUILT_APP, home)],
  ['start a plain game, and leave', '1.2x', piped(GAME)],
  ['start, play and finish a game', '1.2x', piped(GAME, WINNING_MOVES)],
  ['`league connect4`', '1.2x', piped(['league', 'connect4'])],
  ['`league --json`', '1.2x', piped(['league', '--json'])],
  ['`history`', '200 ms', piped(['history'])],
  ['History screen, from the key', '200 ms', historyScreen],
];

/** The two leagues take turns, so that a change in the machine's load falls on both alike. */
export async function compareEverydayUse(small: string, large: string, title: string, rounds: number): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, target, time] of TASKS) {
    await time(small);
    const samples: [number, number][] = [];
    for (let round = 0; round < rounds; round++) samples.push([await time(small), await time(large)]);
    const [few = 0, many = 0] = [0, 1].map((side) =>
      percentile(
        samples.map((sample) => sample[side] ?? 0),
        0.5,
      ),
    );
    rows.push([name, few.toFixed(0), many.toFixed(0), `${(many / few).toFixed(2)}x`, target]);
  }
  heading(`${title}, against 10 games; median of ${rounds}, in CPU time but for the last`);
  table([['', '10 games, ms', 'large, ms', 'ratio', 'target'], ...rows]);
}

/** What the server pays, with the league already open. */
export function measureCalls(small: string, large: string): void {
  const calls = 200;
  const columns = [small, large].map((home) => {
    const league = openLeague(home);
    const [game] = league.games.history({}, {limit: 1});
    if (!game) throw new Error('The league has no games.');
    const seated = [person(game.players[0]), person(game.players[1])] as const;
    const saved = {...game, players: seated, turns: [], seed: 1, assisted: false, venue: 'ssh-versus'} as const;
    const work = [
      (call: number) => league.savedGames.save({...saved, id: `call${call % 20}`, savedAt: new Date().toISOString()}),
      (call: number) => league.record({...game, id: `call${call}`, endedAt: new Date().toISOString()}),
      () => league.standings.table(game.game),
      () => league.standings.profile(game.players[0], game.game),
    ];
    return work.map((act) => {
      const samples = range(1, calls).map((call) => {
        const startedAt = performance.now();
        act(call);
        return performance.now() - startedAt;
      });
      return `${percentile(samples, 0.5).toFixed(2)} / ${percentile(samples, 0.99).toFixed(2)}`;
    });
  });
  heading(`In an open league; median / p99 ms of ${calls} calls`);
  const names = ['save a move', 'record a result', 'a table', "a player's profile"];
  table([['', '10 games', 'large'], ...names.map((name, row) => [name, ...columns.map((cells) => cells[row] ?? '')])]);
}
