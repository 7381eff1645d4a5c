import {memo, type ReactNode} from 'react';
import type {FinishedGame} from '../league/league.ts';
import {ReadingPage} from '../ui/pages/reading-page.tsx';
import {useSession} from './app-context.ts';
import {ContinueScreen} from './continue-screen.tsx';
import {GameMenu} from './game-menu.tsx';
import {HomeScreen} from './home-screen.tsx';
import {HistoryScreen} from './league/history-screen.tsx';
import {LeagueScreen} from './league/league-screen.tsx';
import {useNavigation} from './navigation.ts';
import {OffersScreen, PeopleScreen, WatchScreen} from './online/lists.tsx';
import {LobbyScreen} from './online/lobby-screen.tsx';
import {ComputerScreen, OfferScreen, PrivateRoomScreen} from './online/offer-screens.tsx';
import {RoomScreen} from './online/room-screen.tsx';
import {PlayScreen} from './play/play-screen.tsx';
import {SheetsScreen} from './play/sheets-screen.tsx';
import {PuzzleMenu} from './puzzles/puzzle-menu.tsx';
import {PuzzleScreen} from './puzzles/puzzle-screen.tsx';
import {ReplayScreen} from './review/replay-screen.tsx';
import {ReviewScreen} from './review/review-screen.tsx';
import type {Route} from './route.ts';
import {SettingsScreen} from './settings/settings-screen.tsx';
import {SetupScreen} from './setup/setup-screen.tsx';
import {LeaversScreen} from './tournament/leavers-screen.tsx';
import {NewTournamentScreen} from './tournament/new-tournament-screen.tsx';
import {TournamentScreen} from './tournament/tournament-screen.tsx';
import {TournamentsScreen} from './tournament/tournaments-screen.tsx';

/** The component for each route. Screens only name each other by route, so none imports another. */
export const Screen = memo(function Screen({route}: {route: Route}): ReactNode {
  const {league, remote} = useSession();
  const {open, back} = useNavigation();
  const replay = (game: FinishedGame): void => open({screen: 'replay', game});

  switch (route.screen) {
    case 'home':
      return remote ? <LobbyScreen /> : <HomeScreen />;
    case 'reading':
      return <ReadingPage {...route} onBack={back} />;
    case 'game':
      return <GameMenu {...route} />;
    case 'setup':
      return <SetupScreen {...route} />;
    case 'play':
      return <PlayScreen {...route} />;
    case 'sheets':
      return <SheetsScreen {...route} />;
    case 'continue':
      return <ContinueScreen />;
    case 'league':
      return <LeagueScreen league={league} game={route.game} onBack={back} onOpenGame={replay} />;
    case 'history':
      return <HistoryScreen league={league} onBack={back} onOpenGame={replay} />;
    case 'replay':
      return <ReplayScreen finished={route.game} />;
    case 'review':
      return <ReviewScreen finished={route.game} />;
    case 'settings':
      return <SettingsScreen />;
    case 'puzzles':
      return <PuzzleMenu {...route} />;
    case 'puzzle':
      return <PuzzleScreen {...route} />;
    case 'tournaments':
      return <TournamentsScreen />;
    case 'new tournament':
      return <NewTournamentScreen {...route} />;
    case 'leavers':
      return <LeaversScreen {...route} />;
    case 'tournament':
      return <TournamentScreen {...route} />;
    case 'room':
      return <RoomScreen {...route} />;
    case 'offer':
      return <OfferScreen {...route} />;
    case 'private room':
      return <PrivateRoomScreen />;
    case 'computer':
      return <ComputerScreen />;
    case 'offers':
      return <OffersScreen />;
    case 'people':
      return <PeopleScreen />;
    case 'watch':
      return <WatchScreen />;
  }
});
