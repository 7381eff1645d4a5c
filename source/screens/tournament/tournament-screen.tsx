import {type ReactNode, useCallback, useEffect, useState} from 'react';
import {gameWithId} from '../../games/catalogue.ts';
import {projectorView} from '../../reports/projector.ts';
import {tournamentForm} from '../../session/forms/tournament.ts';
import {titleOf} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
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
  useWatched(tournaments, {inTurn: true});
  const form = useForm(tournamentForm(session, tournaments, id), tournaments.revision());
  const [wantedTab, setTab] = useState(0);
  const [isProjecting, setProjecting] = useState(false);
  const read = useCallback(() => projectorView(session.league, id, session.remote?.lobby.director), [session, id]);
  const scroll = useScrollArea(wantedTab);
  const {page, view, question, refusal, keysFor, goBack} = form;
  const tournament = tournaments.findAny(id);
  const list = useList(tournament?.entrants.length ?? 0);

  // A local game is played on a screen that covers this one, so its result is read when this screen has focus again.
  useEffect(() => {
    if (hasFocus && !session.remote) tournaments.catchUp();
  }, [hasFocus, session, tournaments]);
  useEffect(() => (hasFocus ? session.remote?.member.watch(id) : undefined), [hasFocus, session, id]);
  useEffect(() => {
    if (hasFocus && !tournament) goBack();
  });

  if (!tournament) return null;
  if (view.field) return <FormPage state={form} />;
  const scene = scenes.get(gameWithId(tournament.game));
  if (isProjecting && scene) return <Projector read={read} scene={scene} onClose={() => setProjecting(false)} />;

  const tabs = tabsFor(tournament, look, list);
  const tab = Math.min(wantedTab, tabs.length - 1);
  const {content, isList} = tabs[tab] ?? {};
  const bindings = [
    ...keysFor(),
    {keys: ['*'], does: 'projector', run: () => setProjecting(true)},
    tabs.length > 1 && tabBinding(tabs.length, tab, setTab),
    isList ? list.binding : scroll.binding,
  ];
  const trouble = question ? undefined : (refusal ?? tournaments.trouble);
  const text = trouble ?? question?.text ?? view.question;
  return (
    <Page {...page} bindings={question?.bindings ?? bindings}>
      {tabs.length > 1 && <Tabs labels={tabs.map(({label}) => label)} open={tab} />}
      <Panel title={titleOf(tournament)} flexGrow={1}>
        {isList ? content : <ScrollArea scroll={scroll}>{content}</ScrollArea>}
      </Panel>
      <Status messages={[{text, tone: trouble ? 'bad' : undefined, bold: true}]} />
    </Page>
  );
}
