import {memo, type ReactNode} from 'react';
import type {FinishedGame} from '../league/league.ts';
import {gameMenuForm} from '../session/forms/game-menu.ts';
import type {Route} from '../session/route.ts';
import {ReadingPage} from '../ui/pages/reading-page.tsx';
import {AnalysisScreen} from './analysis/analysis-screen.tsx';
import {useSession} from './app-context.ts';
import {ExerciseScreen} from './exercise/exercise-screen.tsx';
import {FormScreen} from './forms/form-screen.tsx';
import {HomeScreen} from './home/home-screen.tsx';
import {HistoryScreen} from './league/history-screen.tsx';
import {LeagueScreen} from './league/league-screen.tsx';
import {useNavigation} from './navigation.ts';
import {SlowOfferScreen} from './online/slow-offer-screen.tsx';
import {GameScreen} from './play/game-screen.tsx';
import {SheetsScreen} from './play/sheets-screen.tsx';
import {ReplayScreen} from './review/replay-screen.tsx';
import {ReviewScreen} from './review/review-screen.tsx';
import {SettingsScreen} from './settings/settings-screen.tsx';
import {TournamentScreen} from './tournament/tournament-screen.tsx';

/** The component for each route. Screens only name each other by route, so none imports another. */
export const Screen = memo(function Screen({route}: {route: Route}): ReactNode {
  const session = useSession();
  const {league} = session;
  const {open, back} = useNavigation();
  const replay = (game: FinishedGame): void => open({screen: 'replay', game});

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
      return <LeagueScreen league={league} game={route.game} onBack={back} onOpenGame={replay} />;
    case 'history':
      return <HistoryScreen league={league} onBack={back} onOpenGame={replay} />;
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
