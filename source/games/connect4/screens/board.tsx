import {type ReactNode, useMemo} from 'react';
import {range} from '../../../core/lists.ts';
import {spaces} from '../../../core/text.ts';
import {Lines} from '../../../ui/components/picture.tsx';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {type Look, useLook} from '../../../ui/look.tsx';
import {centreBlock, paint, type Row, type Span} from '../../../ui/text/spans.ts';
import {seatOfTurn} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {ALL_COLUMNS, type Board, type Cell, counterAt, lastCell, ROWS} from '../rules.ts';
import {boardHeight, boardWidth, type Sprites, spritesFor} from './sprites.ts';

const FRAME_MS = 35;
const FRAMES_PER_FLASH = 4;
const FLASHES = 4;

const isAt = (cell: Cell | undefined, column: number, row: number): boolean =>
  cell?.column === column && cell.row === row;

interface Picture {
  readonly board: Board;
  /** The row that the last counter has fallen to, which is above its own while it is on its way. */
  readonly fallenTo: number;
  readonly lit: boolean;
}

/** One row of the board. Marks sit either side of a counter: brackets for the last move, stars for a winning line. */
function boardRows({board, fallenTo, lit}: Picture, row: number, sprites: Sprites, look: Look): Row[] {
  const {colours} = look;
  const last = lastCell(board);
  const landed = fallenTo === last?.row;
  const background = colours.board;
  // A dot needs to be lighter than the board to be seen, where a whole disc is darker.
  const holeColour = sprites.blocks || !background ? colours.hole : colours.lit;
  const margin = {text: spaces(sprites.gap - 2), background};
  const edge = {text: background ? ' ' : '│', background};

  return range(0, sprites.height - 1).map((line) => {
    const cells = ALL_COLUMNS.flatMap((column): Span[] => {
      const isLast = column === last?.column && row === fallenTo;
      const settled = isAt(last, column, row) ? undefined : counterAt(board, {column, row});
      const seat = isLast ? seatOfTurn(board.moves.length - 1) : settled;
      const winning = landed && board.winningCells.some((cell) => isAt(cell, column, row));
      const marks = line !== Math.floor(sprites.height / 2) ? '  ' : winning ? '**' : isLast && landed ? '[]' : '  ';
      const sprite = seat === undefined ? sprites.hole : sprites.counters[seat];
      const colour = seat === undefined ? holeColour : winning && lit ? colours.lit : colours.counters[seat];
      const mark = (side: number): Span => ({
        text: marks.charAt(side),
        background,
        ...(marks !== '  ' && {colour: colours.lit}),
      });
      return [
        mark(0),
        {text: sprite[line] ?? '', colour, background},
        mark(1),
        ...(column < ALL_COLUMNS.length ? [margin] : []),
      ];
    });
    const side = [edge, margin];
    return [...side, ...cells, ...side.toReversed()];
  });
}

function bottomEdge(sprites: Sprites, {colours}: Look): Row {
  const width = boardWidth(sprites);
  if (!colours.board) return [`╰${'─'.repeat(width - 2)}╯`];
  return [{text: '▀'.repeat(width), colour: colours.board}];
}

const leftOf = ({width, gap}: Sprites, column: number): number => gap + (column - 1) * (width + gap);

function hoveringRows({cursor}: SceneProps<Board>, sprites: Sprites, {colours}: Look): Row[] {
  if (cursor?.move === undefined) return sprites.hole.map(() => []);
  const indent = spaces(leftOf(sprites, cursor.move));
  return sprites.counters[cursor.seat].map((text) => [indent, {text, colour: colours.seats[cursor.seat]}]);
}

/** The counter above the board shows the aim, so only a suggestion is picked out here. */
function columnNumbers({suggestion}: SceneProps<Board>, sprites: Sprites, {colours}: Look): Row {
  const labels = ALL_COLUMNS.map((column): Span => {
    const text = (column === suggestion ? `>${column}<` : ` ${column} `).padEnd(sprites.width + sprites.gap);
    return column === suggestion ? {text, colour: colours.good, bold: true} : {text};
  });
  return [spaces(sprites.gap + Math.floor((sprites.width - 1) / 2) - 1), ...labels];
}

/** Thin ASCII counters would be lost on a coloured board, so they get an outline and the colours of text. */
function useBoardLook(): Look {
  const look = useLook();
  return useMemo(() => {
    const {seats, muted, good} = look.colours;
    return look.ascii
      ? {...look, colours: {...look.colours, board: undefined, hole: muted, counters: seats, lit: good}}
      : look;
  }, [look]);
}

export function BoardPicture(props: SceneProps<Board>): ReactNode {
  const {view: board, area} = props;
  const look = useBoardLook();
  const height = ROWS[board.size];
  const sprites = spritesFor(area, height, look);

  const fall = height - 1 - (lastCell(board)?.row ?? height - 1);
  const flashing = board.winningCells.length > 0 ? FLASHES * FRAMES_PER_FLASH : 0;
  const frame = useAnimation(board.moves.length, fall + flashing, FRAME_MS);
  const fallenTo = height - 1 - Math.min(frame, fall);
  const lit = Math.floor((frame - fall) / FRAMES_PER_FLASH) % 2 === 0;

  const indent = spaces(Math.floor((area.columns - boardWidth(sprites)) / 2));
  const indented = (row: Row): Row => [indent, ...row];
  // A block of its own, made once for each position, since most keys only move the counter above it.
  const grid = useMemo(() => {
    const rows = range(1, height).flatMap((down) => boardRows({board, fallenTo, lit}, height - down, sprites, look));
    return [...rows, bottomEdge(sprites, look)].map((row) => [indent + paint(row)]);
  }, [board, fallenTo, lit, height, sprites, look, indent]);

  const air = sprites.blocks && boardHeight(sprites, height) < area.rows ? [[]] : [];
  const above = centreBlock([...hoveringRows(props, sprites, look), ...air], area.rows - grid.length - 1);
  return (
    <>
      <Lines rows={above.map(indented)} />
      <Lines rows={grid} />
      <Lines rows={[indented(columnNumbers(props, sprites, look))]} />
    </>
  );
}
