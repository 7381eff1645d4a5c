import {range} from '../../../core/lists.ts';
import type {Colour, Look} from '../../../ui/look.tsx';
import type {Span} from '../../../ui/text/spans.ts';
import {type Cell, type Move, otherSeat, type Seat, seatOfTurn} from '../../rules.ts';
import type {Marks} from '../../scene.ts';
import {threatsOn} from '../explain/threats.ts';
import {type Board, cellsOf, counterAt, isAt, linesThrough, played} from '../rules.ts';
import type {Sprites} from './sprites.ts';

export interface CellNote {
  readonly isLit: boolean;
  /** The seats that would make four here. */
  readonly threats: readonly Seat[];
  /** The move of a line that would land here, counting from 1. */
  readonly ghost?: {readonly number: number; readonly seat: Seat};
}

/** The first four in a row that appears through `cell` while the moves of `line` are played, or else just the cell. */
function fourThrough(board: Board, cell: Cell, line: readonly Move[]): Cell[] {
  const winner = counterAt(board, cell) ?? seatOfTurn(board.moves.length + Math.max(0, line.length - 1));
  const boards = range(0, line.length).map((made) => played(board, ...line.slice(0, made)));
  const fours = [winner, otherSeat(winner)].flatMap((seat) => boards.map((each) => linesThrough(each, cell, seat)));
  return fours.find(({length}) => length > 0) ?? [cell];
}

export function notesOn(board: Board, {threats, cells = [], line = []}: Marks): (cell: Cell) => CellNote | undefined {
  const shown = threats ? threatsOn(board) : [];
  const landings = cellsOf(board, line);
  // Four or more cells already form the line to show, so only fewer are extended to their fours.
  const lit = cells.length >= 4 ? cells : cells.flatMap((cell) => fourThrough(board, cell, line));
  return (cell) => {
    const place = landings.findIndex((landing) => isAt(landing, cell));
    const note = {
      isLit: lit.some((each) => isAt(each, cell)),
      threats: shown.filter((threat) => isAt(threat, cell)).map(({seat}) => seat),
      ghost: place < 0 ? undefined : {number: place + 1, seat: seatOfTurn(board.moves.length + place)},
    };
    return note.isLit || note.threats.length > 0 || note.ghost ? note : undefined;
  };
}

/** Whether a ghost (a move that could follow) is drawn as a pale counter. Otherwise only its number is drawn. */
export const hasPaleGhosts = ({blocks}: Sprites, {monochrome}: Look): boolean => blocks && !monochrome;

/** The number of a move that could follow, or a triangle for each threat. The seats' triangles differ in shape. */
function lettersOf({ghost, threats}: CellNote, sprites: Sprites, look: Look): Span[] {
  const {counters, ghosts, hole, board} = look.colours;
  const isPale = hasPaleGhosts(sprites, look);
  const letter = (text: string, colour: Colour, background: Colour): Span => ({text, colour, background, bold: true});
  if (ghost && isPale) return [letter(String(ghost.number), hole, ghosts[ghost.seat])];
  const background = isPale ? hole : board;
  if (ghost) return [letter(String(ghost.number), counters[ghost.seat], background)];
  return threats.map((seat) => letter((look.ascii ? 'xo' : '▲△').charAt(seat), counters[seat], background));
}

/** Writes a note over the middle line of a cell, whose spans start with the gap to its left. */
export function withNote(spans: readonly Span[], note: CellNote, sprites: Sprites, look: Look): Span[] {
  const result: Span[] = spans.flatMap((span) => [...span.text].map((text) => ({...span, text})));
  const letters = lettersOf(note, sprites, look);
  // Letters that are wider than the cell take some of the gap, so that the rest of the row stays in its columns.
  const start = sprites.gap + Math.min(sprites.width - letters.length, (sprites.width - letters.length) >> 1);
  return result.toSpliced(start, letters.length, ...letters);
}
