import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {count} from '../../core/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, League, Profile} from '../../league/league.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {tabBinding, tabRow} from '../../ui/components/tabs.tsx';
import {useScroll} from '../../ui/hooks/use-scroll.ts';
import {type Area, type Look, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {fitRow, type Row} from '../../ui/text/spans.ts';
import {HistoryScreen} from './history-screen.tsx';
import {underTabs} from './list.tsx';
import {type PlayerFacts, playerFacts} from './player-facts.ts';
import {careerRows, ratingSection, ratingTitle, recentRows, resultRows, rivalRows} from './profile-sections.ts';

interface Props {
  readonly league: League;
  readonly name: string;
  /** The tab to open on. */
  readonly game?: string;
  onBack(): void;
  onOpenGame(game: FinishedGame): void;
}

const HELP = [
  'Each game has its own Glicko-2 rating, which starts at 1500. It is provisional until enough games have been played to trust it. After that, the likely range is 95% sure to hold the true figure.',
  'Practice games are in the history, but count for nothing here.',
];

const WIDEST_COLUMN = 50;

/** One player's page: a tab for all their games together, and one for each game that they have played. */
export function PlayerScreen({league, name, game: firstGame, onBack, onOpenGame}: Props): ReactNode {
  const look = useLook();
  const [game, setGame] = useState(firstGame);
  const [browsing, setBrowsing] = useState(false);
  const facts = useMemo(() => playerFacts(league, name, game), [league, name, game]);
  const area = underTabs(look);
  const column = facts && look.compact ? singleColumn(facts, Math.min(area.columns, WIDEST_COLUMN), look) : [];
  const layout = panelAreas(area, facts?.profile);
  const scroll = useScroll(
    look.compact ? column.length : (facts?.profile.rivals.length ?? 0),
    look.compact ? area.rows : inside(layout.rivals).rows - 1,
  );
  if (browsing) {
    return <HistoryScreen {...{league, game, onOpenGame}} player={name} onBack={() => setBrowsing(false)} />;
  }

  const tabs = [undefined, ...(facts?.played ?? []).map((played) => played.game)];
  const labels = tabs.map((tab) => (tab === undefined ? 'Overall' : gameWithId(tab).title));
  const open = Math.max(0, tabs.indexOf(game));
  const openTab = (place: number): void => {
    setGame(tabs[place]);
    scroll.reset();
  };
  return (
    <Page
      title={name}
      status={facts ? trophies(facts) : ''}
      help={HELP}
      onBack={onBack}
      bindings={[
        tabBinding(tabs.length, open, openTab),
        ...scroll.bindings,
        {keys: ['enter'], label: 'Enter', does: 'games', run: () => setBrowsing(true)},
      ]}
    >
      <Lines rows={[tabRow(labels, open, look)]} />
      {!facts && <Lines rows={[[], ['This player has left the table.']]} />}
      {facts && look.compact && <Lines rows={column.slice(scroll.top, scroll.top + area.rows)} />}
      {facts && !look.compact && <Panels facts={facts} layout={layout} firstRival={scroll.top} />}
    </Page>
  );
}

function trophies({honours, records}: PlayerFacts): string {
  const held = [
    honours > 0 ? count(honours, 'tournament win') : [],
    records > 0 ? count(records, 'record') : [],
  ].flat();
  return held.length > 0 ? `★ ${held.join(' · ')}` : '';
}

type Layout = Record<'rating' | 'results' | 'rivals' | 'extra', Area>;

function panelAreas({columns, rows}: Area, profile: Profile | undefined): Layout {
  const upper = clamp(Math.round(rows * 0.55), 11, 18);
  const results = clamp(Math.round(columns * 0.3), 28, 40);
  // Career figures go in two columns, which need more room than a list of games.
  const extra = profile?.career.length ? Math.max(48, Math.floor(columns * 0.45)) : Math.floor(columns * 0.45);
  return {
    rating: {columns: columns - results, rows: upper},
    results: {columns: results, rows: upper},
    rivals: {columns: columns - extra, rows: rows - upper},
    extra: {columns: extra, rows: rows - upper},
  };
}

function Panels({facts, layout, firstRival}: {facts: PlayerFacts; layout: Layout; firstRival: number}): ReactNode {
  const look = useLook();
  const {profile, recent} = facts;
  const [heading = [], ...rivals] = rivalRows(profile, inside(layout.rivals).columns, look);
  const extra = inside(layout.extra);
  return (
    <>
      <Box>
        <RowPanel
          title={ratingTitle(facts)}
          area={layout.rating}
          rows={ratingSection(facts, inside(layout.rating), look)}
        />
        <RowPanel
          title="Results"
          area={layout.results}
          rows={resultRows(profile, inside(layout.results).columns, look)}
        />
      </Box>
      <Box>
        <RowPanel title="Head to head" area={layout.rivals} rows={[heading, ...rivals.slice(firstRival)]} />
        {profile.career.length > 0 ? (
          <RowPanel title="Career" area={layout.extra} rows={careerRows(profile, extra, look)} />
        ) : (
          <RowPanel
            title="Latest games"
            area={layout.extra}
            rows={recentRows(recent, profile.standing.name, extra.columns, look)}
          />
        )}
      </Box>
    </>
  );
}

function singleColumn(facts: PlayerFacts, columns: number, look: Look): Row[] {
  const {profile} = facts;
  const section = (title: string, rows: Row[]): Row[] =>
    rows.length > 0 ? [[], [{text: title, bold: true}], ...rows] : [];
  return [
    [],
    ...ratingSection(facts, {columns, rows: 7}, look),
    ...section('Results', resultRows(profile, columns, look)),
    ...section('Career', careerRows(profile, {columns, rows: profile.career.length}, look)),
    ...section('Head to head', rivalRows(profile, columns, look)),
  ].map((row) => fitRow(row, columns));
}
