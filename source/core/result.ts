import {debuglog} from 'node:util';

/** A value, or else a one-line reason that a player can act on. */
export type Result<Value> = {readonly ok: true; readonly value: Value} | Refusal;

export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

export const accept = <Value>(value: Value): Result<Value> => ({ok: true, value});
export const refuse = (reason: string): Refusal => ({ok: false, reason});

/** Exit codes. */
export const FAILED = 1;
export const WRONG_USAGE = 2;
export const INTERRUPTED = 130;

/** An error whose message is written for the player, and is shown as it is. */
export class Failure extends Error {
  readonly exitCode: number = FAILED;
}

export class UsageFailure extends Failure {
  override readonly exitCode = WRONG_USAGE;
}

export const reasonFor = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The message to show a player. An unexpected error's own message is printed only with `NODE_DEBUG=tuckshop`. */
export function reasonToShow(error: unknown): string {
  if (error instanceof Failure) return error.message;
  debuglog('tuckshop')('%O', error);
  return 'Something went wrong in tuckshop itself. Your games are kept.';
}

/** Runs an action, and turns anything that it throws into a refusal. */
export function tryTo<Value>(action: () => Value): Result<Value> {
  try {
    return accept(action());
  } catch (error) {
    return refuse(reasonFor(error));
  }
}

/** Runs an action whose failure does no harm, or needs no explaining. Undefined if it throws. */
export function unlessItThrows<Value>(action: () => Value): Value | undefined {
  const done = tryTo(action);
  return done.ok ? done.value : undefined;
}

/** For a promise's `catch`: handles one kind of error, and throws any other again. */
export const onError =
  <Value>(Kind: new () => Error, handle: (error: Error) => Value) =>
  (error: unknown): Value => {
    if (error instanceof Kind) return handle(error);
    throw error;
  };

export function valueOrFail<Value>(result: Result<Value>, Kind: typeof Failure = Failure): Value {
  if (!result.ok) throw new Kind(result.reason);
  return result.value;
}

/** For a value that only a bug could leave out, such as a React context. */
export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`Expected ${what}.`);
  return value;
}
