import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../../source/core/lists.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {games} from '../../source/games/catalogue.ts';
import type {FinishedGame} from '../../source/league/league.ts';
import {openLeague} from '../../source/league/open.ts';
import type {Card} from '../../source/reports/page/cards.ts';
import {makeKey} from '../../source/server/ssh/keys.ts';
import {succeed} from '../league/command.ts';
import {Client, signIn} from './client.ts';
import {type Host, withHost} from './host.ts';

const PAIRS = 12;
const GRACE_SECONDS = 2;
const MOVE_EVERY_MS = 150;
const MEAN_STAY_MS = 12_000;
const CHANCE_OF_STAYING_AWAY = 0.2;
const ORDER_EVERY_MS = 5000;
const RESULT = /v review|another round/;

interface Tally {
  readonly name: string;
  readonly isInBrowser: boolean;
  drops: number;
  resultsSeen: number;
}

async function enrol(host: Host, name: string): Promise<string> {
  const [card]: Card[] = JSON.parse((await succeed(host.home, ['players', 'add', '--json', name])).stdout);
  return signIn(host.origin(), card && {login: card.login, passcode: card.passcode});
}

/** Runs the host's commands in turn, and gives the server's heap in MB after each. */
async function giveOrders(host: Host, until: number): Promise<number[]> {
  const heaps: number[] = [];
  while (performance.now() + ORDER_EVERY_MS < until) {
    await sleep(ORDER_EVERY_MS);
    const turn = heaps.length;
    const orders = [
      ['announce', `Notice ${turn}`],
      ['status'],
      ['backup', join(host.home, `backup-${turn}`)],
      ['season', 'start', `Term ${turn}`],
    ];
    await succeed(host.home, orders[turn % orders.length] ?? []);
    heaps.push((await host.usage('memory')).heap / 1e6);
  }
  return heaps;
}

/** Plays random moves and keeps dropping the line. One of each pair is in plain mode, and some others in browsers. */
async function playOn(host: Host, number: number, until: number): Promise<Tally> {
  const random = seededRandom(number);
  const pair = Math.floor(number / 2);
  const {id, rules, setup} = games[pair % games.length] ?? pickOne(games, random);
  const moves = rules.legalMoves(rules.start(setup.optionsFor({}, random)));
  const identity = {name: `Player ${number}`, key: makeKey().private};
  const command = `${id} --room table-${pair}${number % 2 === 0 ? ' --plain' : ''}`;
  // In the lobby, a game with sides asks for one.
  const cookie = number % 2 === 1 && !setup.side && (await enrol(host, identity.name));
  const tally = {name: identity.name, isInBrowser: Boolean(cookie), drops: 0, resultsSeen: 0};
  const connect = async (): Promise<Client> => {
    if (!cookie) return Client.open(host.port, identity, command);
    const client = await Client.inBrowser(host.origin(), cookie);
    await client.shows(/tuckshop/);
    if (client.text(0, 1).includes('Lobby')) await client.enterRoom(`table-${pair}`, (pair % games.length) + 1);
    return client;
  };

  while (performance.now() < until && !host.hasExited()) {
    const client = await connect().catch(() => undefined);
    if (!client) continue;
    const dropAt = Math.min(until, performance.now() - MEAN_STAY_MS * Math.log(1 - random()));
    while (performance.now() < dropAt && !RESULT.test(client.text())) {
      // Digits in the lobby would wander off into its menus.
      if (!client.text(0, 1).includes('Lobby') && client.text().trim() !== '') {
        client.type(`${pickOne(moves, random)}\r`);
      }
      await sleep(MOVE_EVERY_MS);
    }
    const isOver = RESULT.test(client.text());
    client.drop(random() < 0.5 ? 'reset' : 'close');
    tally[isOver ? 'resultsSeen' : 'drops']++;
    await sleep(!isOver && random() < CHANCE_OF_STAYING_AWAY ? (GRACE_SECONDS + 1) * 1000 : random() * 500);
  }
  return tally;
}

/** Every game that was begun must end up in the history just once, and so must every result that a player saw. */
export function soak(seconds: number): Promise<[label: string, count: number | string][]> {
  return withHost(['--grace', String(GRACE_SECONDS), '--web', '0'], async (host) => {
    const league = openLeague(host.home);
    const begun = new Set<string>();
    const watcher = setInterval(() => league.savedGames.all().map(({id}) => begun.add(id)), 50);
    const until = performance.now() + seconds * 1000;
    const playing = range(0, 2 * PAIRS - 1).map((number) => playOn(host, number, until));
    const [heaps, ...tallies] = await Promise.all([giveOrders(host, until), ...playing]);
    await sleep((GRACE_SECONDS + 2) * 1000);
    clearInterval(watcher);

    const history: FinishedGame[] = JSON.parse((await succeed(host.home, ['history', '--json'])).stdout);
    const recorded = new Set(history.map(({id}) => id));
    const sum = (count: (tally: Tally) => number): number => tallies.reduce((total, each) => total + count(each), 0);
    const gamesOf = (name: string): number => history.filter(({players}) => players.includes(name)).length;
    return [
      ['games begun', begun.size],
      ['results recorded', history.length],
      ['of which forfeits', history.filter(({ending}) => ending === 'forfeited').length],
      ['random disconnects', sum(({drops}) => drops)],
      ['results seen on a screen', sum(({resultsSeen}) => resultsSeen)],
      ['of which in browsers', sum(({isInBrowser, resultsSeen}) => (isInBrowser ? resultsSeen : 0))],
      ['games begun with no result', [...begun].filter((id) => !recorded.has(id)).length],
      ['results seen but not recorded', sum(({name, resultsSeen}) => Math.max(0, resultsSeen - gamesOf(name)))],
      ['results recorded twice', history.length - recorded.size],
      ['games left waiting', league.savedGames.all().length],
      ['errors in the log', host.log().match(/^\S+ error |went wrong/gm)?.length ?? 0],
      ['server exits', Number(host.hasExited())],
      ["the host's commands", heaps.length],
      [
        'heap MB after each fifth',
        range(1, 5)
          .map((fifth) => heaps[Math.ceil((heaps.length * fifth) / 5) - 1]?.toFixed(1))
          .join(', '),
      ],
    ];
  });
}
