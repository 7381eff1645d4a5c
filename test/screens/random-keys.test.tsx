import {expect, test} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {loadApp} from '../../source/screens/app.tsx';
import {everyScreen} from '../support/every-screen.ts';
import {layOut} from '../support/layout.tsx';

// For a longer hunt: RANDOM_KEYS=60 RANDOM_SEED=2 npx vitest run random-keys
const KEYS_A_SCREEN = Number(process.env.RANDOM_KEYS ?? 4);
const SEED = Number(process.env.RANDOM_SEED ?? 1);

const MOVING = ['up', 'down', 'left', 'right', 'enter', 'enter', 'space', 'tab', 'home', 'end', 'backspace'];
const KEYS = [...MOVING, ...MOVING, ...'0123456789', ...'abcdhjlmnoprstuvwy', ...'?[]#/', '明', 'pagedown', 'escape'];
const WINDOWS = [
  {columns: 40, rows: 16},
  {columns: 80, rows: 24},
  {columns: 120, rows: 40},
];

test('no run of keys breaks a screen, or pushes anything out of its place', async () => {
  const random = seededRandom(SEED);
  for (const {session, route} of await everyScreen()) {
    const screen = await layOut(await loadApp(session, [route]), pickOne(WINDOWS, random));
    const keys = range(1, KEYS_A_SCREEN).map(() => pickOne(KEYS, random));
    let ending;
    const ended = screen.done.then(
      () => (ending = 'left'),
      (error) => (ending = error),
    );
    for (const key of keys) {
      screen.press(key);
      await screen.quiet();
    }
    const story = `${route.screen}, after ${keys.join(' ')}\n${screen.text()}\n`;
    if (!ending) expect.soft(screen.faults(), story).toEqual([]);
    screen.close();
    await ended;
    expect.soft(ending, story).toBe('left');
  }
});
