import {afterEach, expect, test, vi} from 'vitest';
import {addressOf, ConnectionLimiter} from '../../../source/server/limits/connection-limiter.ts';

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
  const limiter = new ConnectionLimiter({connections: 3, connectionsPerAddress: 2});
  const [first, , third, fourth, fifth] = ['a', 'a', 'a', 'b', 'c'].map((address) => limiter.admit(address));
  expect([third.reason, fourth.ok, fifth.reason]).toEqual([
    expect.stringContaining('from your address'),
    true,
    expect.stringContaining('server is full'),
  ]);
  first.value();
  expect(limiter.admit('a').ok).toBe(true);
});

test('an address that keeps coming and going must pause', () => {
  vi.useFakeTimers({toFake: ['performance']});
  const limiter = new ConnectionLimiter({connections: 10, connectionsPerAddress: 5});
  for (let session = 0; session < 50; session++) limiter.admit('a').value();
  expect(limiter.admit('a').reason).toMatch('too often');
  vi.advanceTimersByTime(2000);
  expect(limiter.admit('a').ok).toBe(true);
});
