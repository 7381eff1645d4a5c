import {useApp} from 'ink';
import {memo, type ReactElement, type ReactNode, useContext, useEffect, useMemo, useState} from 'react';
import {games} from '../games/catalogue.ts';
import type {Route} from '../session/form.ts';
import {gameMenuForm} from '../session/forms/setup/setup.ts';
import type {Session} from '../session/session.ts';
import {Layer} from '../ui/components/layer.tsx';
import {NewsContext} from '../ui/pages/header.tsx';
import {Frame, ReadingPage} from '../ui/pages/page.tsx';
import {AnalysisScreen} from './analysis/analysis-screen.tsx';
import {AppContext, type AppContextValue, type Navigation, useNavigation, useSession} from './app-context.ts';
import {ExerciseScreen} from './exercise/exercise-screen.tsx';
import {FormScreen, SlowOfferScreen} from './forms/form-screen.tsx';
import {HomeScreen} from './home/home-screen.tsx';
import {HistoryScreen} from './league/history-screen.tsx';
import {LeagueScreen} from './league/league-screen.tsx';
import {GameScreen} from './play/game-screen.tsx';
import {SheetsScreen} from './play/sheets-screen.tsx';
import {ReplayScreen} from './review/replay-screen.tsx';
import {ReviewScreen} from './review/review-screen.tsx';
import {SettingsScreen} from './settings-screen.tsx';
import {TournamentScreen} from './tournament/tournament-screen.tsx';
import {useActiveRoom} from './use-active-room.ts';

/** The component for each route. Screens open each other by route, so no screen imports another. */
const Screen = memo(function Screen({route}: {route: Route}): ReactNode {
  const session = useSession();
  const {back} = useNavigation();

  switch (route.screen) {
    case 'home':
    case 'waiting':
      return <HomeScreen />;
    case 'form':
      return <FormScreen form={route.form} />;
    case 'reading':
      return <ReadingPage {...route} onBack={back} />;
    case 'game':
      return <FormScreen form={gameMenuForm(session, route.request)} />;
    case 'play':
    case 'room':
      return <GameScreen source={route} />;
    case 'slow':
      return <SlowOfferScreen id={route.id} />;
    case 'sheets':
      return <SheetsScreen {...route} />;
    case 'league':
      return <LeagueScreen game={route.game} onBack={back} />;
    case 'history':
      return <HistoryScreen onBack={back} />;
    case 'replay':
      return <ReplayScreen finished={route.game} />;
    case 'review':
      return <ReviewScreen finished={route.game} />;
    case 'analysis':
      return <AnalysisScreen subject={route.subject} />;
    case 'settings':
      return <SettingsScreen />;
    case 'exercise':
      return <ExerciseScreen assignment={route.assignment} />;
    case 'tournament':
      return <TournamentScreen {...route} />;
  }
});

interface OpenScreen {
  readonly route: Route;
  /** New for each opening, so that a screen never inherits the state of the screen that it replaced. */
  readonly key: number;
}

/** The stack up to index `kept`, with `routes` on top. */
function pushed(stack: readonly OpenScreen[], kept: number, routes: readonly Route[]): OpenScreen[] {
  const lastKey = stack.at(-1)?.key ?? 0;
  const next = [...stack.slice(0, kept), ...routes.map((route, index) => ({route, key: lastKey + 1 + index}))];
  // A player waits for an opponent in the lobby, which is the bottom screen.
  return routes.at(-1)?.screen === 'waiting' ? next.slice(0, 1) : next;
}

interface Props extends Pick<AppContextValue, 'session' | 'scenes'> {
  /** The screens to start with, the top screen last. */
  readonly routes: readonly Route[];
  onRoutes?(routes: readonly Route[]): void;
}

function App({session, scenes, routes, onRoutes}: Props): ReactNode {
  const {exit} = useApp();
  const [settings, setSettings] = useState(() => session.playerData.settings.get());
  const [stack, setStack] = useState(() => pushed([], 0, routes));
  const [navigation] = useState<Navigation>({
    open: (...above) => setStack((now) => pushed(now, now.length, above)),
    replace: (...above) => setStack((now) => pushed(now, -1, above)),
    back: () => setStack((now) => now.slice(0, -1)),
    restart: (...above) => setStack((now) => pushed(now, 1, above)),
  });
  const announcement = useContext(NewsContext);
  useActiveRoom(session.remote, navigation, routes);
  const member = session.remote?.member;
  const news = stack.at(-1)?.route.screen === 'home' ? member?.news : member?.newsElsewhere;
  useEffect(() => {
    onRoutes?.(stack.map(({route}) => route));
    if (stack.length === 0) exit();
  }, [onRoutes, stack, exit]);

  const context = useMemo(
    () => ({session, scenes, navigation, settings, setSettings}),
    [session, scenes, navigation, settings],
  );

  return (
    <AppContext value={context}>
      <NewsContext value={announcement ?? news}>
        <Frame settings={settings}>
          {stack.map(({route, key}, index) => (
            <Layer key={key} covered={index < stack.length - 1}>
              <Screen route={route} />
            </Layer>
          ))}
        </Frame>
      </NewsContext>
    </AppContext>
  );
}

/** The whole app for one session. Every game's scene is loaded first, so that no key can land on a loading screen. */
export async function loadApp(
  given: Session,
  routes: readonly Route[],
  onRoutes?: Props['onRoutes'],
): Promise<ReactElement> {
  const session = {...given, isFullScreen: true};
  const scenes = new Map(await Promise.all(games.map(async (game) => [game, await game.load.scene()] as const)));
  // Reading the settings opens the league, which finds any damage. Only a local player is told about repairs.
  session.playerData.settings.get();
  const paragraphs = session.remote ? [] : session.league.takeNotices();
  const notices: Route[] = paragraphs.length > 0 ? [{screen: 'reading', title: 'About your data', paragraphs}] : [];
  return <App session={session} scenes={scenes} routes={[...routes, ...notices]} onRoutes={onRoutes} />;
}
