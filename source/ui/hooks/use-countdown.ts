import {useContext, useEffect, useState} from 'react';
import {clock, HOUR_MS} from '../../core/clock.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {useHasFocus} from '../components/layer.tsx';

const SECOND_MS = 1000;
/** On a busy server a clock with this long left can afford to tick less often. */
const UNHURRIED_SECONDS = 20;
const UNHURRIED_TICKS = 10;

function shown(leftMs: number): string {
  const [hours, seconds] = [Math.floor(leftMs / HOUR_MS), Math.ceil(leftMs / SECOND_MS)];
  if (hours > 0) return hours < 24 ? `${hours}h` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * Time left until a deadline by `clock`, as "1:05" or "2d 23h". Without a deadline there is no timer.
 * With `withinMs` there is nothing, and no tick, until only that much is left.
 */
export function useCountdown(deadline: number | undefined, withinMs = Number.POSITIVE_INFINITY): string | undefined {
  const {isBusy} = useContext(DisplayContext);
  const hasFocus = useHasFocus();
  const [, setTicks] = useState(0);
  const leftMs = clock.msUntil(deadline ?? 0);
  const isEarly = leftMs > withinMs;
  const seconds = isEarly ? Number.POSITIVE_INFINITY : Math.ceil(leftMs / SECOND_MS);

  useEffect(() => {
    if (deadline === undefined || seconds === 0 || !hasFocus) return;
    const tick = (): void => setTicks((ticks) => ticks + 1);
    if (isEarly) return clock.after(clock.msUntil(deadline - withinMs) + 2, tick);
    const step = seconds > UNHURRIED_SECONDS && isBusy() ? UNHURRIED_TICKS : 1;
    // A moment late, since a timer that fired early would show the same second and never be set again.
    const hours = Math.floor(clock.msUntil(deadline) / HOUR_MS);
    const wait = clock.msUntil(deadline - (hours > 0 ? hours * HOUR_MS : (seconds - step) * SECOND_MS)) + 2;
    return clock.after(wait, tick);
  }, [deadline, withinMs, isEarly, seconds, hasFocus, isBusy]);

  return deadline === undefined || isEarly ? undefined : shown(leftMs);
}
