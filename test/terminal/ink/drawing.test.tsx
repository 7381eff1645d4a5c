import fc from 'fast-check';
import {Box, renderToString, Text} from 'ink';
import {useContext, useLayoutEffect, useState} from 'react';
import {describe, expect, test} from 'vitest';
import {Watched} from '../../../source/core/watched.ts';
import {DisplayContext} from '../../../source/terminal/display.ts';
import {LivePicture, Picture} from '../../../source/ui/components/picture.tsx';
import {paletteFor} from '../../../source/ui/look.tsx';
import {runEmulated} from '../../support/emulated-app.ts';
import {looksOf, looksOfFrame, trees} from '../../support/frames.ts';
import {Tree} from '../../support/tree.tsx';

const SAMPLE = '╭─╮ ●○ ↑↓←→ █ › … Zoë e\u0301 小明|';

function Easel({first, handle}) {
  const [picture, setPicture] = useState(first);
  handle.setPicture = setPicture;
  return picture;
}

function Corners() {
  const {columns, rows} = useContext(DisplayContext);
  return <Box borderStyle="round" width={Math.max(columns, 40)} height={Math.max(rows, 16)} />;
}

function Setting({ascii}) {
  const {drawInAscii} = useContext(DisplayContext);
  useLayoutEffect(() => drawInAscii(ascii), [drawInAscii, ascii]);
  return text(SAMPLE);
}

function Counter() {
  const {counters, board} = paletteFor('default', useContext(DisplayContext));
  return text('x', {color: counters[0], backgroundColor: board, bold: true, inverse: true});
}

/** Calls `LivePicture` as a function, so that a render caused by one of its hooks is counted too. */
function CountedPicture({onRender, ...props}) {
  onRender();
  return LivePicture(props);
}

/** An app that shows whatever `draw` is given. */
async function easel(first, options) {
  const handle = {};
  const app = runEmulated(<Easel first={first} handle={handle} />, options);
  await app.quiet();
  const draw = (picture) => {
    handle.setPicture(picture);
    return app.quiet();
  };
  return {...app, draw};
}

const text = (words, style = {}) => <Text {...style}>{words}</Text>;

test("the screen equals stock Ink's frame after any sequence of frames and resizes", async () => {
  const size = fc.record({columns: fc.integer({min: 12, max: 40}), rows: fc.integer({min: 1, max: 14})});
  const step = fc.record({tree: trees(), resize: fc.option(size, {freq: 2})});
  await fc.assert(
    fc.asyncProperty(size, fc.array(step, {minLength: 2, maxLength: 6}), async (first, steps) => {
      const app = await easel(null, {...first, env: {COLORTERM: 'truecolor'}});
      let window = first;
      for (const {tree, resize} of steps) {
        if (resize) app.resize(resize.columns, resize.rows);
        window = resize ?? window;
        await app.draw(<Tree tree={tree} />);
        const frame = renderToString(<Tree tree={tree} />, window);
        expect(looksOf(app)).toEqual(await looksOfFrame(frame, window));
      }
      app.close();
    }),
    {numRuns: 40},
  );
});

test('each line is truncated by itself, and a wide character never sticks out', async () => {
  const app = await easel(<Box width={6}>{text('小明小明\nab', {wrap: 'truncate'})}</Box>);
  expect(app.text()).toBe('小明…\nab');
});

test('a picture knows its room in the first frame, and in the first after a neighbour has grown', async () => {
  const picture = <Picture>{({columns, rows}) => [[`${columns}x${rows}`]]}</Picture>;
  const beside = (width) => (
    <Box height={3}>
      <Box width={width} />
      {picture}
    </Box>
  );
  const app = await easel(beside(10));
  expect([app.text().trim(), app.writes.length]).toEqual(['70x3', 1]);
  await app.draw(beside(20));
  expect([app.text().trim(), app.writes.length]).toEqual(['60x3', 2]);
});

