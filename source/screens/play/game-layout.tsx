import {Box, Text} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import {nameWithin} from '../../core/players/players.ts';
import {widthOf} from '../../core/text/text.ts';
import type {Game} from '../../games/game.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {SceneProps} from '../../games/scene.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {useReading} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {LivePicture} from '../../ui/components/picture.tsx';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {type Message, Status} from '../../ui/components/status.tsx';
import {Accent, Line} from '../../ui/components/text.tsx';
import {useLiveCountdown} from '../../ui/hooks/use-countdown.ts';
import {useColours, useLook} from '../../ui/look.tsx';
import {isSameData} from '../../ui/same-data.ts';
import {paint} from '../../ui/text/spans.ts';
import {useScene} from '../app-context.ts';
import {useAimedMove} from './use-aim.ts';

interface PlayersProps {
  readonly names: Pair<string>;
  readonly toMove: readonly Seat[];
  /** A rating or the like, after each name. */
  readonly badges?: Pair<string>;
  /** When whoever is to move loses on time. Their clock takes the place of their badge. */
  readonly moveBy?: number;
}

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

interface PlayerProps {
  readonly seat: Seat;
  readonly name: string;
  readonly isToMove: boolean;
  readonly badge?: string;
  readonly moveBy?: number;
}

const Name = memo(function Name({seat, name, isToMove}: PlayerProps): ReactNode {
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

const Player = memo(function Player({badge = '', moveBy, ...player}: PlayerProps): ReactNode {
  const {muted} = useColours();
  const countdown = useLiveCountdown(player.isToMove ? moveBy : undefined);
  const text = (): string => countdown?.text ?? badge;
  const width = useReading(countdown, () => widthOf(text()));
  return (
    <Box width="100%" height={1} columnGap={1}>
      <Name {...player} />
      {width > 0 && (
        <LivePicture width={width} height={1} follows={countdown}>
          {() => [paint([{text: text(), colour: muted}])]}
        </LivePicture>
      )}
    </Box>
  );
});

const Players = memo(function Players({names, toMove, badges, moveBy}: PlayersProps): ReactNode {
  const {body, compact} = useLook();
  const players = SEATS.map((seat) => (
    <Player
      key={seat}
      seat={seat}
      name={names[seat]}
      isToMove={toMove.includes(seat)}
      badge={badges?.[seat]}
      moveBy={moveBy}
    />
  ));
  // The gap leaves the two a whole number of columns each.
  return compact ? <Box columnGap={2 - (body.columns % 2)}>{players}</Box> : <Panel title="Players">{players}</Panel>;
}, isSameData);

/** An arrow key renders this at most, and nothing around it. */
function AimedBoard({game, aim, cursor, ...scene}: SceneProps<unknown> & Pick<Props, 'game'>): ReactNode {
  const {Board, followsAim} = useScene(game);
  const aimed = useAimedMove(followsAim ? undefined : aim);
  return <Board {...scene} aim={aim} cursor={cursor && {...cursor, move: cursor.move ?? aimed}} />;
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
  const {Side} = useScene(game);
  const {body, compact} = useLook();
  const {view, names, cursor: {seat, move, answer} = {}, suggestion, isOver, isResumed, marks} = scene;
  // A message changes nothing on the board.
  const board = useMemo(() => {
    const cursor = seat === undefined ? undefined : {seat, move, answer};
    return (
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <AimedBoard {...{game, aim, view, names, cursor, suggestion, isOver, isResumed, marks}} />
      </Box>
    );
  }, [game, aim, view, names, seat, move, answer, suggestion, isOver, isResumed, marks]);
  // Most keys only move the cursor, which the side panels do not show.
  const panels = useMemo(
    () => <Side view={view} isResumed={isResumed} names={names} />,
    [Side, view, names, isResumed],
  );
  const players = <Players names={names} toMove={toMove} badges={badges} moveBy={moveBy} />;

  return (
    <>
      {compact && (strip ?? players)}
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        {board}
        {!compact && (
          <Box flexDirection="column" width={clamp(Math.round(body.columns * 0.28), 29, 38)}>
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
