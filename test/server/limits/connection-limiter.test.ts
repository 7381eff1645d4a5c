import {afterEach, expect, test, vi} from 'vitest';
import {addressOf, connectionLimiter} from '../../../source/server/listener.ts';

afterEach(() => vi.useRealTimers());

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['2001:db8::6', '2001:db8:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
])('%s counts as %s', (ip, address) => {
  expect(addressOf(ip)).toBe(address);
});

test('a full address keeps no other out, a full server does, and leaving frees a place', () => {
  const admit = connectionLimiter({maxConnections: 3, maxPerAddress: 2});
  const [first, , third, fourth, fifth] = ['a', 'a', 'a', 'b', 'c'].map((address) => admit(address));
  expect([third.reason, fourth.ok, fifth.reason]).toEqual([
    expect.stringContaining('from your address'),
    true,
    expect.stringContaining('server is full'),
  ]);
  first.value();
  expect(admit('a').ok).toBe(true);
});

test('an address that keeps coming and going must pause', () => {
  vi.useFakeTimers({toFake: ['performance']});
  const admit = connectionLimiter({maxConnections: 10, maxPerAddress: 5});
  for (let session = 0; session < 50; session++) admit('a').value();
  expect(admit('a').reason).toMatch('too often');
  vi.advanceTimersByTime(2000);
  expect(admit('a').ok).toBe(true);
});
