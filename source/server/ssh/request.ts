import type {ServerChannel, Session} from 'ssh2';
import type {Size, Terminal} from '../../terminal/terminal.ts';
import {LARGEST_WINDOW} from '../limits/limits.ts';

/** The only variables that are taken from a client. They say how to draw, and reach nothing but its own screen. */
const VARIABLES = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'COLORFGBG', 'NO_COLOR', 'FORCE_COLOR']);
const LONGEST_VALUE = 100;
/** Dragging a window's corner sends a stream of sizes, and each would cost a whole frame. */
const RESIZE_EVERY_MS = 50;

export type Window = Pick<Terminal, 'size' | 'onResize'>;

/** What a client has asked to run, and on what. */
export interface ChannelRequest {
  readonly channel: ServerChannel;
  /** Empty for a plain `ssh HOST`. */
  readonly command: string;
  readonly environment: Terminal['environment'];
  /** Absent without a terminal. */
  readonly window?: Window;
}

const sizeOf = ({cols, rows}: {cols: number; rows: number}): Size => ({
  columns: Math.min(cols, LARGEST_WINDOW.columns),
  rows: Math.min(rows, LARGEST_WINDOW.rows),
});

function followWindow(session: Session, first: Size): Window {
  const listeners = new Set<() => void>();
  let size = first;
  let isDue = false;
  session.on('window-change', (accept, _reject, changed) => {
    accept?.();
    size = sizeOf(changed);
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      for (const listener of listeners) listener();
    }, RESIZE_EVERY_MS);
  });
  return {
    size: () => size,
    onResize(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Gathers a session's terminal and variables. Subsystems, X11 and agents have no listener, so ssh2 refuses them. */
export function awaitRequest(session: Session, onRequest: (request: ChannelRequest) => void): void {
  const environment: Record<string, string> = {};
  let window: Window | undefined;
  const start = (channel: ServerChannel | undefined, command: string): void => {
    // There is no channel for a second request in one session.
    if (channel) onRequest({channel, command, environment, window});
  };

  // `accept` and `reject` are missing when the client wants no reply.
  session.once('pty', (accept, _reject, pty) => {
    environment.TERM = pty.term.slice(0, LONGEST_VALUE);
    window = followWindow(session, sizeOf(pty));
    accept?.();
  });
  session.on('env', (accept, reject, {key, val}) => {
    if (!VARIABLES.has(key)) return reject?.();
    environment[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('shell', (accept) => start(accept(), ''));
  session.on('exec', (accept, _reject, {command}) => start(accept(), command));
}
