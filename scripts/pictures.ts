// Remakes the README's recording and pictures by playing the built app.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {type Frame, Session} from './pictures/session.ts';
import {svgOf} from './pictures/svg.ts';

const home = mkdtempSync(join(tmpdir(), 'tuckshop-pictures-'));

function save(name: string, title: string, frames: readonly Frame[]): void {
  writeFileSync(`docs/pictures/${name}.svg`, svgOf(frames, title));
  console.log(`docs/pictures/${name}.svg`);
}

/** From the home menu through a lost game of Connect 4 to the move that lost it, and its punishment played out. */
async function recording(): Promise<Frame[]> {
  const app = new Session(['--seed', '7'], home);
  await app.until(/Hand Cricket/);
  await sleep(1200);
  await app.press(['enter', 'enter'], 900);
  await app.press([...'Player 1'], 70);
  await app.press(['enter', 'down', 'down', 'down', 'enter'], 650);
  const aims = [
    [],
    ['left'],
    ['right', 'right'],
    ['left'],
    ['left', 'left'],
    ['right', 'right', 'right', 'right'],
    ['left'],
  ];
  for (let turn = 0; !/Result/.test(app.text); turn += 1) {
    await app.press([...(aims[turn % aims.length] ?? []), 'enter'], 170);
    await app.until(/Your turn|Result/);
    await sleep(350);
  }
  await sleep(1800);
  await app.press(['v'], 0);
  await app.until(/better move/);
  await sleep(2500);
  await app.press(['w'], 600);
  await sleep(3500);
  await app.press([' '], 0);
  await sleep(6000);
  return app.end();
}

async function still(
  game: string,
  level: string,
  seed: number,
  turns: readonly (readonly string[])[],
): Promise<Frame[]> {
  const app = new Session(
    [game, '--player', 'Player 1', '--player', `computer:${level}`, '--seed', String(seed)],
    home,
  );
  for (const keys of turns) {
    await app.until(/Your turn|Pick 1 to 6|Press Space/);
    await app.press(keys, 100);
  }
  await sleep(1800);
  return app.end().slice(-1);
}

const entered = (moves: readonly number[]): string[][] => moves.map((move) => [String(move), 'enter']);

try {
  save('play', 'A game of Connect 4, and its review', await recording());
  save('connect4', 'Connect 4', await still('connect4', 'medium', 1, [...entered([4, 4, 3, 5, 5, 3]), ['6']]));
  save('adding', 'The Adding Game', await still('adding', 'hard', 1, [...entered([10, 10, 12, 5]), ['9']]));
  save(
    'cricket',
    'Hand Cricket',
    await still(
      'cricket',
      'medium',
      2,
      [...'54625346152436546'].map((pick) => [' ', pick]),
    ),
  );
} finally {
  rmSync(home, {recursive: true, force: true});
}
