import {afterEach, expect, test, vi} from 'vitest';
import {Link} from '../../source/bots/link.ts';
import {BotLog} from '../../source/bots/local/log.ts';

const turn = {legal: [1, 2, 4], ms: 1000};

afterEach(() => vi.useRealTimers());

async function outcomeOf(link, ...pieces) {
  const asked = link.ask(turn).catch(({message}) => message);
  for (const piece of pieces) link.receive(piece);
  return asked;
}

test.each([[['4\n']], [['4\r\n']], [['\ufeff 4 \n']], [['\n', '4', '.0', '\n']]])(
  '%j is the move 4',
  async (pieces) => {
    expect(await outcomeOf(new Link(() => {}), ...pieces)).toBe(4);
  },
);

test.each([
  ['3\n', /answered 3, but the legal moves were 1 2 4/],
  ['0\n', /count from 1/],
  ['\x1b[2Jhello\n', /answered "\?\[2Jhello", which is not a whole number.*standard error/],
  ['4\n4\n', /without being asked/],
  ['4'.repeat(5000), /endless line/],
  ['\n'.repeat(5000), /blank space/],
])('a wrong answer is described: %#', async (printed, message) => {
  expect(await outcomeOf(new Link(() => {}), printed)).toMatch(message);
});

test('the first answer has five seconds more, and each kind of silence has its cause', async () => {
  vi.useFakeTimers();
  const [mute, slow, unfinished] = [0, 1, 2].map(() => new Link(() => {}));
  const outcomes = [outcomeOf(mute), outcomeOf(slow), outcomeOf(unfinished, '4')];
  await vi.advanceTimersByTimeAsync(5990);
  slow.receive('4\n');
  outcomes.push(outcomeOf(slow));
  await vi.advanceTimersByTimeAsync(1010);
  expect(await Promise.all(outcomes)).toEqual([
    expect.stringMatching(/no answer in time \(6000 ms\).*raise --start-time.*flush/),
    4,
    expect.stringContaining('newline'),
    expect.stringContaining('a move may take 1000 ms'),
  ]);
});

test('a log holds no control codes, and little of a flood', () => {
  const log = new BotLog();
  log.receive(`\x1b[31mred\x1b[0m\x1b]0;title\x07\u009b2J\r\n${'x'.repeat(100_000)}\n`);
  expect(log.lines).toEqual(['red?]0;title??2J', 'x'.repeat(500)]);
  log.receive('again\n'.repeat(10_000));
  log.startTurn();
  expect([log.lines.length, log.lines.at(-1)]).toEqual([200, '[9802 more lines in this turn left out]']);
});
