import {Box, Text} from 'ink';
import {expect, test} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {loadApp} from '../../source/screens/app.tsx';
import {Panel} from '../../source/ui/components/panel.tsx';
import {LookProvider} from '../../source/ui/look.tsx';
import {DEFAULT_SETTINGS} from '../../source/ui/settings.ts';
import {everyScreen} from '../support/every-screen.ts';
import {layOut} from '../support/layout.tsx';
import {SCREEN_NAMES} from '../support/screen-names.ts';

// For a longer hunt: RANDOM_KEYS=60 RANDOM_SEED=2 npx vitest run sizes
const KEYS_A_SCREEN = Number(process.env.RANDOM_KEYS ?? 4);
const SEED = Number(process.env.RANDOM_SEED ?? 1);

const MOVING = ['up', 'down', 'left', 'right', 'enter', 'enter', 'space', 'tab', 'home', 'end', 'backspace'];
const KEYS = [...MOVING, ...MOVING, ...'0123456789', ...'abcdhjlmnoprstuvwy', ...'?[]#/', '明', 'pagedown', 'escape'];
const WINDOWS = [
  {columns: 40, rows: 16},
  {columns: 80, rows: 24},
  {columns: 120, rows: 40},
];

/** Opens a screen in the first window, and then resizes it to each of the others. */
async function expectToFit({session, route, keys}, windows) {
  const screen = await layOut(await loadApp(session, [route]), windows[0]);
  screen.press(...keys);
  for (const window of windows) {
    if (window !== windows[0]) screen.resize(window.columns, window.rows);
    await screen.quiet();
    const picture = `${route.screen} at ${window.columns}x${window.rows}\n${screen.text()}\n`;
    expect.soft(screen.faults(), picture).toEqual([]);
    expect.soft(screen.lines().at(-1), picture).toMatch(/ \?( |$)|close help/);
  }
  return screen;
}

async function expectToSurvive(name, screen, keys) {
  let ending;
  const ended = screen.done.then(
    () => (ending = 'left'),
    (error) => (ending = error),
  );
  for (const key of keys) {
    screen.press(key);
    await screen.quiet();
  }
  const story = `${name}, after ${keys.join(' ')}\n${screen.text()}\n`;
  if (!ending) expect.soft(screen.faults(), story).toEqual([]);
  screen.close();
  await ended;
  expect.soft(ending, story).toBe('left');
}

test('every screen fits each window with wide names, ends in its keys, and survives random keys', async () => {
  const random = seededRandom(SEED);
  const places = await everyScreen();
  expect(new Set(places.map(({route}) => route.screen))).toEqual(new Set(SCREEN_NAMES));

  const screens = [];
  for (const place of places) {
    const first = pickOne(range(0, WINDOWS.length - 1), random);
    screens.push(await expectToFit(place, [...WINDOWS.slice(first), ...WINDOWS.slice(0, first)]));
  }
  // The keys come last, because they change the league and the settings that the screens share.
  for (const [index, screen] of screens.entries()) {
    const keys = range(1, KEYS_A_SCREEN).map(() => pickOne(KEYS, random));
    await expectToSurvive(places[index].route.screen, screen, keys);
  }
});

test.each([
  ['is too tall', <Box key="tall" height={11} flexShrink={0} />],
  ['is too wide', <Box key="wide" width={21} />],
  [
    'is too tall',
    <Panel key="cut off" height={3}>
      <Text>{'one\ntwo'}</Text>
    </Panel>,
  ],
  [
    'covers',
    <Box key="squeezed" flexDirection="column" height={2}>
      <Text>{'a\nb'}</Text>
      <Text>{'c\nd'}</Text>
    </Box>,
  ],
])('the check notices what %s', async (fault, element) => {
  const screen = await layOut(<LookProvider settings={DEFAULT_SETTINGS}>{element}</LookProvider>, {
    columns: 20,
    rows: 10,
  });
  expect(screen.faults().join()).toContain(fault);
});

test.each([
  [{NO_COLOR: '1'}, /\x1b\[([\d;]*;)?([349]|10)\d[\d;]*m/],
  [{TERM: 'xterm'}, /[34]8;[25];/],
])('with %o no screen sends a colour that the terminal lacks', async (env, lacked) => {
  for (const {session, route, keys} of await everyScreen()) {
    const screen = await layOut(await loadApp(session, [route]), {env});
    screen.press(...keys);
    await screen.quiet();
    expect.soft(screen.received(), route.screen).not.toMatch(lacked);
    screen.close();
  }
});
