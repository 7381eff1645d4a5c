import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {count} from '../../core/text/text.ts';
import {type PlayerFacts, playerFacts} from '../../reports/league/profile.ts';
import {Centred, Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {ScrollArea, type ScrollState, useScrollArea} from '../../ui/components/scroll.tsx';
import {Tabs, tabBinding} from '../../ui/components/tabs.tsx';
import {Line} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useLive} from '../app-context.ts';
import {HistoryScreen} from './history-screen.tsx';
import type {LeagueProps} from './list.tsx';
import {CareerFigures, Ratings, RecentGames, ResultFacts, Rivals} from './profile-sections.tsx';
import {ProgressPage} from './progress-page.tsx';

const HELP = [
  'A rating is a number for how well someone plays a game. It goes up with a win and down with a loss, and has a ? until there are enough games to trust it.',
  'A beginner is shown the levels that they have beaten instead, until they have beaten medium and their rating has settled.',
  'Practice games are in the history, but they do not count here.',
];

const PROGRESS = 'Progress';

/** One player's page: an overall tab, a tab for each game that they have played, and a tab for their progress. */
export function PlayerScreen({name, game: firstGame, onBack}: LeagueProps & {readonly name: string}): ReactNode {
  const Layout = useLook().compact ? SingleColumn : Panels;
  const [tab, setTab] = useState(firstGame);
  const [browsing, setBrowsing] = useState(false);
  const game = tab === PROGRESS ? undefined : tab;
  const facts = useLive((league) => playerFacts(league, name, game), [name, game]);
  const scroll = useScrollArea(tab);
  if (browsing) return <HistoryScreen game={game} player={name} onBack={() => setBrowsing(false)} />;

  const played = facts?.played.map((each) => each.game) ?? [];
  const ids = [undefined, ...played.map(({id}) => id), PROGRESS];
  const open = Math.max(0, ids.indexOf(tab));
  const tabs = <Tabs labels={['Overall', ...played.map(({title}) => title), PROGRESS]} open={open} />;
  const tabKeys = tabBinding(ids.length, open, (index) => setTab(ids[index]));
  if (tab === PROGRESS) return <ProgressPage name={name} tabs={tabs} tabKeys={tabKeys} onBack={onBack} />;
  const bindings = [tabKeys, scroll.binding, {keys: ['enter'], does: 'games', run: () => setBrowsing(true)}];
  return (
    <Page title={name} status={facts && trophies(facts)} help={HELP} bindings={bindings} onBack={onBack}>
      {tabs}
      {facts ? (
        <Layout facts={facts} scroll={scroll} />
      ) : (
        <Centred>
          <Line>This player has no games that count.</Line>
        </Centred>
      )}
    </Page>
  );
}

function trophies({honours, records}: PlayerFacts): string {
  const held = [honours > 0 && count(honours, 'honour'), records > 0 && count(records, 'record')].filter(Boolean);
  return held.length > 0 ? `★ ${held.join(' · ')}` : '';
}

interface LayoutProps {
  readonly facts: PlayerFacts;
  readonly scroll: ScrollState;
}

function Panels({facts, scroll}: LayoutProps): ReactNode {
  const {columns, rows} = useLook().body;
  const {profile} = facts;
  const ratingsTitle = facts.game ? 'Rating' : 'Games';
  const lowerRight = Math.floor(columns * 0.45);
  return (
    <>
      <Box height={clamp(Math.floor(rows * 0.55), 11, 18)}>
        <Panel title={facts.ladder ? 'Levels' : ratingsTitle} flexGrow={1}>
          <Ratings facts={facts} />
        </Panel>
        <Panel title={`Results${facts.span}`} width={clamp(Math.round(columns * 0.3), 28, 40)}>
          <ResultFacts profile={profile} brief={rows < 22} />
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
            <Measured>{(room) => <CareerFigures profile={profile} room={room} />}</Measured>
          </Panel>
        ) : (
          <Panel title="Latest games" width={lowerRight}>
            <RecentGames name={profile.standing.name} games={facts.recent} />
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
          <ResultFacts profile={profile} />
        </Section>
        {profile.career.length > 0 && (
          <Section title="Career">
            <CareerFigures profile={profile} />
          </Section>
        )}
        <Section title="Head to head">
          <Rivals profile={profile} />
        </Section>
      </Box>
    </ScrollArea>
  );
}
