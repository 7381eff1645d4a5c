import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp, sum} from '../../core/lists.ts';
import {nameWithin} from '../../core/players/players.ts';
import {wrap} from '../../core/text/text.ts';
import {YOU} from '../../games/explanation.ts';
import {SEATS} from '../../games/rules.ts';
import type {ReviewController} from '../../session/review/controller.ts';
import type {MoveView, Paragraph} from '../../session/review/view.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Picture} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Line, Paragraphs} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {chanceChart} from './chance-chart.ts';
import {MoveList} from './move-list.tsx';

/** What a panel's border and padding take. */
const FRAME = {columns: 4, rows: 2};
const FEWEST_ROWS = {text: 6, moves: 3};
const TALL = 30;

interface Props {
  readonly controller: ReviewController;
  readonly view: MoveView;
}

/** Who has which counters. */
export function Sides({
  controller: {review, reader},
  columns,
}: {
  controller: ReviewController;
  columns: number;
}): ReactNode {
  return (
    <Box height={1} flexShrink={0} columnGap={2} justifyContent="center">
      {SEATS.map((seat) => (
        <Line key={seat}>
          <SeatMark seat={seat} /> {seat === reader ? YOU : nameWithin(review.game.players[seat], (columns >> 1) - 3)}
        </Line>
      ))}
    </Box>
  );
}

/** The words, then the moves and the chart in whatever room those leave. */
export function ReviewSide({controller, view: {place, headline, paragraphs: all}}: Props): ReactNode {
  const look = useLook();
  const {body, colours} = look;
  const {game, review, step, attempt} = controller;
  const width = clamp(body.columns - 76, 32, 52);
  const half = body.rows > TALL ? 3 : 1;
  const rowsFor = (shown: readonly Paragraph[]): number =>
    sum(shown.map(({text}) => wrap(text, width - FRAME.columns).length));
  // A long explanation pushes out the faint lines around it. The board marks the move, and the summary has the advice.
  const isKept = ({tone}: Paragraph): boolean => tone !== 'muted';
  const choices = [all, all.filter((each, index) => index > 0 || isKept(each))];
  const paragraphs = choices.find((shown) => rowsFor(shown) + FRAME.rows <= body.rows) ?? all.filter(isKept);
  const textRows = rowsFor(paragraphs);
  const gap = textRows + paragraphs.length - 1 + FRAME.rows <= body.rows ? 1 : 0;
  const height = Math.max(FEWEST_ROWS.text, textRows + gap * (paragraphs.length - 1)) + FRAME.rows;
  // The moves that came next would give the answer away.
  const spare = attempt ? -1 : body.rows - height - FEWEST_ROWS.moves - FRAME.rows;
  const {verdicts} = review;
  const chances = review.steps.slice(1).map(({moves}) => verdicts.find(({index}) => index === moves - 1)?.chance);

  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Panel
        title={place}
        height={spare < 0 ? body.rows : height}
        gap={gap}
        borderColor={colours[headline?.tone ?? 'muted']}
      >
        {paragraphs.map(({text, tone}) => (
          <Paragraphs key={text} color={tone && colours[tone]}>
            {text}
          </Paragraphs>
        ))}
      </Panel>
      {spare >= 0 && (
        <MoveList game={game} steps={review.steps} moves={review.game.moves} verdicts={verdicts} at={step} />
      )}
      {spare >= 2 * half + 2 + FRAME.rows && (
        <Panel title="Who was winning">
          <Picture height={2 * half + 2}>{(room) => chanceChart(chances, step - 1, room.columns, half, look)}</Picture>
        </Panel>
      )}
    </Box>
  );
}
