import {Box, Text, useApp} from 'ink';
import {type ReactNode, useContext, useEffect, useState} from 'react';
import {clamp, range} from '../../core/lists.ts';
import {nameWithin} from '../../core/players/players.ts';
import {widthOf} from '../../core/text/text.ts';
import {SEATS} from '../../games/rules.ts';
import type {Scene} from '../../games/scene.ts';
import type {ProjectedPairing, ProjectorView} from '../../reports/projector.ts';
import {useDisplay} from '../../terminal/display.ts';
import {type BigSize, BigText, bigText, canDrawBig} from '../../ui/components/big-text.tsx';
import {PANEL_EDGES, Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {Table} from '../../ui/components/table.tsx';
import {Accent, Line, SeatMark, Spread} from '../../ui/components/text.tsx';
import {useKeys} from '../../ui/hooks/use-keys.ts';
import {type Area, LookWithin, useColours, useLook} from '../../ui/look.tsx';
import {NewsContext, NewsLine} from '../../ui/pages/header.tsx';
import {Frame} from '../../ui/pages/page.tsx';
import {DEFAULT_SETTINGS} from '../../ui/settings.ts';
import {useStandingColumns} from './tournament-tabs.tsx';

const REFRESH_MS = 1000;
/** Whatever does not fit is shown a page at a time, each for this many refreshes. */
const PAGE_TICKS = 8;
const TABLE_COLUMNS = 34;
const GAMES_COLUMNS = 32;
const BIG_ROWS = {small: 3, large: 5, huge: 10};
const SMALLEST_BOARD: Area = {columns: 38, rows: 11};
const NO_CURSOR = {withoutCursor: true};

interface PartProps {
  readonly view: ProjectorView;
  readonly scene: Scene;
  readonly room: Area;
  readonly page: number;
}

/** One page of the items. `page` may be any count, and wraps round to the first page. */
function itemsOnPage<Item>(items: readonly Item[], size: number, page: number): readonly Item[] {
  const pages = Math.ceil(items.length / Math.max(1, size));
  const start = (page % Math.max(1, pages)) * size;
  return items.slice(start, start + size);
}

type TileProps = Pick<PartProps, 'scene' | 'room'> & {readonly pairing: ProjectedPairing};

function Tile({pairing: {board, isSettled}, scene: {Board}, room}: TileProps): ReactNode {
  const {muted} = useColours();
  if (!board) return null;
  const {names, view, winner} = board;
  return (
    <Box flexDirection="column" width={room.columns} height={room.rows} borderStyle="round" borderColor={muted}>
      <Box justifyContent="center" marginTop={-1} height={1} flexShrink={0}>
        {SEATS.map((seat) => (
          <Line key={seat} bold tone={seat === winner ? 'good' : undefined}>
            {' '}
            <SeatMark seat={seat} /> {nameWithin(names[seat], Math.floor(room.columns / 2) - 6)}
            {seat === winner ? ' ★ ' : ' '}
          </Line>
        ))}
      </Box>
      <LookWithin area={{columns: room.columns - 2, rows: room.rows - 2}}>
        <Board view={view} names={names} isOver={isSettled} isResumed marks={NO_CURSOR} />
      </LookWithin>
    </Box>
  );
}

/** A board and its border, which holds the players' names. */
const smallestTile = ({smallestBoard: {columns, rows} = SMALLEST_BOARD}: Scene): Area => ({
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
function Boards({view: {pairings}, room, page, scene}: PartProps): ReactNode {
  const all = pairings.filter(({board}) => board);
  const live = all.filter(({isSettled}) => !isSettled);
  const gridOf = (tiles: readonly unknown[]) => gridFor(Math.max(1, tiles.length), room, smallestTile(scene));
  const shown = all.length > gridOf(all).across * gridOf(all).down && live.length > 0 ? live : all;
  const {across, down} = gridOf(shown);
  const size = {columns: Math.floor(room.columns / across), rows: Math.floor(room.rows / down)};
  return (
    <Box flexWrap="wrap">
      {itemsOnPage(shown, across * down, page).map((pairing) => (
        <Tile key={pairing.key} pairing={pairing} scene={scene} room={size} />
      ))}
    </Box>
  );
}

/** Returns a function that measures text in block letters. It gives infinity for text that they cannot show. */
function useBigWidth(): (text: string, size?: BigSize) => number {
  const {ascii} = useLook();
  return (text, size = 'small') => {
    const canShow = canDrawBig(text) && (size !== 'small' || !ascii);
    return canShow ? widthOf(bigText(text, {ascii, size})[0] ?? '') : Number.POSITIVE_INFINITY;
  };
}

function Heading({view: {title, stage}, room}: PartProps): ReactNode {
  const bigWidth = useBigWidth();
  if (room.rows < 30 || bigWidth(stage) > room.columns) {
    return (
      <Spread right={<Text bold>{stage}</Text>}>
        <Accent bold>{title}</Accent>
      </Spread>
    );
  }
  const Title = bigWidth(title) + bigWidth(stage) + 6 <= room.columns ? BigText : Line;
  return (
    <Box justifyContent="space-between" alignItems="center" columnGap={2} flexShrink={0}>
      <Title bold tone="accent">
        {title}
      </Title>
      <Box flexShrink={0}>
        <BigText bold>{stage}</BigText>
      </Box>
    </Box>
  );
}

/** The width of the table in block letters. Infinite if they would not fit in `rows`. */
function useBigTableWidth({table}: ProjectorView, rows: number): number {
  const bigWidth = useBigWidth();
  if (table.length * BIG_ROWS.small + PANEL_EDGES.rows > rows) return Number.POSITIVE_INFINITY;
  const widths = table.map(({name}) => (canDrawBig(name) ? bigWidth(name) : widthOf(name)));
  return Math.max(0, ...widths) + 2 * bigWidth('000') + PANEL_EDGES.columns;
}

function BigStandings({view: {table, champion}}: PartProps): ReactNode {
  return table.map(({rank, name, points, left}) => {
    const Name = canDrawBig(name) ? BigText : Line;
    return (
      <Box key={name} height={BIG_ROWS.small} alignItems="center">
        <Box width={table.length > 9 ? 10 : 6}>
          <BigText tone="muted">{rank}</BigText>
        </Box>
        <Box flexGrow={1}>
          <Name bold tone={name === champion ? 'good' : left ? 'muted' : undefined}>
            {name}
          </Name>
        </Box>
        <BigText bold tone="accent">
          {points}
        </BigText>
      </Box>
    );
  });
}

function Standings({view: {tournament, table}, room, page}: PartProps): ReactNode {
  const columns = useStandingColumns(tournament);
  return <Table columns={columns} items={itemsOnPage(table, room.rows - PANEL_EDGES.rows - 1, page)} />;
}

function Pairings({view: {pairings}, room, page}: PartProps): ReactNode {
  return (
    <Panel title="Games" flexGrow={1}>
      {itemsOnPage(pairings, room.rows - PANEL_EDGES.rows, page).map(({key, text, isSettled}) => (
        <Line key={key} bold={!isSettled} tone={isSettled ? undefined : 'accent'}>
          {text}
        </Line>
      ))}
    </Panel>
  );
}

function Champion({view: {champion = '', note}, room}: PartProps): ReactNode {
  const bigWidth = useBigWidth();
  const fits = (text: string, size: BigSize, rows = BIG_ROWS[size]): boolean =>
    bigWidth(text, size) <= room.columns && rows + 4 <= room.rows;
  const size = (['huge', 'large', 'small'] as const).find((each) => fits(champion, each));
  const Note = size !== 'small' && size && fits(note, 'small', 14) ? BigText : Text;
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="center" height={room.rows} gap={1}>
      {!size && fits('winner', 'large') && (
        <BigText size="large" tone="good">
          winner
        </BigText>
      )}
      {size ? (
        <BigText bold tone="good" size={size}>
          {champion}
        </BigText>
      ) : (
        <Line bold tone="good">{`★ ${champion} ★`}</Line>
      )}
      <Note bold>{note}</Note>
    </Box>
  );
}

/** The table at the left, with the round's games under it or beside it, and then the boards or the winner. */
function Body(props: PartProps): ReactNode {
  const {view, room, scene} = props;
  const {table, pairings, champion} = view;
  const gameRows = pairings.length > 0 ? pairings.length + PANEL_EDGES.rows : 0;
  const bigWidth = useBigTableWidth(view, room.rows - gameRows);
  const isBig = table.length > 0 && bigWidth <= Math.min(room.columns / 2, room.columns - smallestTile(scene).columns);
  const rowsNeeded = PANEL_EDGES.rows + (isBig ? BIG_ROWS.small * table.length : table.length + 1);
  const isNarrow = room.columns < TABLE_COLUMNS + smallestTile(scene).columns;
  const isStacked = isNarrow || rowsNeeded + gameRows <= room.rows;
  const textWidth = isStacked ? clamp(Math.floor(room.columns / 3), TABLE_COLUMNS + 4, 56) : TABLE_COLUMNS;
  const width = isNarrow ? room.columns : isBig ? bigWidth : textWidth;
  const otherRows = isStacked ? Math.min(champion && isNarrow ? 7 : gameRows, Math.floor(room.rows / 2)) : 0;
  const tableRoom = {columns: width, rows: Math.min(rowsNeeded, room.rows - otherRows)};
  const Rows = isBig ? BigStandings : Standings;
  const Rest = champion ? Champion : Boards;
  const rest = <Measured>{(room) => <Rest {...props} room={room} />}</Measured>;
  return (
    <Box height={room.rows}>
      <Box flexDirection="column" width={width} flexShrink={0}>
        <Panel title="Table" height={tableRoom.rows}>
          <Rows {...props} room={tableRoom} />
        </Panel>
        {isStacked && gameRows > 0 && <Pairings {...props} room={{...room, rows: room.rows - tableRoom.rows}} />}
        {isNarrow && champion && rest}
      </Box>
      {!isStacked && gameRows > 0 && (
        <Box flexDirection="column" width={GAMES_COLUMNS} flexShrink={0}>
          <Pairings {...props} />
        </Box>
      )}
      {!isNarrow && rest}
    </Box>
  );
}

interface ProjectorProps {
  /** Undefined once the tournament has been deleted. */
  read(): ProjectorView | undefined;
  readonly scene: Scene;
  onClose(): void;
}

/** A tournament for a whole room to read. It fills the window, and needs no keys. */
export function Projector({read, scene, onClose}: ProjectorProps): ReactNode {
  const {columns, rows} = useDisplay();
  const news = useContext(NewsContext);
  const [{view, tick}, setShown] = useState(() => ({view: read(), tick: 0}));
  useKeys([{keys: ['escape'], run: () => onClose()}]);
  useEffect(() => {
    const timer = setInterval(() => setShown(({tick}) => ({view: read(), tick: tick + 1})), REFRESH_MS);
    return () => clearInterval(timer);
  }, [read]);

  if (!view) return <Line>This tournament has been deleted. Press Esc.</Line>;
  const props = {view, scene, page: Math.floor(tick / PAGE_TICKS)};
  return (
    <Box flexDirection="column" width={columns} height={rows} paddingX={1}>
      <Heading {...props} room={{columns: columns - 2, rows}} />
      <Measured>{(room) => <Body {...props} room={room} />}</Measured>
      {news ? <NewsLine key={news} text={news} /> : <Line bold>{view.champion ? ' ' : view.note}</Line>}
    </Box>
  );
}

/** The projector by itself, for `tournament watch`. */
export function ProjectorApp(props: Omit<ProjectorProps, 'onClose'>): ReactNode {
  const {exit} = useApp();
  return (
    <Frame settings={DEFAULT_SETTINGS}>
      <Projector {...props} onClose={exit} />
    </Frame>
  );
}
