import {Box, Text} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {range} from '../../../core/lists.ts';
import {spaces} from '../../../core/text.ts';
import {Centred} from '../../../ui/components/centred.tsx';
import {Lines, Measured} from '../../../ui/components/picture.tsx';
import {Bad, Good, Muted} from '../../../ui/components/text.tsx';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {type Area, type Look, useLook} from '../../../ui/look.tsx';
import {isSameData} from '../../../ui/same-data.ts';
import type {Span} from '../../../ui/text/spans.ts';
import type {Colour} from '../../../ui/theme.ts';
import type {Move, Seat} from '../../rules.ts';
import type {Marks, SceneProps} from '../../scene.ts';
import {isAt} from '../explain/threats.ts';
import {ALL_COLUMNS, type Board, type Cell, counterAt, lastCell, ROWS} from '../rules.ts';
import {type CellNote, ColumnLabels, hasPaleGhosts, notesOn, withNote} from './marks.tsx';
import {boardHeight, boardWidth, type Sprite, type Sprites, spritesFor} from './sprites.ts';

const FRAME_MS = 35;
const FRAMES_PER_FLASH = 4;
const FLASHES = 4;
const ROW_NUMBER_COLUMNS = 2;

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

/** Memoised, since a falling counter changes two rows at a time. */
const GridRow = memo(function GridRow({slots, sprites}: {slots: readonly Slot[]; sprites: Sprites}): ReactNode {
  const look = useBoardLook();
  const {colours} = look;
  const background = colours.board;
  // A dot needs to be lighter than the board to be seen, where a whole disc is darker.
  const emptyColour = sprites.blocks || !background ? colours.hole : colours.lit;
  const edge = background ? ' ' : '│';
  // Where there is no background to light up, a lit cell is marked as a winning one is.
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
  return <Lines rows={range(0, sprites.height - 1).map(lineOf)} />;
}, isSameData);

interface GridProps {
  readonly board: Board;
  /** The row that the last counter has fallen to, which is above its own while it is on its way. */
  readonly fallenTo: number;
  /** A winning line keeps its colour while the other counters fade. */
  readonly isFaded: boolean;
  readonly sprites: Sprites;
  readonly marks?: Marks;
}

/** Memoised, since most keys only move the counter above it. */
const Grid = memo(function Grid({board, fallenTo, isFaded, sprites, marks}: GridProps): ReactNode {
  const {colours} = useBoardLook();
  const last = lastCell(board);
  const slotAt = (cell: Cell): Slot => {
    if (last && fallenTo !== last.row) {
      if (isAt({...last, row: fallenTo}, cell)) return {seat: counterAt(board, last)};
      return isAt(last, cell) ? {} : {seat: counterAt(board, cell)};
    }
    const seat = counterAt(board, cell);
    if (board.winningCells.some((winning) => isAt(winning, cell))) return {seat, mark: 'winning'};
    return isAt(last, cell) ? {seat, mark: 'last'} : isFaded ? {seat, isFaded} : {seat};
  };
  const noteAt = marks && notesOn(board, marks);
  const noted = (cell: Cell): Slot => ({...slotAt(cell), note: noteAt?.(cell)});
  const width = boardWidth(sprites);
  return (
    <Box flexDirection="column-reverse">
      <Text color={colours.board}>{colours.board ? '▀'.repeat(width) : `╰${'─'.repeat(width - 2)}╯`}</Text>
      {range(0, ROWS[board.size] - 1).map((row) => (
        <GridRow key={row} slots={ALL_COLUMNS.map((column) => noted({column, row}))} sprites={sprites} />
      ))}
    </Box>
  );
});

/** Explanations count rows from the bottom. */
const RowNumbers = memo(function RowNumbers({rows, sprites}: {rows: number; sprites: Sprites}): ReactNode {
  const lines = range(1, rows).flatMap((fromTop) =>
    range(0, sprites.height - 1).map((line) => (line === sprites.height >> 1 ? rows + 1 - fromTop : ' ')),
  );
  return (
    <Box width={ROW_NUMBER_COLUMNS} flexShrink={0}>
      <Muted>{lines.join('\n')}</Muted>
    </Box>
  );
});

