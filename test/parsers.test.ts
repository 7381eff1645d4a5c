import {Readable} from 'node:stream';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readWholeNumber, readYesOrNo} from '../source/core/input/answers.ts';
import {readLines} from '../source/core/input/console.ts';
import {checkNewBotName, checkNewName} from '../source/core/players/new-name.ts';
import {checkName, parsePlayer} from '../source/core/players/players.ts';
import {quote} from '../source/core/text/text.ts';
import {connect4} from '../source/games/connect4/game.ts';
import {checkStoredName} from '../source/league/players/names.ts';
import {checkKey, fingerprintOfKeyFile} from '../source/league/players/public-key.ts';
import {looksLikeCode} from '../source/server/identity/accounts.ts';
import {parseAuthorizedKeys} from '../source/server/identity/allow-list.ts';
import {wordsOf} from '../source/server/ssh/ssh-channel.ts';
import {readMoves} from '../source/study/analysis/analysis.ts';
import {KeyDecoder} from '../source/terminal/input/key-decoder.ts';
import {lineEditor} from '../source/terminal/input/line-editor.ts';
import {checkTitle} from '../source/tournament/tournament.ts';
import {FINGERPRINT, KEY} from './league/keys.ts';
import {workOf} from './support/work.ts';

const ignore = () => {};
const decode = (text) => new KeyDecoder(ignore).write(text);
const edit = (text) =>
  lineEditor({line: ignore, end: ignore, interrupt: ignore, echo: ignore}).write(Buffer.from(text));

const BOX = ['---- BEGIN SSH2 PUBLIC KEY ----\n', '---- END SSH2 PUBLIC KEY ----\n'];
const KEY_FILE = [
  ...BOX,
  ...'\n\r \t-#",=\\:A',
  'ssh-',
  'ssh-ed25519 ',
  'AAAA',
  'AAAA\n',
  KEY,
  'no-pty,',
  'command="',
  '@revoked ',
];
const NAME = [...'a1 (\u0301\u0316\u200b\u200d\u2800\u0410小ﷺ🇮-', 'computer', 'guest', '(bot)'];
const MOVES = [...'149 ,-[\n４ﷺ\u0301\u0316', '1234567', '12 '];
const COMMAND = [...'a \'"\\\n'];
const TYPING = [...'a1;[]OPM\x1b\x07\x7f\x15\r\u0301小', '\x1b[', '\x1b]1'];

/** A few pieces, each repeated many times: the shape of input that makes a careless parser quadratic. */
const runsOf = (pieces, longest) => {
  const phrase = fc.array(fc.constantFrom(...pieces), {minLength: 1, maxLength: 3}).map((each) => each.join(''));
  const size = fc.constantFrom(1, 1, 15, longest / 100, longest / 10, longest / 2);
  const run = fc.tuple(phrase, size).map(([text, size]) => text.repeat(Math.ceil(size / text.length)));
  return fc.array(run, {minLength: 1, maxLength: 4}).map((runs) => runs.join('').slice(0, longest));
};

/** What may be spent on each character, and once; and the longest text that may reach a pattern. */
const [STEPS_EACH, STEPS_ONCE, LONGEST_RISK] = [40, 20_000, 8192];

function expectBounded(parse, text, stepsEach = STEPS_EACH) {
  const {steps, longestRisk} = workOf(() => parse(text));
  expect(longestRisk).toBeLessThanOrEqual(LONGEST_RISK);
  expect(steps).toBeLessThanOrEqual(STEPS_ONCE + stepsEach * text.length);
}

test.each([
  ['a key file', fingerprintOfKeyFile, KEY_FILE, 30_000],
  ['an authorized_keys file', parseAuthorizedKeys, KEY_FILE, 30_000],
  ["a key's bytes", (text) => checkKey(Buffer.from(text, 'latin1')), [...'\0\x01\xff', '\0\0\0\x07ssh-rsa'], 30_000],
  ['a name', checkName, NAME, 30_000],
  ['a title', checkTitle, NAME, 30_000],
  ['a new name', (text) => checkNewName(text, ['Annie']), NAME, 30_000],
  ["a bot's name", (text) => checkNewBotName(text, ['Rex (bot)']), NAME, 30_000],
  ['a stored name', checkStoredName, NAME, 30_000],
  ['a player', parsePlayer, NAME, 30_000],
  ['a number', (text) => readWholeNumber(text, ''), NAME, 30_000],
  ['yes or no', readYesOrNo, NAME, 30_000],
  ['a quotation', quote, NAME, 30_000],
  ['a code', looksLikeCode, NAME, 30_000],
  ['moves', (text) => readMoves(text, connect4, connect4.rules.start({size: '7x7'})), MOVES, 6000],
  ['a command', wordsOf, COMMAND, 2000],
  // Each character is matched together with the sequence so far, which is kept short.
  ['keys', decode, TYPING, 3000, 400],
  ['a typed line', edit, TYPING, 3000, 400],
])('reading %s never throws, and takes work in proportion to its length', (_, parse, pieces, longest, stepsEach) => {
  fc.assert(
    fc.property(runsOf(pieces, longest), (text) => expectBounded(parse, text, stepsEach)),
    {numRuns: 50, endOnFailure: true},
  );
});

test.each([
  ['90 KB of newlines', fingerprintOfKeyFile, '\n'.repeat(90_000), 'not an SSH public key'],
  ['a key wrapped over 20,000 lines', fingerprintOfKeyFile, `ssh-rsa AAAA${'\nA'.repeat(20_000)}`, 'damaged'],
  ['a name of 150,000 characters', checkStoredName, '小'.repeat(150_000), '20 characters at most'],
  ['a name of 150,000 accents', checkStoredName, `a${'\u0301\u0316'.repeat(75_000)}`, '20 characters at most'],
])('%s is refused at once', (_, parse, text, reason) => {
  expectBounded(parse, text);
  expect(parse(text).reason).toContain(reason);
});

test('a line with a condition admits nobody, whatever options stand around it', () => {
  const value = fc
    .array(fc.constantFrom(' ', ',', '=', '\\"', 'a', 'from=', `ssh-ed25519 ${KEY}`))
    .map((all) => all.join(''));
  const options = fc.array(
    fc.oneof(
      fc.constant('no-pty'),
      value.map((text) => `command="${text}"`),
    ),
    {maxLength: 3},
  );
  const admitted = (all) => [...parseAuthorizedKeys(`${all.join(',')} ssh-ed25519 ${KEY}`).keys];
  fc.assert(
    fc.property(options, fc.constantFrom('from="a"', 'cert-authority'), options, (before, condition, after) => {
      expect(admitted([...before, ...after])).toEqual([FINGERPRINT]);
      expect(admitted([...before, condition, ...after])).toEqual([]);
    }),
  );
});

test('no line of input is kept beyond 4,096 characters', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(runsOf([...'a \r\n小'], 10_000), {maxLength: 3}), async (chunks) => {
      let longest = 0;
      for await (const line of readLines(Readable.from(chunks))) longest = Math.max(longest, line.length);
      expect(longest).toBeLessThanOrEqual(4096);
    }),
    {numRuns: 20},
  );
});

test('an arrow that is split between packets types nothing into a line', () => {
  const lines = [];
  const editor = lineEditor({line: (text) => lines.push(text), end: ignore, interrupt: ignore, echo: ignore});
  for (const packet of ['4\x1b', '[', 'A\r']) editor.write(Buffer.from(packet));
  expect(lines).toEqual(['4']);
});
