import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {range} from '../../core/lists.ts';
import {clip} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import type {Form} from '../../session/form.ts';
import {homeForm, type PresentPlayer, presentPlayer} from '../../session/forms/home.ts';
import {type LobbyView, lobbyView} from '../../session/lobby-view.ts';
import {usualPlayer} from '../../session/session.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {useHasFocus} from '../../ui/components/layer.tsx';
import {FIRST_ITEM, Menu, useMenu} from '../../ui/components/menu.tsx';
import {Centred, Panel} from '../../ui/components/panel.tsx';
import {Lines, Measured} from '../../ui/components/picture.tsx';
import {Table, type TableColumn} from '../../ui/components/table.tsx';
import {Accent, Line, Muted, Spread} from '../../ui/components/text.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import {useColours, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useRemote, useSession} from '../app-context.ts';
import {useForm} from '../forms/use-commands.ts';
import {LARGE, PlayerPanels, PlayerSummary} from './player-panels.tsx';

const HOME_MENU_COLUMNS = 30;

/** The two rows of one stripe of the awning. ASCII may have no colour, so its stripes alternate in shape. */
const STRIPE = ['████', '▝▀▀▘'];
const ASCII_STRIPES = [
  ['|##|', '\\##/'],
  ['|  |', '\\__/'],
];

/** Replaces the home form while another screen is on top, so that a server does not keep rebuilding hidden menus. */
const EMPTY_FORM: Form = () => ({id: 'home', commands: []});

/** The shop's name under its striped awning. */
function ShopFront({isLarge}: {isLarge?: boolean}): ReactNode {
  const {colours, ascii, compact} = useLook();
  const stripes = range(0, isLarge ? 18 : 10);
  const awning = range(0, 1).map((row) =>
    stripes.map((place) => ({
      text: (ascii ? ASCII_STRIPES[place % 2] : STRIPE)?.[row] ?? '',
      colour: colours.seats[place % 2],
    })),
  );
  return (
    <Box flexDirection="column" alignItems="center" rowGap={isLarge ? 1 : 0}>
      {!compact && <Lines rows={awning} />}
      <BigText tone="accent" size={isLarge ? 'large' : 'small'} bold>
        tuckshop
      </BigText>
    </Box>
  );
}

function HomeMenu({form, present}: {form: Form; present?: PresentPlayer}): ReactNode {
  const {body, compact} = useLook();
  const {view, items, message, keysFor} = useForm(form);
  const menu = useMenu(items, FIRST_ITEM);
  if (!present) return null;

  const isLarge = body.columns >= LARGE.columns && body.rows >= LARGE.rows;
  const columns = Math.min(body.columns, isLarge ? LARGE.columns : 76);
  const hasBanner = !compact || items.length + 4 <= body.rows;
  const status = present.isKnown ? present.player.name : '';
  return (
    <Page status={status} help={view.help} bindings={[...menu.bindings, ...keysFor()]}>
      <Centred width={columns} alignItems="center" gap={compact ? 0 : 1}>
        {hasBanner && <ShopFront isLarge={isLarge} />}
        <Box width={compact ? HOME_MENU_COLUMNS : '100%'}>
          <Box width={HOME_MENU_COLUMNS} flexShrink={0} paddingTop={isLarge ? 2 : 0}>
            <Menu {...menu} height={Math.min(items.length, body.rows - 1)} />
          </Box>
          {!compact && (
            <Box flexDirection="column" flexGrow={1} flexBasis={0} minHeight={12}>
              {isLarge ? <PlayerPanels present={present} /> : <PlayerSummary present={present} isRoomy />}
            </Box>
          )}
        </Box>
        <Line tone={message ? 'bad' : 'muted'}>{clip(message ?? items[menu.index]?.about?.[0] ?? '', columns)}</Line>
      </Centred>
    </Page>
  );
}

const LOBBY_MENU_COLUMNS = 32;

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

function Lobby({form, present}: {form: Form; present?: PresentPlayer}): ReactNode {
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
        <Measured flexGrow={0} width={compact ? '100%' : LOBBY_MENU_COLUMNS}>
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

/** The first screen: a menu beside the player's progress, and on a server the lobby too. */
export function HomeScreen(): ReactNode {
  const session = useSession();
  const hasFocus = useHasFocus();
  const present = useMemo(() => (hasFocus ? presentPlayer(session) : undefined), [session, hasFocus]);
  const form = useMemo(() => (present ? homeForm(session, present) : EMPTY_FORM), [session, present]);
  if (session.remote) return <Lobby form={form} present={present} />;
  // The React key puts the highlight back at the top when the player is switched.
  return <HomeMenu key={usualPlayer(session).name} form={form} present={present} />;
}
