import {type ReactElement, type ReactNode, useEffect, useMemo, useState} from 'react';
import {games} from '../games/catalogue.ts';
import type {Route} from '../session/route.ts';
import type {Session} from '../session/session.ts';
import {Frame} from '../ui/components/frame.tsx';
import {Layer} from '../ui/components/layer.tsx';
import {NewsContext} from '../ui/pages/header.tsx';
import {AppContext, type AppContextValue} from './app-context.ts';
import {NavigationContext, useStack} from './navigation.ts';
import {useActiveRoom} from './online/use-active-room.ts';
import {Screen} from './screen.tsx';

interface Props {
  readonly session: Session;
  readonly scenes: AppContextValue['scenes'];
  /** The screens to start with, the top one last. */
  readonly routes: readonly Route[];
  /** Told which screens are open, whenever that changes. */
  onRoutes?(routes: readonly Route[]): void;
}

function App({session, scenes, routes, onRoutes}: Props): ReactNode {
  const [settings, setSettings] = useState(() => session.playerData.settings.get());
  const [stack, navigation] = useStack(routes);
  const news = useActiveRoom(session.remote, navigation, routes);
  useEffect(() => onRoutes?.(stack.map(({route}) => route)), [onRoutes, stack]);

  const context = useMemo<AppContextValue>(
    () => ({
      session,
      scenes,
      settings,
      changeSettings(changed) {
        setSettings(changed);
        session.playerData.settings.put(changed);
      },
    }),
    [session, scenes, settings],
  );

  return (
    <AppContext value={context}>
      <NavigationContext value={navigation}>
        <NewsContext value={news}>
          <Frame settings={settings}>
            {stack.map(({route, key}, index) => (
              <Layer key={key} covered={index < stack.length - 1}>
                <Screen route={route} />
              </Layer>
            ))}
          </Frame>
        </NewsContext>
      </NavigationContext>
    </AppContext>
  );
}

/** The whole app for one session. Every scene is loaded first, so that no key can ever land on a loading screen. */
export async function loadApp(
  session: Session,
  routes: readonly Route[],
  onRoutes?: Props['onRoutes'],
): Promise<ReactElement> {
  const scenes = new Map(await Promise.all(games.map(async (game) => [game, await game.load.scene()] as const)));
  // Reading the settings opens the stored data, which is when any damage to it is found. Repairs are the host's business.
  session.playerData.settings.get();
  const paragraphs = session.remote ? [] : session.league.takeNotices();
  const notices: Route[] = paragraphs.length > 0 ? [{screen: 'reading', title: 'About your data', paragraphs}] : [];
  return (
    <App
      session={{...session, isFullScreen: true}}
      scenes={scenes}
      routes={[...routes, ...notices]}
      onRoutes={onRoutes}
    />
  );
}
