import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Look, useColours} from '../../../ui/look.tsx';
import type {Span} from '../../../ui/text/spans.ts';
import {type Seat, seatOfTurn} from '../../rules.ts';
import type {Marks, MoveLabel} from '../../scene.ts';
import {cellsOf, isAt, threatsOn} from '../explain/threats.ts';
import {ALL_COLUMNS, type Board, type Cell, counterAt} from '../rules.ts';
import type {Sprites} from './sprites.ts';

/** What is written in one cell. */
export interface CellNote {
  readonly isPointedAt: boolean;
  readonly isEmpty: boolean;
  /** The seats that would make four here. */
  readonly threats: readonly Seat[];
  /** The move of a line that would land here, counting from 1. */
  readonly step?: {readonly number: number; readonly seat: Seat};
}

/** Each seat has its own shapes, so that none of these needs colour. */
const SYMBOLS = {
  unicode: {counters: '●○', threats: '▲△'},
  ascii: {counters: 'xo', threats: 'xo'},
};

export function notesOn(board: Board, {threats, cells = [], line = []}: Marks): (cell: Cell) => CellNote | undefined {
  const shown = threats ? threatsOn(board) : [];
  const landings = cellsOf(board, line);
  return (cell) => {
    const place = landings.findIndex((landing) => isAt(landing, cell));
    const note = {
      isPointedAt: cells.some((each) => isAt(each, cell)),
      isEmpty: counterAt(board, cell) === undefined,
      threats: shown.filter((threat) => isAt(threat, cell)).map(({seat}) => seat),
      step: place < 0 ? undefined : {number: place + 1, seat: seatOfTurn(board.moves.length + place)},
    };
    return note.isPointedAt || note.threats.length > 0 || note.step ? note : undefined;
  };
}

function lettersOf({step, threats}: CellNote, {ascii}: Look): {readonly text: string; readonly seat: Seat}[] {
  const symbols = ascii ? SYMBOLS.ascii : SYMBOLS.unicode;
  if (!step) return threats.map((seat) => ({text: symbols.threats.charAt(seat), seat}));
  return [...`${step.number}${symbols.counters.charAt(step.seat)}`].map((text) => ({text, seat: step.seat}));
}

/** Writes a note over the middle line of a cell, whose spans start with the gap to its left. */
export function withNote(spans: readonly Span[], note: CellNote, sprites: Sprites, look: Look): Span[] {
  const {colours, monochrome} = look;
  const result: Span[] = spans.flatMap((span) => [...span.text].map((text) => ({...span, text})));
  const letters = lettersOf(note, look);
  const left = sprites.gap;
  const spare = sprites.width - letters.length;
  // Letters that are wider than the cell take some of the gap, so that the rest of the row stays in its columns.
  const start = left + Math.min(spare, (note.isPointedAt ? Math.ceil : Math.floor)(spare / 2));
  const background = sprites.blocks && !monochrome ? colours.hole : colours.board;
  for (const [offset, {text, seat}] of letters.entries()) {
    result[start + offset] = {text, colour: colours.counters[seat], background, bold: true};
  }
  if (note.isPointedAt) {
    // Inside the cell where there is room, since a mark between two cells could belong to either.
    const place = note.isEmpty ? (letters.length > 0 ? start - 1 : left + ((sprites.width - 1) >> 1)) : left - 1;
    result[place] = {text: '!', colour: colours.lit, background: place < left ? colours.board : background, bold: true};
  }
  return result;
}

export function ColumnLabels({labels, sprites}: {labels: readonly MoveLabel[]; sprites: Sprites}): ReactNode {
  const colours = useColours();
  const pitch = sprites.width + sprites.gap;
  return (
    <Box height={1} marginLeft={Math.ceil(sprites.gap / 2)}>
      {ALL_COLUMNS.map((column) => {
        const {text = '', short = text, tone} = labels.find(({move}) => move === column) ?? {};
        const shown = (pitch > 5 ? text : short).slice(0, pitch - 1);
        return (
          <Box key={column} width={pitch} paddingLeft={(pitch - shown.length - (sprites.gap % 2)) >> 1}>
            <Text color={tone && colours[tone]} bold={tone === 'good'}>
              {shown}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}
