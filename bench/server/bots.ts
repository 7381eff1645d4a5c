import {createInterface} from 'node:readline';
import {range} from '../../source/core/lists.ts';
import {pickOne} from '../../source/core/random.ts';
import {makeKey} from '../../source/server/ssh/keys.ts';
import {percentile} from '../report.ts';
import {logIn} from './client.ts';
import {Crowd} from './crowd.ts';
import {withHost} from './host.ts';

const PLAYERS = 20;
const BOTS = 20;
const ROUNDS = 3;
const SECONDS = 5;

/** A bot that plays the computer as fast as it is let. Gives the function that stops it. */
async function startBot(port: number, name: string, onTurn: () => void): Promise<() => void> {
  const {ssh, sock} = await logIn(port, {name, key: makeKey().private});
  ssh.exec('bot connect4 --against computer:easy --games 1000', (error, channel) => {
    if (error) throw error;
    channel.stderr.resume();
    createInterface({input: channel}).on('line', (line) => {
      const {legal}: {legal?: number[]} = JSON.parse(line);
      if (!legal) return;
      onTurn();
      channel.write(`${pickOne(legal, Math.random)}\n`);
    });
  });
  return () => sock.destroy();
}

/** How long people's keys take with and without busy bots, measured in turn. */
export const besideBots = (): Promise<(string | number)[][]> =>
  withHost([], async (host) => {
    const crowd = new Crowd(host);
    await crowd.growTo(PLAYERS);
    await crowd.play(2);
    const [alone, beside]: [number[], number[]] = [[], []];
    let turns = 0;
    for (const round of range(1, ROUNDS)) {
      alone.push(...(await crowd.play(SECONDS)));
      const stops = await Promise.all(
        range(1, BOTS).map((at) => startBot(host.port, `b${round}x${at}`, () => turns++)),
      );
      // Logging in and taking a name cost the same for anyone.
      await crowd.play(2);
      beside.push(...(await crowd.play(SECONDS)));
      for (const stop of stops) stop();
      await crowd.play(1);
    }
    crowd.leave();
    const figures = (times: number[]): string[] => [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
    return [
      [`keys of ${PLAYERS} players, beside`, 'median ms', 'p99 ms'],
      ['nobody else', ...figures(alone)],
      [`${BOTS} bots, which made ${turns} moves`, ...figures(beside)],
    ];
  });
