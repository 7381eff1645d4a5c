import {type ReactNode, useEffect, useState} from 'react';
import {describeProgress, howWon} from '../../reports/tournament.ts';
import {progressOf} from '../../tournament/progress.ts';
import {RULES, type Tournament, titleOf} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {Lines} from '../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {tabBinding, tabRow} from '../../ui/components/tabs.tsx';
import {useQuestion} from '../../ui/hooks/use-question.ts';
import {useScroll} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {fitRow} from '../../ui/text/spans.ts';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {localActions, onlineActions, type Stage} from './actions.ts';
import {EntrantsPage} from './entrants-page.tsx';
import {tabsFor} from './tournament-rows.ts';

function Standings({tournament, tournaments}: {tournament: Tournament; tournaments: Tournaments}): ReactNode {
  const session = useSession();
  const look = useLook();
  const {body, colours} = look;
  const navigation = useNavigation();
  const [wantedTab, setTab] = useState(0);
  const [question, ask] = useQuestion();
  const [refusal, setRefusal] = useState<string>();

  const area = {...body, rows: body.rows - 2};
  const tabs = tabsFor(tournament, inside(area).columns, look);
  const tab = Math.min(wantedTab, tabs.length - 1);
  const rows = tabs[tab]?.rows ?? [];
  const scroll = useScroll(rows.length, inside(area).rows);

  const stage: Stage = {
    tournament,
    tournaments,
    navigation,
    confirm: (text, onYes) => ask({text, onYes}),
    report: (result) => setRefusal(result.ok ? undefined : result.reason),
  };
  const {advice, bindings} = session.remote ? onlineActions(session.remote, stage) : localActions(session, stage);
  const {champion} = progressOf(tournament);
  const trouble = refusal ?? tournaments.trouble;
  const line =
    question?.text ?? trouble ?? (champion ? `${champion} wins the tournament${howWon(tournament)}!` : advice);
  const browsing = [...(tabs.length > 1 ? [tabBinding(tabs.length, tab, setTab)] : []), ...scroll.bindings];

  return (
    <Page
      title="Tournament"
      status={describeProgress(tournament)}
      bindings={question?.bindings ?? [...bindings, ...browsing]}
      help={RULES[tournament.format]}
      onBack={question ? undefined : navigation.back}
    >
      <Lines
        rows={[
          tabRow(
            tabs.map(({label}) => label),
            tab,
            look,
          ),
        ]}
      />
      <RowPanel title={titleOf(tournament)} area={area} rows={rows.slice(scroll.top)} />
      <Lines rows={[fitRow([{text: line, colour: trouble && colours.bad, bold: true}], body.columns)]} />
    </Page>
  );
}

export function TournamentScreen({tournaments, id}: {tournaments: Tournaments; id: string}): ReactNode {
  const {remote} = useSession();
  const {back} = useNavigation();
  const hasFocus = useHasFocus();
  useWatched(tournaments);
  useWatched(remote?.lobby);
  const tournament = tournaments.find(id);

  // A local game was played on the screen above, so its result is fetched on coming back.
  useEffect(() => {
    if (hasFocus && !remote) tournaments.catchUp();
  }, [hasFocus, remote, tournaments]);
  useEffect(() => {
    if (hasFocus && !tournament) back();
  }, [hasFocus, tournament, back]);

  if (!tournament) return null;
  const Shown = remote || tournament.started ? Standings : EntrantsPage;
  return <Shown tournament={tournament} tournaments={tournaments} />;
}
