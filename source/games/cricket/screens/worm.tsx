import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range, sum} from '../../../core/lists.ts';
import {Picture} from '../../../ui/components/picture.tsx';
import {Line, Muted} from '../../../ui/components/text.tsx';
import {type Area, type Look, useLook} from '../../../ui/look.tsx';
import type {Row, Span} from '../../../ui/text/spans.ts';
import {BALLS_PER_OVER, type Innings, isWicket, runsFrom} from '../innings.ts';
import {type Contest, inningsIn, type Series} from '../series.ts';

/** The runs after this many balls. Between two balls it is a straight line. */
function runsAfter({balls}: Innings, bowled: number): number {
  const whole = Math.floor(bowled);
  const next = balls[whole];
  return sum(balls.slice(0, whole).map(runsFrom)) + (next ? runsFrom(next) * (bowled - whole) : 0);
}

interface Scales {
  readonly balls: number;
  readonly runs: number;
}

/** The first innings is dotted and the chase is solid, so they differ without colour. */
function wormRows({first, chase}: Contest, scales: Scales, {columns, rows}: Area, {colours, ascii}: Look): Row[] {
  const targetRow = chase && rows - Math.floor(Math.round(((first.runs + 1) / scales.runs) * (2 * rows - 1)) / 2);
  const cells = range(1, rows).map((row) =>
    range(1, columns).map((): Span => ({text: row === targetRow ? '┄' : ' ', colour: colours.muted})),
  );
  /** Counted up from the bottom, two to a row. */
  const halfOf = (innings: Innings, bowled: number): number =>
    Math.round((runsAfter(innings, bowled) / scales.runs) * (2 * rows - 1));
  const put = (column: number, half: number, cell: Span): void =>
    void cells[rows - 1 - Math.floor(half / 2)]?.splice(column, 1, cell);
  const ballsAt = (column: number): number => (column * scales.balls) / Math.max(1, columns - 1);
  const columnOf = (bowled: number): number => Math.round((bowled * (columns - 1)) / scales.balls);

  for (const innings of inningsIn({first, chase}).filter(({balls}) => balls.length > 0)) {
    const colour = colours.seats[innings.batting];
    const {length} = innings.balls;
    for (const column of range(0, columnOf(length))) {
      const half = halfOf(innings, column === columnOf(length) ? length : ballsAt(column));
      const solid = ascii ? '#' : half % 2 === 0 ? '▄' : '▀';
      put(column, half, {text: innings === first ? (half % 2 === 0 ? '.' : '·') : solid, colour, bold: true});
    }
  }
  for (const innings of inningsIn({first, chase})) {
    innings.balls.forEach((ball, index) => {
      if (isWicket(ball))
        put(columnOf(index + 1), halfOf(innings, index + 1), {
          text: 'W',
          colour: colours.seats[innings.batting],
          bold: true,
        });
    });
  }
  return cells;
}

/** Both sides' runs, ball by ball, climbing towards the target. It takes the room that is left. */
export function Worm({series: {teams}, contest}: {readonly series: Series; readonly contest: Contest}): ReactNode {
  const look = useLook();
  const innings = inningsIn(contest);
  const overs = Math.max(1, ...innings.map(({balls}) => Math.ceil(balls.length / BALLS_PER_OVER)));
  const runs = Math.max(1, ...innings.map(({runs, target = 0}) => Math.max(runs, target)));
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Box flexGrow={1} columnGap={1}>
        <Box flexDirection="column" justifyContent="space-between" alignItems="flex-end">
          <Muted>{runs}</Muted>
          <Muted>0</Muted>
        </Box>
        <Picture>{(room) => wormRows(contest, {balls: overs * BALLS_PER_OVER, runs}, room, look)}</Picture>
      </Box>
      <Box justifyContent="space-between" columnGap={1}>
        <Line>
          {innings.map(({batting, target}) => (
            <Text
              key={batting}
              color={look.colours.seats[batting]}
            >{`${target ? ' ▄' : '·'} ${teams[batting].name} `}</Text>
          ))}
        </Line>
        <Box flexShrink={0}>
          <Muted>{overs} ov</Muted>
        </Box>
      </Box>
    </Box>
  );
}
