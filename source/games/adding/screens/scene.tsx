import {Box} from 'ink';
import type {ReactNode} from 'react';
import {lastOf} from '../../../core/lists.ts';
import {nameWithin} from '../../../core/players/players.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Lines, Measured} from '../../../ui/components/picture.tsx';
import {SeatMark} from '../../../ui/components/seat-mark.tsx';
import {Muted, Spread} from '../../../ui/components/text.tsx';
import {useLook} from '../../../ui/look.tsx';
import {seatOfTurn} from '../../rules.ts';
import type {Scene, SceneProps} from '../../scene.ts';
import type {Format} from '../format.ts';
import {type Tally, totalsAfter} from '../rules.ts';
import {AddingBoard} from './board.tsx';
import {trackRow} from './track.ts';

function Turns({view: {moves}, names}: SceneProps<Tally>): ReactNode {
  const turns = [...totalsAfter(moves).entries()];
  const line = (index: number, total: number, columns: number): ReactNode => (
    <Spread
      key={total}
      right={
        <>
          <Muted>+{moves[index]}</Muted> {String(total).padStart(3)}
        </>
      }
    >
      <SeatMark seat={seatOfTurn(index)} /> {nameWithin(names[seatOfTurn(index)], columns - 10)}
    </Spread>
  );
  return (
    <Panel title="Turns" flexGrow={1}>
      <Measured>{({columns, rows}) => lastOf(turns, rows).map(([at, total]) => line(at, total, columns))}</Measured>
    </Panel>
  );
}

const SAMPLE = {moves: [10, 7, 12, 5, 9, 11, 8], target: 100, shown: 62, preview: {seat: 1, move: 9}} as const;

function Banner(): ReactNode {
  const look = useLook();
  return (
    <Box flexDirection="column">
      <BigText color={look.colours.accent} bold>
        Adding
      </BigText>
      {!look.compact && <Lines rows={[trackRow({...SAMPLE, columns: 23}, look)]} />}
    </Box>
  );
}

const goalOf = ({target, last}: Format): string =>
  last === 'wins' ? `Go past ${target} to win.` : `Go past ${target} and you lose.`;

export const scene: Scene<Tally> = {
  Board: AddingBoard,
  Side: Turns,
  Banner,
  lastEvent: ({moves}, names) =>
    moves.length === 0 ? '' : `${names[seatOfTurn(moves.length - 1)]} added ${moves.at(-1)}.`,
  ask: ({moves, format}, _seat, name) =>
    `${name === undefined ? 'Your' : `${name}'s`} turn.${moves.length === 0 ? ` ${goalOf(format)}` : ''}`,
};
