import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {range} from '../../core/lists.ts';
import {clip} from '../../core/text/text.ts';
import type {Form} from '../../session/form.ts';
import {homeForm, type PresentPlayer, presentPlayer} from '../../session/forms/home.ts';
import {usualPlayer} from '../../session/session.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {useHasFocus, useReading} from '../../ui/components/layer.tsx';
import {FIRST_ITEM, Menu, useMenu} from '../../ui/components/menu.tsx';
import {Centred} from '../../ui/components/panel.tsx';
import {Lines} from '../../ui/components/picture.tsx';
import {Line} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useSession} from '../app-context.ts';
import {useForm} from '../forms/use-commands.ts';
import {Lobby} from './lobby.tsx';
import {LARGE, PlayerPanels, PlayerSummary} from './player-panels.tsx';

const MENU_COLUMNS = 30;

/** The two rows of one stripe of the awning. ASCII may have no colour, so its stripes alternate in shape. */
const STRIPE = ['████', '▝▀▀▘'];
const ASCII_STRIPES = [
  ['|##|', '\\##/'],
  ['|  |', '\\__/'],
];

/** Replaces the home form while another screen is on top, so that a server does not keep rebuilding hidden menus. */
const EMPTY_FORM: Form = () => ({id: 'home', commands: []});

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
        <Box width={compact ? MENU_COLUMNS : '100%'}>
          <Box width={MENU_COLUMNS} flexShrink={0} paddingTop={isLarge ? 2 : 0}>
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

/** The first screen: a menu beside the player's progress, and on a server the lobby too. */
export function HomeScreen(): ReactNode {
  const session = useSession();
  const hasFocus = useHasFocus();
  const {remote} = session;
  // The host may rename a player who is looking at the lobby.
  const changes = [useReading(remote?.lobby, () => remote?.member.name)];
  const present = useMemo(() => (hasFocus ? presentPlayer(session) : undefined), [session, hasFocus, ...changes]);
  const form = useMemo(() => (present ? homeForm(session, present) : EMPTY_FORM), [session, present]);
  if (remote) return <Lobby form={form} present={present} />;
  // The React key puts the highlight back at the top when the player is switched.
  return <HomeMenu key={usualPlayer(session).name} form={form} present={present} />;
}
