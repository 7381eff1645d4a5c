import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {spaces} from '../../../core/text/text.ts';
import {Centred} from '../../../ui/components/panel.tsx';
import {Lines, LivePicture, Measured} from '../../../ui/components/picture.tsx';
import {Muted} from '../../../ui/components/text.tsx';
import {usePlayhead} from '../../../ui/hooks/use-animation.ts';
import {type Area, type Colour, type Look, useLook} from '../../../ui/look.tsx';
import {fitRow, paint, type Row, type Span} from '../../../ui/text/spans.ts';
import type {Move, Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {ALL_COLUMNS, type Board, counterAt, isAt, lastCell, ROWS} from '../rules.ts';
import {type CellNote, hasPaleGhosts, notesOn, withNote} from './marks.ts';
import {boardHeight, boardWidth, type Sprite, type Sprites, spritesFor} from './sprites.ts';

const FRAME_MS = 35;
const FRAMES_PER_FLASH = 4;
const FLASHES = 4;
const ROW_NUMBER_COLUMNS = 2;
const MOST_ROWS_KEPT = 1500;

const coloured = (sprite: Sprite, line: number, colour: Colour, background?: Colour): Span[] =>
  (sprite[line] ?? []).map(({text, inverse}) => ({text, inverse, colour, background}));

/** What goes either side of a counter that was played last, or is in a winning line. */
function marksOn(line: number, {height, blocks}: Sprites, isWinning: boolean): string {
  if (blocks) return line === 0 ? '╭╮' : line === height - 1 ? '╰╯' : '  ';
  return line !== Math.floor(height / 2) ? '  ' : isWinning ? '**' : '[]';
}

/** The marks of two neighbours, in the columns between them. In a single column, two corners become a T. */
function joined(left: string, right: string, columns: number): string {
  if (columns > 1) return left + spaces(columns - 2) + right;
  return {'╮╭': '┬', '╯╰': '┴'}[left + right] ?? (left.trim() || right);
}

/** What one cell shows. */
interface Slot {
  readonly seat?: Seat;
  readonly mark?: 'last' | 'winning';
  readonly isFaded?: boolean;
  readonly note?: CellNote;
}

function paintRow(slots: readonly Slot[], sprites: Sprites, look: Look): string[] {
  const {colours} = look;
  const background = colours.board;
  // An empty cell is a dark disc on a large board. On a small board it is a dot, which must be light to be seen.
  const emptyColour = sprites.blocks || !background ? colours.hole : colours.lit;
  const edge = background ? ' ' : '│';
  // A highlighted cell gets a bright background. If the board cannot show one, the cell gets a winning cell's marks.
  const glows = hasPaleGhosts(sprites, look);
  const behind = (slot?: Slot): Colour => (glows && slot?.note?.isLit ? colours.glow : background);
  const between = (place: number, line: number): Span => {
    const sides = [slots[place - 1], slots[place]];
    const [before, after] = sides.map((slot) => {
      const mark = slot?.note?.isLit && !glows ? 'winning' : slot?.mark;
      return slot && (mark ? marksOn(line, sprites, mark === 'winning') : '  ');
    });
    const text = joined(before?.charAt(1) ?? edge, after?.charAt(0) ?? edge, sprites.gap);
    return {
      text,
      background: sides.every((slot) => slot?.note?.isLit) ? behind(sides[0]) : background,
      colour: text.trim() === '' || text.includes('│') ? undefined : colours.lit,
    };
  };
  const cell = (slot: Slot, place: number, line: number): Span[] => {
    const {seat, isFaded, note} = slot;
    const ghost = glows && note?.ghost ? colours.ghosts[note.ghost.seat] : undefined;
    const colour = seat === undefined ? (ghost ?? emptyColour) : (isFaded ? colours.faded : colours.counters)[seat];
    const sprite = seat === undefined ? sprites.empty : sprites.counters[seat];
    const spans = [between(place, line), ...coloured(sprite, line, colour, behind(slot))];
    return note && line === sprites.height >> 1 ? withNote(spans, note, sprites, look) : spans;
  };
  const lineOf = (line: number): Span[] => [
    ...slots.flatMap((slot, place) => cell(slot, place, line)),
    between(slots.length, line),
  ];
  return range(0, sprites.height - 1).map((line) => paint(lineOf(line)));
}

/** A falling counter changes two rows at a time, and the same few rows are on most of a server's boards. */
const keptRows = new Map<string, readonly string[]>();

function rowLines(slots: readonly Slot[], sprites: Sprites, look: Look): readonly string[] {
  let key = `${look.colours.id} ${look.ascii} ${sprites.width}`;
  for (const {seat, mark, isFaded, note} of slots) {
    key += `|${seat ?? ''}${mark ?? ''}${isFaded ? 'faded' : ''}${note ? JSON.stringify(note) : ''}`;
  }
  const kept = keptRows.get(key);
  if (kept) return kept;
  if (keptRows.size === MOST_ROWS_KEPT) keptRows.clear();
  const lines = paintRow(slots, sprites, boardLook(look));
  keptRows.set(key, lines);
  return lines;
}

/** Thin ASCII counters would be lost on a coloured board, so they get an outline and the colours of text. */
function boardLook(look: Look): Look {
  if (!look.ascii) return look;
  const {seats, muted, good} = look.colours;
  return {...look, colours: {...look.colours, board: undefined, hole: muted, counters: seats, faded: seats, lit: good}};
}

/** A part of the board takes only the props that it draws, so that `memo` can skip it. */
type Part<Drawn extends keyof SceneProps<Board>> = Pick<SceneProps<Board>, Drawn> & {readonly sprites: Sprites};

/** The last counter falls, and then a winning line keeps its colour while the other counters fade in and out. */
const Grid = memo(function Grid({view: board, marks, sprites}: Part<'view' | 'marks'>): ReactNode {
  const look = useLook();
  const top = ROWS[board.size] - 1;
  const last = lastCell(board);
  const fall = top - (last?.row ?? top);
  const lastFrame = fall + (board.winningCells.length > 0 ? FLASHES * FRAMES_PER_FLASH : 0);
  const playhead = usePlayhead(board.moves.length, lastFrame, FRAME_MS);
  const noteAt = marks && notesOn(board, marks);
  const width = boardWidth(sprites);
  const colour = boardLook(look).colours.board;
  const base = paint([{text: colour ? '▀'.repeat(width) : `╰${'─'.repeat(width - 2)}╯`, colour}]);

  const draw = (): string[] => {
    const frame = Math.min(playhead.value, lastFrame);
    const isFaded = lastFrame > fall && Math.floor((frame - fall) / FRAMES_PER_FLASH) % 2 === 0;
    const slotAt = (column: number, row: number): Slot => {
      const cell = {column, row};
      const [seat, note] = [counterAt(board, cell), noteAt?.(cell)];
      if (last && frame < fall) {
        if (column === last.column && row === top - frame) return {seat: counterAt(board, last), note};
        return {seat: isAt(last, cell) ? undefined : seat, note};
      }
      if (board.winningCells.some((winning) => isAt(winning, cell))) return {seat, mark: 'winning', note};
      return isAt(last, cell) ? {seat, mark: 'last', note} : {seat, isFaded, note};
    };
    const lines: string[] = [];
    for (let row = top; row >= 0; row--) {
      const slots = ALL_COLUMNS.map((column) => slotAt(column, row));
      lines.push(...rowLines(slots, sprites, look));
    }
    return [...lines, base];
  };
  return (
    <LivePicture width={width} height={(top + 1) * sprites.height + 1} follows={playhead}>
      {draw}
    </LivePicture>
  );
});

/** Explanations count rows from the bottom. The numbers hang in the margin to the left of the grid. */
const RowNumbers = memo(function RowNumbers(props: {rows: number; top: number; sprites: Sprites}): ReactNode {
  const {rows, top, sprites} = props;
  return (
    <Box position="absolute" marginTop={top + (sprites.height >> 1)} marginLeft={-ROW_NUMBER_COLUMNS}>
      <Muted>{range(1, rows).reverse().join('\n'.repeat(sprites.height))}</Muted>
    </Box>
  );
});

/** The columns' numbers and any labels. The cursor is not marked here, because the hovering counter shows it. */
const Captions = memo(function Captions({suggestion, marks, sprites}: Part<'suggestion' | 'marks'>): ReactNode {
  const {colours} = useLook();
  const pitch = sprites.width + sprites.gap;
  const numberOf = (column: Move): Span => {
    if (column === suggestion) return {text: `>${column}<`, colour: colours.good, bold: true};
    return column === marks?.rejected ? {text: `×${column}×`, colour: colours.bad} : {text: ` ${column} `};
  };
  const labelOf = (column: Move): Span => {
    const {text = '', short = text, tone} = marks?.labels?.find(({move}) => move === column) ?? {};
    return {text: (pitch > 5 ? text : short).slice(0, pitch - 1), colour: tone && colours[tone], bold: tone === 'good'};
  };
  const centred = (span: Span): Row =>
    fitRow([spaces((pitch - span.text.length - (sprites.gap % 2)) >> 1), span], pitch);
  const rowOf = (spans: Span[]): Row => [spaces(Math.ceil(sprites.gap / 2)), ...spans.flatMap(centred)];
  const captions = marks?.labels ? [numberOf, labelOf] : [numberOf];
  return <Lines rows={captions.map((captionOf) => rowOf(ALL_COLUMNS.map(captionOf)))} />;
});

function Hovering({cursor, aim, sprites, height}: Part<'cursor' | 'aim'> & {readonly height: number}): ReactNode {
  const {seats} = useLook().colours;
  const draw = (): string[] => {
    const column = cursor?.move ?? aim?.move;
    if (!cursor || column === undefined) return [];
    const indent = spaces(sprites.gap + (column - 1) * (sprites.width + sprites.gap));
    const sprite = sprites.counters[cursor.seat];
    return sprite.map((_, line) => indent + paint(coloured(sprite, line, seats[cursor.seat])));
  };
  return (
    <LivePicture width={boardWidth(sprites)} height={height} follows={aim}>
      {draw}
    </LivePicture>
  );
}

/** The largest board that fits the room that is left. */
export function BoardPicture({view: board, cursor, aim, suggestion, marks}: SceneProps<Board>): ReactNode {
  const look = useLook();
  const height = ROWS[board.size];
  const cellRows = marks?.withoutCursor ? height : height + 1;

  const fitted = (room: Area): ReactNode => {
    const rows = marks?.labels ? room.rows - 1 : room.rows;
    const sprites = spritesFor({columns: room.columns - ROW_NUMBER_COLUMNS, rows}, cellRows, look);
    const hasGap = sprites.blocks && boardHeight(sprites, cellRows) < rows;
    const hoverRows = marks?.withoutCursor ? 0 : sprites.height + Number(hasGap);
    return (
      <Centred width={boardWidth(sprites) + ROW_NUMBER_COLUMNS} paddingLeft={ROW_NUMBER_COLUMNS}>
        {hoverRows > 0 && <Hovering cursor={cursor} aim={aim} sprites={sprites} height={hoverRows} />}
        <RowNumbers rows={height} top={hoverRows} sprites={sprites} />
        <Grid view={board} sprites={sprites} marks={marks} />
        <Captions suggestion={suggestion} marks={marks} sprites={sprites} />
      </Centred>
    );
  };
  return <Measured>{fitted}</Measured>;
}
