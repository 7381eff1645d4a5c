import {existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {gameBetween, succeed, tuckshop, WINNING_MOVES} from '../league/command.ts';
import {type Finding, rounds, runSql, standingsAgree, tableOf} from './checks.ts';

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

const COMMANDS = [GAME, ['players', 'rename', 'Ann', 'Anne'], ['import', '-'], ['serve', '--port', '0']];

/** How many of the commands that write are refused with these words, and leave league.db as it was. */
async function refusalsIn(home: string, words: string): Promise<number> {
  const before = readFileSync(join(home, 'league.db'));
  let refused = 0;
  for (const args of COMMANDS) {
    const {status, stderr} = await tuckshop(home, args, '[]');
    if (status === 1 && stderr.includes(words) && before.equals(readFileSync(join(home, 'league.db')))) refused++;
  }
  return refused;
}

export async function damagedDatabase(home: string): Promise<Finding> {
  await succeed(home, GAME, rounds(GAMES));
  const sound = readFileSync(join(home, 'league.db'));
  const spoilt = (at: number): Buffer => Buffer.from(sound).fill('x', at, at + 4096);
  const damage = [Buffer.alloc(0), sound.subarray(0, 20_000), spoilt(0), spoilt(4096), spoilt(sound.length - 4096)];
  let refused = 0;
  for (const bytes of damage) {
    writeFileSync(join(home, 'league.db'), bytes);
    refused += await refusalsIn(home, 'league.db is damaged');
  }
  const tried = damage.length * COMMANDS.length;
  return {counts: `${refused} of ${tried} commands refused, and left it as it was`, right: refused === tried};
}

export async function newerFormat(home: string): Promise<Finding> {
  await succeed(home, GAME, rounds(2));
  runSql(home, 'PRAGMA user_version = 4');
  const refused = await refusalsIn(home, 'newer');
  return {counts: `${refused} of ${COMMANDS.length} commands refused`, right: refused === COMMANDS.length};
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
