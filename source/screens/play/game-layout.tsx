import {Box, Text} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import {nameWithin} from '../../core/players.ts';
import type {Game} from '../../games/game.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {SceneProps} from '../../games/scene.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Status} from '../../ui/components/status.tsx';
import {Accent, Muted, Spread} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {useScene} from '../app-context.ts';

interface PlayersProps {
  readonly names: Pair<string>;
  readonly toMove: readonly Seat[];
  /** A rating, a clock or the like, after each name. */
  readonly badges?: Pair<string>;
}

interface Props extends Omit<SceneProps<unknown>, 'area'>, PlayersProps {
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

const Player = memo(function Player({seat, name, isToMove, badge}: PlayerProps): ReactNode {
  return (
    <Measured height={1} flexShrink={1}>
      {({columns}) => (
        <Spread right={badge && <Muted>{badge}</Muted>}>
          <Accent>{isToMove ? '▸' : ' '}</Accent>
          <SeatMark seat={seat} />{' '}
          <Text bold={isToMove}>{nameWithin(name, columns - (badge ? badge.length + 4 : 3))}</Text>
        </Spread>
      )}
    </Measured>
  );
});

/** Where everything goes around a board, for play, spectating, replay, review and puzzles alike. */
export function GameLayout({game, toMove, badges, side, strip, status, ...scene}: Props): ReactNode {
  const {Board, Side} = useScene(game);
  const {body, compact} = useLook();
  const {view, names, cursor: {seat, move} = {}, suggestion, isOver} = scene;
  // A tick of the clock or a message changes nothing on the board.
  const board = useMemo(() => {
    const cursor = seat === undefined ? undefined : {seat, move};
    return <Measured>{(area) => <Board {...{view, names, cursor, suggestion, isOver, area}} />}</Measured>;
  }, [Board, view, names, seat, move, suggestion, isOver]);
  // Most keys only move the cursor, which the side panels do not show.
  const panels = useMemo(
    () => <Measured>{(area) => <Side view={view} names={names} area={area} />}</Measured>,
    [Side, view, names],
  );
  const players = SEATS.map((each) => (
    <Player key={each} seat={each} name={names[each]} isToMove={toMove.includes(each)} badge={badges?.[each]} />
  ));

  return (
    <>
      {compact && (strip ?? <Box columnGap={2 - (body.columns % 2)}>{players}</Box>)}
      <Box flexGrow={1} columnGap={1}>
        {board}
        {!compact && (
          <Box flexDirection="column" width={clamp(Math.round(body.columns * 0.28), 29, 38)}>
            <Panel title="Players">{players}</Panel>
            {side ?? panels}
          </Box>
        )}
      </Box>
      <Status messages={status} rows={2} />
    </>
  );
}
