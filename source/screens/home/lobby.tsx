import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {games} from '../../games/catalogue.ts';
import type {Form} from '../../session/form.ts';
import type {PresentPlayer} from '../../session/forms/home.ts';
import {type LobbyView, lobbyView} from '../../session/lobby-view.ts';
import {FIRST_ITEM, Menu, useMenu} from '../../ui/components/menu.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {Table, type TableColumn} from '../../ui/components/table.tsx';
import {Accent, Line, Muted, Spread} from '../../ui/components/text.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import {useColours, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useRemote, useSession} from '../app-context.ts';
import {useForm} from '../forms/use-commands.ts';
import {LARGE, PlayerPanels, PlayerSummary} from './player-panels.tsx';

const MENU_COLUMNS = 32;

const isLargeLobby = ({columns, rows}: typeof LARGE): boolean => columns >= LARGE.columns && rows >= LARGE.rows + 4;

function People({here, people}: LobbyView): ReactNode {
  const {muted} = useColours();
  const columns: TableColumn<LobbyView['people'][number]>[] = [
    {heading: '', width: 14, growsTo: 30, cell: ({name, note}) => [name, {text: note, colour: muted}]},
    ...games.map(({id}, game) => ({
      heading: id,
      right: true,
      optional: game + 1,
      cell: ({ratings}: LobbyView['people'][number]) => (ratings[game]?.endsWith('?') ? 'new' : ratings[game] || '-'),
    })),
  ];
  return (
    <Panel title={`Here now: ${here}`} flexGrow={1}>
      <Measured>{({rows}) => <Table columns={columns} items={people.slice(0, rows - 1)} />}</Measured>
    </Panel>
  );
}

type NoticesProps = {title: string; lines: readonly string[]; most: number; events?: LobbyView['tournaments']};

/** Any tournaments and then the lines, in at most `most` rows of a panel. Only the lines are counted. */
function Notices({title, lines, most, events = []}: NoticesProps): ReactNode {
  const {body} = useLook();
  if (lines.length + events.length === 0) return null;
  return (
    <Panel title={`${title}: ${lines.length}`} flexGrow={Number(isLargeLobby(body))}>
      {events.slice(0, most).map(({title, stage}, row) => (
        <Spread key={row} right={stage}>
          {title}
        </Spread>
      ))}
      <Line>{lines.slice(0, Math.max(0, most - events.length)).join('\n')}</Line>
    </Panel>
  );
}

export function Lobby({form, present}: {form: Form; present?: PresentPlayer}): ReactNode {
  const {body, compact} = useLook();
  const {view, items, message, keysFor, choose} = useForm(form);
  const menu = useMenu(items, FIRST_ITEM);
  const [{league}, remote] = [useSession(), useRemote()];
  const lobby = useMemo(() => (view.commands[0] ? lobbyView(league, remote) : undefined), [league, remote, view]);
  const timeLeft = useCountdown(lobby?.forfeitAt);
  if (!lobby || !present) return null;

  const isLarge = isLargeLobby(body);
  const most = isLarge ? Math.floor((body.rows - 26) / 2) : Math.floor((body.rows - 15) / 4);
  const callout = message ?? (timeLeft ? `Go back to your game within ${timeLeft}, or you lose it.` : lobby.callout);
  const status = compact ? `${lobby.name} · ${lobby.here} here` : `${lobby.name}${lobby.isGuest ? ', a guest' : ''}`;
  const withdraw = view.commands.find(({id}) => id === 'withdraw');
  const onEscape = withdraw && {keys: ['escape'], run: () => choose(withdraw)};
  const bindings = callout ? [...keysFor(), onEscape, ...menu.bindings] : [...menu.bindings, ...keysFor()];
  return (
    <Page title={view.title} status={status} help={view.help} bindings={bindings}>
      <Box flexGrow={1}>
        <Measured flexGrow={0} width={compact ? '100%' : MENU_COLUMNS}>
          {({rows}) => <Menu {...menu} height={rows} />}
        </Measured>
        {!compact && (
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            {isLarge ? <PlayerPanels present={present} /> : <PlayerSummary present={present} />}
            <Box flexDirection={isLarge ? 'row' : 'column'} flexGrow={1} columnGap={1}>
              <People {...lobby} />
              {lobby.offers.length + lobby.playing.length + lobby.tournaments.length > 0 && (
                <Box flexDirection="column" flexShrink={0} width={isLarge ? '50%' : '100%'}>
                  <Notices title="Open offers" lines={lobby.offers} most={most} />
                  <Notices title="Games in progress" lines={lobby.playing} most={most} events={lobby.tournaments} />
                </Box>
              )}
            </Box>
          </Box>
        )}
      </Box>
      {callout ? <Accent bold>{callout}</Accent> : <Muted>{items[menu.index]?.about?.[0]}</Muted>}
    </Page>
  );
}
