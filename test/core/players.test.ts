import {expect, test} from 'vitest';
import {checkName, checkOpponents, nameWithin, parsePlayer, sameName} from '../../source/core/players/players.ts';

test.each(['A', '小明', '🦊', '=1+1', '__proto__', 'a.b', 'x'.repeat(20), '👨‍👩‍👧'.repeat(20), 'Computers'])(
  '%s is a name',
  (name) => expect(checkName(name)).toEqual({ok: true, value: name}),
);

test.each([
  ['', 'at least one'],
  ['   ', 'at least one'],
  ['\u200b', 'at least one'],
  ['x'.repeat(21), '20 characters at most, and that has 21'],
  ['a\x1b[31m', 'control'],
  ['a\tb', 'control'],
  ['a\u202eb', 'direction-changing'],
  ['Computer (hard)', 'kept for the computer'],
  [' computer (HARD) ', 'kept for the computer'],
  ['Compu\u200bter (hard)', 'kept for the computer'],
  [`a${'\u0301'.repeat(99)}`, 'accents'],
])('%j is refused', (name, reason) => expect(checkName(name).reason).toContain(reason));

test.each([
  ['ann', ' Ann '],
  ['e\u0301', '\u00c9'],
  ['Straße', 'STRASSE'],
])('%j and %j are one player, who cannot play themselves', (one, other) => {
  expect(sameName(one, other)).toBe(true);
  expect(checkOpponents({name: one}, {name: other}).reason).toContain('Nobody plays against themselves');
});

test('"computer" is the medium level, and a level can be named', () => {
  expect(parsePlayer('computer').value).toMatchObject({name: 'Computer (medium)', level: 'medium'});
  expect(parsePlayer('Computer:Perfect').value).toMatchObject({name: 'Computer (perfect)', level: 'perfect'});
  expect(parsePlayer('computer:genius').reason).toBe(
    'There is no level "genius". Use easy, medium, hard, perfect, or at Connect 4 a number from 1 to 10.',
  );
  const names = ['1', '3', '4', '7', '10', 'level 9', '0', '11'].map(
    (level) => parsePlayer(`computer:${level}`).value?.name,
  );
  expect(names).toEqual([
    ...['easy', 'level 3', 'medium', 'hard', 'perfect', 'level 9'].map((name) => `Computer (${name})`),
    undefined,
    undefined,
  ]);
});

test("the computer's level stays in view when its name is cut", () => {
  expect(nameWithin('Computer (perfect)', 14)).toBe('CPU (perfect)');
  expect(nameWithin('Bartholomew', 6)).toBe('Barth…');
});
