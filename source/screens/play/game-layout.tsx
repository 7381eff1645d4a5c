import {isDeepStrictEqual} from 'node:util';
import {Box} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import {nameWithin} from '../../core/players/players.ts';
import {spaces, widthOf} from '../../core/text/text.ts';
import type {Game} from '../../games/game.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {SceneProps} from '../../games/scene.ts';
import {PANEL_EDGES, Panel} from '../../ui/components/panel.tsx';
import {LivePicture} from '../../ui/components/picture.tsx';
import {type Message, Status} from '../../ui/components/status.tsx';
import {seatMark} from '../../ui/components/text.tsx';
import {useLiveCountdown} from '../../ui/hooks/use-countdown.ts';
import {useLook} from '../../ui/look.tsx';
import {fitRow, paint} from '../../ui/text/spans.ts';
import {useScene} from '../app-context.ts';

interface PlayersProps {
  readonly names: Pair<string>;
  readonly toMove: readonly Seat[];
  /** A rating or the like, after each name. */
  readonly badges?: Pair<string>;
  /** The time at which the player to move loses on time. Their clock takes the place of their badge. */
  readonly moveBy?: number;
}

/** The two names and a running clock: side by side in a small window, and otherwise in a panel. */
const Players = memo(function Players(props: PlayersProps & {readonly columns: number}): ReactNode {
  const {names, toMove, badges, moveBy, columns} = props;
  const look = useLook();
  const countdown = useLiveCountdown(toMove.length > 0 ? moveBy : undefined);
  const width = look.compact ? (columns - 1) >> 1 : columns - PANEL_EDGES.columns;

  const lineOf = (seat: Seat): string => {
    const isToMove = toMove.includes(seat);
    const badge = (isToMove && countdown.value) || badges?.[seat] || '';
    const room = width - (badge ? widthOf(badge) + 1 : 0);
    const pointer = {text: isToMove ? '▸' : ' ', colour: look.colours.accent};
    const name = {text: nameWithin(names[seat], room - 3), bold: isToMove};
    const start = fitRow([pointer, seatMark(seat, look), ' ', name], room);
    return paint([...start, {text: badge && ` ${badge}`, colour: look.colours.muted}]);
  };
  if (look.compact) {
    return (
      <LivePicture width={columns} height={1} follows={countdown}>
        {() => [SEATS.map(lineOf).join(spaces(columns - 2 * width))]}
      </LivePicture>
    );
  }
  return (
    <Panel title="Players">
      <LivePicture width={width} height={2} follows={countdown}>
        {() => SEATS.map(lineOf)}
      </LivePicture>
    </Panel>
  );
}, isDeepStrictEqual);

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
export function GameLayout({game, toMove, badges, moveBy, aside, side, strip, status, ...scene}: Props): ReactNode {
  const {Board, Side} = useScene(game);
  const {body, compact} = useLook();
  const {view, names, aim, cursor: {seat, move, answer} = {}, suggestion, isOver, isResumed, marks} = scene;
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
