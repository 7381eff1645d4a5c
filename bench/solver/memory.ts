import {range} from '../../source/core/lists.ts';
import {BUILT_APP, gameBetween, inScratchFolder} from '../league/command.ts';
import {heading, note} from '../report.ts';
import {Player, PROBED} from '../terminal/player.ts';

const GAMES = 3;

async function megabytesAfterGame(seed: number, home: string): Promise<number> {
  const game = [...gameBetween('computer:perfect', 'computer:hard'), '--size', '7x6', '--seed', String(seed)];
  const player = new Player([...PROBED, BUILT_APP, ...game], home);
  await player.until('wins!');
  const {rss} = await player.usage();
  await player.leave();
  return rss / 2 ** 20;
}

export async function memoryInPlay(): Promise<void> {
  heading('Memory during play');
  const sizes: number[] = [];
  for (const seed of range(1, GAMES)) sizes.push(await inScratchFolder((home) => megabytesAfterGame(seed, home)));
  note(
    `${Math.max(...sizes).toFixed(0)} MB resident: the most at the end of ${GAMES} full-screen games of perfect against hard.`,
  );
}
