import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {clamp, sum} from '../../core/lists.ts';
import {nameWithin} from '../../core/players.ts';
import {widthOf, wrap} from '../../core/text.ts';
import type {Verdict} from '../../games/coach.ts';
import {moveName} from '../../games/moves.ts';
import {describeBetter, type Review} from '../../study/review.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Picture} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Line, Paragraphs} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Accuracy} from './accuracy.tsx';
import {type Chances, chanceChart} from './chance-chart.ts';
import {GRADE_SIGNS, gradeColour} from './grades.ts';
import {MoveList} from './move-list.tsx';
import type {Stepper} from './stepper.ts';

/** What a panel's border and padding take. */
const FRAME = {columns: 4, rows: 2};
const FEWEST_MOVE_ROWS = 2;
const TALL = 30;

function VerdictText({verdict, name, columns}: {verdict: Verdict; name: string; columns: number}): ReactNode {
  const {colours} = useLook();
  const {seat, grade, comment} = verdict;
  const move = moveName(verdict.move, verdict.words);
  const better = describeBetter(verdict);
  return (
    <>
      <Line>
        <SeatMark seat={seat} /> {nameWithin(name, columns - widthOf(`o  ${move}: ${grade}`))} {move}:{' '}
        <Text color={gradeColour(grade, colours)} bold>
          {grade}
        </Text>
      </Line>
      <Paragraphs>{comment}</Paragraphs>
      {better && <Paragraphs color={colours.good}>{better}</Paragraphs>}
    </>
  );
}

const rowsFor = (verdict: Verdict, columns: number): number =>
  1 + [verdict.comment, describeBetter(verdict)].flatMap((text) => (text ? wrap(text, columns) : [])).length;

interface Props {
  readonly review: Review;
  readonly stepper: Stepper;
  /** One for a move, or two for a ball. */
  readonly here: readonly Verdict[];
  readonly chances: Chances;
}

/** The explanation, the moves and the chart. A long explanation takes the chart's room, and then the moves'. */
export function ReviewSide({review, stepper: {game, steps, index, place}, here, chances}: Props): ReactNode {
  const look = useLook();
  const {body, colours} = look;
  const width = clamp(body.columns - 73, 29, 52);
  const columns = width - FRAME.columns;
  const isTall = body.rows > TALL;
  const half = isTall ? 3 : 1;
  const needed = Math.max(isTall ? 8 : 7, sum(here.map((verdict) => rowsFor(verdict, columns))));
  const height = Math.min(body.rows, needed + FRAME.rows);
  const forMoves = body.rows - height - (isTall ? 2 + FRAME.rows : 0) - FEWEST_MOVE_ROWS - FRAME.rows;
  const worst = here.find(({grade}) => GRADE_SIGNS[grade]);
  const placeholder = index === 0 ? 'The start of the game.' : review.isDone ? 'Not graded.' : 'Working on it…';

  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {isTall && (
        <Panel title="Players">
          <Accuracy review={review} />
        </Panel>
      )}
      <Panel title={place} height={height} borderColor={worst ? gradeColour(worst.grade, colours) : colours.muted}>
        {here.length === 0 && <Paragraphs color={colours.muted}>{placeholder}</Paragraphs>}
        {here.map((verdict) => (
          <VerdictText
            key={verdict.seat}
            verdict={verdict}
            name={review.game.players[verdict.seat]}
            columns={columns}
          />
        ))}
      </Panel>
      {forMoves >= 0 && (
        <MoveList game={game} steps={steps} moves={review.game.moves} verdicts={review.verdicts} at={index} />
      )}
      {forMoves >= 2 * half + 2 + FRAME.rows && (
        <Panel title="Who was winning">
          <Picture height={2 * half + 2}>{(room) => chanceChart(chances, index - 1, room.columns, half, look)}</Picture>
        </Panel>
      )}
    </Box>
  );
}
