import {Text} from 'ink';
import type {ReactNode} from 'react';
import {wrap} from '../../core/text.ts';
import type {Grade, Verdict} from '../../games/coach.ts';
import {moveName} from '../../games/moves.ts';
import {GRADE_WORDS} from '../../reports/review.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured, Picture} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Good, Line, Paragraphs} from '../../ui/components/text.tsx';
import {type Area, type Look, useLook} from '../../ui/look.tsx';
import type {Span} from '../../ui/text/spans.ts';
import type {Colour} from '../../ui/theme.ts';
import {type Chances, chanceChart} from './chance-chart.ts';

export const gradeColour = (grade: Grade, {colours}: Look): Colour =>
  ({
    best: colours.good,
    good: undefined,
    inaccuracy: colours.seats[1],
    mistake: colours.bad,
    blunder: colours.bad,
  })[grade];

interface Props {
  readonly title: string;
  /** One for a move, or two for a ball. */
  readonly verdicts: readonly Verdict[];
  /** Shown under them, where there is room. */
  readonly notes: readonly Span[];
  /** Shown when there are none. */
  readonly placeholder: string;
  readonly chances: Chances;
  readonly at: number;
}

function VerdictLines({verdict: {seat, move, words, grade, better}}: {verdict: Verdict}): ReactNode {
  return (
    <>
      <Line>
        <SeatMark seat={seat} /> {moveName(move, words)}:{' '}
        <Text color={gradeColour(grade, useLook())} bold>
          {GRADE_WORDS[grade]}
        </Text>
      </Line>
      {better !== undefined && <Good>Better: {moveName(better, words)}</Good>}
    </>
  );
}

export function ReviewPanel({title, verdicts, notes, placeholder, chances, at}: Props): ReactNode {
  const look = useLook();
  const half = look.body.rows > 30 ? 5 : 2;
  // Two comments would not fit here, so those go under the board.
  const comment = verdicts.length === 1 ? verdicts[0]?.comment : undefined;
  return (
    <>
      <Panel title={title} flexGrow={1}>
        {verdicts.length === 0 && <Paragraphs color={look.colours.muted}>{placeholder}</Paragraphs>}
        {verdicts.map((verdict) => (
          <VerdictLines key={verdict.seat} verdict={verdict} />
        ))}
        {comment && <Paragraphs>{comment}</Paragraphs>}
        <Measured>
          {(room) =>
            notesThatFit(notes, room).map(({text, colour, bold}) => (
              <Paragraphs key={text} color={colour} bold={bold}>
                {text}
              </Paragraphs>
            ))
          }
        </Measured>
      </Panel>
      <Panel title="Who was winning">
        <Picture height={2 * half + 2}>{({columns}) => chanceChart(chances, at, columns, half, look)}</Picture>
      </Panel>
    </>
  );
}

function notesThatFit(notes: readonly Span[], {columns, rows}: Area): Span[] {
  const said = notes.filter(({text}) => text);
  return said.filter((_, last) => said.slice(0, last + 1).flatMap(({text}) => wrap(text, columns)).length <= rows);
}
