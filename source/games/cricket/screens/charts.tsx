import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {clamp, range} from '../../../core/lists.ts';
import {Picture} from '../../../ui/components/picture.tsx';
import {Muted, Spread} from '../../../ui/components/text.tsx';
import {type Area, type Look, useLook} from '../../../ui/look.tsx';
import {bar} from '../../../ui/text/charts.ts';
import type {Row, Span} from '../../../ui/text/spans.ts';
import {BALLS_PER_OVER, type Ball, type Innings, isWicket, runsIn} from '../innings.ts';
import type {Contest, Series} from '../series.ts';

/** The bar chart's scale starts here and grows by sixes, so that the bars do not jump about early on. */
const LOWEST_SCALE = 24;
/** Each bar is at least two columns thick, so that "3W" fits on top. */
const THINNEST = 2;

const ballsIn = (innings: Innings | undefined, over: number): Ball[] =>
  innings?.balls.slice((over - 1) * BALLS_PER_OVER, over * BALLS_PER_OVER) ?? [];

/** One over's pair of bars, top row first, with the first innings on the left and a W above a bar for each wicket. */
function overBars({first, chase}: Contest, over: number, scale: number, size: Area, look: Look): Span[][] {
  let firstMarkRow: number | undefined;
  return [first, chase].map((innings) => {
    const balls = ballsIn(innings, over);
    const blocks = [' ', ...bar(runsIn(balls) / scale, size.rows, look.ascii)];
    const colour = innings && look.colours.seats[innings.batting];
    const shaded = (block: string): string => (look.monochrome && innings !== first && block !== ' ' ? '▒' : block);
    const cells = blocks.map((block) => ({text: shaded(block).repeat(size.columns), colour}));
    const wickets = balls.filter(isWicket).length;
    if (wickets === 0) return cells;
    const mark = wickets > 1 ? `${wickets}W` : 'W';
    let row = blocks.lastIndexOf(' ');
    // Two marks on one row would run together.
    if (row === firstMarkRow) row += row > 0 ? -1 : 1;
    if (mark.length >= size.columns) firstMarkRow = row;
    return cells.with(row, {text: mark.padEnd(size.columns), colour: look.colours.muted});
  });
}

/** A bar chart of as many overs as fit, which moves along with the play. */
export function runsPerOver(contest: Contest, room: Area, look: Look): Row[] {
  const {first, chase} = contest;
  const fitting = Math.min(first.limits.overs, Math.floor((room.columns - 2) / (2 * THINNEST + 1)));
  const last = Math.max(fitting, Math.ceil((chase?.balls[0] ? chase : first).balls.length / BALLS_PER_OVER));
  const overs = range(last - fitting + 1, last);
  const most = Math.max(...overs.flatMap((over) => [runsIn(ballsIn(first, over)), runsIn(ballsIn(chase, over))]));
  const scale = Math.max(LOWEST_SCALE, Math.ceil(most / 6) * 6);
  const columns = clamp(Math.floor((room.columns - 2 - fitting) / (2 * fitting)), THINNEST, 4);
  const rows = Math.max(1, room.rows - 2);
  const pairs = overs.map((over) => overBars(contest, over, scale, {columns, rows}, look));
  const muted = (text: string): Span => ({text, colour: look.colours.muted});
  const axis: Record<number, string> = {1: `${scale}`, [rows]: ' 0'};
  const label = (over: number): string => ' '.repeat(columns - 1) + `${over}`.padEnd(columns + 1);
  return [
    ...range(0, rows).map((row) => [
      muted(axis[row] ?? '  '),
      ...pairs.flatMap((pair) => [' ', ...pair.map((cells) => cells[row] ?? '')]),
    ]),
    [muted(['  ', ...overs.map(label)].join(' '))],
  ];
}

/** The runs after this many balls. Between two balls it follows a straight line. */
function runsAfter({balls}: Innings, bowled: number): number {
  const whole = Math.floor(bowled);
  return runsIn(balls.slice(0, whole)) + runsIn(balls.slice(whole, whole + 1)) * (bowled - whole);
}

/** The chart spans `balls` and `runs`. The first innings is dotted and the chase is solid, so they differ without colour. */
function wormRows(contest: Contest, balls: number, runs: number, {columns, rows}: Area, look: Look): Row[] {
  const {first, chase} = contest;
  /** Heights count up from the bottom, two to a row. */
  const heightOf = (scored: number): number => Math.round((scored / runs) * (2 * rows - 1));
  const rowAt = (height: number): number => rows - 1 - Math.floor(height / 2);
  const columnOf = (bowled: number): number => Math.round((bowled * (columns - 1)) / balls);
  const targetRow = chase && rowAt(heightOf(first.runs + 1));
  const cells = range(0, rows - 1).map((row) =>
    Array<Span>(columns).fill({text: row === targetRow ? '┄' : ' ', colour: look.colours.muted}),
  );
  /** `glyphs` has a character for the lower half of a row, and then one for the upper half. */
  const plot = (innings: Innings, bowled: number, glyphs: string): void => {
    const height = heightOf(runsAfter(innings, bowled));
    const cell = {text: glyphs.charAt(height % 2), colour: look.colours.seats[innings.batting], bold: true};
    cells[rowAt(height)]?.splice(columnOf(bowled), 1, cell);
  };

  const solid = look.ascii ? '##' : '▄▀';
  const batted = contest.innings.filter((innings) => innings.balls.length > 0);
  for (const innings of batted) {
    const {length} = innings.balls;
    const steps = range(0, columnOf(length) - 1).map((column) => (column * balls) / Math.max(1, columns - 1));
    for (const bowled of [...steps, length]) plot(innings, bowled, innings === first ? '.·' : solid);
  }
  for (const innings of batted) {
    for (const [index, ball] of innings.balls.entries()) if (isWicket(ball)) plot(innings, index + 1, 'WW');
  }
  return cells;
}

export function Worm({teams, contest}: Pick<Series, 'teams'> & {readonly contest: Contest}): ReactNode {
  const look = useLook();
  const {innings} = contest;
  const overs = Math.max(1, ...innings.map(({balls}) => Math.ceil(balls.length / BALLS_PER_OVER)));
  const runs = Math.max(1, ...innings.map(({runs, target = 0}) => Math.max(runs, target)));
  const legend = innings.map(({batting, target}) => (
    <Text key={batting} color={look.colours.seats[batting]}>{`${target ? ' ▄' : '·'} ${teams[batting].name} `}</Text>
  ));
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Box flexGrow={1} columnGap={1}>
        <Box flexDirection="column" justifyContent="space-between" alignItems="flex-end">
          <Muted>{runs}</Muted>
          <Muted>0</Muted>
        </Box>
        <Picture>{(room) => wormRows(contest, overs * BALLS_PER_OVER, runs, room, look)}</Picture>
      </Box>
      <Spread right={<Muted>{overs} ov</Muted>}>{legend}</Spread>
    </Box>
  );
}
