import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../../source/core/lists.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {games} from '../../source/games/catalogue.ts';
import type {FinishedGame} from '../../source/league/league.ts';
import {openLeague} from '../../source/league/open.ts';
import {makeKey} from '../../source/server/identity/host-key.ts';
import {succeed} from '../league/command.ts';
import {Client} from './client.ts';
import {type Host, withHost} from './host.ts';

const PAIRS = 12;
const GRACE_SECONDS = 2;
const MOVE_EVERY_MS = 150;
const MEAN_STAY_MS = 12_000;
const CHANCE_OF_STAYING_AWAY = 0.2;
const RESULT = /v review|another round/;

interface Tally {
  readonly name: string;
  drops: number;
  resultsSeen: number;
}

/** Plays random moves, one of each pair in plain mode, and keeps dropping the line. */
async function playOn(host: Host, number: number, until: number): Promise<Tally> {
  const random = seededRandom(number);
  const pair = Math.floor(number / 2);
  const {id, rules, optionsFor} = games[pair % games.length] ?? pickOne(games, random);
  const moves = rules.legalMoves(rules.start(optionsFor({}, random)));
  const identity = {name: `Player ${number}`, key: makeKey().private};
  const tally = {name: identity.name, drops: 0, resultsSeen: 0};
  const command = `${id} --room table-${pair}${number % 2 === 0 ? ' --plain' : ''}`;

  while (performance.now() < until && !host.hasExited()) {
    const client = await Client.open(host.port, identity, command).catch(() => undefined);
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
export function soak(seconds: number): Promise<[label: string, count: number][]> {
  return withHost(['--grace', String(GRACE_SECONDS)], async (host) => {
    const league = openLeague(host.home);
    const begun = new Set<string>();
    const watcher = setInterval(() => league.savedGames().map(({id}) => begun.add(id)), 50);
    const until = performance.now() + seconds * 1000;
    const tallies = await Promise.all(range(0, 2 * PAIRS - 1).map((number) => playOn(host, number, until)));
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
      ['games begun with no result', [...begun].filter((id) => !recorded.has(id)).length],
      ['results seen but not recorded', sum(({name, resultsSeen}) => Math.max(0, resultsSeen - gamesOf(name)))],
      ['results recorded twice', history.length - recorded.size],
      ['games left waiting', league.savedGames().length],
      ['errors in the log', host.log().match(/^\S+ error |went wrong/gm)?.length ?? 0],
      ['server exits', Number(host.hasExited())],
    ];
  });
}
