import type {Result} from './result.ts';

/** An error whose message is written for the player, and is shown as it is. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** The command line asked for something that cannot be meant. */
export class UsageFailure extends Failure {
  override readonly exitCode = 2;
}

export const reasonFor = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function valueOrFail<Value>(result: Result<Value>, Kind: typeof Failure = Failure): Value {
  if (!result.ok) throw new Kind(result.reason);
  return result.value;
}
