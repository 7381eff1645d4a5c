import {useContext, useEffect, useMemo} from 'react';
import {clock, HOUR_MS} from '../../core/time/clock.ts';
import {Watched} from '../../core/watched.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {useHasFocus, useReading} from '../components/layer.tsx';

const SECOND_MS = 1000;
/** On a busy server, a clock with more than this many seconds left ticks only every `UNHURRIED_TICKS` seconds. */
const UNHURRIED_SECONDS = 20;
const UNHURRIED_TICKS = 10;

function clockFace(leftMs: number): string {
  const [hours, seconds] = [Math.floor(leftMs / HOUR_MS), Math.ceil(leftMs / SECOND_MS)];
  if (hours > 0) return hours < 24 ? `${hours}h` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Time left until a deadline by `clock`. There is nothing to show, and no tick, until only `withinMs` is left. */
class Countdown extends Watched {
  readonly #deadline: number;
  readonly #withinMs: number;
  #leftMs: number;

  constructor(deadline: number, withinMs: number) {
    super();
    this.#deadline = deadline;
    this.#withinMs = withinMs;
    this.#leftMs = clock.msUntil(deadline);
  }

  /** "1:05" or "2d 23h". */
  get text(): string | undefined {
    return this.#leftMs > this.#withinMs ? undefined : clockFace(this.#leftMs);
  }

  /** Returns the function that stops the countdown. */
  run(isBusy: () => boolean): () => void {
    let stop: (() => void) | undefined;
    const wait = (): void => {
      if (this.#leftMs === 0) return;
      // The timer is set 2 ms late, because if it fired early the clock would show the same second again.
      stop = clock.after(clock.msUntil(this.#deadline - this.#leftAtNextTick(isBusy)) + 2, () => {
        this.#leftMs = clock.msUntil(this.#deadline);
        wait();
        this.changed();
      });
    };
    wait();
    return () => stop?.();
  }

  #leftAtNextTick(isBusy: () => boolean): number {
    if (this.#leftMs > this.#withinMs) return this.#withinMs;
    const [hours, seconds] = [Math.floor(this.#leftMs / HOUR_MS), Math.ceil(this.#leftMs / SECOND_MS)];
    if (hours > 0) return hours * HOUR_MS;
    return (seconds - (seconds > UNHURRIED_SECONDS && isBusy() ? UNHURRIED_TICKS : 1)) * SECOND_MS;
  }
}

/** A countdown for a `LivePicture` to follow. Without a deadline, or on a covered screen, there is no timer. */
export function useLiveCountdown(deadline?: number, withinMs = Number.POSITIVE_INFINITY): Countdown | undefined {
  const {isBusy} = useContext(DisplayContext);
  const hasFocus = useHasFocus();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a screen that is uncovered reads the clock afresh
  const countdown = useMemo(
    () => (deadline === undefined ? undefined : new Countdown(deadline, withinMs)),
    [deadline, withinMs, hasFocus],
  );
  useEffect(() => (hasFocus ? countdown?.run(isBusy) : undefined), [countdown, hasFocus, isBusy]);
  return countdown;
}

/** The time left as text. Each tick renders the component. */
export function useCountdown(deadline?: number, withinMs?: number): string | undefined {
  const countdown = useLiveCountdown(deadline, withinMs);
  return useReading(countdown, () => countdown?.text);
}
