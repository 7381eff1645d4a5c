import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Drafts} from '../../../source/league/moderation/drafts.ts';
import {freshFolder} from '../../support/folders.ts';

test('a file that was written to after its draft was made keeps what was written', () => {
  const folder = freshFolder();
  const files = ['log', 'changed', 'unchanged'].map((name) => join(folder, name));
  const drafts = new Drafts(folder);
  for (const file of files) {
    writeFileSync(file, 'old');
    drafts.rewrite(file, () => Buffer.from('drafted'));
  }
  drafts.commit(() => {});
  writeFileSync(files[1], 'newer');

  Drafts.leftIn(folder).putInPlace();

  expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(['drafted', 'newer', 'drafted']);
  expect(readdirSync(folder).filter((name) => name.includes('.draft-'))).toEqual([]);
});
