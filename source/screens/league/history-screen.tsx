import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {clip, count} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import type {FinishedGame} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {minuteOf} from '../../reports/dates.ts';
import {detailsOf, headlineOf} from '../../reports/league/history.ts';
import {seasonTitle} from '../../reports/league/table.ts';
import {useList} from '../../ui/components/scroll.tsx';
import type {TableColumn} from '../../ui/components/table.tsx';
import {tabBinding} from '../../ui/components/tabs.tsx';
import {Muted, Spread} from '../../ui/components/text.tsx';
import {type Look, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import type {Row} from '../../ui/text/spans.ts';
import {useLive, useNavigation, useSession} from '../app-context.ts';
import {faint, formRow, resultIn, whyUncounted} from './figures.ts';
import {type LeagueProps, List, SEASON_HELP, TabsWithSearch, useSearch, useSeason} from './list.tsx';

type Listed = ReturnType<typeof withDetails>;

/** Describing a game replays it, so that is done once and not for every frame. */
const withDetails = (game: FinishedGame) => ({game, details: detailsOf(game)});

const HELP = [
  'Every finished game, the newest first. Type part of a name to see only their games, and press Enter to step through one.',
  'A practice game had a hint, an undo or a guest in it, and does not count in the league. A void game is one that the host has taken out of the league.',
  SEASON_HELP,
];

const NO_GAMES = ['No finished games yet.', 'When you finish a game, you can watch it again here.'] as const;

/** Lists finished games, or only `player`'s. Only the games in view are read, so a long history opens at once. */
export function HistoryScreen({player, game: firstGame, onBack}: LeagueProps & {readonly player?: string}): ReactNode {
  const {league} = useSession();
  const {open} = useNavigation();
  const look = useLook();
  const [game, setGame] = useState(firstGame);
  const hasTab = ({id}: Game): boolean => id === firstGame || league.games.count({game: id, player}) > 0;
  const played = useLive(() => games.filter(hasTab), [player]);
  const tabs = [undefined, ...played.map(({id}) => id)];
  const tab = Math.max(0, tabs.indexOf(game));
  const search = useSearch(onBack);
  const [season, seasonKeys] = useSeason('all');
  const filter = useMemo(() => ({game, player, search: search.text, season}), [game, player, search.text, season]);
  const total = useLive(() => league.games.count(filter), [filter]);
  const list = useList(total, {subject: [game, season?.name, search.text].join()});
  const inView = () => league.games.history(filter, {skip: list.top, limit: list.height});
  const listed = useLive(() => Array.from(inView(), withDetails), [filter, list.top, list.height]);
  const selected = listed[list.index - list.top];

  const place = total > 0 ? `${list.index + 1} of ${total}` : '';
  return (
    <Page
      title={player === undefined ? 'History' : `${player}'s games`}
      status={look.compact && season && season !== ALL_TIME ? seasonTitle(season) : place}
      help={HELP}
      {...search.escape}
      bindings={[
        selected && {keys: ['enter'], does: 'replay', run: () => open({screen: 'replay', game: selected.game})},
        tabs.length > 1 && tabBinding(tabs.length, tab, (index) => setGame(tabs[index]), 'game'),
        seasonKeys,
        total > 1 && list.binding,
        ...search.bindings,
      ]}
    >
      <TabsWithSearch labels={['All', ...played.map(({title}) => title)]} open={tab} search={search.text} />
      <List
        title={count(total, 'game') + (season ? `, ${seasonTitle(season)}` : '')}
        list={list}
        columns={columnsFor(player, game === undefined, look)}
        items={listed}
        search={search.text}
        empty={NO_GAMES}
      />
      <Box height={1} paddingX={2}>
        {selected && <Caption {...selected} />}
      </Box>
    </Page>
  );
}

function Caption({game, details}: Listed): ReactNode {
  if (useLook().compact) return <Muted>{details}</Muted>;
  return (
    <Spread right={<Muted>id {clip(game.id, 16)}</Muted>}>
      <Muted>{`${headlineOf(game).join(' ')}: ${details}`}</Muted>
    </Spread>
  );
}

function columnsFor(player: string | undefined, mixed: boolean, look: Look): TableColumn<Listed>[] {
  const titleWidth = Math.max(...games.map(({title}) => title.length));
  const result = ({game}: Listed): Row => {
    const [first, verb, second] = headlineOf(game);
    const note = whyUncounted(game);
    return [first, faint(` ${verb} `, look), second, faint(note ? ` (${note})` : '', look)];
  };
  const columns: (TableColumn<Listed> | false)[] = [
    player !== undefined && {heading: '', width: 1, cell: ({game}) => formRow(resultIn(game, player), look)},
    {heading: 'Result', width: look.compact ? 24 : 36, growsTo: 46, cell: result},
    mixed && {heading: 'Game', width: titleWidth, optional: 1, cell: ({game}) => [gameWithId(game.game).title]},
    {heading: 'Details', width: 24, growsTo: 44, optional: 3, cell: ({details}) => [faint(details, look)]},
    {heading: 'Ended', width: 16, optional: 2, cell: ({game}) => [faint(minuteOf(game.endedAt), look)]},
  ];
  return columns.filter((column) => column !== false);
}
