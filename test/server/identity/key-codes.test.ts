import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {person} from '../../../source/core/players/players.ts';
import {KeyCodes} from '../../../source/server/identity/accounts.ts';

const MINUTE = 60_000;

beforeEach(() => vi.useFakeTimers({toFake: ['performance']}));
afterEach(() => vi.useRealTimers());

test('a code lasts ten minutes', () => {
  const codes = new KeyCodes();
  const [anns, bobs] = [codes.issue(person('Ann')), codes.issue(person('Bob'))];
  vi.advanceTimersByTime(9 * MINUTE);
  expect(codes.redeem(anns, 'here')).toEqual({ok: true, value: person('Ann')});
  vi.advanceTimersByTime(MINUTE);
  expect(codes.redeem(bobs, 'here').ok).toBe(false);
});

test("a new code replaces the player's last", () => {
  const codes = new KeyCodes();
  const [old, latest] = [codes.issue(person('Ann')), codes.issue(person('Ann'))];
  expect([old, latest].map((code) => codes.redeem(code, 'here').ok)).toEqual([false, true]);
});

test('after ten wrong guesses an address must wait, and other addresses need not', () => {
  const codes = new KeyCodes();
  const [anns, bobs] = [codes.issue(person('Ann')), codes.issue(person('Bob'))];
  for (let guess = 0; guess < 10; guess++) codes.redeem('0000-0000', 'here');
  expect(codes.redeem(anns, 'here').reason).toMatch('Too many wrong codes');
  expect(codes.redeem(bobs, 'there').ok).toBe(true);
  vi.advanceTimersByTime(7 * MINUTE);
  expect(codes.redeem(anns, 'here').ok).toBe(true);
});

test('a code works once', () => {
  const codes = new KeyCodes();
  const code = codes.issue(person('Ann'));
  expect([1, 2].map(() => codes.redeem(code, 'here').ok)).toEqual([true, false]);
});
