import type {ColourDepth, Display} from './display.ts';
import type {Terminal} from './terminal.ts';

type Environment = Terminal['environment'];

export type Background = Display['background'];

const FORCED_DEPTHS = new Map<string, ColourDepth>([
  ['0', 'none'],
  ['false', 'none'],
  ['', '16'],
  ['1', '16'],
  ['true', '16'],
  ['2', '256'],
  ['3', 'true'],
]);

export function depthOf({FORCE_COLOR, NO_COLOR, COLORTERM = '', TERM = ''}: Environment): ColourDepth {
  const forced = FORCE_COLOR === undefined ? undefined : FORCED_DEPTHS.get(FORCE_COLOR);
  if (forced) return forced;
  if (NO_COLOR || /^(dumb|vt\d+)$|-(m|mono)$/.test(TERM)) return 'none';
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || /direct|kitty|ghostty|alacritty|wezterm|foot/.test(TERM)) return 'true';
  // Windows sets no TERM, and all its consoles have 256 colours.
  return TERM === '' || TERM.includes('256') ? '256' : '16';
}

/** Windows, containers and many SSH clients name no locale, yet show UTF-8. Only old hardware is taken not to. */
export function hasUnicode({LC_ALL, LC_CTYPE, LANG, TERM = ''}: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : !/^(dumb|ansi|vt\d+)$/.test(TERM);
}

/** `COLORFGBG` ends with the background's number among the 16 colours. */
export function backgroundOf({COLORFGBG = ''}: Environment): Background {
  const number = /;(\d+)$/.exec(COLORFGBG)?.[1];
  if (number === undefined) return 'unknown';
  return Number(number) === 7 || Number(number) > 8 ? 'light' : 'dark';
}

export const BACKGROUND_QUERY = '\x1b]11;?\x1b\\';

/** With few colours the answer changes nothing, and the Linux console would print part of the question. */
export const worthAskingBackground = (environment: Environment): boolean =>
  ['true', '256'].includes(depthOf(environment)) && !environment.TERM?.startsWith('linux');

/** Reads the answer to BACKGROUND_QUERY, such as `]11;rgb:ffff/ffff/dddd`. */
export function backgroundIn(reply: string): Background | undefined {
  const parts = /^\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i.exec(reply)?.slice(1);
  if (!parts) return undefined;
  const [red = 0, green = 0, blue = 0] = parts.map((hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 ? 'light' : 'dark';
}
