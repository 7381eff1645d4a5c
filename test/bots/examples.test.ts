import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {projectPath} from '../../scripts/build/project.ts';
import {tuckshop} from '../support/command.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;
const pathOf = (example) => projectPath(`examples/bots/${example}`);

async function againstMedium(skip, example, game, games, ...more) {
  const isPython = example.endsWith('.py');
  skip(isPython && !hasPython, 'python3 is not installed');
  const bot = `Example=${isPython ? 'python3' : `"${process.execPath}" --import tsx`} "${pathOf(example)}"`;
  const options = ['--games', String(games), '--seed', '1', '--time', '30000', '--json', ...more];
  return JSON.parse((await tuckshop(['match', game, '--bot', bot, '--player', 'computer:medium', ...options])).stdout);
}

test.for(['any_move.py', 'any-move.mts'])('%s is in the guide, and plays', async (example, {skip}) => {
  expect(readFileSync(projectPath('docs/bots.md'), 'utf8')).toContain(readFileSync(pathOf(example), 'utf8'));
  expect(await againstMedium(skip, example, 'cricket', 2, '--format', 'quick')).toMatchObject({
    games: 2,
    forfeits: [0, 0],
  });
});

test.for([
  ['connect4.py', 'connect4', 4],
  ['connect4.mts', 'connect4', 4],
  ['adding.py', 'adding', 40],
  ['adding.py', 'adding', 40, '--format', 'dodge'],
  ['cricket.py', 'cricket', 100],
])('%s beats medium', async ([example, ...rest], {skip}) => {
  const {wins, forfeits} = await againstMedium(skip, example, ...rest);
  expect(forfeits).toEqual([0, 0]);
  expect(wins[0]).toBeGreaterThan(wins[1]);
});