test('a frame that differs from the last in one detail is laid out as stock Ink would', async () => {
  const window = {columns: 20, rows: 10};
  const choices = {
    // Some of these take the same room as each other, and the two longest wrap differently.
    words: fc.constantFrom('', 'ab', 'cd', '小', 'abc', 'a\nb', 'ab\ncd', 'a bcdefghijkl', 'abcdefg hijkl'),
    colour: fc.constantFrom('red', 'blue'),
    direction: fc.constantFrom('row', 'column'),
    display: fc.constantFrom('flex', 'none'),
    margin: fc.constantFrom({}, {marginLeft: 2}, {marginTop: 2}, {borderStyle: 'round'}),
    order: fc.constantFrom(['x', 'yy'], ['yy', 'x'], ['x'], ['x', 'yy', 'z']),
  };
  const change = fc.oneof(...Object.entries(choices).map(([name, choice]) => fc.record({[name]: choice})));
  const onlyTallerNext = {words: 'ab', direction: 'column', display: 'flex', order: ['x']};
  const picture = ({words, colour, direction, display, margin, order}) => (
    <Box flexDirection={direction}>
      <Box flexDirection="column" maxWidth={12} display={display} {...margin}>
        {text(words, {color: colour})}
      </Box>
      {order.map((word) => (
        <Text key={word}>{word}</Text>
      ))}
    </Box>
  );
  await fc.assert(
    fc.asyncProperty(fc.record(choices), fc.array(change, {minLength: 8}), async (first, changes) => {
      let details = first;
      const app = await easel(picture(details), {...window, env: {COLORTERM: 'truecolor'}});
      for (const changed of changes) {
        details = {...details, ...changed};
        await app.draw(picture(details));
        expect(looksOf(app)).toEqual(await looksOfFrame(renderToString(picture(details), window), window));
      }
      app.close();
    }),
    {numRuns: 30, examples: [[onlyTallerNext, [{words: 'ab\ncd'}]]]},
  );
});

test('a live picture repaints with no render, and the screen is what stock Ink draws from the same lines', async () => {
  const window = {columns: 12, rows: 4};
  const lines = fc.array(fc.constantFrom('', 'ab', '\x1b[31mab\x1b[39m', '●○', 'abcdef'), {maxLength: 3});
  const page = fc.record({marginTop: fc.nat(2), marginLeft: fc.nat(6), display: fc.constantFrom('flex', 'none')});
  const step = fc.record({lines, page: fc.option(page, {freq: 2})});
  const around = (picture, box) => (
    <Box height={window.rows}>
      <Box {...box}>{picture}</Box>
      <Box position="absolute" marginLeft={3} marginTop={1}>
        {text('over')}
      </Box>
    </Box>
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, {minLength: 6}), async (steps) => {
      const source = Object.assign(new Watched(), {lines: []});
      let [renders, box] = [0, {}];
      const live = (
        <CountedPicture width={6} height={3} follows={source} onRender={() => renders++}>
          {() => source.lines}
        </CountedPicture>
      );
      const app = await easel(around(live, box), window);
      for (const {lines, page} of steps) {
        source.lines = lines;
        source.changed();
        box = page ?? box;
        await (page ? app.draw(around(live, box)) : app.quiet());
        const still = (
          <Box width={6} height={3} flexShrink={0}>
            {text(lines.join('\n'))}
          </Box>
        );
        expect(looksOf(app)).toEqual(await looksOfFrame(renderToString(around(still, box), window), window));
      }
      expect(renders).toBe(1);
      app.close();
    }),
    {numRuns: 20},
  );
});

test('a changed cell costs one small synchronised write, and an unchanged frame none', async () => {
  const page = (middle) => text(`${'-'.repeat(80)}\n`.repeat(12) + middle, {color: 'red'});
  const app = await easel(page('score 1'));
  await app.draw(page('score 2'));
  await app.draw(page('score 2'));
  expect(app.writes.slice(1)).toEqual(['\x1b[?2026h\b2\x1b[?2026l']);
});

