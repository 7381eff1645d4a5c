const waiting: (() => void)[] = [];

function letOneGo(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(letOneGo);
}

/** Long jobs wait here between pieces. However many there are, one piece is done between looks at everyone's keys. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(letOneGo);
  });
}

const owners = new WeakMap<AbortSignal, string | undefined>();

/** Marks all the work done under this signal as one player's, so that the solver can be shared out by player. */
export function ownedBy(owner: string | undefined, signal: AbortSignal): AbortSignal {
  owners.set(signal, owner);
  return signal;
}

export const ownerOf = (signal?: AbortSignal): string | undefined => signal && owners.get(signal);
