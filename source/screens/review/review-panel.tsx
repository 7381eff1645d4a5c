import type {ReactNode} from 'react';
import type {Grade, Verdict} from '../../games/coach.ts';
import {GRADE_WORDS} from '../../reports/review.ts';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {type Area, type Look, useLook} from '../../ui/look.tsx';
import {paragraphRows} from '../../ui/text/paragraphs.ts';
import type {Row, Span} from '../../ui/text/spans.ts';
import type {Colour} from '../../ui/theme.ts';
import {type Chances, chanceChart} from './chance-chart.ts';

export const gradeColour = (grade: Grade, {colours}: Look): Colour =>
  ({
    best: colours.good,
    good: undefined,
    inaccuracy: colours.seats[1],
    mistake: colours.bad,
    blunder: colours.bad,
    unproved: colours.muted,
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
  readonly area: Area;
}

export function ReviewPanel({title, verdicts, notes, placeholder, chances, at, area}: Props): ReactNode {
  const look = useLook();
  const half = area.rows > 24 ? 5 : 2;
  const chartArea = {...area, rows: 2 * half + 4};
  const upper = {...area, rows: area.rows - chartArea.rows};
  const {columns} = inside(area);

  const rows = verdicts.flatMap(({seat, move, grade, better, comment}): Row[] => [
    [seatMark(seat, look), ` ${move}: `, {text: GRADE_WORDS[grade], colour: gradeColour(grade, look), bold: true}],
    ...(better === undefined ? [] : [[{text: `Better: ${better}`, colour: look.colours.good}]]),
    // Two comments would not fit here, so those go under the board.
    ...(verdicts.length === 1 ? paragraphRows([comment], columns) : []),
  ]);
  for (const {text, ...style} of notes) {
    const lines = text ? paragraphRows([text], columns, style) : [];
    if (rows.length + lines.length <= inside(upper).rows) rows.push(...lines);
  }
  return (
    <>
      <RowPanel
        title={title}
        area={upper}
        rows={rows.length > 0 ? rows : paragraphRows([placeholder], columns, {colour: look.colours.muted})}
      />
      <RowPanel title="Who was winning" area={chartArea} rows={chanceChart(chances, at, columns, half, look)} />
    </>
  );
}