interface ColumnNumbersProps {
  readonly suggestion?: Move;
  readonly rejected?: Move;
  readonly sprites: Sprites;
}

/** The counter above the board shows the aim, so only a move to play or to avoid is picked out here. */
const ColumnNumbers = memo(function ColumnNumbers({suggestion, rejected, sprites}: ColumnNumbersProps): ReactNode {
  return (
    <Box marginLeft={sprites.gap + Math.floor((sprites.width - 1) / 2) - 1} columnGap={sprites.width + sprites.gap - 3}>
      {ALL_COLUMNS.map((column) => {
        if (column === suggestion) return <Good key={column} bold>{`>${column}<`}</Good>;
        return column === rejected ? (
          <Bad key={column}>{`×${column}×`}</Bad>
        ) : (
          <Text key={column}>{` ${column} `}</Text>
        );
      })}
    </Box>
  );
});

/** Thin ASCII counters would be lost on a coloured board, so they get an outline and the colours of text. */
function useBoardLook(): Look {
  const look = useLook();
  return useMemo(() => {
    const {seats, muted, good} = look.colours;
    return look.ascii
      ? {...look, colours: {...look.colours, board: undefined, hole: muted, counters: seats, faded: seats, lit: good}}
      : look;
  }, [look]);
}

const Counter = memo(function Counter({seat, sprites}: {seat: Seat; sprites: Sprites}): ReactNode {
  const {seats} = useLook().colours;
  return <Lines rows={sprites.counters[seat].map((_, line) => coloured(sprites.counters[seat], line, seats[seat]))} />;
});

function FittedBoard({
  view: board,
  cursor,
  suggestion,
  marks,
  room,
}: SceneProps<Board> & {readonly room: Area}): ReactNode {
  const look = useLook();
  const height = ROWS[board.size];
  const cellRows = marks?.withoutCursor ? height : height + 1;
  const rows = marks?.labels ? room.rows - 1 : room.rows;
  const sprites = spritesFor({columns: room.columns - ROW_NUMBER_COLUMNS, rows}, cellRows, look);
  const isWon = board.winningCells.length > 0;
  const fall = height - 1 - (lastCell(board)?.row ?? height - 1);
  const frame = useAnimation(board.moves.length, fall + (isWon ? FLASHES * FRAMES_PER_FLASH : 0), FRAME_MS);
  const isFaded = isWon && frame >= fall && Math.floor((frame - fall) / FRAMES_PER_FLASH) % 2 === 0;

  return (
    <Centred width={boardWidth(sprites) + ROW_NUMBER_COLUMNS}>
      <Box
        display={marks?.withoutCursor ? 'none' : 'flex'}
        height={sprites.height}
        marginLeft={ROW_NUMBER_COLUMNS}
        marginBottom={sprites.blocks && boardHeight(sprites, cellRows) < rows ? 1 : 0}
      >
        {cursor?.move !== undefined && (
          <Box marginLeft={sprites.gap + (cursor.move - 1) * (sprites.width + sprites.gap)}>
            <Counter seat={cursor.seat} sprites={sprites} />
          </Box>
        )}
      </Box>
      <Box>
        <RowNumbers rows={height} sprites={sprites} />
        <Box flexDirection="column">
          <Grid
            board={board}
            fallenTo={height - 1 - Math.min(frame, fall)}
            isFaded={isFaded}
            sprites={sprites}
            marks={marks}
          />
          <ColumnNumbers suggestion={suggestion} rejected={marks?.rejected} sprites={sprites} />
          {marks?.labels && <ColumnLabels labels={marks.labels} sprites={sprites} />}
        </Box>
      </Box>
    </Centred>
  );
}

/** The largest board that fits the room that is left. */
export const BoardPicture = (props: SceneProps<Board>): ReactNode => (
  <Measured>{(room) => <FittedBoard {...props} room={room} />}</Measured>
);
