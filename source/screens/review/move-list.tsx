import {isDeepStrictEqual} from 'node:util';
import {memo, type ReactNode} from 'react';
import {range} from '../../core/lists.ts';
import type {Seat} from '../../games/rules.ts';
import {Picture} from '../../ui/components/picture.tsx';
import {topFor} from '../../ui/components/scroll.tsx';
import {seatMark} from '../../ui/components/text.tsx';
import {type Area, type Look, useLook} from '../../ui/look.tsx';
import {fitRow, type Row} from '../../ui/text/spans.ts';

export interface ListedMove {
  /** The second pick of a cricket ball has no number. */
  readonly number?: number;
  readonly seat: Seat;
  readonly text: string;
  readonly tone?: 'bad' | 'muted';
  /** The board shows the position just after this move. */
  readonly isHere: boolean;
}

const entryFor = ({number, seat, text, tone, isHere}: ListedMove, look: Look): Row => [
  {text: isHere && number ? '▸' : ' ', colour: look.colours.accent},
  {text: String(number ?? '').padStart(2), colour: look.colours.muted},
  ' ',
  seatMark(seat, look),
  ' ',
  {text, colour: tone && look.colours[tone], bold: isHere},
];

/** A game's moves, two to a row, scrolled to keep the move on the board in the middle. */
export const MoveList = memo(function MoveList({moves}: {moves: readonly ListedMove[]}): ReactNode {
  const look = useLook();
  const current = moves.findIndex(({isHere}) => isHere) >> 1;
  const draw = ({columns, rows}: Area): Row[] => {
    const top = topFor(current, Math.ceil(moves.length / 2), rows);
    return range(top, top + rows - 1).map((row) =>
      moves.slice(2 * row, 2 * row + 2).flatMap((move) => fitRow(entryFor(move, look), columns >> 1)),
    );
  };
  return <Picture>{draw}</Picture>;
}, isDeepStrictEqual);
