import {spawnSync} from 'node:child_process';
import {appendFileSync, readFileSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {ifDiskAllows} from '../../source/league/storage/disk.ts';
import {gameBetween, start, succeed, tuckshop, WINNING_MOVES} from '../league/command.ts';
import {type Finding, gamesHeld, resultsShown, rounds, standingsAgree, yesOrNo} from './checks.ts';

const GAME = gameBetween('Ann', 'Bob');
const EARLIER_GAMES = 10;
const TOLD = 'Try to save it again?';

const mount = (...args: string[]): boolean => spawnSync('mount', args).status === 0;

/** Undefined where this user cannot mount a disk. */
export async function onSmallDisk<Value>(folder: string, use: () => Promise<Value>): Promise<Value | undefined> {
  if (!mount('-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', folder)) return undefined;
  try {
    return await use();
  } finally {
    spawnSync('umount', [folder]);
  }
}

/** The disk fails in the middle of a sitting, which goes on until a result is refused. Then it is mended. */
async function failThenMend(home: string, fail: () => void, mend: () => void): Promise<Finding> {
  await succeed(home, GAME, rounds(EARLIER_GAMES));
  const before = readFileSync(join(home, 'games.jsonl'), 'utf8');
  const {child, printed, ended} = start(home, GAME);
  await printed('): ');
  fail();
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  // A full disk still has room for the few games that fit in the log's last block.
  for (let games = 1; games < 100 && !output.includes(TOLD); games++) {
    child.stdin.write(`${games > 1 ? 'y\n' : ''}${WINNING_MOVES}`);
    while (!output.includes(TOLD) && resultsShown(output) < games && child.exitCode === null) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }
  const shown = resultsShown(output);
  const heldMeanwhile = await gamesHeld(home);
  const whole =
    readFileSync(join(home, 'games.jsonl'), 'utf8').startsWith(before) && (await standingsAgree(home, heldMeanwhile));
  mend();
  child.stdin.end('y\nn\n');
  const {status} = await ended;
  const held = await gamesHeld(home);
  const told = /its result is not saved\. .*: (.*)\./.exec(output)?.[1];
  return {
    counts:
      `told "${told}"; ${heldMeanwhile} games readable meanwhile, whole: ${yesOrNo(whole)}; ` +
      `${held} after the retry`,
    right: !!told && whole && status === 0 && heldMeanwhile === EARLIER_GAMES + shown && held === heldMeanwhile + 1,
  };
}

export function fullDisk(disk: string): Promise<Finding> {
  const filler = join(disk, 'filler');
  const fill = (): void => {
    while (ifDiskAllows(() => appendFileSync(filler, Buffer.alloc(512))));
  };
  return failThenMend(join(disk, 'home'), fill, () => rmSync(filler));
}

export const readOnlyDisk = (disk: string): Promise<Finding> =>
  failThenMend(
    join(disk, 'home'),
    () => mount('-o', 'remount,ro', disk),
    () => mount('-o', 'remount,rw', disk),
  );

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
