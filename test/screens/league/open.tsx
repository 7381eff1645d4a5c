import {vi} from 'vitest';
import {AppContext} from '../../../source/screens/app-context.ts';
import {show} from '../../support/screen.tsx';

/** Shows one of the league's screens by itself, and records where it asks to go. */
export async function open(Screen, league, props = {}, display = {}) {
  const calls = {onBack: vi.fn(), onOpenGame: vi.fn()};
  const navigation = {open: ({screen, game}) => screen === 'replay' && calls.onOpenGame(game)};
  const screen = await show(
    <AppContext value={{session: {league}, navigation}}>
      <Screen onBack={calls.onBack} {...props} />
    </AppContext>,
    {display},
  );
  const highlighted = () => screen.text().match(/▸.*/)?.[0];
  return {...screen, ...calls, highlighted};
}
