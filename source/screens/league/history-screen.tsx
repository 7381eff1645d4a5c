import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {clip, count} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {minuteOf} from '../../reports/dates.ts';
import {detailsOf, headlineOf} from '../../reports/league/history.ts';
import {seasonTitle} from '../../reports/league/table.ts';
import type {TableColumn} from '../../ui/components/table.tsx';
import {tabBinding} from '../../ui/components/tabs.tsx';
import {Muted, Spread} from '../../ui/components/text.tsx';
import {useList} from '../../ui/hooks/use-scroll.ts';
import {type Look, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {faint, formRow, resultIn} from './figures.ts';
import {List, nobodyMatches, TabsWithSearch, useSearch} from './list.tsx';
import {SEASON_HELP, useLive, useSeason} from './use-live.ts';

interface Props {
  readonly league: League;
  /** Shows only this player's games. */
  readonly player?: string;
  /** The tab to open on. */
  readonly game?: string;
  onBack(): void;
  onOpenGame(game: FinishedGame): void;
}

interface Listed {
  readonly game: FinishedGame;
  readonly details: string;
}

const HELP = [
  'Every finished game, the newest first. Type part of a name to see only their games, and press Enter to step through one.',
  'A practice game had a hint, an undo or a guest in it, and does not count in the league. A void game is one that the host has taken out of the league.',
  SEASON_HELP,
];

const NO_GAMES = ['No finished games yet.', 'When you finish a game, you can watch it again here.'] as const;

/** Browses finished games. Only those in view are read, so it opens as fast on a million as on ten. */
export function HistoryScreen({league, player, game: firstGame, onBack, onOpenGame}: Props): ReactNode {
  const look = useLook();
  const [game, setGame] = useState(firstGame);
  const played = useLive(
    league,
    () => games.filter(({id}) => id === firstGame || league.countGames({game: id, player}) > 0),
    [player],
  );
  const tabs = [undefined, ...played.map(({id}) => id)];
  const tab = Math.max(0, tabs.indexOf(game));
  const search = useSearch(() => list.select(0));
  const {season, bindings: seasonBindings} = useSeason(league, 'all', () => list.select(0));
  const filter = useMemo(() => ({game, player, search: search.text, season}), [game, player, search.text, season]);
  const total = useLive(league, () => league.countGames(filter), [filter]);
  const list = useList(total);
  const listed = useLive(
    league,
    () =>
      Array.from(league.history(filter, {skip: list.top, limit: list.height}), (game) => ({
        game,
        details: detailsOf(game),
      })),
    [filter, list.top, list.height],
  );
  const selected = listed[list.index - list.top];
  const openTab = (place: number): void => {
    setGame(tabs[place]);
    list.select(0);
  };

  const opening = selected
    ? [{keys: ['enter'], label: 'Enter', does: 'replay', run: () => onOpenGame(selected.game)}]
    : [];
  return (
    <Page
      title={player === undefined ? 'History' : `${player}'s games`}
      status={
        look.compact && season && season !== ALL_TIME
          ? seasonTitle(season)
          : total > 0
            ? `${list.index + 1} of ${total}`
            : ''
      }
      help={HELP}
      onBack={search.text ? search.clear : onBack}
      back={search.text ? 'clear' : 'back'}
      bindings={[
        ...opening,
        ...(tabs.length > 1 ? [tabBinding(tabs.length, tab, openTab, 'game')] : []),
        ...seasonBindings,
        ...(total > 1 ? [list.binding] : []),
        ...search.bindings,
      ]}
    >
      <TabsWithSearch labels={['All', ...played.map(({title}) => title)]} open={tab} search={search.text} />
      <List
        title={count(total, 'game') + (season ? `, ${seasonTitle(season)}` : '')}
        list={list}
        columns={columnsFor(player, filter.game === undefined, look)}
        items={listed}
        empty={total > 0 ? undefined : search.text ? nobodyMatches(search.text) : NO_GAMES}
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
  const columns: (TableColumn<Listed> | false)[] = [
    player !== undefined && {heading: '', width: 1, cell: ({game}) => formRow(resultIn(game, player), look)},
    {
      heading: 'Result',
      width: look.compact ? 24 : 36,
      growsTo: 46,
      cell({game}) {
        const [first, verb, second] = headlineOf(game);
        return [
          first,
          faint(` ${verb} `, look),
          second,
          faint(game.void ? ' (void)' : game.rated ? '' : ' (practice)', look),
        ];
      },
    },
    mixed && {heading: 'Game', width: titleWidth, optional: 1, cell: ({game}) => [gameWithId(game.game).title]},
    {heading: 'Details', width: 24, growsTo: 44, optional: 3, cell: ({details}) => [faint(details, look)]},
    {heading: 'Ended', width: 16, optional: 2, cell: ({game}) => [faint(minuteOf(game.endedAt), look)]},
  ];
  return columns.filter((column) => column !== false);
}
