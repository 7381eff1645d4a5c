import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {range} from '../../core/lists.ts';
import {clip} from '../../core/text/text.ts';
import type {Form} from '../../session/form.ts';
import {homeForm} from '../../session/forms/home.ts';
import {type PresentPlayer, presentPlayer} from '../../session/present-player.ts';
import {usualPlayer} from '../../session/session.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Centred} from '../../ui/components/centred.tsx';
import {useHasFocus} from '../../ui/components/layer.tsx';
import {FIRST_ITEM, Menu, useMenu} from '../../ui/components/menu.tsx';
import {Lines} from '../../ui/components/picture.tsx';
import {Line} from '../../ui/components/text.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useSession} from '../app-context.ts';
import {useForm} from '../forms/use-form.ts';
import {LobbyScreen} from './lobby-screen.tsx';
import {LARGE, PlayerCard, PlayerPanels} from './player-panels.tsx';

const MENU_COLUMNS = 30;

/** While covered it is empty, since it lies under every game on a server. A game may be waiting when it comes back. */
const NOTHING: Form = () => ({id: 'home', commands: []});

/** The shop's name under its striped awning. */
function ShopFront({isLarge}: {isLarge?: boolean}): ReactNode {
  const {colours, ascii, compact} = useLook();
  const stripes = range(0, isLarge ? 18 : 10);
  const shapes = ascii
    ? [
        ['|##|', '|  |'],
        ['\\##/', '\\__/'],
      ]
    : [['████'], ['▝▀▀▘']];
  const awning = shapes.map((row) =>
    stripes.map((place) => ({text: row[place % row.length] ?? '', colour: colours.seats[place % 2]})),
  );
  return (
    <Box flexDirection="column" alignItems="center" rowGap={isLarge ? 1 : 0}>
      {!compact && <Lines rows={awning} />}
      <BigText color={colours.accent} size={isLarge ? 'large' : 'small'} bold>
        tuckshop
      </BigText>
    </Box>
  );
}

function HomeMenu({form, present}: {form: Form; present?: PresentPlayer}): ReactNode {
  const {body, compact, colours} = useLook();
  const {view, items, message, keysFor} = useForm(form);
  const menu = useMenu(items, FIRST_ITEM);
  if (!present) return null;

  const isLarge = body.columns >= LARGE.columns && body.rows >= LARGE.rows;
  const columns = Math.min(body.columns, isLarge ? LARGE.columns : 76);
  const hasBanner = !compact || items.length + 4 <= body.rows;
  return (
    <Page
      status={present.isKnown ? present.player.name : ''}
      help={view.help}
      bindings={[...menu.bindings, ...keysFor()]}
    >
      <Centred width={columns} alignItems="center" gap={compact ? 0 : 1}>
        {hasBanner && <ShopFront isLarge={isLarge} />}
        <Box width={compact ? MENU_COLUMNS : '100%'}>
          <Box width={MENU_COLUMNS} flexShrink={0} paddingTop={isLarge ? 2 : 0}>
            <Menu {...menu} height={Math.min(items.length, body.rows - 1)} />
          </Box>
          {!compact && (
            <Box flexDirection="column" flexGrow={1} flexBasis={0} minHeight={12}>
              {isLarge ? <PlayerPanels present={present} /> : <PlayerCard present={present} isRoomy />}
            </Box>
          )}
        </Box>
        <Line color={message ? colours.bad : colours.muted}>
          {clip(message ?? items[menu.index]?.about?.[0] ?? '', columns)}
        </Line>
      </Centred>
    </Page>
  );
}

export function HomeScreen(): ReactNode {
  const session = useSession();
  const hasFocus = useHasFocus();
  const present = useMemo(() => (hasFocus ? presentPlayer(session) : undefined), [session, hasFocus]);
  const form = useMemo(() => (present ? homeForm(session, present) : NOTHING), [session, present]);
  if (session.remote) return <LobbyScreen form={form} present={present} />;
  // Another player starts again from the top of the menu.
  return <HomeMenu key={usualPlayer(session).name} form={form} present={present} />;
}
