import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {lastOf, range} from '../../../core/lists.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {NumberedMove} from '../../../ui/components/numbered-move.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Measured} from '../../../ui/components/picture.tsx';
import {SeatMark} from '../../../ui/components/seat-mark.tsx';
import {useLook} from '../../../ui/look.tsx';
import {seatOfTurn} from '../../rules.ts';
import type {Scene, SceneProps} from '../../scene.ts';
import type {Board} from '../rules.ts';
import {BoardPicture} from './board.tsx';

interface RoundProps {
  readonly round: number;
  readonly first?: number;
  readonly second?: number;
  readonly isLatest: boolean;
}

/** Memoised, since all rounds but the latest stay as they are from move to move. */
const Round = memo(function Round({round, first, second, isLatest}: RoundProps): ReactNode {
  return (
    <Box>
      {[first, second].map(
        (move, turn) =>
          move !== undefined && (
            <NumberedMove key={turn} number={2 * round - 1 + turn} seat={seatOfTurn(turn)}>
              <Text bold={isLatest}>{move}</Text>
            </NumberedMove>
          ),
      )}
    </Box>
  );
});

function Moves({view: {moves}}: SceneProps<Board>): ReactNode {
  const rounds = Math.ceil(moves.length / 2);
  return (
    <Panel title="Moves" flexGrow={1}>
      <Measured>
        {({rows}) =>
          lastOf(range(1, rounds), rows).map((round) => (
            <Round
              key={round}
              round={round}
              first={moves[2 * round - 2]}
              second={moves[2 * round - 1]}
              isLatest={round === rounds}
            />
          ))
        }
      </Measured>
    </Panel>
  );
}

const BANNER_COUNTERS = [1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 1] as const;

function Banner(): ReactNode {
  const {colours, compact} = useLook();
  return (
    <Box flexDirection="column" alignItems="center">
      <Box columnGap={2}>
        <BigText color={colours.accent} bold>
          Connect
        </BigText>
        <BigText color={colours.seats[0]} bold>
          4
        </BigText>
      </Box>
      {!compact && (
        <Box columnGap={2}>
          {BANNER_COUNTERS.map((seat, place) => (
            <SeatMark key={place} seat={seat} />
          ))}
        </Box>
      )}
    </Box>
  );
}

export const scene: Scene<Board> = {
  Board: BoardPicture,
  smallestBoard: {columns: 33, rows: 9},
  Side: Moves,
  Banner,
  lastEvent: ({moves}, names) =>
    moves.length === 0 ? '' : `${names[seatOfTurn(moves.length - 1)]} played ${moves.at(-1)}.`,
  ask: ({moves}, _seat, name) =>
    `${name === undefined ? 'Your' : `${name}'s`} turn.${moves.length === 0 ? ' Four in a line wins.' : ''}`,
};
