import {build} from 'esbuild';
import {expect, test} from 'vitest';

/** The file and everything that loads with it, leaving out what it imports on demand. */
async function loadedWith(file) {
  const options = {bundle: true, write: false, metafile: true, platform: 'node', packages: 'external'};
  const {inputs} = (await build({...options, entryPoints: [file], format: 'esm'})).metafile;
  const loaded = new Set([file]);
  for (const each of loaded)
    for (const {path, kind, external} of inputs[each].imports)
      if (kind === 'import-statement' && !external) loaded.add(path);
  return [...loaded];
}

test('the lessons, whose titles the home screen shows, load without the coach or the solver', async () => {
  const loaded = await loadedWith('source/games/connect4/lessons/lessons.ts');
  expect(loaded).toContain('source/games/connect4/exercises/problem.ts');
  expect(loaded.filter((file) => /connect4\/(coach|solver)\//.test(file))).toEqual([]);
});
