import {count} from '../../core/text/text.ts';
import type {ClientConsole} from '../client/console.ts';
import {fateOfGames} from '../identity/caller.ts';

const LOOKS = 20;

const spanOf = (ms: number): string => (ms % 60_000 === 0 ? count(ms / 60_000, 'minute') : count(ms / 1000, 'second'));

/** Ends a session that has been left alone. Time spent waiting for other people does not count. */
export function endWhenIdle(console: ClientConsole, idleMs: number, isWaiting: () => boolean): void {
  if (idleMs === 0) return;
  const timer = setInterval(() => {
    if (isWaiting()) console.activeAt = performance.now();
    else if (performance.now() - console.activeAt >= idleMs) {
      console.end(`Disconnected after ${spanOf(idleMs)} without a key. ${fateOfGames(console.caller)}`);
    }
  }, idleMs / LOOKS);
  console.gone.addEventListener('abort', () => clearInterval(timer));
}
