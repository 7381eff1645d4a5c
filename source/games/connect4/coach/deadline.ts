import {ownedBy, ownerOf} from '../../../core/time/scheduling.ts';

/** The result of some work, or nothing if it is not ready in time. Either way its signal has stopped it by then. */
export async function within<Result>(
  milliseconds: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  signal.throwIfAborted();
  // AbortSignal.any would do, but Node 20 can collect a timeout signal before it fires.
  const limit = new AbortController();
  const stop = (): void => limit.abort();
  const timer = setTimeout(stop, milliseconds);
  signal.addEventListener('abort', stop);
  try {
    return await work(ownedBy(ownerOf(signal), limit.signal));
  } catch (error) {
    signal.throwIfAborted();
    if (limit.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}
