import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../core/lists.ts';
import {nameWithin} from '../../core/players/players.ts';
import {SEATS} from '../../games/rules.ts';
import type {Scene} from '../../games/scene.ts';
import type {ProjectedPairing, ProjectorView} from '../../reports/projector.ts';
import {SeatMark} from '../../ui/components/seat-mark.tsx';
import {Line} from '../../ui/components/text.tsx';
import {type Area, LookWithin, useColours} from '../../ui/look.tsx';

const SMALLEST_BOARD: Area = {columns: 38, rows: 11};
const NO_CURSOR = {withoutCursor: true};

export interface PartProps {
  readonly view: ProjectorView;
  readonly room: Area;
  readonly page: number;
}

/** One page of the items. `page` may be any count, and wraps round to the first page. */
export function itemsOnPage<Item>(items: readonly Item[], size: number, page: number): readonly Item[] {
  const pages = Math.ceil(items.length / Math.max(1, size));
  const start = (page % Math.max(1, pages)) * size;
  return items.slice(start, start + size);
}

interface TileProps {
  readonly pairing: ProjectedPairing;
  readonly scene: Scene;
  readonly size: Area;
}

function Tile({pairing: {board, isSettled}, scene: {Board}, size}: TileProps): ReactNode {
  const {good, muted} = useColours();
  if (!board) return null;
  const {names, view, winner} = board;
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} borderStyle="round" borderColor={muted}>
      <Box justifyContent="center" marginTop={-1} height={1} flexShrink={0}>
        {SEATS.map((seat) => (
          <Line key={seat} bold color={seat === winner ? good : undefined}>
            {' '}
            <SeatMark seat={seat} /> {nameWithin(names[seat], Math.floor(size.columns / 2) - 6)}
            {seat === winner ? ' ★ ' : ' '}
          </Line>
        ))}
      </Box>
      <LookWithin area={{columns: size.columns - 2, rows: size.rows - 2}}>
        <Board view={view} names={names} isOver={isSettled} isResumed marks={NO_CURSOR} />
      </LookWithin>
    </Box>
  );
}

/** A board and its border, which holds the players' names. */
export const smallestTile = ({smallestBoard: {columns, rows} = SMALLEST_BOARD}: Scene): Area => ({
  columns: columns + 2,
  rows: rows + 2,
});

/** The grid that fits this many tiles at the largest size. If they cannot all fit, the grid of the smallest tiles. */
function gridFor(tiles: number, {columns, rows}: Area, smallest: Area): {across: number; down: number} {
  const most = {across: Math.floor(columns / smallest.columns), down: Math.floor(rows / smallest.rows)};
  const scale = ({across, down}: typeof most): number =>
    Math.min(columns / across / smallest.columns, rows / down / smallest.rows);
  const grids = range(1, most.across).map((across) => ({across, down: Math.ceil(tiles / across)}));
  return grids.filter(({down}) => down <= most.down).sort((one, other) => scale(other) - scale(one))[0] ?? most;
}

/** The round's boards. Finished games are left out only if the boards do not all fit. */
export function Boards({view: {pairings}, room, page, scene}: PartProps & {scene: Scene}): ReactNode {
  const all = pairings.filter(({board}) => board);
  const live = all.filter(({isSettled}) => !isSettled);
  const gridOf = (tiles: readonly unknown[]) => gridFor(Math.max(1, tiles.length), room, smallestTile(scene));
  const shown = all.length > gridOf(all).across * gridOf(all).down && live.length > 0 ? live : all;
  const {across, down} = gridOf(shown);
  const size = {columns: Math.floor(room.columns / across), rows: Math.floor(room.rows / down)};
  return (
    <Box flexWrap="wrap">
      {itemsOnPage(shown, across * down, page).map((pairing) => (
        <Tile key={pairing.key} {...{pairing, scene, size}} />
      ))}
    </Box>
  );
}
