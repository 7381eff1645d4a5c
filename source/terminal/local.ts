import type {ReactElement} from 'react';
import {type Ending, InkApp} from './ink/run-ink.tsx';
import type {Terminal} from './terminal.ts';

/** How each signal ends the app, and the exit code that a shell expects of it. */
const SIGNALS: readonly (readonly [signal: NodeJS.Signals, ending: Ending, exitCode: number])[] = [
  ['SIGHUP', 'hung-up', 129],
  ['SIGINT', 'interrupted', 130],
  ['SIGQUIT', 'hung-up', 131],
  ['SIGTERM', 'hung-up', 143],
];

const SETTLED_AFTER_KEYS = 100;

const ignore = (): void => {};

function setRawMode(raw: boolean): void {
  // If the terminal has closed, this emits an error event. There is then no mode to restore, so the error is ignored.
  process.stdin.once('error', ignore).setRawMode(raw).off('error', ignore);
}

/** Returns a function that stops listening. */
function listen(emitter: NodeJS.EventEmitter, event: string, listener: (error: unknown) => void): () => void {
  emitter.on(event, listener);
  return () => emitter.off(event, listener);
}

async function stopUntilContinued(): Promise<void> {
  setRawMode(false);
  // A SIGTSTP listener would keep the process from stopping, and a SIGTERM listener would keep `kill %1` from ending it.
  // So every listener is set aside, including those that conf adds.
  const aside = ['SIGTSTP', ...SIGNALS.map(([signal]) => signal)].flatMap((signal) =>
    (process.rawListeners(signal) as (() => void)[]).map((listener) => ({signal, listener})),
  );
  for (const {signal, listener} of aside) process.off(signal, listener);
  // Stops the whole job, as the terminal itself would: under `npm start` the shell is waiting for npm, not for us.
  // This returns after `fg`, or at once where there is no shell to go back to.
  process.kill(0, 'SIGTSTP');
  for (const {signal, listener} of aside) process.on(signal, listener);
  setRawMode(true);
}

/**
 * Stops V8's young heap from growing. Every frame leaves garbage, so V8 would double it far past what one player needs.
 * The flag is set only after some keys, because changing flags invalidates the code caches that make start-up quick.
 */
function holdYoungHeap(): () => void {
  let keys = 0;
  return listen(process.stdin, 'data', () => {
    if (++keys !== SETTLED_AFTER_KEYS) return;
    void import('node:v8').then(({setFlagsFromString}) => setFlagsFromString('--semi-space-growth-factor=1'));
  });
}

function ownTerminal(): Terminal {
  const {stdin, stdout, env} = process;
  return {
    input: stdin,
    output: stdout,
    environment: env,
    size: () => ({columns: stdout.columns, rows: stdout.rows}),
    onResize(listener) {
      stdout.on('resize', listener);
      const stopListening = listen(process, 'SIGCONT', () => {
        // The shell had the terminal meanwhile, so its mode, its size and what it shows may all have changed.
        setRawMode(false);
        setRawMode(true);
        process.kill(process.pid, 'SIGWINCH');
        listener();
      });
      return () => {
        stdout.off('resize', listener);
        stopListening();
      };
    },
    suspend: process.platform === 'win32' ? undefined : stopUntilContinued,
  };
}

/**
 * Runs an Ink app on this process's own terminal, and restores it on every exit that can be caught.
 * A signal sets `process.exitCode`. An error thrown anywhere in the process meanwhile rejects the promise.
 */
export async function runLocally(element: ReactElement): Promise<Ending> {
  let app: InkApp | undefined;
  let signalled: Ending | undefined;
  let crash: {error: unknown} | undefined;
  const restore = (): void => {
    app?.close();
    setRawMode(false);
  };
  const subscriptions = [
    holdYoungHeap(),
    listen(process, 'exit', restore),
    listen(process, 'SIGTSTP', () => app?.suspend()),
    listen(process, 'uncaughtException', (error) => {
      crash ??= {error};
      restore();
    }),
    ...SIGNALS.map(([signal, ending, exitCode]) =>
      listen(process, signal, () => {
        signalled = ending;
        process.exitCode = exitCode;
        restore();
      }),
    ),
  ];

  try {
    setRawMode(true);
    app = new InkApp(ownTerminal(), element);
    const ending = await app.done;
    if (crash) throw crash.error;
    return signalled ?? ending;
  } finally {
    restore();
    for (const stopListening of subscriptions) stopListening();
  }
}
