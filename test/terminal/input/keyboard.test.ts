import {PassThrough} from 'node:stream';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Keyboard} from '../../../source/terminal/input/keyboard.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function plugIn() {
  const input = new PassThrough();
  const keyboard = new Keyboard(
    input,
    () => {},
    () => {},
  );
  const takeAll = () => {
    const keys = [];
    while (keyboard.hasKeys) keys.push(keyboard.take());
    return keys;
  };
  const send = async (bytes, gapMs = 0) => {
    input.write(bytes);
    await vi.advanceTimersByTimeAsync(0);
    await vi.advanceTimersByTimeAsync(gapMs);
  };
  return {input, keyboard, takeAll, send};
}

test('an arrow split across packets 100 ms apart is one arrow', async () => {
  const {send, takeAll} = plugIn();
  for (const packet of '\x1b[C') await send(packet, 100);
  expect(takeAll()).toEqual(['\x1b[C']);
});

test('a lone Esc arrives after a short wait, and leaves no timer behind', async () => {
  const {send, takeAll} = plugIn();
  await send('\x1b', 100);
  expect(takeAll()).toEqual([]);
  await vi.advanceTimersByTimeAsync(50);
  expect(takeAll()).toEqual(['\x1b']);
  expect(vi.getTimerCount()).toBe(0);
});

test('a reply that breaks off does not swallow later keys', async () => {
  const {send, takeAll} = plugIn();
  await send('\x1b]11;rgb:ff', 1100);
  await send('4');
  expect(takeAll()).toEqual(['4']);
});

test('a flood is held back at the sender, and none of it is lost', async () => {
  const {input, send, takeAll} = plugIn();
  await send('a'.repeat(2000));
  await send('b'.repeat(2000));
  expect(input.isPaused()).toBe(true);
  expect(takeAll().join('')).toBe('a'.repeat(2000));
  await vi.advanceTimersByTimeAsync(0);
  expect(takeAll().join('')).toBe('b'.repeat(2000));
});

const [UP, DOWN] = ['\x1b[A', '\x1b[B'];

test.each([
  ['three in one packet', [[DOWN.repeat(3), 0]]],
  ['a stream that slows down', [10, 30, 120, 250, 0].map((gapMs) => [DOWN, gapMs])],
  [
    'a change of direction',
    [
      [UP + UP, 100],
      [DOWN, 0],
    ],
  ],
])('where the wheel is ignored, %s is no key, and an arrow afterwards is', async (_, packets) => {
  const {keyboard, send, takeAll} = plugIn();
  keyboard.ignoresWheel = true;
  const taken = [];
  for (const [bytes, gapMs] of [...packets, ['', 400], [DOWN, 60]]) {
    await send(bytes);
    taken.push(...takeAll());
    await vi.advanceTimersByTimeAsync(gapMs);
  }
  expect([...taken, ...takeAll()].filter(Boolean)).toEqual([DOWN]);
});

test('arrows with other keys between them are not the wheel, and elsewhere no arrow is held back', async () => {
  const {keyboard, send, takeAll} = plugIn();
  await send(DOWN);
  expect(takeAll()).toEqual([DOWN]);
  await send(DOWN + DOWN);
  expect(takeAll()).toEqual([DOWN, DOWN]);
  keyboard.ignoresWheel = true;
  await send(`4${DOWN}5${DOWN}6`);
  expect(takeAll()).toEqual(['4', DOWN, '5', DOWN, '6']);
});
