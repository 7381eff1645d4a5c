import {readFileSync} from 'node:fs';
import {Box, Text} from 'ink';
import {expect, test} from 'vitest';
import {loadApp} from '../../source/screens/app.tsx';
import {Panel} from '../../source/ui/components/panel.tsx';
import {LookProvider} from '../../source/ui/look.tsx';
import {DEFAULT_SETTINGS} from '../../source/ui/settings.ts';
import {everyScreen} from '../support/every-screen.ts';
import {layOut} from '../support/layout.tsx';

test('the list of screens has every route', async () => {
  const router = readFileSync(new URL('../../source/screens/app.tsx', import.meta.url), 'utf8');
  const routes = [...router.matchAll(/case '(.+)':/g)].map(([, screen]) => screen);
  expect(new Set((await everyScreen()).map(({route}) => route.screen))).toEqual(new Set(routes));
});

test.each([
  [40, 16],
  [80, 24],
  [120, 40],
])('every screen fits %dx%d with wide names, and ends in its keys', async (columns, rows) => {
  for (const {session, route, keys} of await everyScreen()) {
    const screen = await layOut(await loadApp(session, [route]), {columns, rows});
    screen.press(...keys);
    await screen.quiet();
    const picture = `${route.screen}\n${screen.text()}\n`;
    expect.soft(screen.faults(), picture).toEqual([]);
    expect.soft(screen.lines().at(-1), picture).toMatch(/ \?( |$)|close help/);
    screen.close();
    await screen.done;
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
