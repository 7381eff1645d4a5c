import {expect, test} from 'vitest';
import {tuckshop} from '../../support/command.ts';
import {localSession, openApp} from '../../support/session.tsx';

test.each([
  ['league', /Ann +1 +1 +0 +0 +3/],
  ['history', /Ann beat Bob/],
])('the %s shows a result from another window with no key pressed', async (name, result) => {
  const session = localSession();
  const screen = await openApp(session, [{screen: name}]);
  expect(screen.text()).not.toContain('Ann');
  const players = ['--player', 'Ann', '--player', 'Bob'];
  await tuckshop(['connect4', ...players], {home: session.league.folder, input: '4\nresign\n'});
  await expect.poll(screen.text).toMatch(result);
});
