import {type ReactNode, useCallback, useEffect, useState} from 'react';
import {gameWithId} from '../../games/catalogue.ts';
import {projectorView} from '../../reports/projector.ts';
import {tournamentForm} from '../../session/forms/tournament.ts';
import {titleOf} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {useHasFocus, useWatchedInTurn} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {ScrollArea, useList, useScrollArea} from '../../ui/components/scroll.tsx';
import {Status} from '../../ui/components/status.tsx';
import {Tabs, tabBinding} from '../../ui/components/tabs.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useAppContext} from '../app-context.ts';
import {FormPage} from '../forms/form-screen.tsx';
import {useForm} from '../forms/use-commands.ts';
import {Projector} from './projector.tsx';
import {tabsFor} from './tournament-tabs.tsx';

export function TournamentScreen({tournaments, id}: {tournaments: Tournaments; id: string}): ReactNode {
  const {session, scenes} = useAppContext();
  const look = useLook();
  const hasFocus = useHasFocus();
  useWatchedInTurn(tournaments);
  const form = useForm(tournamentForm(session, tournaments, id), tournaments.revision());
  const [wantedTab, setTab] = useState(0);
  const [isProjecting, setProjecting] = useState(false);
  const read = useCallback(() => projectorView(session.league, id, session.remote?.lobby.director), [session, id]);
  const scroll = useScrollArea();
  const {view, message, answers, keysFor, back} = form;
  const tournament = tournaments.findAny(id);
  const list = useList(tournament?.entrants.length ?? 0);

  // A local game is played on a screen that covers this one, so its result is read when this screen has focus again.
  useEffect(() => {
    if (hasFocus && !session.remote) tournaments.catchUp();
  }, [hasFocus, session, tournaments]);
  useEffect(() => (hasFocus ? session.remote?.member.watch(id) : undefined), [hasFocus, session, id]);
  useEffect(() => {
    if (hasFocus && !tournament) back();
  });

  if (!tournament) return null;
  if (view.field) return <FormPage state={form} />;
  const scene = scenes.get(gameWithId(tournament.game));
  if (isProjecting && scene) return <Projector read={read} scene={scene} onClose={() => setProjecting(false)} />;

  const tabs = tabsFor(tournament, look, {list, viewer: session.remote?.member.name});
  const tab = Math.min(wantedTab, tabs.length - 1);
  const {content, isList} = tabs[tab] ?? {};
  const openTab = (index: number): void => {
    scroll.reset();
    setTab(index);
  };
  const browsing = [
    {keys: ['*'], label: '*', does: 'projector', run: () => setProjecting(true)},
    ...(tabs.length > 1 ? [tabBinding(tabs.length, tab, openTab)] : []),
    ...(isList ? [list.binding] : scroll.bindings),
  ];
  const trouble = answers ? undefined : (message ?? tournaments.trouble);
  return (
    <Page
      title={view.title}
      status={view.status}
      help={view.help}
      bindings={answers ?? [...keysFor(), ...browsing]}
      onBack={answers ? undefined : back}
    >
      {tabs.length > 1 && <Tabs labels={tabs.map(({label}) => label)} open={tab} />}
      <Panel title={titleOf(tournament)} flexGrow={1}>
        {isList ? content : <ScrollArea scroll={scroll}>{content}</ScrollArea>}
      </Panel>
      <Status
        messages={[{text: trouble ?? message ?? view.question ?? '', colour: trouble && look.colours.bad, bold: true}]}
      />
    </Page>
  );
}
