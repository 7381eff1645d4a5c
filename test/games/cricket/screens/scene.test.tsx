import {Box} from 'ink';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {widthOf} from '../../../../source/core/text/text.ts';
import {cricketRules} from '../../../../source/games/cricket/rules.ts';
import {Hand} from '../../../../source/games/cricket/screens/hand.tsx';
import {scene} from '../../../../source/games/cricket/screens/scene.tsx';
import {equilibriumValue} from '../../../../source/games/cricket/solver/equilibrium.ts';
import {bigText} from '../../../../source/ui/components/big-text.tsx';
import {settled, show} from '../../../support/screen.tsx';
import {
  ALL_OUT,
  ANN_BATS,
  FIRST_INNINGS,
  LEVEL,
  NAMES,
  played,
  playedIn,
  WHOLE_SERIES,
  WINNING_CHASE,
} from '../series.ts';

const SMALL = {columns: 38, rows: 11};
const USUAL = {columns: 48, rows: 19};
const LARGE = {columns: 96, rows: 43};
const SIDE = {columns: 29, rows: 15};

const mounted = (Part, series, {area, ...props}) => (
  <Box flexDirection="column" width={area.columns} height={area.rows}>
    <Part view={cricketRules.viewFor(series, 0)} names={NAMES} {...props} />
  </Box>
);
const board = (series, props = {}) => mounted(scene.Board, series, {area: USUAL, ...props});
const side = (series, area = SIDE) => mounted(scene.Side, series, {area});
const drawn = async (element, options?) => (await show(element, options)).text().replace(/ +/g, ' ');

const showsBig = (screen, text) => bigText(text, {ascii: false}).every((row) => screen.text().includes(row));

const CHASE = played(FIRST_INNINGS, '61 22 42');

describe.each([SMALL, USUAL, LARGE])('the board at $columns x $rows', (area) => {
  test.each([
    ['the toss', played(), ['KESTRELS WIN THE TOSS', 'Kestrels bat first.']],
    ['the call', playedIn('quick'), ['ODD OR EVEN?', 'to call', 'odd even']],
    ['the picks for a toss', playedIn('quick', '2'), ['KESTRELS CALL EVEN', 'Otherwise Badgers do.']],
    ['the choice', playedIn('quick', '2 34'), ['BADGERS WIN THE TOSS', '3 + 4 = 7, odd.', 'to choose']],
    ['what was chosen', playedIn('quick', '2 34 2'), ['BADGERS CHOOSE TO BOWL', 'Win chance']],
    ['a tie', playedIn('playground', ANN_BATS, LEVEL), ['SUPER OVER', 'Badgers bat first.']],
    [
      'the end of a single match',
      playedIn('playground', ANN_BATS, '61 11 11'),
      ['KESTRELS WON BY 6 RUNS', '★ Fizzer, 1/0'],
    ],
    ['a first innings', played('61 32'), ['Kestrels 9/0, batting first', '22 balls left', 'Projected 108']],
    [
      'a chase',
      CHASE,
      [
        'Badgers 10/1, chasing 28',
        '0.3 / 4',
        'Run rate 20.00',
        'Required 5.14',
        'Need 18 from 21',
        'This over 6 W 4 · · ·',
      ],
    ],
    [
      'the innings break, with the ball that brought it',
      played(FIRST_INNINGS),
      ['INNINGS BREAK', 'Badgers need 28 from 24 balls.', 'A golden duck for Humbug.'],
    ],
    [
      'a result',
      played(FIRST_INNINGS, WINNING_CHASE),
      ['BADGERS WON BY 2 WICKETS', 'Badgers lead 1-0', '★ Aniseed, 2/6', 'hits the winning runs'],
    ],
    ['the end of the series', played(...WHOLE_SERIES), ['BADGERS WON THE SERIES 2-0', 'Match 3: Match tied.']],
  ])('shows %s', async (_, series, phrases) => {
    const text = await drawn(board(series, {area}));
    for (const phrase of phrases) expect(text).toContain(phrase);
  });

  test.each([
    ['the toss', played()],
    ['an innings', CHASE],
    ['the innings break', played(FIRST_INNINGS)],
  ])('calls nobody to bat and gives no chance after a resignation in %s', async (_, series) => {
    expect(await drawn(board(series, {area, isOver: true}))).not.toMatch(/Win chance|to bat/);
  });

  test('keeps a result and the next toss apart, and offers no pick until the player goes on', async () => {
    const between = played(FIRST_INNINGS, WINNING_CHASE);
    expect(await drawn(board(between, {area}))).not.toMatch(/toss|to bat/i);
    const resumed = await drawn(board(between, {area, isResumed: true}));
    expect(resumed).toMatch(/BADGERS WIN THE TOSS.*to bat/s);
    expect(resumed).not.toMatch(/WON BY|winning runs/);
  });

  test('shows who has picked, and never what, not even to the one who picked it', async () => {
    const [three, five] = [await show(board(played('61 3'), {area})), await show(board(played('61 5'), {area}))];
    expect(three.text()).toMatch(/✓ picked.*to bowl/);
    expect(three.coloured()).toBe(five.coloured());
  });

  test('marks the cursor and a suggestion without relying on colour', async () => {
    expect(await drawn(board(CHASE, {area, cursor: {seat: 0, move: 2}, suggestion: 5}))).toContain('1 [2] 3 4 ›5‹ 6');
  });

  test('keeps to its area with the widest names and the highest score', async () => {
    const names = ['小'.repeat(20), '🦊'.repeat(20)];
    for (const series of [played(), played('61'.repeat(23)), played('61'.repeat(24))]) {
      const lines = (await show(board(series, {area, names}))).text().split('\n');
      expect(lines).toHaveLength(area.rows);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(area.columns);
    }
  });
});

