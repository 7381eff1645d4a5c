import {execFile} from 'node:child_process';
import {assetPath} from '../core/assets.ts';

/** Any command that reads the history brings the standings up to date first. Gives the repairs that it reported. */
export function rebuildInChildProcess(folder: string): Promise<string[]> {
  const words = [assetPath('tuckshop.cjs'), 'history', '--limit', '1', '--home', folder];
  return new Promise((resolve) => {
    execFile(process.execPath, words, (_error, _history, repairs) => resolve(repairs.split('\n').filter(Boolean)));
  });
}
