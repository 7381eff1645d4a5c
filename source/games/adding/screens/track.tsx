import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {Muted} from '../../../ui/components/text.tsx';
import type {Look} from '../../../ui/look.tsx';
import type {Row, Span} from '../../../ui/text/spans.ts';
import type {Colour} from '../../../ui/theme.ts';
import {type Move, type Seat, seatOfTurn} from '../../rules.ts';

interface Track {
  readonly moves: readonly Move[];
  readonly target: number;
  /** Of the mark at the target, if going above it is not a good thing. */
  readonly endColour?: Colour;
  /** How far the fill has got, which trails the total while it counts up. */
  readonly shown: number;
  readonly preview?: {readonly seat: Seat; readonly move: Move};
  readonly columns: number;
}

function whoAdded(moves: readonly Move[], point: number): Seat {
  let total = 0;
  return seatOfTurn(
    moves.findIndex((move) => {
      total += move;
      return total >= point;
    }),
  );
}

/** The way to the target, filled in by whoever added each part. The two fills differ in pattern as well as colour. */
export function trackRow({moves, target, endColour, shown, preview, columns}: Track, {colours, ascii}: Look): Row {
  const fills = ascii ? 'XO' : '█▓';
  const cell = (point: number): Span => {
    if (point <= shown) {
      const seat = whoAdded(moves, point);
      return {text: fills.charAt(seat), colour: colours.seats[seat]};
    }
    if (preview && point <= shown + preview.move) return {text: ascii ? '+' : '░', colour: colours.seats[preview.seat]};
    return {text: '·', colour: colours.muted};
  };
  const length = columns - 1;
  const cells = range(1, length).map((place) => cell(((place - 0.5) * target) / length));
  return [...cells, {text: ascii ? '|' : '▌', colour: endColour ?? colours.good, bold: true}];
}

export const Scale = ({target}: {readonly target: number}): ReactNode => (
  <Box justifyContent="space-between">
    <Muted>0{'  '}</Muted>
    <Muted>{Math.round(target / 2)}</Muted>
    <Muted>{target}</Muted>
  </Box>
);
