import {memo, type ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {spaces} from '../../../core/text.ts';
import {Lines} from '../../../ui/lines.tsx';
import type {Look} from '../../../ui/look.tsx';
import {paint, type Row, type Span} from '../../../ui/spans.ts';
import {type Seat, seatOfTurn} from '../../rules.ts';
import {ALL_COLUMNS, type Board, type Cell, counterAt, lastCell, ROWS} from '../rules.ts';
import {boardWidth, type Sprites} from './sprites.ts';

interface Moment {
  readonly board: Board;
  /** The row that the last counter has fallen to, which is above its own while it is on its way. */
  readonly fallenTo: number;
  /** Winning lines flash. */
  readonly lit: boolean;
}

interface Drawing {
  readonly sprites: Sprites;
  readonly look: Look;
  readonly indent: string;
}

/** What one cell of the board shows. */
interface Slot {
  readonly seat?: Seat;
  /** Either side of a counter: brackets for the last move, stars for a winning line. */
  readonly marks?: '[]' | '**';
  readonly lit: boolean;
}

const isAt = (cell: Cell | undefined, column: number, row: number): boolean =>
  cell?.column === column && cell.row === row;

function slotsIn(row: number, {board, fallenTo, lit}: Moment): Slot[] {
  const last = lastCell(board);
  const landed = fallenTo === last?.row;
  return ALL_COLUMNS.map((column) => {
    const isLast = column === last?.column && row === fallenTo;
    const settled = isAt(last, column, row) ? undefined : counterAt(board, {column, row});
    const winning = landed && board.winningCells.some((cell) => isAt(cell, column, row));
    return {
      seat: isLast ? seatOfTurn(board.moves.length - 1) : settled,
      marks: winning ? '**' : isLast && landed ? '[]' : undefined,
      lit: winning && lit,
    };
  });
}

function slotSpans({seat, marks, lit}: Slot, line: number, {sprites, look: {colours}}: Drawing): Span[] {
  const background = colours.board;
  // A dot needs to be lighter than the board to be seen, where a whole disc is darker.
  const holeColour = sprites.blocks || !background ? colours.hole : colours.lit;
  const colour = seat === undefined ? holeColour : lit ? colours.lit : colours.counters[seat];
  const sprite = seat === undefined ? sprites.hole : sprites.counters[seat];
  const text = sprite[line] ?? '';
  if (!marks || line !== Math.floor(sprites.height / 2)) return [{text: ` ${text} `, colour, background}];
  const mark = (side: number): Span => ({text: marks.charAt(side), colour: colours.lit, background});
  return [mark(0), {text, colour, background}, mark(1)];
}

type RowProps = Drawing & {readonly slots: readonly Slot[]};

const looksTheSame = (one: RowProps, other: RowProps): boolean =>
  one.sprites === other.sprites &&
  one.look === other.look &&
  one.indent === other.indent &&
  one.slots.every(({seat, marks, lit}, index) => {
    const twin = other.slots[index];
    return seat === twin?.seat && marks === twin?.marks && lit === twin?.lit;
  });

/** A move changes two rows at most, so the others are left as they are. */
const BoardRow = memo(function BoardRow(props: RowProps): ReactNode {
  const {slots, sprites, look, indent} = props;
  const background = look.colours.board;
  const margin = {text: spaces(sprites.gap - 2), background};
  const edge = {text: background ? ' ' : '│', background};
  const lineOf = (line: number): Row => {
    const spans: (Span | string)[] = [indent, edge, margin];
    for (const slot of slots) spans.push(...slotSpans(slot, line, props), margin);
    // Painted here, so that each player's screen keeps one string and not dozens of spans.
    return [paint([...spans, edge])];
  };
  return <Lines rows={range(0, sprites.height - 1).map(lineOf)} />;
}, looksTheSame);

function bottomEdge(sprites: Sprites, {colours}: Look): Row {
  const width = boardWidth(sprites);
  if (!colours.board) return [`╰${'─'.repeat(width - 2)}╯`];
  return [{text: '▀'.repeat(width), colour: colours.board}];
}

/** The board and its counters. Most keys only move the counter above it, and leave this alone. */
export const Grid = memo(function Grid({board, fallenTo, lit, sprites, look, indent}: Moment & Drawing): ReactNode {
  const fromTheTop = range(0, ROWS[board.size] - 1).reverse();
  return (
    <>
      {fromTheTop.map((row) => (
        <BoardRow
          key={row}
          slots={slotsIn(row, {board, fallenTo, lit})}
          sprites={sprites}
          look={look}
          indent={indent}
        />
      ))}
      <Lines rows={[[indent, ...bottomEdge(sprites, look)]]} />
    </>
  );
});
