import {afterEach, expect, test, vi} from 'vitest';
import {Announced, Header} from '../../source/ui/pages/header.tsx';
import {settled, show} from '../support/screen.tsx';
import {openApp, openLobby, remoteSession} from '../support/session.tsx';

afterEach(() => vi.useRealTimers());

test.each([
  ['a sentence', 'The server restarts at five. '.repeat(7).trim()],
  ['one long word', 'abcdefghij'.repeat(20)],
  ['wide characters', '五時に再起動します。'.repeat(20)],
])('all of %s is shown in the smallest window, a piece at a time, and then it goes', async (_, text) => {
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
  let announce;
  const listen = (listener) => {
    announce = listener;
    return () => {};
  };
  const screen = await show(
    <Announced listen={listen}>
      <Header title="Lobby" />
    </Announced>,
    {display: {columns: 40, rows: 16}},
  );
  await settled(() => announce(text));
  let seen = '';
  for (let turn = 0; turn < 20; turn++) {
    seen += screen.text();
    await settled(() => vi.advanceTimersByTime(4000));
  }
  expect(seen.replace(/[\s…]/g, '')).toContain(text.replaceAll(' ', ''));
  expect(screen.text()).toContain('Lobby');
});

test('long news from the lobby stays until its last piece has been shown', async () => {
  const session = remoteSession(openLobby(), 'Ann');
  const screen = await openApp(session);
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
  await settled(() =>
    session.remote.member.tell(`While you were away: ${'Bob wins: Ann forfeited. '.repeat(10)}Last.`),
  );
  for (let turn = 0; turn < 3; turn++) await settled(() => vi.advanceTimersByTime(4000));
  expect(screen.text()).toContain('Last.');
});
