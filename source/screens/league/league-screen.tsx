import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {FinishedGame, League} from '../../league/league.ts';
import {screenFacts} from '../../reports/league/profile.ts';
import {viewWords} from '../../reports/league/table.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {tabBinding} from '../../ui/components/tabs.tsx';
import {inView, useList} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {TABS} from './league-tabs.ts';
import {List, matching, nobodyMatches, TabsWithSearch, useSearch} from './list.tsx';
import {PlayerScreen} from './player-screen.tsx';
import {Ratings, RecentGames, ResultFacts} from './profile-sections.tsx';
import {SEASON_HELP, useLive, useSeason} from './use-live.ts';

interface Props {
  readonly league: League;
  /** The tab to open on. Without it, the overall table. */
  readonly game?: string;
  onBack(): void;
  onOpenGame(game: FinishedGame): void;
}

const HELP = [
  'A win is 3 points and a draw is 1. When points are equal, whoever has played fewer games comes first, and then whoever has won more.',
  'P, W, D and L are games played, won, drawn and lost. Form is the last five games, ending with the latest. Beaten is the highest computer level that they have beaten. A rating with ? has not settled yet.',
  SEASON_HELP,
];

/** Wide enough for the highlighted player's card to sit beside the table. */
const CARD_FROM_COLUMNS = 116;

export function LeagueScreen({league, game, onBack, onOpenGame}: Props): ReactNode {
  const look = useLook();
  const [tab, setTab] = useState(TABS.find((each) => each.game === game) ?? TABS[0]);
  const used = useLive(league, () => TABS.filter((each) => each.isUsed(league)), []);
  const tabs = TABS.filter((each) => used.includes(each) || each === tab || (game && each.game === game));
  const open = tabs.indexOf(tab);
  const [player, setPlayer] = useState<string>();
  const search = useSearch(() => list.select(0));
  const {season, bindings: seasonBindings} = useSeason(league, 'current', () => list.select(0));
  const [byRating, setByRating] = useState(false);
  const order = byRating && tab.game ? 'rating' : 'points';
  const {title, items, columns, empty, playerIn, about, gameIn} = useLive(
    league,
    () => tab.load(league, look, {season, order}),
    [tab, look, season?.name, season?.to, order],
  );
  const found = matching(items, playerIn, search.text);
  const list = useList(found.length);
  if (player !== undefined) {
    return <PlayerScreen {...{league, onOpenGame}} name={player} game={tab.game} onBack={() => setPlayer(undefined)} />;
  }

  const selected = found[list.index];
  const openTab = (index: number): void => {
    setTab(tabs[index] ?? tab);
    list.select(0);
  };
  const openSelected = (): void => {
    const finished = gameIn && league.find(gameIn(selected));
    if (finished) onOpenGame(finished);
    else setPlayer(playerIn(selected));
  };
  const reorder = (): void => {
    setByRating(!byRating);
    list.select(0);
  };
  const carded = selected !== undefined && !gameIn && !look.compact && look.body.columns >= CARD_FROM_COLUMNS;
  const place = found.length > list.height ? `${list.index + 1} of ${found.length}` : '';
  // A small window has no title over its list to say which table this is.
  const untitled = look.compact && tab.hasSeasons ? viewWords(league, {season, order}).join(', ') : '';
  const labels = tabs.map(({label}) => label);
  return (
    <Page
      title="League Table"
      status={selected && about ? about(selected) : untitled || place}
      help={HELP}
      onBack={search.text ? search.clear : onBack}
      back={search.text ? 'clear' : 'back'}
      bindings={[
        ...(tabs.length > 1 ? [tabBinding(tabs.length, open, openTab)] : []),
        ...(selected ? [{keys: ['enter'], label: 'Enter', does: gameIn ? 'replay' : 'player', run: openSelected}] : []),
        ...(tab.hasSeasons ? seasonBindings : []),
        ...(tab.game && items.length > 1
          ? [{keys: ['#'], label: '#', does: byRating ? 'by points' : 'by rating', run: reorder}]
          : []),
        ...(found.length > 1 ? [list.binding] : []),
        ...(items.length > 0 ? search.bindings : []),
      ]}
    >
      <TabsWithSearch labels={labels} open={open} search={search.text} />
      <Box flexGrow={1}>
        <List
          title={title}
          list={list}
          columns={columns}
          items={inView(found, list)}
          empty={found.length > 0 ? undefined : items.length > 0 ? nobodyMatches(search.text) : empty}
        />
        {carded && <ProfileCard league={league} name={playerIn(selected)} game={tab.game} />}
      </Box>
    </Page>
  );
}

interface CardProps {
  readonly league: League;
  readonly name: string;
  readonly game: string | undefined;
}

/** A glimpse of a player's page, beside the table. */
export function ProfileCard({league, name, game}: CardProps): ReactNode {
  const isTall = useLook().body.rows > 30;
  const facts = useLive(league, () => screenFacts(league, name, game), [name, game]);
  return (
    <Panel title={name + (facts?.span ?? '')} width={44} gap={1}>
      {facts && (
        <>
          <Box flexDirection="column" height={isTall ? 14 : 7}>
            <Ratings facts={facts} />
          </Box>
          <ResultFacts profile={facts.profile} />
          {isTall && <RecentGames name={name} games={facts.recent} />}
        </>
      )}
    </Panel>
  );
}
