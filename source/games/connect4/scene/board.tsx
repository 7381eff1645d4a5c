import {type ReactNode, useMemo} from 'react';
import {spaces} from '../../../core/text.ts';
import {useAnimation} from '../../../ui/animation.ts';
import {Lines} from '../../../ui/lines.tsx';
import {type Look, useLook} from '../../../ui/look.tsx';
import {centreBlock, type Row, type Span} from '../../../ui/spans.ts';
import type {SceneProps} from '../../scene.ts';
import {ALL_COLUMNS, type Board, lastCell, ROWS} from '../rules.ts';
import {Grid} from './grid.tsx';
import {boardHeight, boardWidth, type Sprites, spritesFor} from './sprites.ts';

const FRAME_MS = 35;
const FRAMES_PER_FLASH = 4;
const FLASHES = 4;

const leftOf = ({width, gap}: Sprites, column: number): number => gap + (column - 1) * (width + gap);

/** Always as wide as the board, so that aiming moves nothing else and needs no new layout. */
function hoveringRows({cursor}: SceneProps<Board>, sprites: Sprites, {colours}: Look): Row[] {
  const width = boardWidth(sprites);
  if (cursor?.move === undefined) return sprites.hole.map(() => [spaces(width)]);
  const left = leftOf(sprites, cursor.move);
  const colour = colours.seats[cursor.seat];
  return sprites.counters[cursor.seat].map((text) => [
    spaces(left),
    {text, colour},
    spaces(width - left - text.length),
  ]);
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

  const air = sprites.blocks && boardHeight(sprites, height) < area.rows ? [[]] : [];
  const above = centreBlock([...hoveringRows(props, sprites, look), ...air], area.rows - height * sprites.height - 2);
  return (
    <>
      <Lines rows={above.map(indented)} />
      <Grid board={board} fallenTo={fallenTo} lit={lit} sprites={sprites} look={look} indent={indent} />
      <Lines rows={[indented(columnNumbers(props, sprites, look))]} />
    </>
  );
}