test('frames that fill the window neither clear it nor touch the scrollback', async () => {
  const full = (letter) => text(Array(24).fill(letter.repeat(80)).join('\n'));
  const app = await easel(full('a'));
  await app.draw(full('b'));
  app.resize(80, 20);
  await app.draw(full('c'));
  expect(app.lines()).toEqual(Array(20).fill('c'.repeat(80)));
  expect(app.writes.slice(1).join('')).not.toMatch(/\x1b\[\d?J/);
  expect(app.scrollback().trim()).toBe('');
});

test('a frame is clipped in a tiny window, and fills a huge one', async () => {
  const app = await easel(<Corners />, {columns: 5, rows: 3});
  expect(app.lines()).toEqual(['╭────', '│', '│']);
  app.resize(467, 145);
  await expect.poll(() => app.lines().at(-1)).toBe(`╰${'─'.repeat(465)}╯`);
});

test('a box that hides its overflow cuts its text, through a wide character if need be', async () => {
  const app = await easel(
    <Box width={5} height={3} overflow="hidden" borderStyle="round">
      <Box flexShrink={0}>{text('ab小明\nmore')}</Box>
    </Box>,
  );
  expect(app.text()).toBe('╭───╮\n│ab │\n╰───╯');
});

test('drawing over half of a wide character removes all of it', async () => {
  const app = await easel(
    <Box>
      {text('小明|')}
      <Box position="absolute" marginLeft={1}>
        {text('x')}
      </Box>
    </Box>,
  );
  expect(app.text()).toBe(' x明|');
});

test.each(['小明', '🦊', 'e\u0301', '👨‍👩‍👧', '🇮🇳', '❤️', '👍🏽', 'किरण'])(
  'a border stays in line after %s, whatever width the terminal gives it',
  async (name) => {
    for (const oldWidths of [false, true]) {
      const boxed = (words) => (
        <Box borderStyle="round" width={8}>
          {text(words)}
        </Box>
      );
      const app = await easel(boxed('xxxxxx'), {oldWidths});
      await app.draw(boxed(name));
      expect(app.cell(7, 1).getChars()).toBe('│');
      expect(app.lines()[1]).not.toContain('x');
      await app.draw(boxed('Ann'));
      expect(app.lines()[1]).toBe('│Ann   │');
    }
  },
);

test('text cannot move the cursor or set the title', async () => {
  const app = await easel(text('a\x1b[5;5H\x1b]0;title\x07b\x07\rc'));
  expect(app.text()).toBe('abc');
  expect(app.received()).not.toContain('title');
});

describe('palettes', () => {
  test.each([
    [{COLORTERM: 'truecolor'}, '1;7;38;5;203;48;5;25'],
    [{}, '1;7;38;5;203;48;5;25'],
    [{TERM: 'xterm'}, '1;7;91;44'],
    [{NO_COLOR: '1'}, '1;7'],
  ])('with %o a counter on the board has the style %s', async (env, codes) => {
    const app = await easel(<Counter />, {env});
    expect(app.received()).toContain(`\x1b[${codes}mx`);
  });
});

describe('ASCII', () => {
  test('without UTF-8 every byte is ASCII and every column is kept', async () => {
    const app = await easel(text(SAMPLE), {env: {LANG: 'C'}});
    expect(app.text()).toBe('+-+ Oo ^v<> # > . Zoe e ????|');
    expect(app.received()).toMatch(/^[\0-\x7f]+$/);
  });

  test('the setting swaps symbols, leaves names alone, and can be turned off', async () => {
    const app = await easel(<Setting ascii />);
    expect(app.text()).toBe('+-+ Oo ^v<> # > . Zoë e\u0301 小明|');
    await app.draw(<Setting ascii={false} />);
    expect(app.text()).toBe(SAMPLE);
  });
});
