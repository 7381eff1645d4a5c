import {useContext, useEffect, useState} from 'react';
import {DisplayContext} from '../../terminal/display.ts';
import {useHasFocus} from '../components/layer.tsx';

const SECOND_MS = 1000;
/** On a busy server a clock with this long left can afford to tick less often. */
const UNHURRIED_SECONDS = 20;
const UNHURRIED_TICKS = 10;

/** Time left until a deadline, as "1:05". Without a deadline there is no timer. */
export function useCountdown(deadline: number | undefined): string | undefined {
  const {isBusy} = useContext(DisplayContext);
  const hasFocus = useHasFocus();
  const [, setTicks] = useState(0);
  const leftMs = Math.max(0, (deadline ?? 0) - Date.now());
  const seconds = Math.ceil(leftMs / SECOND_MS);

  useEffect(() => {
    if (deadline === undefined || seconds === 0 || !hasFocus) return;
    const step = seconds > UNHURRIED_SECONDS && isBusy() ? UNHURRIED_TICKS : 1;
    // A moment late, since a timer that fired early would show the same second and never be set again.
    const wait = deadline - (seconds - step) * SECOND_MS - Date.now() + 2;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), wait);
    return () => clearTimeout(timer);
  }, [deadline, seconds, hasFocus, isBusy]);

  return deadline === undefined ? undefined : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
