import {spawnSync} from 'node:child_process';
import {appendFileSync, rmSync, statSync, truncateSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import {ifDiskAllows} from '../../source/league/storage/disk.ts';
import {gameBetween, start, succeed, tuckshop, WINNING_MOVES} from '../league/command.ts';
import {type Finding, gamesHeld, resultsShown, rounds, standingsAgree, yesOrNo} from './checks.ts';

const GAME = gameBetween('Ann', 'Bob');
const EARLIER_GAMES = 10;
const BLOCK = 4096;
const TOLD = 'Try to save it again?';

const mount = (...args: string[]): boolean => spawnSync('mount', args).status === 0;

/** Undefined where this user cannot mount a disk. */
export async function onSmallDisk<Value>(folder: string, use: () => Promise<Value>): Promise<Value | undefined> {
  if (!mount('-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', folder)) return undefined;
  try {
    return await use();
  } finally {
    spawnSync('umount', [folder]);
  }
}

/** Fills the disk but for so many blocks, for as long as `use` takes. */
export async function withRoomFor<Value>(disk: string, blocks: number, use: () => Promise<Value>): Promise<Value> {
  const filler = join(disk, 'filler');
  while (ifDiskAllows(() => appendFileSync(filler, Buffer.alloc(BLOCK))));
  truncateSync(filler, Math.max(0, statSync(filler).size - blocks * BLOCK));
  return use().finally(() => rmSync(filler));
}

/** The disk fills in the middle of a sitting, which goes on until a result is refused. Then room is made. */
export async function fullDisk(disk: string): Promise<Finding> {
  const home = join(disk, 'home');
  await succeed(home, GAME, rounds(EARLIER_GAMES));
  const {child, printed, ended} = start(home, GAME);
  await printed('): ');
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const heldMeanwhile = await withRoomFor(disk, 40, async () => {
    for (let games = 1; games < 100 && !output.includes(TOLD); games++) {
      child.stdin.write(`${games > 1 ? 'y\n' : ''}${WINNING_MOVES}`);
      while (!output.includes(TOLD) && resultsShown(output) < games && child.exitCode === null) await delay(5);
    }
    return gamesHeld(home);
  });
  const shown = resultsShown(output);
  child.stdin.end('y\nn\n');
  const {status} = await ended;
  const held = await gamesHeld(home);
  const [told, whole] = [/its result is not saved\. .*: (.*)\./.exec(output)?.[1], await standingsAgree(home, held)];
  return {
    counts: `told "${told}"; ${heldMeanwhile} games readable meanwhile, ${held} after the retry; whole: ${yesOrNo(whole)}`,
    right: !!told && whole && status === 0 && heldMeanwhile === EARLIER_GAMES + shown && held === heldMeanwhile + 1,
  };
}

/** The last window was killed, so some of its results are still in the journal. */
export async function readOnlyDisk(disk: string): Promise<Finding> {
  const home = join(disk, 'home');
  const {child, printed, ended} = start(home, GAME);
  child.stdin.write(WINNING_MOVES);
  await printed('another round');
  child.kill('SIGKILL');
  await ended;
  const isReadOnly = mount('-o', 'remount,ro', disk);
  const [readable, refusal] = [await standingsAgree(home, 1), await tuckshop(home, GAME, WINNING_MOVES)];
  mount('-o', 'remount,rw', disk);
  await succeed(home, GAME, WINNING_MOVES);
  const told = refusal.status === 1 && refusal.stderr.includes('the disk is read-only');
  return {
    counts: `read and backed up: ${yesOrNo(readable)}; a game is refused with the cause: ${yesOrNo(told)}`,
    right: isReadOnly && readable && told && (await standingsAgree(home, 2)),
  };
}

/** A stand-in for a full disk that needs no mounting: the write that crosses the limit is cut short. */
export async function fileSizeLimit(home: string): Promise<Finding> {
  await succeed(home, GAME, rounds(EARLIER_GAMES));
  const blocks = Math.ceil((4 * statSync(join(home, 'league.db')).size) / 512);
  const {child, ended} = start(home, GAME, ['sh', '-c', `trap '' XFSZ; ulimit -f ${blocks}; exec "$@"`, 'sh']);
  child.stdin.end(rounds(EARLIER_GAMES));
  const {stdout} = await ended;
  const next = await tuckshop(home, ['league']);
  const held = await gamesHeld(home);
  const [told, whole] = [stdout.includes(TOLD), next.stderr === '' && (await standingsAgree(home, held))];
  return {
    counts: `told: ${yesOrNo(told)}; ${EARLIER_GAMES + resultsShown(stdout)} results shown, ${held} held, whole: ${yesOrNo(whole)}`,
    right: told && whole && held === EARLIER_GAMES + resultsShown(stdout),
  };
}
