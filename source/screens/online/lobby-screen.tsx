import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {games} from '../../games/catalogue.ts';
import type {Form} from '../../session/form.ts';
import {type LobbyView, lobbyView} from '../../session/lobby-view.ts';
import {Menu, useMenu} from '../../ui/components/menu.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {Table, type TableColumn} from '../../ui/components/table.tsx';
import {Accent, Line, Muted} from '../../ui/components/text.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import {useColours, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useRemote, useSession} from '../app-context.ts';
import {useForm} from '../forms/use-form.ts';

const MENU_COLUMNS = 34;

function People({here, people}: LobbyView): ReactNode {
  const {muted} = useColours();
  const columns: TableColumn<LobbyView['people'][number]>[] = [
    {heading: '', width: 14, growsTo: 30, cell: ({name, note}) => [name, {text: note, colour: muted}]},
    ...games.map(({id}, game) => ({
      heading: id,
      right: true,
      optional: game + 1,
      cell: ({ratings}: LobbyView['people'][number]) => ratings[game] || '-',
    })),
  ];
  return (
    <Panel title={`Here now: ${here}`} flexGrow={1}>
      <Measured>{({rows}) => <Table columns={columns} items={people.slice(0, rows - 1)} />}</Measured>
    </Panel>
  );
}

function Notices({title, lines, whenEmpty}: {title: string; lines: readonly string[]; whenEmpty: string}): ReactNode {
  const shown = Math.floor(useLook().body.rows / 4) - 2;
  return (
    <Panel title={`${title}: ${lines.length}`} height={shown + 2}>
      {lines.length === 0 ? <Muted>{whenEmpty}</Muted> : <Line>{lines.slice(0, shown).join('\n')}</Line>}
    </Panel>
  );
}

export function LobbyScreen({form}: {form: Form}): ReactNode {
  const {compact} = useLook();
  const {view, items, message, keysFor, choose} = useForm(form);
  // A passing item is numbered 0, which is one before the usual start.
  const [start] = useState(items[0]?.id === 'your move' ? -1 : 0);
  const menu = useMenu(items, start);
  const [{league}, remote] = [useSession(), useRemote()];
  const lobby = useMemo(
    () => (view.commands.length > 0 ? lobbyView(league, remote) : undefined),
    [league, remote, view],
  );
  const timeLeft = useCountdown(lobby?.forfeitAt);
  if (!lobby) return null;

  const callout = message ?? (timeLeft ? `You forfeit your game in ${timeLeft}.` : lobby.callout);
  const status = compact ? `${lobby.name} · ${lobby.here} here` : `${lobby.name}${lobby.isGuest ? ', a guest' : ''}`;
  const stopWaiting = view.commands.filter(({id}) => id === 'withdraw');
  const onEscape = stopWaiting.map((command) => ({keys: ['escape'], run: () => choose(command)}));
  return (
    <Page title={view.title} status={status} help={view.help} bindings={[...keysFor(), ...onEscape, ...menu.bindings]}>
      <Box flexGrow={1}>
        <Measured flexGrow={0} width={compact ? '100%' : MENU_COLUMNS}>
          {({rows}) => <Menu {...menu} height={rows} />}
        </Measured>
        {!compact && (
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <People {...lobby} />
            <Notices title="Open offers" lines={lobby.offers} whenEmpty="None yet. Quick match makes one." />
            <Notices title="Games in progress" lines={lobby.playing} whenEmpty="None just now." />
          </Box>
        )}
      </Box>
      {callout ? <Accent bold>{callout}</Accent> : <Muted>{items[menu.index]?.about?.[0]}</Muted>}
    </Page>
  );
}
