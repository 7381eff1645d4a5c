import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../../source/core/lists.ts';
import {makeKey} from '../../source/server/ssh/keys.ts';
import {Client, type Identity, inBatches} from './client.ts';
import type {Host} from './host.ts';

const REGULARS = 20;
const WARM_UP = 200;
/** Longer than anything that the server keeps for a connection that has gone. */
const SETTLE_MS = 6000;

/** Makes an offer in a room that nobody else names, looks at the league, and leaves in one of three ways. */
async function comeAndGo({port}: Host, identity: Identity, number: number): Promise<void> {
  const client = await Client.open(port, identity, `connect4 --room visit-${number}`);
  await client.shows(/Waiting in room/);
  client.type(`${/(\d+) League Table/.exec(client.text())?.[1]}\r`);
  await client.shows(/› League/);
  if (number % 3 === 0) {
    client.type('\x03');
    await client.shows(/^\s*$/);
  }
  client.drop(number % 3 === 1 ? 'reset' : 'close');
}

/** How many bytes the heap has grown by, once this many connections have come and gone. Half are guests. */
export async function heapGrowth(host: Host, connections: number): Promise<number> {
  const keys = range(1, REGULARS).map(() => makeKey().private);
  const heapAfter = async (count: number): Promise<number> => {
    await inBatches(range(1, count), REGULARS, (number) => {
      const key = number % 2 === 0 ? keys[number % REGULARS] : undefined;
      return comeAndGo(host, {name: `Regular ${number % REGULARS}`, key}, number);
    });
    await sleep(SETTLE_MS);
    return (await host.usage('memory')).heap;
  };
  const before = await heapAfter(WARM_UP);
  return (await heapAfter(connections)) - before;
}
