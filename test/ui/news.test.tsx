import {afterEach, expect, test, vi} from 'vitest';
import {Announced, Header} from '../../source/ui/pages/header.tsx';
import {settled, show} from '../support/screen.tsx';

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
