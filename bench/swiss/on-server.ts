import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../../source/core/lists.ts';
import {MOST_ENTRANTS} from '../../source/tournament/tournament.ts';
import {succeed} from '../league/command.ts';
import {percentile} from '../report.ts';
import {type Client, inBatches, inLobby} from '../server/client.ts';
import {withHost} from '../server/host.ts';

const ROUNDS = 5;
const KEY_GAP_MS = 20;
const MEASURED_MS = 3000;
const BREAK_MS = 5500;

/** How long each arrow key takes to move the lobby's pointer. */
async function keyTimes(client: Client): Promise<number[]> {
  const pointer = (): number => client.text().indexOf('▸');
  const times: number[] = [];
  for (const until = performance.now() + MEASURED_MS; performance.now() < until; await sleep(KEY_GAP_MS)) {
    const [before, sentAt] = [pointer(), performance.now()];
    client.type(times.length % 2 === 0 ? '\x1b[B' : '\x1b[A');
    times.push((await client.when(() => pointer() !== before)) - sentAt);
  }
  return times;
}

/** The keys of somebody in the lobby, while a whole round is drawn and its 16 games open on 32 screens. */
export function besideNewRounds(): Promise<string[][]> {
  return withHost([], async (host) => {
    const order = (words: string): Promise<unknown> => succeed(host.home, ['tournament', ...words.split(' ')]);
    const players = await inBatches(range(1, MOST_ENTRANTS), 8, () => inLobby(host.port));
    for (const words of [`new connect4 --rounds ${ROUNDS}`, 'add last --online', 'start last']) await order(words);
    const bystander = await inLobby(host.port);
    const [quiet, busy]: [number[], number[]] = [[], []];
    for (const _ of range(2, ROUNDS)) {
      for (const player of players) await player.shows(/resign/);
      await order('pause last');
      for (const player of players.filter((each) => /Your turn/.test(each.text()))) player.type('ry');
      await sleep(BREAK_MS);
      quiet.push(...(await keyTimes(bystander)));
      busy.push(...(await Promise.all([keyTimes(bystander), order('resume last')]))[0]);
    }
    for (const client of [bystander, ...players]) client.drop('close');
    const figures = (times: readonly number[]): string[] =>
      [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(0));
    return [
      ["a bystander's key", 'median ms', 'p99 ms', 'worst ms'],
      ['between rounds', ...figures(quiet)],
      ['as a round of 32 starts', ...figures(busy)],
    ];
  });
}
