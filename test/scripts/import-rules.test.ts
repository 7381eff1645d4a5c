import {expect, test} from 'vitest';
import {faultsIn, undeclaredIn} from '../../scripts/import-rules.ts';

test.each([
  ['ui/page.tsx', "import type {League} from '../league/league.ts';", 'a later layer'],
  ['league/log.ts', "await import('../screens/app.tsx');", 'a later layer'],
  ['screens/home.tsx', "import {x} from '../games/adding/rules.ts';", 'only the catalogue'],
  ['games/adding/coach.ts', "import {x} from '../cricket/rules.ts';", 'only the catalogue'],
  ['games/adding/rules.ts', "import {readFileSync} from 'node:fs';", 'rules may only'],
  ['games/adding/rules.ts', "import {x} from '../../ui/look.tsx';", 'rules may only'],
  ['commands/play/remote.ts', "import {Run} from '../../bots/local/run.ts';", 'only a local command'],
  ['ui/page.tsx', 'const {columns} = process.stdout;', 'uses process'],
  ['ui/page.tsx', "import {x} from '../terminal/ink/internals.ts';", 'only terminal/ink'],
  ['terminal/load.ts', "import x from '../../node_modules/ink/build/dom.js';", 'only terminal/ink'],
  ['ui/page.tsx', 'box.current.yogaNode.getComputedTop();', "Ink's internals"],
  ['utils/odds.ts', '', 'no layer'],
])('%s may not have %j', (file, text, fault) => {
  expect(faultsIn(file, text)).toEqual([expect.stringContaining(fault)]);
});

test('a package must be declared, however it is imported', () => {
  const text =
    "import a from '@a/b/c';\nrequire('d');\nimport('../node_modules/e/f.js');\nimport 'node:fs';\nimport './g.ts';\nimport 'ink';";
  expect(undeclaredIn(text, ['ink'])).toEqual(['@a/b', 'd', 'e']);
});

test('an import of an earlier layer is fine', () => {
  expect(
    faultsIn('screens/home.tsx', "import {games} from '../games/catalogue.ts';\nimport {Box} from 'ink';"),
  ).toEqual([]);
});
