import {mkdirSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {reasonFor} from '../source/core/result.ts';
import {buildApp} from './build/app.ts';
import {buildSolver} from './build/solver.ts';

const outputFolder = fileURLToPath(new URL('../dist', import.meta.url));
const startedAt = new Date();

mkdirSync(outputFolder, {recursive: true});
try {
  await buildSolver(outputFolder);
  await buildApp(outputFolder, startedAt);
} catch (error) {
  console.error(reasonFor(error));
  process.exitCode = 1;
}
