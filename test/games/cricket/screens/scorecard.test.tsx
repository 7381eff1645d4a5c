import {Box} from 'ink';
import {expect, test} from 'vitest';
import {Scorecard, TeamCards} from '../../../../source/games/cricket/screens/scorecard.tsx';
import {show} from '../../../support/screen.tsx';
import {FIRST_INNINGS, NAMES, played, WHOLE_SERIES, WINNING_CHASE} from '../series.ts';

async function linesOf(View, view, width) {
  const screen = await show(
    <Box width={width} flexDirection="column">
      <View view={view} names={NAMES} isOver />
    </Box>,
  );
  return screen.text().split('\n');
}

const whole = played(...WHOLE_SERIES);

test('the scorecard opens on the latest match', async () => {
  const headings = (await linesOf(Scorecard, whole, 74)).filter((line) => line.startsWith('Match '));
  expect(headings.map((line) => line.slice(0, 7))).toEqual(['Match 3', 'Match 2', 'Match 1']);
});

test.each([38, 74])('at %i columns every table has its figures in the same places', async (width) => {
  const lines = await linesOf(Scorecard, whole, width);
  const rows = lines.filter((line) =>
    /^(Batsman|Bowler|Sherbet|Fudge|Ginger|Fizzer) .*( \S+){3}$/.test(line.replace(/ +/g, ' ')),
  );
  const endsOf = (line) =>
    [...line.matchAll(/\S+/g)]
      .slice(-4)
      .map((word) => word.index + word[0].length)
      .join();
  expect(rows.length).toBeGreaterThan(20);
  expect(new Set(rows.map(endsOf)).size).toBe(1);
  expect(lines.join()).toContain('bowled Aniseed');
});

test('a wide window has the two innings side by side', async () => {
  expect((await linesOf(Scorecard, whole, 112)).join('\n')).toMatch(/Ann's Kestrels 27\/3.* Bob's Badgers 30\/1/);
});

test('the worm marks every wicket, and climbs to the higher score', async () => {
  const lines = await linesOf(Scorecard, played(FIRST_INNINGS, WINNING_CHASE), 74);
  const worm = lines.slice(lines.findIndex((line) => line.startsWith('The chase')) + 1);
  expect(worm[0]).toMatch(/^30 .*[▀▄]/);
  expect(worm.join('').match(/W/g)).toHaveLength(4);
});

test('the teams are side by side', async () => {
  const lines = (await linesOf(TeamCards, whole, 74)).map((line) => line.replace(/ +/g, ' ').trim());
  expect(lines).toEqual(
    expect.arrayContaining([
      "Ann's Kestrels Bob's Badgers",
      'Wins: 0 Wins: 2',
      'Best batsman: Toffee, 17 runs Best batsman: Fudge, 21 runs',
      'Best bowler: Fizzer, 7/39 Best bowler: Ginger, 7/26',
    ]),
  );
});
