import {type FSWatcher, watch} from 'node:fs';
import {clock} from '../../core/clock.ts';
import {ifDiskAllows} from './disk.ts';

/** A busy server stores many results a second, and each would redraw every open table. */
const GATHER_MS = 300;

/** Tells its listeners when one file of a folder has been replaced, by this process or another. */
export function fileWatcher(folder: string, file: string): (listener: () => void) => () => void {
  const listeners = new Set<() => void>();
  let watcher: FSWatcher | undefined;
  let stopGathering: (() => void) | undefined;

  const tell = (): void => {
    stopGathering = undefined;
    for (const listener of [...listeners]) listener();
  };
  const notice = (_event: string, name: string | null): void => {
    if ((name ?? file) === file) stopGathering ??= clock.after(GATHER_MS, tell);
  };
  return (listener) => {
    listeners.add(listener);
    // Where a folder cannot be watched, a screen catches up when it is next opened.
    ifDiskAllows(() => (watcher ??= watch(folder, {persistent: false}, notice).on('error', () => {})));
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      watcher?.close();
      stopGathering?.();
      [watcher, stopGathering] = [undefined, undefined];
    };
  };
}
