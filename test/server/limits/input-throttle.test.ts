import {afterEach, expect, test, vi} from 'vitest';
import {InputThrottle} from '../../../source/server/limits/input-throttle.ts';
import {TYPING_RATE} from '../../../source/server/limits/limits.ts';

afterEach(() => vi.useRealTimers());

test('a long paste arrives whole and in order, no faster than the limit', async () => {
  vi.useFakeTimers({toFake: ['performance', 'setTimeout', 'clearTimeout']});
  const {burst, perSecond} = TYPING_RATE;
  const paste = Buffer.from(Array.from({length: burst + 10 * perSecond}, (_, index) => index % 251));
  const throttle = new InputThrottle();
  const pieces = [];
  throttle.on('data', (bytes) => pieces.push(bytes));
  throttle.receive(paste);
  throttle.finish();

  await vi.advanceTimersByTimeAsync(5000);
  expect(Buffer.concat(pieces).length - burst).toBeCloseTo(5 * perSecond, -2.5);
  await vi.advanceTimersByTimeAsync(6000);
  expect(Buffer.concat(pieces)).toEqual(paste);
  expect(throttle.readableEnded).toBe(true);
});
