import {memoize} from '../../core/memoize.ts';
import {levelName} from '../../core/players/players.ts';
import {count, printable} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Honour, League, LeagueRecord, Standing, TableView} from '../../league/league.ts';
import {ALL_TIME, hasEnded} from '../../league/standings/seasons.ts';
import {type Ladder, ladderOf} from '../../play/ladder.ts';
import {dayOf} from '../../reports/dates.ts';
import {peopleIn} from '../../reports/league/profile.ts';
import {viewWords} from '../../reports/league/table.ts';
import type {TableColumn} from '../../ui/components/table.tsx';
import type {Look} from '../../ui/look.tsx';
import type {Row} from '../../ui/text/spans.ts';
import {faint, formRow, ratingRow, scoreBar} from './figures.ts';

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
      columns: leagueColumns(table, look, game === undefined ? undefined : laddersOf(game)),
      empty:
        view.season && hasEnded(view.season)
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
        columns: leagueColumns(table, look),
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

type Count = 'played' | 'won' | 'drawn' | 'lost' | 'points';

const BAR_WIDTH = 10;

/** With `ladderOf`, it shows the highest level that each has beaten, and leaves out a beginner's rating. */
export function leagueColumns(
  table: readonly Standing[],
  look: Look,
  ladderOf?: (name: string) => Ladder,
): TableColumn<Standing>[] {
  // From the whole table, so that nothing shifts as it scrolls.
  const widthOf = (heading: string, key: Count | 'rank'): number =>
    table.reduce((widest, standing) => Math.max(widest, String(standing[key]).length), heading.length);
  const number = (heading: string, key: Count, optional?: number): TableColumn<Standing> => ({
    heading,
    width: Math.max(2, widthOf(heading, key)),
    right: true,
    optional,
    cell: (standing) => [key === 'points' ? {text: String(standing[key]), bold: true} : String(standing[key])],
  });
  const beaten = ({name}: Standing): Row => {
    const level = ladderOf?.(name).beaten;
    return level ? [{text: levelName(level), colour: look.colours.good}] : [faint('-', look)];
  };
  const rating = ({name, rating}: Standing): Row => (ladderOf?.(name).isBeginner ? [] : ratingRow(rating, look));
  const rated = table.some(({rating}) => rating);
  return [
    {heading: '#', width: widthOf('#', 'rank'), right: true, cell: ({rank}) => [faint(String(rank), look)]},
    {heading: 'Player', width: 12, growsTo: 20, cell: ({name}) => [name]},
    number('P', 'played', 2),
    number('W', 'won', 3),
    number('D', 'drawn', 3),
    number('L', 'lost', 3),
    number('Pts', 'points'),
    ...(ladderOf ? [{heading: 'Beaten', width: 7, optional: 1, cell: beaten}] : []),
    rated
      ? {heading: 'Rating', width: 6, right: true, cell: rating}
      : {heading: 'Results', width: BAR_WIDTH, optional: 4, cell: (standing) => scoreBar(standing, BAR_WIDTH, look)},
    {heading: 'Form', width: 5, right: true, optional: 1, cell: ({form}) => formRow(form, look)},
  ];
}

export function recordColumns(records: readonly LeagueRecord[], look: Look): TableColumn<LeagueRecord>[] {
  const opensItsGame = (record: LeagueRecord): boolean => records.find(({game}) => game === record.game) === record;
  const figureWidth = Math.max(0, ...records.map(({figure}) => figure.length));
  return [
    {
      heading: 'Game',
      width: 12,
      optional: 1,
      cell: (record) => (opensItsGame(record) ? [{text: gameWithId(record.game).title, bold: true}] : []),
    },
    {heading: 'Record', width: look.compact ? 15 : 24, growsTo: 24, cell: ({title}) => [title]},
    {heading: '', width: figureWidth, right: true, cell: ({figure}) => [{text: figure, colour: look.colours.good}]},
    {heading: 'Held by', width: look.compact ? 10 : 16, growsTo: 20, cell: ({holder}) => [holder]},
    {heading: 'Since', width: 10, optional: 2, cell: ({setAt}) => [faint(dayOf(setAt), look)]},
  ];
}

export const honourColumns = (look: Look): TableColumn<Honour>[] => [
  {
    heading: 'Winner',
    width: 14,
    growsTo: 22,
    cell: ({winner}) => [{text: '★ ', colour: look.colours.seats[1]}, winner],
  },
  {heading: 'Title', width: look.compact ? 14 : 27, growsTo: 42, cell: ({title}) => [printable(title)]},
  {heading: 'Field', width: 10, optional: 3, cell: ({entrants}) => [faint(count(entrants, 'player'), look)]},
  {heading: 'Won', width: 10, optional: 2, cell: ({wonAt}) => [faint(dayOf(wonAt), look)]},
];
