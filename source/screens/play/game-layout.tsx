import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import {nameWithin} from '../../core/players.ts';
import {wrap} from '../../core/text.ts';
import type {Game} from '../../games/game.ts';
import {type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {SceneProps} from '../../games/scene.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {type Area, useLook} from '../../ui/look.tsx';
import {fitRow, type Row, type Span, spread} from '../../ui/text/spans.ts';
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
  side?(area: Area): ReactNode;
  /** Takes the place of the players' names in a small window, which has no side panels. */
  readonly strip?: Row;
  /** What to say under the board, the most important last. */
  readonly status: readonly (Span | undefined)[];
}

const STATUS_ROWS = 2;
const PLAYERS_ROWS = 4;

function Players({names, toMove, badges, columns}: PlayersProps & {columns: number}): ReactNode {
  const look = useLook();
  const area = {columns, rows: PLAYERS_ROWS};
  const width = look.compact ? Math.floor(columns / 2) - 1 : inside(area).columns;
  const rows = SEATS.map((seat) => {
    const pointer = {text: toMove.includes(seat) ? '▸' : ' ', colour: look.colours.accent};
    const badge = badges?.[seat] ?? '';
    const name = {
      text: ` ${nameWithin(names[seat], width - 3 - (badge ? badge.length + 1 : 0))}`,
      bold: toMove.includes(seat),
    };
    return spread([pointer, seatMark(seat, look), name], [{text: badge, colour: look.colours.muted}], width);
  });
  return look.compact ? (
    <Lines rows={[rows.flatMap((row) => [...row, ' '])]} />
  ) : (
    <RowPanel title="Players" area={area} rows={rows} />
  );
}

/** The last message is shown whole if it can be, and earlier ones fill any row that it leaves. */
function statusRows(status: Props['status'], columns: number): Row[] {
  let rows: Row[] = [];
  for (const span of status.toReversed()) {
    const lines = span?.text ? wrap(span.text, columns) : [];
    const room = STATUS_ROWS - rows.length;
    const kept =
      lines.length > room && room > 0
        ? [...lines.slice(0, room - 1), lines.slice(room - 1).join(' ')]
        : lines.slice(0, room);
    rows = [...kept.map((text) => fitRow([{...span, text}], columns)), ...rows];
  }
  return rows;
}

/** Where everything goes around a board, for play, spectating, replay, review and puzzles alike. */
export function GameLayout({game, toMove, badges, side, strip, status, ...scene}: Props): ReactNode {
  const {Board, Side} = useScene(game);
  const {body, compact} = useLook();
  const sideColumns = compact ? 0 : clamp(Math.round(body.columns * 0.28), 29, 38);
  const rows = body.rows - STATUS_ROWS - (compact ? 1 : 0);
  const columns = compact ? body.columns : body.columns - sideColumns - 1;
  const {view, names, cursor: {seat, move} = {}, suggestion, isOver} = scene;
  // A tick of the clock or a message changes nothing on the board.
  const board = useMemo(() => {
    const cursor = seat === undefined ? undefined : {seat, move};
    return <Board {...{view, names, cursor, suggestion, isOver}} area={{columns, rows}} />;
  }, [Board, view, names, seat, move, suggestion, isOver, columns, rows]);
  const sideArea = useMemo(() => ({columns: sideColumns, rows: rows - PLAYERS_ROWS}), [sideColumns, rows]);
  // Most keys only move the cursor, which the side panels do not show.
  const panels = useMemo(() => <Side view={view} names={names} area={sideArea} />, [Side, view, names, sideArea]);
  const players = <Players names={names} toMove={toMove} badges={badges} columns={sideColumns || body.columns} />;

  return (
    <>
      {compact && (strip ? <Lines rows={[fitRow(strip, body.columns)]} /> : players)}
      <Box height={rows} columnGap={1} flexShrink={0}>
        <Box flexDirection="column" width={columns} flexShrink={0}>
          {board}
        </Box>
        {!compact && (
          <Box flexDirection="column" flexShrink={0}>
            {players}
            {side ? side(sideArea) : panels}
          </Box>
        )}
      </Box>
      <Lines rows={statusRows(status, body.columns)} />
    </>
  );
}
