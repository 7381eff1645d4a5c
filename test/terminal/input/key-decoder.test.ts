import fc from 'fast-check';
import {expect, test} from 'vitest';
import {KeyDecoder} from '../../../source/terminal/input/key-decoder.ts';

const [ESC, UP, DOWN, RIGHT, LEFT] = ['\x1b', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];

function decode(...packets) {
  const keys = [];
  const reports = [];
  const decoder = new KeyDecoder(
    (key) => keys.push(key),
    (report) => reports.push(report),
  );
  for (const packet of packets) decoder.write(Buffer.from(packet));
  decoder.giveUp();
  return {keys, reports};
}

const KEYS = [
  ['arrows in application mode', '\x1bOA\x1bOB\x1bOC\x1bOD', [UP, DOWN, RIGHT, LEFT]],
  ['arrows with Shift or Ctrl', '\x1b[1;5C\x1b[1;2D\x1bO5A\x1b[b', [RIGHT, LEFT, UP, DOWN]],
  ['menu keys in one chunk', '\x1b[B\x1b[B\r', [DOWN, DOWN, '\r']],
  ['moves in one chunk', '4\r4\r', ['4', '\r', '4', '\r']],
  ['each kind of line ending', 'a\r\nb\nc\r\0d\r\r', [...'a\rb\rc\rd\r\r']],
  ['every Home', '\x1b[H\x1bOH\x1b[1~\x1b[7~', Array(4).fill('\x1b[H')],
  ['every End', '\x1b[F\x1bOF\x1b[4~\x1b[8~', Array(4).fill('\x1b[F')],
  ['both Backspaces, and Delete', '\x7f\b\x1b[3~\x1b[3;5~', ['\b', '\b', '\x1b[3~', '\x1b[3~']],
  ['Tab, Shift+Tab and Ctrl+U', '\t\x1b[Z\x15', ['\t', '\x1b[Z', '\x15']],
  ['the number pad', '\x1bOt\x1bOM', ['4', '\r']],
  ['any script', 'é小🦊e\u0301', ['é', '小', '🦊', 'e', '\u0301']],
  ['a bracketed paste', '\x1b[200~Ann\r\x1b[201~', [...'Ann\r']],
  ['Esc and then an arrow', '\x1b\x1b[A', [ESC, UP]],
  ['Esc and then a name', '\x1bPat', [ESC, ...'Pat']],
  ['Ctrl+C inside a broken sequence', '\x1b[1;\x03', ['\x03']],
  ['Ctrl+C inside an endless reply', '\x1b]11;rgb\x03', ['\x03']],
  ['an arrow that breaks off a reply', '\x1b]11;rgb\x1b[A', [UP]],
];

const NOISE = [
  ['a cursor position', '\x1b[12;40R'],
  ['device attributes', '\x1b[?62;4;22c\x1b[>0;276;0c'],
  ['a mode report', '\x1b[?2026;2$y'],
  ['a colour, ended either way', '\x1b]11;rgb:ffff/ffff/ffff\x07\x1b]10;rgb:0/0/0\x1b\\'],
  ['a version', '\x1bP>|xterm(390)\x1b\\'],
  ['a graphics reply', '\x1b_Gi=1;OK\x1b\\'],
  ['focus', '\x1b[I\x1b[O\x1b[1;5I'],
  ['the mouse, in three dialects', '\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M !!\x1b[32;10;5M'],
  ['function keys', '\x1bOP\x1b[15~\x1b[25;5~\x1b[[A\x1b[23$'],
  ['characters that reorder a line', '\u202e\u009b\ufeff'],
];

test.each(KEYS)('reads %s', (_, bytes, keys) => {
  expect(decode(bytes).keys).toEqual(keys);
});

test.each(NOISE)('%s is not typed into a name', (_, bytes) => {
  expect(decode(`A${bytes}nn`).keys).toEqual([...'Ann']);
});

test('an Esc with nothing after it is the Esc key', () => {
  expect(decode(ESC).keys).toEqual([ESC]);
  expect(decode(ESC, ESC).keys).toEqual([ESC, ESC]);
});

test('a sequence that never ends takes no more memory, and types nothing', () => {
  const {keys, reports} = decode(`\x1b[${'1;'.repeat(20_000)}R`, `\x1b]52;${'x'.repeat(40_000)}\x07`, 'a');
  expect(keys).toEqual(['a']);
  expect(reports.map((report) => report.length < 100)).toEqual([true, true]);
});

const cut = (bytes, places) =>
  [0, ...places.map((place) => place % (bytes.length + 1)).sort((one, other) => one - other)].map((start, index, all) =>
    bytes.subarray(start, all[index + 1]),
  );

test('keys among noise come out the same wherever the packets are cut', () => {
  const piece = fc.constantFrom(...KEYS, ...NOISE.map((row) => [...row, []]));
  fc.assert(
    fc.property(fc.array(piece), fc.array(fc.nat(), {maxLength: 40}), (pieces, places) => {
      const bytes = Buffer.from(pieces.map(([, text]) => text).join(''));
      expect(decode(...cut(bytes, places)).keys).toEqual(pieces.flatMap(([, , keys]) => keys));
    }),
    {numRuns: 300},
  );
});

test('whatever bytes arrive, only known keys come out, and Ctrl+C still works', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\x1b\x1b\x1b[[]OPM_;15~$\\')));
  const known = /^(\x1b(\[([A-DFHZ]|[356]~))?|[\x01-\x09\x0b-\x1a]|[^\p{Cc}\ufffd])$/u;
  fc.assert(
    fc.property(fc.array(byte, {maxLength: 60, size: 'max'}), (bytes) => {
      const {keys} = decode(bytes, '\x03');
      expect(keys.filter((key) => !known.test(key))).toEqual([]);
      expect(keys.at(-1)).toBe('\x03');
    }),
    {numRuns: 3000},
  );
});
