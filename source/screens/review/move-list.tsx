import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {clamp, range} from '../../core/lists.ts';
import type {Seat} from '../../games/rules.ts';
import {Measured} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Accent, Line, Muted} from '../../ui/components/text.tsx';
import {useColours} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';

export interface ListedMove {
  /** The second pick of a cricket ball has no number. */
  readonly number?: number;
  readonly seat: Seat;
  readonly text: string;
  readonly tone?: 'bad' | 'muted';
  /** The board shows the position just after this move. */
  readonly isHere: boolean;
}

/** The first of `length` items to show in `height` rows, so that the item at `index` is near the middle. */
export const topFor = (index: number, length: number, height: number): number =>
  clamp(index - Math.floor(height / 2), 0, Math.max(0, length - height));

const Entry = memo(function Entry({number, seat, text, tone, isHere, width}: ListedMove & {width: number}): ReactNode {
  const colours = useColours();
  return (
    <Box width={width}>
      <Line>
        <Accent>{isHere && number ? '▸' : ' '}</Accent>
        <Muted>{String(number ?? '').padStart(2)}</Muted> <SeatMark seat={seat} />{' '}
        <Text color={tone && colours[tone]} bold={isHere}>
          {text}
        </Text>
      </Line>
    </Box>
  );
});

/** A game's moves, two to a row, scrolled to keep the move on the board in the middle. */
export const MoveList = memo(function MoveList({moves}: {moves: readonly ListedMove[]}): ReactNode {
  const total = Math.ceil(moves.length / 2);
  const current = moves.findIndex(({isHere}) => isHere) >> 1;
  return (
    <Measured>
      {({columns, rows}) => {
        const top = topFor(current, total, rows);
        return range(top, Math.min(total, top + rows) - 1).map((row) => (
          <Box key={row}>
            {moves.slice(2 * row, 2 * row + 2).map((move, side) => (
              <Entry key={side} {...move} width={columns >> 1} />
            ))}
          </Box>
        ));
      }}
    </Measured>
  );
}, isSameData);
