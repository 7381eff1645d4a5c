import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {playerFacts} from '../../reports/league/profile.ts';
import {viewWords} from '../../reports/league/table.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {inView, useList} from '../../ui/components/scroll.tsx';
import {tabBinding} from '../../ui/components/tabs.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useLive, useNavigation, useSession} from '../app-context.ts';
import {TABS} from './league-tabs.ts';
import {type LeagueProps, List, matching, SEASON_HELP, TabsWithSearch, useSearch, useSeason} from './list.tsx';
import {PlayerScreen} from './player-screen.tsx';
import {Ratings, RecentGames, ResultFacts} from './profile-sections.tsx';

const HELP = [
  'A win is 3 points and a draw is 1. When points are equal, whoever has played fewer games comes first, and then whoever has won more.',
  'P, W, D and L are games played, won, drawn and lost. Form is the last five games, ending with the latest. Beaten is the highest computer level that they have beaten. A rating with ? has not settled yet.',
  SEASON_HELP,
];

/** Wide enough for the highlighted player's card to sit beside the table. */
const CARD_FROM_COLUMNS = 116;
const CARD_WIDTH = 44;

export function LeagueScreen({game, onBack}: LeagueProps): ReactNode {
  const {league} = useSession();
  const navigation = useNavigation();
  const look = useLook();
  const [tab, setTab] = useState(TABS.find((each) => each.game === game) ?? TABS[0]);
  // A tab that has never had anything in it is hidden, unless the screen was opened on that tab.
  const used = useLive(() => TABS.filter(({load}) => load(league, look, {season: ALL_TIME}).items.length), []);
  const tabs = TABS.filter(
    (each, at) => at === 0 || used.includes(each) || each === tab || (game && each.game === game),
  );
  const open = tabs.indexOf(tab);
  const [player, setPlayer] = useState<string>();
  const search = useSearch(onBack);
  const [season, seasonKeys] = useSeason('current');
  const [byRating, setByRating] = useState(false);
  const order = byRating && tab.game ? 'rating' : 'points';
  const listing = useLive(() => tab.load(league, look, {season, order}), [tab, look, season?.name, season?.to, order]);
  const {items, playerIn, about, gameIn} = listing;
  const found = matching(items, playerIn, search.text);
  const list = useList(found.length, {subject: [tab.label, season?.name, order, search.text].join()});
  if (player !== undefined) return <PlayerScreen name={player} game={tab.game} onBack={() => setPlayer(undefined)} />;

  const selected = found[list.index];
  const openSelected = (): void => {
    const finished = gameIn && league.games.find(gameIn(selected));
    if (finished) navigation.open({screen: 'replay', game: finished});
    else setPlayer(playerIn(selected));
  };
  const reorder = {keys: ['#'], does: byRating ? 'by points' : 'by rating', run: () => setByRating(!byRating)};
  const hasCard = selected !== undefined && !gameIn && !look.compact && look.body.columns >= CARD_FROM_COLUMNS;
  const place = found.length > list.height ? `${list.index + 1} of ${found.length}` : '';
  // A small window has no title over its list to say which season and order the table shows.
  const untitled = look.compact && tab.hasSeasons ? viewWords(league, {season, order}).join(', ') : '';
  return (
    <Page
      title="League Table"
      status={selected && about ? about(selected) : untitled || place}
      help={HELP}
      {...search.escape}
      bindings={[
        tabs.length > 1 && tabBinding(tabs.length, open, (index) => setTab(tabs[index] ?? tab)),
        found.length > 0 && {keys: ['enter'], does: gameIn ? 'replay' : 'player', run: openSelected},
        tab.hasSeasons && seasonKeys,
        tab.game !== undefined && items.length > 1 && reorder,
        found.length > 1 && list.binding,
        ...(items.length > 0 ? search.bindings : []),
      ]}
    >
      <TabsWithSearch labels={tabs.map(({label}) => label)} open={open} search={search.text} />
      <Box flexGrow={1}>
        <List {...listing} list={list} items={inView(found, list)} search={search.text} />
        {hasCard && <ProfileCard name={playerIn(selected)} game={tab.game} />}
      </Box>
    </Page>
  );
}

function ProfileCard({name, game}: {name: string; game?: string}): ReactNode {
  const isTall = useLook().body.rows > 30;
  const facts = useLive((league) => playerFacts(league, name, game), [name, game]);
  if (!facts) return <Panel title={name} width={CARD_WIDTH} />;
  return (
    <Panel title={name + facts.span} width={CARD_WIDTH} gap={1}>
      <Box flexDirection="column" height={isTall ? 14 : 7}>
        <Ratings facts={facts} />
      </Box>
      <ResultFacts profile={facts.profile} />
      {isTall && <RecentGames name={name} games={facts.recent} />}
    </Panel>
  );
}
