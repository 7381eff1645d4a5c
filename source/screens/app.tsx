import {type ReactElement, type ReactNode, useMemo, useState} from 'react';
import {games} from '../games/catalogue.ts';
import type {Visit} from '../session/session.ts';
import {Frame} from '../ui/components/frame.tsx';
import {Layer} from '../ui/components/layer.tsx';
import {NewsContext} from '../ui/pages/page.tsx';
import {type Surroundings, SurroundingsContext} from './app-context.ts';
import {NavigationContext, useStack} from './navigation.ts';
import {useSummons} from './online/use-active-room.ts';
import type {Route} from './route.ts';
import {Screen} from './screen.tsx';

interface Props {
  readonly visit: Visit;
  readonly scenes: Surroundings['scenes'];
  /** The screens to start with, the top one last. */
  readonly routes: readonly Route[];
}

function App({visit, scenes, routes}: Props): ReactNode {
  const [settings, setSettings] = useState(() => visit.belongings.settings.get());
  const [stack, navigation] = useStack(routes);
  const news = useSummons(visit.remote, navigation);

  const surroundings = useMemo<Surroundings>(
    () => ({
      visit,
      scenes,
      settings,
      changeSettings(changed) {
        setSettings(changed);
        visit.belongings.settings.put(changed);
      },
    }),
    [visit, scenes, settings],
  );

  return (
    <SurroundingsContext value={surroundings}>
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
    </SurroundingsContext>
  );
}

/** The whole app for one visit. Every scene is loaded first, so that no key can ever land on a loading screen. */
export async function loadApp(visit: Visit, routes: readonly Route[]): Promise<ReactElement> {
  const scenes = new Map(await Promise.all(games.map(async (game) => [game, await game.loadScene()] as const)));
  // Reading the settings opens the stored data, which is when any damage to it is found. Repairs are the host's business.
  visit.belongings.settings.get();
  const paragraphs = visit.remote ? [] : visit.league.takeNotices();
  const notices: Route[] = paragraphs.length > 0 ? [{screen: 'reading', title: 'About your data', paragraphs}] : [];
  return <App visit={visit} scenes={scenes} routes={[...routes, ...notices]} />;
}
