import {expect, test} from 'vitest';
import {backgroundIn, backgroundOf, depthOf, hasUnicode} from '../../source/terminal/terminal.ts';

test.each([
  [{TERM: 'xterm', COLORTERM: 'truecolor'}, '256'],
  [{TERM: 'xterm-kitty'}, '256'],
  [{TERM: 'tmux-256color'}, '256'],
  [{TERM: 'xterm-256color', CI: 'true'}, '256'],
  [{}, '256'],
  [{TERM: 'xterm'}, '16'],
  [{TERM: 'linux'}, '16'],
  [{TERM: 'vt100'}, 'none'],
  [{TERM: 'xterm-256color', NO_COLOR: '1'}, 'none'],
  [{TERM: 'xterm-256color', NO_COLOR: ''}, '256'],
  [{TERM: 'xterm-256color', FORCE_COLOR: '0'}, 'none'],
  [{TERM: 'xterm-256color', FORCE_COLOR: '1'}, '16'],
  [{TERM: 'vt100', FORCE_COLOR: '2', NO_COLOR: '1'}, '256'],
  [{TERM: 'xterm', FORCE_COLOR: '3'}, '256'],
  [{TERM: 'xterm', FORCE_COLOR: 'constructor'}, '16'],
])('%o has colour depth %s', (environment, depth) => {
  expect(depthOf(environment)).toBe(depth);
});

test.each([
  [{LANG: 'en_GB.UTF-8'}, true],
  [{LC_CTYPE: 'C.utf8', LANG: 'C'}, true],
  [{LC_ALL: 'C', LANG: 'en_GB.UTF-8'}, false],
  [{LANG: 'en_GB.ISO-8859-1'}, false],
  ...['en_IN', 'hi_IN', 'vi_VN', 'sr_RS@latin', 'UTF-8'].map((LANG) => [{LANG}, true]),
  ...['en_US', 'ru_RU', 'de_DE@euro', 'en_IN.ISO-8859-1', 'POSIX'].map((LANG) => [{LANG}, false]),
  [{TERM: 'xterm'}, true],
  [{TERM: 'vt220'}, false],
])('%o shows Unicode: %s', (environment, unicode) => {
  expect(hasUnicode(environment)).toBe(unicode);
});

test.each([
  ['0;15', 'light'],
  ['0;default;7', 'light'],
  ['15;0', 'dark'],
  ['15;default', 'unknown'],
  [undefined, 'unknown'],
])('COLORFGBG=%s means %s', (COLORFGBG, background) => {
  expect(backgroundOf({COLORFGBG})).toBe(background);
});

test.each([
  [']11;rgb:fdfd/f6f6/e3e3', 'light'],
  [']11;rgb:00/2b/36', 'dark'],
  [']10;rgb:ffff/ffff/ffff', undefined],
])('the reply %s means %s', (reply, background) => {
  expect(backgroundIn(reply)).toBe(background);
});
