import {existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {gameBetween, succeed, tuckshop, WINNING_MOVES} from '../league/command.ts';
import {contentsOf, type Finding, gamesHeld, rounds, standingsAgree, tableOf, yesOrNo} from './checks.ts';

const GAME = gameBetween('Ann', 'Bob');
const GAMES = 20;

const edit = (path: string, change: (text: string) => string): string => {
  const text = change(readFileSync(path, 'utf8'));
  writeFileSync(path, text);
  return text;
};

export async function damagedConf(home: string): Promise<Finding> {
  await succeed(home, GAME, rounds(GAMES));
  const table = await tableOf(home);
  const path = join(home, 'config.json');
  const damage: ((text: string) => string)[] = [
    () => '',
    (text) => text.slice(0, text.length / 2),
    (text) => '\0'.repeat(text.length),
    () => '[]',
    (text) => text.replace(/"won":\d+/, '"won":999'),
  ];
  let [rebuilt, copied] = [0, 0];
  for (const change of damage) {
    const damaged = edit(path, change);
    if ((await tableOf(home)) === table) rebuilt++;
    const copies = readdirSync(home).filter((name) => name.startsWith('config.json.damaged'));
    if (copies.some((name) => readFileSync(join(home, name), 'utf8') === damaged)) copied++;
  }
  rmSync(path);
  if ((await tableOf(home)) === table && existsSync(path)) rebuilt++;
  return {
    counts: `${damage.length} kinds of damage and 1 deletion: ${rebuilt} rebuilt the same table, ${copied} copies kept`,
    right: rebuilt === damage.length + 1 && copied === damage.length,
  };
}

export async function damagedLog(home: string): Promise<Finding> {
  await succeed(home, GAME, rounds(GAMES));
  const path = join(home, 'games.jsonl');
  const damaged = edit(path, (text) => `${text.replace('"moves":[4', '"moves":[#')}{"type":"game","id":"to`);
  const runs = [
    await succeed(home, ['league']),
    await succeed(home, GAME, WINNING_MOVES),
    await succeed(home, ['league']),
  ];
  const told = runs.filter(({stdout, stderr}) => (stdout + stderr).includes('damaged')).length;
  const held = await gamesHeld(home);
  const kept = readFileSync(path, 'utf8').startsWith(damaged);
  return {
    counts:
      `1 of ${GAMES} games spoilt, the last line torn, 1 more played: ${held} held; ` +
      `told in ${told} of ${runs.length} runs; lines kept: ${yesOrNo(kept)}`,
    right: held === GAMES && told === 1 && kept && (await standingsAgree(home, held)),
  };
}

export async function newerFormat(home: string): Promise<Finding> {
  await succeed(home, GAME, rounds(2));
  const commands = [GAME, ['league'], ['history'], ['players', 'rename', 'Ann', 'Anne'], ['import', '-']];
  let [refused, untouched] = [0, true];
  for (const name of ['config.json', 'games.jsonl']) {
    edit(join(home, name), (text) => text.replace('"format":2', '"format":3'));
    const before = contentsOf(home);
    for (const args of commands) {
      const {status, stderr} = await tuckshop(home, args, '[]');
      if (status === 1 && stderr.includes('newer')) refused++;
    }
    untouched &&= contentsOf(home) === before;
    edit(join(home, name), (text) => text.replace('"format":3', '"format":2'));
  }
  return {
    counts: `${refused} of ${2 * commands.length} commands refused; untouched: ${yesOrNo(untouched)}`,
    right: refused === 2 * commands.length && untouched,
  };
}

export async function awkwardNames(home: string): Promise<Finding> {
  const names = ['__proto__', 'a.b', 'constructor', '小明', '__internal__', 'toString'];
  for (const name of names) await succeed(home, gameBetween(name, 'Bob'), WINNING_MOVES);
  const table: {name: string; points: number}[] = JSON.parse(await tableOf(home));
  const ordinary = names.filter((name) => table.some((row) => row.name === name && row.points === 3)).length;
  return {
    counts: `${ordinary} of ${names.length} have their 3 points`,
    right: ordinary === names.length && (await standingsAgree(home, names.length)),
  };
}
