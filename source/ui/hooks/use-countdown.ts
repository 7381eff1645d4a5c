import {useLayoutEffect, useState} from 'react';
import {clock, HOUR_MS} from '../../core/time/clock.ts';
import {useDisplay} from '../../terminal/display.ts';
import {useHasFocus, useReading, WatchedValue} from '../components/layer.tsx';

const SECOND_MS = 1000;
/** On a busy server, a clock with more than this many seconds left ticks only every `UNHURRIED_TICKS` seconds. */
const UNHURRIED_SECONDS = 20;
const UNHURRIED_TICKS = 10;

/** "1:05" or "2d 23h". */
function clockFace(leftMs: number): string {
  const [hours, seconds] = [Math.floor(leftMs / HOUR_MS), Math.ceil(leftMs / SECOND_MS)];
  if (hours > 0) return hours < 24 ? `${hours}h` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function leftAtNextTick(leftMs: number, isBusy: () => boolean): number {
  const [hours, seconds] = [Math.floor(leftMs / HOUR_MS), Math.ceil(leftMs / SECOND_MS)];
  if (hours > 0) return hours * HOUR_MS;
  return (seconds - (seconds > UNHURRIED_SECONDS && isBusy() ? UNHURRIED_TICKS : 1)) * SECOND_MS;
}

/**
 * The time left until a deadline by `clock`, for a `LivePicture` to follow. There is nothing to show, and no tick, until
 * only `withinMs` is left. Without a deadline, or on a covered screen, there is no timer.
 */
export function useLiveCountdown(deadline?: number, withinMs = Number.POSITIVE_INFINITY): WatchedValue<string> {
  const {isBusy} = useDisplay();
  const hasFocus = useHasFocus();
  const [countdown] = useState(() => new WatchedValue(''));
  useLayoutEffect(() => {
    if (deadline === undefined || !hasFocus) return countdown.set('');
    let stop: (() => void) | undefined;
    const tick = (): void => {
      const leftMs = clock.msUntil(deadline);
      const next = leftMs > withinMs ? withinMs : leftAtNextTick(leftMs, isBusy);
      // The timer is set 2 ms late, because if it fired early the clock would show the same second again.
      if (leftMs > 0) stop = clock.after(leftMs - next + 2, tick);
      countdown.set(leftMs > withinMs ? '' : clockFace(leftMs));
    };
    tick();
    return () => stop?.();
  }, [countdown, deadline, withinMs, hasFocus, isBusy]);
  return countdown;
}

/** The time left as text. Each tick renders the component. */
export function useCountdown(deadline?: number, withinMs?: number): string {
  const countdown = useLiveCountdown(deadline, withinMs);
  return useReading(countdown, () => countdown.value);
}
