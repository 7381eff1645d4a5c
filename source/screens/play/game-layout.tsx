import {Box, Text} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import {nameWithin} from '../../core/players.ts';
import type {Game} from '../../games/game.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {SceneProps} from '../../games/scene.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Status} from '../../ui/components/status.tsx';
import {Accent, Line, Muted} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';
import type {Span} from '../../ui/text/spans.ts';
import {useScene} from '../app-context.ts';

interface PlayersProps {
  readonly names: Pair<string>;
  readonly toMove: readonly Seat[];
  /** A rating, a clock or the like, after each name. */
  readonly badges?: Pair<string>;
}

interface Props extends SceneProps<unknown>, PlayersProps {
  readonly game: Game;
  /** Takes the place of the game's own side panels. */
  readonly side?: ReactNode;
  /** Takes the place of the players' names in a small window, which has no side panels. */
  readonly strip?: ReactNode;
  /** What to say under the board, the most important last. */
  readonly status: readonly (Span | undefined)[];
}

interface PlayerProps {
  readonly seat: Seat;
  readonly name: string;
  readonly isToMove: boolean;
  readonly badge?: string;
}

const Name = memo(function Name({seat, name, isToMove}: Omit<PlayerProps, 'badge'>): ReactNode {
  const [ref, {columns}] = useSize();
  return (
    <Box ref={ref} flexGrow={1} flexBasis={0}>
      <Line>
        <Accent>{isToMove ? '▸' : ' '}</Accent>
        <SeatMark seat={seat} /> <Text bold={isToMove}>{nameWithin(name, columns - 3)}</Text>
      </Line>
    </Box>
  );
});

/** A clock redraws its badge every second, and nothing else. */
const Player = memo(function Player({badge, ...player}: PlayerProps): ReactNode {
  return (
    <Box width="100%" height={1} columnGap={1}>
      <Name {...player} />
      {badge && <Muted>{badge}</Muted>}
    </Box>
  );
});

const Players = memo(function Players({names, toMove, badges}: PlayersProps): ReactNode {
  const {body, compact} = useLook();
  const players = SEATS.map((seat) => (
    <Player key={seat} seat={seat} name={names[seat]} isToMove={toMove.includes(seat)} badge={badges?.[seat]} />
  ));
  // The gap leaves the two a whole number of columns each.
  return compact ? <Box columnGap={2 - (body.columns % 2)}>{players}</Box> : <Panel title="Players">{players}</Panel>;
}, isSameData);

/** Where everything goes around a board, for play, spectating, replay, review and puzzles alike. */
export function GameLayout({game, toMove, badges, side, strip, status, ...scene}: Props): ReactNode {
  const {Board, Side} = useScene(game);
  const {body, compact} = useLook();
  const {view, names, cursor: {seat, move, answer} = {}, suggestion, isOver, isResumed, marks} = scene;
  // A tick of the clock or a message changes nothing on the board.
  const board = useMemo(() => {
    const cursor = seat === undefined ? undefined : {seat, move, answer};
    return (
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Board {...{view, names, cursor, suggestion, isOver, isResumed, marks}} />
      </Box>
    );
  }, [Board, view, names, seat, move, answer, suggestion, isOver, isResumed, marks]);
  // Most keys only move the cursor, which the side panels do not show.
  const panels = useMemo(
    () => <Side view={view} isResumed={isResumed} names={names} />,
    [Side, view, names, isResumed],
  );
  const players = <Players names={names} toMove={toMove} badges={badges} />;

  return (
    <>
      {compact && (strip ?? players)}
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        {board}
        {!compact && (
          <Box flexDirection="column" width={clamp(Math.round(body.columns * 0.28), 29, 38)}>
            {players}
            {side ?? panels}
          </Box>
        )}
      </Box>
      <Status messages={status} rows={2} />
    </>
  );
}
