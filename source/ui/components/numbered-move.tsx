import {Box} from 'ink';
import type {ComponentProps, ReactNode} from 'react';
import {SeatMark} from './seat-mark.tsx';
import {Accent, Line, Muted} from './text.tsx';

interface Props extends ComponentProps<typeof SeatMark> {
  /** The second pick of a ball has none. */
  readonly number?: number;
  /** It is the one on the board. */
  readonly isHere?: boolean;
  readonly width?: number;
  readonly children: ReactNode;
}

/** One entry in a list of moves, the same in a game, a review and the analysis board. */
export function NumberedMove({number, seat, isHere, width = 12, children}: Props): ReactNode {
  return (
    <Box width={width}>
      <Line>
        <Accent>{isHere ? '▸' : ' '}</Accent>
        <Muted>{String(number ?? '').padStart(2)}</Muted> <SeatMark seat={seat} /> {children}
      </Line>
    </Box>
  );
}
