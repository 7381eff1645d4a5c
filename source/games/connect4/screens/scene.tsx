import {Box} from 'ink';
import type {ReactNode} from 'react';
import {lastOf, range} from '../../../core/lists.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {FittedLivePicture} from '../../../ui/components/picture.tsx';
import {SeatMark, seatMark} from '../../../ui/components/text.tsx';
import {useLook} from '../../../ui/look.tsx';
import type {Row} from '../../../ui/text/spans.ts';
import {seatOfTurn} from '../../rules.ts';
import type {Scene, SceneProps} from '../../scene.ts';
import type {Board} from '../rules.ts';
import {BoardPicture} from './board.tsx';

const MOVE_COLUMNS = 12;

function Moves({view: {moves}}: SceneProps<Board>): ReactNode {
  const look = useLook();
  const rounds = Math.ceil(moves.length / 2);
  const rowOf = (round: number): Row =>
    moves
      .slice(2 * round - 2, 2 * round)
      .flatMap((move, turn) => [
        {text: String(2 * round - 1 + turn).padStart(turn === 0 ? 3 : MOVE_COLUMNS - 4), colour: look.colours.muted},
        ' ',
        seatMark(seatOfTurn(turn), look),
        {text: ` ${move}`, bold: round === rounds},
      ]);
  return (
    <Panel title="Moves" flexGrow={1}>
      <FittedLivePicture>{({rows}) => lastOf(range(1, rounds), rows).map(rowOf)}</FittedLivePicture>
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
