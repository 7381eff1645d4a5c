import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {count} from '../../core/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {type PlayerFacts, playerFacts} from '../../reports/player-facts.ts';
import {Centred} from '../../ui/components/centred.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {ScrollArea} from '../../ui/components/scroll.tsx';
import {Tabs, tabBinding} from '../../ui/components/tabs.tsx';
import {Line} from '../../ui/components/text.tsx';
import {type ScrollState, useScrollArea} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {HistoryScreen} from './history-screen.tsx';
import {Career, Ratings, RecentGames, Results, Rivals} from './profile-sections.tsx';
import {ProgressPage} from './progress-page.tsx';
import {useLive} from './use-live.ts';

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

/** One player's page: a tab for all their games together, one for each game that they have played, and their progress. */
export function PlayerScreen({league, name, game: firstGame, onBack, onOpenGame}: Props): ReactNode {
  const Layout = useLook().compact ? SingleColumn : Panels;
  const [game, setGame] = useState(firstGame);
  const [isOnProgress, setOnProgress] = useState(false);
  const [browsing, setBrowsing] = useState(false);
  const facts = useLive(league, () => playerFacts(league, name, game), [name, game]);
  const scroll = useScrollArea();
  if (browsing) {
    return <HistoryScreen {...{league, game, onOpenGame}} player={name} onBack={() => setBrowsing(false)} />;
  }

  const tabs = [undefined, ...(facts?.played ?? []).map((played) => played.game)];
  const labels = [...tabs.map((tab) => (tab === undefined ? 'Overall' : gameWithId(tab).title)), 'Progress'];
  const open = isOnProgress ? tabs.length : Math.max(0, tabs.indexOf(game));
  const openTab = (place: number): void => {
    setGame(tabs[place]);
    setOnProgress(place === tabs.length);
    scroll.reset();
  };
  const tabKeys = tabBinding(labels.length, open, openTab);
  if (isOnProgress) return <ProgressPage {...{name, tabKeys, onBack}} tabs={<Tabs labels={labels} open={open} />} />;
  return (
    <Page
      title={name}
      status={facts ? trophies(facts) : ''}
      help={HELP}
      onBack={onBack}
      bindings={[
        tabKeys,
        ...scroll.bindings,
        {keys: ['enter'], label: 'Enter', does: 'games', run: () => setBrowsing(true)},
      ]}
    >
      <Tabs labels={labels} open={open} />
      {facts ? (
        <Layout facts={facts} scroll={scroll} />
      ) : (
        <Centred>
          <Line>This player has left the table.</Line>
        </Centred>
      )}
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

interface LayoutProps {
  readonly facts: PlayerFacts;
  readonly scroll: ScrollState;
}

function Panels({facts, scroll}: LayoutProps): ReactNode {
  const {columns, rows} = useLook().body;
  const {profile} = facts;
  const lowerRight = Math.floor(columns * 0.45);
  return (
    <>
      <Box height={clamp(Math.floor(rows * 0.55), 11, 18)}>
        <Panel title={profile.standing.rating ? 'Rating' : 'Ratings'} flexGrow={1}>
          <Ratings facts={facts} />
        </Panel>
        <Panel title={`Results${facts.span}`} width={clamp(Math.round(columns * 0.3), 28, 40)}>
          <Results profile={profile} brief={rows < 22} />
        </Panel>
      </Box>
      <Box flexGrow={1}>
        <Panel title="Head to head" flexGrow={1}>
          <ScrollArea scroll={scroll}>
            <Rivals profile={profile} />
          </ScrollArea>
        </Panel>
        {profile.career.length > 0 ? (
          <Panel title="Career" width={Math.max(48, lowerRight)}>
            <Measured>{(room) => <Career profile={profile} room={room} />}</Measured>
          </Panel>
        ) : (
          <Panel title="Latest games" width={lowerRight}>
            <RecentGames facts={facts} />
          </Panel>
        )}
      </Box>
    </>
  );
}

const Section = ({title, children}: {title: string; children: ReactNode}): ReactNode => (
  <Box flexDirection="column">
    <Line bold>{title}</Line>
    {children}
  </Box>
);

function SingleColumn({facts, scroll}: LayoutProps): ReactNode {
  const {profile} = facts;
  return (
    <ScrollArea scroll={scroll}>
      <Box flexDirection="column" width={Math.min(useLook().body.columns, 50)} marginTop={1} gap={1}>
        <Box flexDirection="column" height={7}>
          <Ratings facts={facts} />
        </Box>
        <Section title={`Results${facts.span}`}>
          <Results profile={profile} />
        </Section>
        {profile.career.length > 0 && (
          <Section title="Career">
            <Career profile={profile} />
          </Section>
        )}
        <Section title="Head to head">
          <Rivals profile={profile} />
        </Section>
      </Box>
    </ScrollArea>
  );
}
