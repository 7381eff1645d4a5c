import {expect, test} from 'vitest';
import {faultsIn} from '../../scripts/import-rules.ts';

test.each([
  ['ui/page.tsx', "import type {League} from '../league/league.ts';", 'a later layer'],
  ['league/log.ts', "await import('../screens/app.tsx');", 'a later layer'],
  ['screens/home.tsx', "import {x} from '../games/adding/rules.ts';", 'only the catalogue'],
  ['games/adding/coach.ts', "import {x} from '../cricket/rules.ts';", 'only the catalogue'],
  ['games/adding/rules.ts', "import {readFileSync} from 'node:fs';", 'rules may only'],
  ['games/adding/rules.ts', "import {x} from '../../ui/look.tsx';", 'rules may only'],
  ['ui/page.tsx', 'const {columns} = process.stdout;', 'uses process'],
  ['utils/odds.ts', '', 'no layer'],
])('%s may not have %j', (file, text, fault) => {
  expect(faultsIn(file, text)).toEqual([expect.stringContaining(fault)]);
});

test('an import of an earlier layer is fine', () => {
  expect(
    faultsIn('screens/home.tsx', "import {games} from '../games/catalogue.ts';\nimport {Box} from 'ink';"),
  ).toEqual([]);
});
