import {MINUTE_MS} from '../../core/time/clock.ts';
import type {Size} from '../../terminal/terminal.ts';

const SECOND_MS = 1000;
const KB = 1024;

/** An allowance of `burst` at once, which refills at `perSecond`. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const perHour = (amount: number): Rate => ({burst: amount, perSecond: amount / 3600});

export const KEEP_ALIVES_MISSED = 2;
export const MOST_LOGIN_TRIES = 64;
export const MOST_SESSIONS = 4;
/** Bounds a leak: ssh2 does not free a session that closes without running anything until the connection ends. */
export const MOST_SESSIONS_EVER = 1000;
export const LARGEST_WINDOW: Size = {columns: 500, rows: 200};
export const LONGEST_COMMAND = KB;
/** One player's unfinished games against the computer. */
export const MOST_SAVED_GAMES = 20;

/** All bytes from a client, including the protocol's own. */
export const TRAFFIC_RATE: Rate = {burst: 256 * KB, perSecond: 32 * KB};
/** Bytes typed or piped. An arrow key held down sends about 100 a second. */
export const TYPING_RATE: Rate = {burst: 4 * KB, perSecond: 256};
export const MOST_INPUT_WAITING = 64 * KB;
export const MOST_OUTPUT_WAITING = KB * KB;

/** Moves by all the bots together, in games with no person in them. */
export const BOT_WORK_RATE: Rate = {burst: 50, perSecond: 100};

/** How long a browser gets to send a whole request. */
export const REQUEST_MS = 5 * SECOND_MS;
export const LARGEST_HEADERS = 16 * KB;
export const LARGEST_FORM = 4 * KB;
/** A browser stays signed in for a school day. */
export const SIGN_IN_LIFE_MS = 8 * 60 * MINUTE_MS;

/** After `burst` wrong passcodes, each further one adds `stepMs` to the wait before a try is checked. */
export const WRONG_PASSCODES = {
  login: {burst: 3, perSecond: 1 / 60, stepMs: SECOND_MS, longestMs: 4 * SECOND_MS},
  address: {burst: 60, perSecond: 1 / 5, stepMs: SECOND_MS / 10, longestMs: SECOND_MS},
};
/** The most passcode tries that may wait for one login, so that a guesser cannot use up a class's connections. */
export const MOST_TRIES_WAITING = 8;

export const CODE_LIFE_MS = 10 * MINUTE_MS;
export const WRONG_CODE_RATE = perHour(10);

/** How long a client gets to read the server's last output and hang up. */
export const FAREWELL_MS = 5 * SECOND_MS;
