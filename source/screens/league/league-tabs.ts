import {memoize} from '../../core/memoize.ts';
import {count} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {League, TableView} from '../../league/league.ts';
import {ALL_TIME, isOver} from '../../league/standings/seasons.ts';
import {ladderOf} from '../../play/ladder.ts';
import {dayOf} from '../../reports/dates.ts';
import {peopleIn} from '../../reports/player-facts.ts';
import {viewWords} from '../../reports/seasons.ts';
import type {TableColumn} from '../../ui/components/table.tsx';
import type {Look} from '../../ui/look.tsx';
import {honourColumns, recordColumns, standingColumns} from './league-columns.ts';

/** What one tab lists. */
interface Listing<Item = unknown> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly columns: readonly TableColumn<Item>[];
  readonly empty?: readonly [string, string];
  playerIn(item: Item): string;
  /** For the header: what a narrow window has no column for. */
  about?(item: Item): string;
  /** Enter opens this game if there is one, and otherwise the player's page. */
  gameIn?(item: Item): string;
}

interface Tab {
  readonly label: string;
  readonly game?: string;
  readonly hasSeasons?: boolean;
  /** A tab that has never had anything in it is hidden. */
  isUsed(league: League): boolean;
  load(league: League, look: Look, view: TableView): Listing;
}

const listing = <Item>(typed: Listing<Item>): Listing => typed;

const tableTab = (label: string, game?: string): Tab => ({
  label,
  game,
  hasSeasons: true,
  isUsed: (league) => game === undefined || league.countGames({game}) > 0,
  load(league, look, view) {
    const table = peopleIn(league.table(game, view));
    const laddersOf = (id: string) => memoize((name) => ladderOf(league, name, gameWithId(id)));
    return listing({
      title: [count(table.length, 'player'), ...viewWords(league, view)].join(', '),
      items: table,
      columns: standingColumns(table, look, game === undefined ? undefined : laddersOf(game)),
      empty:
        view.season && isOver(view.season)
          ? ['Nobody was in this table.', 'That season is over.']
          : ['Nobody is in this table yet.', `Finish a game${game ? ` of ${label}` : ''} to take top place.`],
      playerIn: ({name}) => name,
    });
  },
});

export const TABS: readonly [Tab, ...Tab[]] = [
  tableTab('Overall'),
  ...games.map(({title, id}) => tableTab(title, id)),
  {
    label: 'Bots',
    isUsed: (league) => league.table(undefined, {season: ALL_TIME, bots: true}).length > 0,
    hasSeasons: true,
    load(league, look, view) {
      const table = league.table(undefined, {...view, bots: true});
      return listing({
        title: [count(table.length, 'bot'), ...viewWords(league, view)].join(', '),
        items: table,
        columns: standingColumns(table, look),
        empty: ['No bot is in this table.', 'None has played in this season.'],
        playerIn: ({name}) => name,
      });
    },
  },
  {
    label: 'Records',
    isUsed: (league) => league.records().length > 0,
    load(league, look) {
      const records = league.records();
      return listing({
        title: count(records.length, 'record'),
        items: records,
        columns: recordColumns(records, look),
        playerIn: ({holder}) => holder,
        about: ({game, setAt}) => `${gameWithId(game).title}, ${dayOf(setAt)}`,
        gameIn: ({gameId}) => gameId,
      });
    },
  },
  {
    label: 'Honours',
    isUsed: (league) => league.honours().length > 0,
    load(league, look) {
      const honours = league.honours();
      return listing({
        title: count(honours.length, 'honour'),
        items: honours,
        columns: honourColumns(look),
        playerIn: ({winner}) => winner,
      });
    },
  },
];
