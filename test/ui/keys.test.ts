import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {KEYS} from '../../source/ui/keys.ts';

const SOURCE = new URL('../../source/', import.meta.url);
const BARE_LETTER = /\bkey: '[a-z]'|\bkeys: \[[^\]]*'[a-z]'|[Pp]ress [b-z]\b/g;

test('no letter has two meanings', () => {
  expect(new Set(Object.values(KEYS)).size).toBe(Object.keys(KEYS).length);
});

test('every letter that a screen takes or names is from that table, but for the answers to a question', () => {
  const found = readdirSync(SOURCE, {recursive: true})
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(new URL(file, SOURCE), 'utf8').match(BARE_LETTER) ?? []);
  expect(found).toEqual(["keys: ['y'", "keys: ['n'"]);
});
