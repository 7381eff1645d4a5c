import {count} from '../../core/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {League, TableView} from '../../league/league.ts';
import {isOver} from '../../league/standings/seasons.ts';
import {dayOf} from '../../reports/dates.ts';
import {viewWords} from '../../reports/seasons.ts';
import type {TableColumn} from '../../ui/components/table.tsx';
import type {Look} from '../../ui/look.tsx';
import {honourColumns, recordColumns, standingColumns} from './league-columns.ts';

/** What one tab lists. */
interface Listing<Item = unknown> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly columns: readonly TableColumn<Item>[];
  readonly empty: readonly [string, string];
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
  load(league: League, look: Look, view: TableView): Listing;
}

const listing = <Item>(typed: Listing<Item>): Listing => typed;

const tableTab = (label: string, game?: string): Tab => ({
  label,
  game,
  hasSeasons: true,
  load(league, look, view) {
    const table = league.table(game, view);
    return listing({
      title: [count(table.length, 'player'), ...viewWords(league, view)].join(', '),
      items: table,
      columns: standingColumns(table, look),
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
    hasSeasons: true,
    load(league, look, view) {
      const table = league.botsTable(undefined, view);
      return listing({
        title: [count(table.length, 'bot'), ...viewWords(league, view)].join(', '),
        items: table,
        columns: standingColumns(table, look),
        empty: ['No bots yet.', 'To write one, start with: tuckshop match --help'],
        playerIn: ({name}) => name,
      });
    },
  },
  {
    label: 'Records',
    load(league, look) {
      const records = league.records();
      return listing({
        title: count(records.length, 'record'),
        items: records,
        columns: recordColumns(records, look),
        empty: ['No records yet.', 'The first win will set some, and they stand until they are beaten.'],
        playerIn: ({holder}) => holder,
        about: ({game, setAt}) => `${gameWithId(game).title}, ${dayOf(setAt)}`,
        gameIn: ({gameId}) => gameId,
      });
    },
  },
  {
    label: 'Honours',
    load(league, look) {
      const honours = league.honours();
      return listing({
        title: count(honours.length, 'honour'),
        items: honours,
        columns: honourColumns(look),
        empty: ['No honours yet.', 'Win a tournament or a season, and your name goes up here for good.'],
        playerIn: ({winner}) => winner,
      });
    },
  },
];