test.each([
  ['42', 'FOUR!'],
  ['62', 'SIX!'],
  ['33', 'OUT!'],
])('the ball %s shows both picks around %s', async (ball, shout) => {
  const screen = await show(board(played('12', ball)));
  for (const text of ball) expect(showsBig(screen, text)).toBe(true);
  expect(screen.text()).toContain(shout);
  expect(await drawn(board(played('12', ball), {area: SMALL}))).toContain(`bat ${ball[0]} ${shout} bowl ${ball[1]}`);
});

test('the win chance is shared between the two sides', async () => {
  expect(await drawn(board(played()))).toMatch(/Win chance 49% ━+ 51%/);
});

test('in a large format the win chance comes after the first frame, and does not hold it up', async () => {
  // Another file in this process may have solved the format already.
  const {isPrepared} = equilibriumValue;
  const prepare = vi.spyOn(equilibriumValue, 'prepare');
  vi.spyOn(equilibriumValue, 'isPrepared').mockImplementation(
    (limits) => prepare.mock.calls.length > 0 && isPrepared(limits),
  );
  const screen = await show(board(playedIn({format: 'quick', overs: 10, wickets: 5}, ANN_BATS)));
  await expect.poll(screen.text).toMatch(/Win chance +\d+%/);
  expect(screen.frames().find((frame) => frame.includes('Win chance'))).not.toContain('%');
});

test('the small board carries the batsman and the bowler, as it has no side panels', async () => {
  expect(await drawn(board(CHASE, {area: SMALL}))).toContain('Flapjack 4* (1) Fizzer 1/10');
});

test('a tall board lists the innings ball by ball, latest first', async () => {
  expect(await drawn(board(CHASE, {area: LARGE}))).toMatch(/0\.3 4 10\/1 .*\n.*0\.2 W 6\/1 .*\n.*0\.1 6 6\/0 /);
});

test('in ASCII the art uses no block characters', async () => {
  const options = {settings: {ascii: true}, display: {depth: 'none'}};
  const text = await drawn(board(CHASE), options);
  expect(text).toContain('FOUR!');
  expect(text + (await drawn(side(CHASE), options))).not.toMatch(/[▀-█]/);
});

test('each pick has a hand of its own, and no pick is a fist', async () => {
  const hands = new Set();
  for (const pick of [undefined, 1, 2, 3, 4, 5, 6]) hands.add(await drawn(<Hand seat={0} pick={pick} size="small" />));
  expect(hands.size).toBe(7);
});

