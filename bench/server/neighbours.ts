import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../../source/core/lists.ts';
import type {FinishedGame} from '../../source/league/league.ts';
import {writeExport} from '../league/big-export.ts';
import {succeed} from '../league/command.ts';
import {percentile} from '../report.ts';
import {inBatches, inLobby, keepRunning} from './client.ts';
import {Crowd} from './crowd.ts';
import {type Host, withHost} from './host.ts';

const PLAYERS = 50;
const WATCHERS = 200;
const SECONDS = 10;
const GAMES = 100_000;
const FEW = range(1, 4);

/** Starts something heavy, and gives the function that stops it. */
type Neighbour = (host: Host) => Promise<() => void>;

const stopAll = (stops: readonly (() => void)[]) => (): void => {
  for (const stop of stops) stop();
};

const exporting: Neighbour = async ({port}) =>
  stopAll(await Promise.all(FEW.map(() => keepRunning(port, () => 'history --json'))));

const reviewing: Neighbour = async ({port, home}) => {
  const listed = await succeed(home, ['history', 'connect4', '--player', 'Player 1', '--json']);
  const games: FinishedGame[] = JSON.parse(listed.stdout);
  return stopAll(await Promise.all(FEW.map(() => keepRunning(port, () => `review ${games.pop()?.id}`))));
};

const flooding: Neighbour = async (host) => {
  const client = await inLobby(host.port);
  client.type('\x1b[B\x0c'.repeat(10_000));
  return () => client.drop('close');
};

const crowding: Neighbour = async (host) => {
  const clients = await inBatches(range(1, 200), 20, () => inLobby(host.port));
  const timer = setInterval(async () => (await inLobby(host.port)).drop('close'), 500);
  return stopAll([() => clearInterval(timer), ...clients.map((client) => () => client.drop('close'))]);
};

const NEIGHBOURS: readonly (readonly [string, Neighbour])[] = [
  ['nobody else', async () => () => {}],
  [`4 clients running history --json on ${GAMES.toLocaleString('en')} games`, exporting],
  ['4 clients reviewing games of Connect 4', reviewing],
  ['a client flooding the lobby with keys', flooding],
  ['200 in the lobby, and 2 more coming and going each second', crowding],
];

/** How long the keys of a few players take while others make heavy demands. */
export function besideNeighbours(): Promise<string[][]> {
  return withHost([], async (host) => {
    const file = join(host.home, 'export.json');
    writeExport(file, GAMES, 200, false);
    await succeed(host.home, ['import', file]);
    const crowd = new Crowd(host);
    await crowd.growTo(PLAYERS);
    const rows = [[`${PLAYERS} players, and`, 'median ms', 'p99 ms', 'worst ms']];
    for (const [label, start] of NEIGHBOURS) {
      const stop = await start(host);
      const times = await crowd.play(SECONDS);
      rows.push([label, ...[0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1))]);
      stop();
      await sleep(1000);
    }
    crowd.leave();
    return rows;
  });
}

/** The keys of a few players, and of the two who are watched, with and without a crowd watching one game. */
export const besideWatchers = (): Promise<string[][]> =>
  withHost([], async (host) => {
    const [crowd, watched] = [new Crowd(host), new Crowd(host)];
    await crowd.growTo(PLAYERS);
    await watched.addPublicGame();
    await crowd.play(SECONDS, 3);
    const measure = async (label: string): Promise<string[]> => {
      const times = (await Promise.all([crowd.play(2 * SECONDS), watched.play(2 * SECONDS)])).flat();
      return [label, ...[0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1))];
    };
    const alone = await measure('nobody else');
    const watchers = await inBatches(range(1, WATCHERS), 20, async () => {
      const client = await inLobby(host.port);
      await client.choose('Watch a game');
      client.type('\r');
      await client.shows(/\d+ watching/);
      return client;
    });
    await sleep(3000);
    const beside = await measure(`${WATCHERS} watching one game`);
    for (const client of watchers) client.drop('close');
    for (const each of [crowd, watched]) each.leave();
    return [[`${PLAYERS + 2} players, and`, 'median ms', 'p99 ms', 'worst ms'], alone, beside];
  });
