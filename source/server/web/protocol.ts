// What the page and the server say over /terminal. Binary messages are the terminal's bytes, in both directions.
// Text messages are JSON: the page sends its `Size`, and the server sends a `Notice`.

/** The page sets this cookie at Sign out, so that signing out also works while the server is off. */
export const SIGNED_OUT_COOKIE = 'tuckshop-signed-out';

export type Notice =
  /** A heartbeat, sent at this interval. A page cannot see WebSocket pings, and would not notice a dead line. */
  | {readonly keepAliveMs: number}
  /** The command is over. After a close without this, the page reconnects. */
  | {readonly ended: string}
  /** The server is stopping, and the page should keep trying. */
  | {readonly stopping: string};
