import {Text} from 'ink';
import type {ReactNode} from 'react';
import {type Look, useLook} from '../look.tsx';
import type {Span} from '../text/spans.ts';

/** A seat's badge. The shapes differ, so colour is never the only way to tell the sides apart. */
export const seatMark = (seat: 0 | 1, {colours, ascii}: Look): Span => ({
  text: (ascii ? 'XO' : '●○').charAt(seat),
  colour: colours.seats[seat],
});

export function SeatMark({seat}: {readonly seat: 0 | 1}): ReactNode {
  const {text, colour} = seatMark(seat, useLook());
  return <Text color={colour}>{text}</Text>;
}
