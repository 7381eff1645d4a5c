/** A value, or else a one-line reason that a player can act on. */
export type Result<Value> = {readonly ok: true; readonly value: Value} | Refusal;

export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

export const accept = <Value>(value: Value): Result<Value> => ({ok: true, value});
export const refuse = (reason: string): Refusal => ({ok: false, reason});
