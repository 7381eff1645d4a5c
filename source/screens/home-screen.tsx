import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {range} from '../core/lists.ts';
import type {Form} from '../session/form.ts';
import {homeForm} from '../session/forms/home.ts';
import {BigText} from '../ui/components/big-text.tsx';
import {useHasFocus} from '../ui/components/layer.tsx';
import {useLook} from '../ui/look.tsx';
import {MenuPage} from '../ui/pages/menu-page.tsx';
import {useSession} from './app-context.ts';
import {useForm} from './forms/use-form.ts';
import {LobbyScreen} from './online/lobby-screen.tsx';

const STRIPES = 11;

/** While covered it is empty, since it lies under every game on a server. A game may be waiting when it comes back. */
const NOTHING: Form = () => ({id: 'home', commands: []});

/** The shop's name under its striped awning. */
function ShopFront(): ReactNode {
  const {colours, ascii, compact} = useLook();
  const stripes = ascii ? ['|##|\n\\##/', '|  |\n\\__/'] : ['████\n▝▀▀▘'];
  const awning = range(0, STRIPES - 1).map((place) => (
    <Text key={place} color={colours.seats[place % 2]}>
      {stripes[place % stripes.length]}
    </Text>
  ));
  return (
    <Box flexDirection="column" alignItems="center">
      {!compact && <Box>{awning}</Box>}
      <BigText color={colours.accent} bold>
        tuckshop
      </BigText>
    </Box>
  );
}

function HomeMenu({form}: {form: Form}): ReactNode {
  const {view, items, message} = useForm(form);
  return <MenuPage items={items} help={view.help} message={message} banner={<ShopFront />} />;
}

export function HomeScreen(): ReactNode {
  const session = useSession();
  const hasFocus = useHasFocus();
  const form = useMemo(() => (hasFocus ? homeForm(session) : NOTHING), [session, hasFocus]);
  return session.remote ? <LobbyScreen form={form} /> : <HomeMenu form={form} />;
}
