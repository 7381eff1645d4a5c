import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import type {Game} from '../../games/game.ts';
import type {SceneProps} from '../../games/scene.ts';
import {type Message, Status} from '../../ui/components/status.tsx';
import {useLook} from '../../ui/look.tsx';
import {useScene} from '../app-context.ts';
import {Players, type PlayersProps} from './players.tsx';

interface Props extends SceneProps<unknown>, PlayersProps {
  readonly game: Game;
  /** Takes the place of the game's own side panels. */
  readonly side?: ReactNode;
  /** More panels, under the players' names. */
  readonly aside?: ReactNode;
  /** Takes the place of the players' names in a small window, which has no side panels. */
  readonly strip?: ReactNode;
  /** What to say under the board, the most important last. */
  readonly status: readonly (Message | undefined)[];
}

/** Where everything goes around a board, for play, spectating, replay, analysis and exercises alike. */
export function GameLayout({
  game,
  toMove,
  badges,
  moveBy,
  aim,
  aside,
  side,
  strip,
  status,
  ...scene
}: Props): ReactNode {
  const {Board, Side} = useScene(game);
  const {body, compact} = useLook();
  const {view, names, cursor: {seat, move, answer} = {}, suggestion, isOver, isResumed, marks} = scene;
  // A new message or question under the board need not render the board or the side panels.
  const board = useMemo(() => {
    const cursor = seat === undefined ? undefined : {seat, move, answer};
    return (
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Board {...{aim, view, names, cursor, suggestion, isOver, isResumed, marks}} />
      </Box>
    );
  }, [Board, aim, view, names, seat, move, answer, suggestion, isOver, isResumed, marks]);
  const panels = useMemo(
    () => <Side view={view} isResumed={isResumed} names={names} />,
    [Side, view, names, isResumed],
  );
  const sideColumns = clamp(Math.round(body.columns * 0.28), 29, 38);
  const players = <Players {...{names, toMove, badges, moveBy}} columns={compact ? body.columns : sideColumns} />;

  return (
    <>
      {compact && (strip ?? players)}
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        {board}
        {!compact && (
          <Box flexDirection="column" width={sideColumns}>
            {players}
            {aside}
            {side ?? panels}
          </Box>
        )}
      </Box>
      <Status messages={status} rows={2} />
    </>
  );
}
