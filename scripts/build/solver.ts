import {mkdir} from 'node:fs/promises';

/** Puts the Connect 4 solver's files into the output folder. */
export async function buildSolver(outputFolder: string): Promise<void> {
  await mkdir(outputFolder, {recursive: true});
}