test('the hands count in before they give the ball away, and then the score rolls up', async () => {
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
  onTestFinished(() => vi.useRealTimers());
  const screen = await show(board(played('21')), {settings: {animations: true}});
  await screen.update(board(played('21 51')));
  expect([showsBig(screen, '2/0'), screen.text().includes('runs')]).toEqual([true, false]);
  await expect.poll(() => vi.runOnlyPendingTimers() && showsBig(screen, '7/0')).toBe(true);
  expect(screen.frames().some((frame) => bigText('4/0', {ascii: false}).every((row) => frame.includes(row)))).toBe(
    true,
  );
  await expect.poll(() => vi.getTimerCount()).toBe(0);
});

test('a wicket renders the picks only as the count-in starts and ends, however many frames it has', async () => {
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
  onTestFinished(() => vi.useRealTimers());
  const firstName = vi.fn(() => 'Ann');
  const names = Object.defineProperty([...NAMES], 0, {get: firstName});
  const screen = await show(board(played('21'), {names}), {settings: {animations: true}});
  firstName.mockClear();
  await screen.update(board(played('21 33'), {names}));
  let frames = 0;
  for (; vi.getTimerCount() > 0; frames++) await settled(() => vi.runOnlyPendingTimers());
  expect([frames, firstName.mock.calls.length]).toEqual([18, 2]);
});

describe.each([SMALL, USUAL, LARGE])('a big moment at $columns x $rows', (area) => {
  const moments = [
    ['a wicket', '21', '33', 'gets Sherbet'],
    ['a six', '21', '61', 'clears the rope'],
    ['a fifty', '61 '.repeat(8), '61', 'Well batted, Sherbet'],
    ['a win', `21 ${ALL_OUT} 21`, '21', 'Badgers won by 3 wickets'],
  ];
  async function framesOf(before, ball, animations) {
    vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
    onTestFinished(() => vi.useRealTimers());
    const screen = await show(board(played(before), {area}), {settings: {animations}});
    await screen.update(board(played(before, ball), {area}));
    while (vi.getTimerCount() > 0) await settled(() => vi.runOnlyPendingTimers());
    return [...new Set(screen.frames())];
  }

  test.each(moments)(
    '%s has a moving picture, which ends as the board would without it',
    async (_, before, ball, caption) => {
      const [moving, still] = [await framesOf(before, ball, true), await framesOf(before, ball, false)];
      expect(moving.filter((frame) => frame.includes(caption)).length).toBeGreaterThan(6);
      expect(still.filter((frame) => frame.includes(caption))).toEqual([]);
      expect(moving.at(-1)).toBe(still.at(-1));
    },
  );
});

describe('the side panels', () => {
  test("give each batsman's and bowler's figures", async () => {
    expect(await drawn(side(CHASE))).toMatch(
      /Fudge 6 \(2\).*\n.*Flapjack 4\* \(1\).*\n.*Crumble.*\n.*Fizzer 1\/10 0\.3/,
    );
  });

  test('tell the two innings apart in the chart when there is no colour', async () => {
    expect(await drawn(side(CHASE), {display: {depth: 'none'}})).toContain('██▒▒');
  });

  test('never run two marks together', async () => {
    const level = played(ALL_OUT, '11 11');
    expect(await drawn(side(level))).toMatch(/2W.*\n.*3W/);
  });

  test('list the matches when there is room', async () => {
    const text = await drawn(side(played(FIRST_INNINGS, WINNING_CHASE), {columns: 32, rows: 39}));
    expect(text).toMatch(/Match 1 27\/3 30\/1.*\n.*Badgers won by 2 wickets/);
  });
});

test.each([
  [{columns: 40, rows: 16}, 36, 'CRICKET'],
  [{columns: 80, rows: 24}, 60, 'HAND CRICKET'],
])('the banner fits a window of %j', async (display, widest, words) => {
  const screen = await show(<scene.Banner />, {display});
  expect(showsBig(screen, words)).toBe(true);
  expect(Math.max(...screen.text().split('\n').map(widthOf))).toBeLessThanOrEqual(widest);
});

test('the status line says what happened, and asks each side by its job', () => {
  const events = ['31', '33', FIRST_INNINGS].map((balls) => scene.lastEvent(played(balls), NAMES));
  expect(events).toEqual(['3 runs to Sherbet.', 'Sherbet is out.', 'Innings break.']);
  expect(scene.ask(played(), 0)).toBe('You are batting. Pick 1 to 6.');
  expect(scene.ask(played(), 1, 'Bob')).toBe('Bob is bowling. Pick 1 to 6.');
});
