import {memoize} from '../../core/memoize.ts';
import {levelName} from '../../core/players/players.ts';
import {count, printable} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import type {Honour, League, LeagueRecord, Standing, TableView} from '../../league/league.ts';
import {hasEnded} from '../../league/standings/seasons.ts';
import {ladderOf} from '../../play/ladder.ts';
import {dayOf} from '../../reports/dates.ts';
import {COUNTS, viewWords} from '../../reports/league/table.ts';
import type {TableColumn} from '../../ui/components/table.tsx';
import type {Look} from '../../ui/look.tsx';
import type {Row} from '../../ui/text/spans.ts';
import {faint, formRow, scoreBar} from './figures.ts';

interface Listing<Item = unknown> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly columns: readonly TableColumn<Item>[];
  readonly empty?: readonly [string, string];
  playerIn(item: Item): string;
  /** Shown in the header, since a narrow window drops the columns that say the same. */
  about?(item: Item): string;
  /** The id of a game for Enter to open. Without this, Enter opens the player's page. */
  gameIn?(item: Item): string;
}

interface Tab {
  readonly label: string;
  readonly game?: string;
  readonly hasSeasons?: boolean;
  load(league: League, look: Look, view: TableView): Listing;
}

const BAR_WIDTH = 10;

/** A game's table shows the highest level that each player has beaten, and leaves out a beginner's rating. */
function standingColumns(league: League, table: Standing[], look: Look, game?: Game): TableColumn<Standing>[] {
  // Widths come from the whole table, so that nothing shifts as the table scrolls.
  const widthOf = (key: keyof Standing, least: number): number =>
    table.reduce((widest, standing) => Math.max(widest, String(standing[key]).length), least);
  const ladderFor = memoize((name) => game && ladderOf(league, name, game));
  const beaten = ({name}: Standing): Row => {
    const level = ladderFor(name)?.beaten;
    return level ? [{text: levelName(level), colour: look.colours.good}] : [faint('-', look)];
  };
  // A space stands where the question mark would, so that the digits line up.
  const rating = ({name, rating}: Standing): Row =>
    rating && !ladderFor(name)?.isBeginner
      ? [`${Math.round(rating.rating)}`, faint(rating.provisional ? '?' : ' ', look)]
      : [];
  const counts = COUNTS.map(({key, short, optional}) => ({
    heading: short,
    width: widthOf(key, Math.max(2, short.length)),
    right: true,
    optional,
    cell: (standing: Standing) => (key === 'points' ? [{text: String(standing[key]), bold: true}] : standing[key]),
  }));
  const forOneGame: TableColumn<Standing>[] = [
    {heading: 'Beaten', width: 7, optional: 1, cell: beaten},
    {heading: 'Rating', width: 6, right: true, cell: rating},
  ];
  const results = (standing: Standing): Row => scoreBar(standing, BAR_WIDTH, look);
  return [
    {heading: '#', width: widthOf('rank', 1), right: true, cell: ({rank}) => [faint(String(rank), look)]},
    {heading: 'Player', width: 12, growsTo: 20, cell: ({name}) => name},
    ...counts,
    ...(game ? forOneGame : [{heading: 'Results', width: BAR_WIDTH, optional: 4, cell: results}]),
    {heading: 'Form', width: 5, right: true, optional: 1, cell: ({form}) => formRow(form, look)},
  ];
}

function whyEmpty({season, bots}: TableView, game?: Game): [string, string] {
  if (bots) return ['No bot is in this table.', 'None has played in this season.'];
  if (season && hasEnded(season)) return ['Nobody was in this table.', 'That season is over.'];
  return ['Nobody is in this table yet.', `Finish a game${game ? ` of ${game.title}` : ''} to take top place.`];
}

const tableTab = (label: string, {game, bots}: {game?: Game; bots?: boolean} = {}): Tab => ({
  label,
  game: game?.id,
  hasSeasons: true,
  load(league, look, view): Listing<Standing> {
    const items = league.standings.table(game?.id, {...view, bots, withoutComputer: true});
    return {
      title: [count(items.length, bots ? 'bot' : 'player'), ...viewWords(league, view)].join(', '),
      items,
      columns: standingColumns(league, items, look, game),
      empty: whyEmpty({...view, bots}, game),
      playerIn: ({name}) => name,
    };
  },
});

function records(league: League, look: Look): Listing<LeagueRecord> {
  const items = league.standings.records();
  const gameTitle = (record: LeagueRecord): Row =>
    items.find(({game}) => game === record.game) === record ? [{text: gameWithId(record.game).title, bold: true}] : [];
  const figureWidth = Math.max(0, ...items.map(({figure}) => figure.length));
  return {
    title: count(items.length, 'record'),
    items,
    columns: [
      {heading: 'Game', width: 12, optional: 1, cell: gameTitle},
      {heading: 'Record', width: look.compact ? 15 : 24, growsTo: 24, cell: ({title}) => title},
      {heading: '', width: figureWidth, right: true, cell: ({figure}) => [{text: figure, colour: look.colours.good}]},
      {heading: 'Held by', width: look.compact ? 10 : 16, growsTo: 20, cell: ({holder}) => holder},
      {heading: 'Since', width: 10, optional: 2, cell: ({setAt}) => [faint(dayOf(setAt), look)]},
    ],
    playerIn: ({holder}) => holder,
    about: ({game, setAt}) => `${gameWithId(game).title}, ${dayOf(setAt)}`,
    gameIn: ({gameId}) => gameId,
  };
}

function honours(league: League, look: Look): Listing<Honour> {
  const items = league.honours.all();
  const star = {text: '★ ', colour: look.colours.seats[1]};
  return {
    title: count(items.length, 'honour'),
    items,
    columns: [
      {heading: 'Winner', width: 14, growsTo: 22, cell: ({winner}) => [star, winner]},
      {heading: 'Title', width: look.compact ? 14 : 27, growsTo: 42, cell: ({title}) => printable(title)},
      {heading: 'Field', width: 10, optional: 3, cell: ({entrants}) => [faint(count(entrants, 'player'), look)]},
      {heading: 'Won', width: 10, optional: 2, cell: ({wonAt}) => [faint(dayOf(wonAt), look)]},
    ],
    playerIn: ({winner}) => winner,
  };
}

export const TABS: readonly [Tab, ...Tab[]] = [
  tableTab('Overall'),
  ...games.map((game) => tableTab(game.title, {game})),
  tableTab('Bots', {bots: true}),
  {label: 'Records', load: records},
  {label: 'Honours', load: honours},
];
