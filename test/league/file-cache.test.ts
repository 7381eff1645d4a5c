import {appendFileSync, readdirSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {fileCacheIn} from '../../source/league/file-cache.ts';
import {freshFolder} from '../support/folders.ts';

test('an item reads as missing once its source has changed or its file is damaged', () => {
  const folder = freshFolder();
  const cache = fileCacheIn(folder, 10);
  cache.put('../key', 'source', 'two\nlines');
  expect([cache.get('../key', 'source'), cache.get('../key', 'other')]).toEqual(['two\nlines', undefined]);
  appendFileSync(join(folder, readdirSync(folder)[0]), '!');
  expect(cache.get('../key', 'source')).toBeUndefined();
});

test("the oldest go when it is full, but never someone's own file", () => {
  const folder = freshFolder();
  const cache = fileCacheIn(folder, 10);
  for (const key of range(1, 10)) cache.put(`old ${key}`, '', 'old');
  writeFileSync(join(folder, 'film.txt'), '');
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 1, 1);
  cache.put('new', '', 'new');
  expect([readdirSync(folder).length, cache.get('new', '')]).toEqual([10, 'new']);
  expect(readdirSync(folder)).toContain('film.txt');
});

test('a folder that cannot be made keeps nothing, and is no error', () => {
  const path = join(freshFolder(), 'file');
  writeFileSync(path, '');
  const cache = fileCacheIn(path, 10);
  cache.put('key', '', 'text');
  expect(cache.get('key', '')).toBeUndefined();
});
