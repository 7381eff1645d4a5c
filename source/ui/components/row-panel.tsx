import type {ReactNode} from 'react';
import {range} from '../../core/lists.ts';
import {clip, widthOf} from '../../core/text.ts';
import {type Area, useColours} from '../look.tsx';
import {fitRow, type Row} from '../text/spans.ts';
import type {Colour} from '../theme.ts';
import {Lines} from './picture.tsx';

interface Props {
  readonly title: string;
  /** The outside of the border. */
  readonly area: Area;
  readonly rows: readonly Row[];
  readonly borderColour?: Colour;
}

/** The room inside a panel's border and padding. */
export const inside = ({columns, rows}: Area): Area => ({columns: columns - 4, rows: rows - 2});

/** A titled box. Rows are cut to fit, so no name can push a border out of line. */
export function RowPanel({title, area, rows, borderColour}: Props): ReactNode {
  const {muted} = useColours();
  const border = (text: string) => ({text, colour: borderColour ?? muted});
  const inner = inside(area);
  const heading = clip(title, area.columns - 6);
  return (
    <Lines
      rows={[
        [border('╭─ '), {text: heading, bold: true}, border(` ${'─'.repeat(area.columns - 5 - widthOf(heading))}╮`)],
        ...range(0, inner.rows - 1).map((line) => [
          border('│ '),
          ...fitRow(rows[line] ?? [], inner.columns),
          border(' │'),
        ]),
        [border(`╰${'─'.repeat(area.columns - 2)}╯`)],
      ]}
    />
  );
}
