import {type ReactNode, useState} from 'react';
import {reasonFor} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {SavedGame} from '../league/league.ts';
import {progressOfSaved} from '../play/saved-game.ts';
import {minuteOf} from '../reports/dates.ts';
import {resumeGame, savedGamesOf} from '../session/session.ts';
import {Tournaments} from '../tournament/tournaments.ts';
import type {Binding} from '../ui/hooks/use-keys.ts';
import {useQuestion} from '../ui/hooks/use-question.ts';
import {ListPage} from '../ui/pages/list-page.tsx';
import {useSession} from './app-context.ts';
import {useNavigation} from './navigation.ts';

const noteOn = ({tournament, assisted}: SavedGame): string =>
  tournament ? ' (tournament)' : assisted ? ' (practice)' : '';

export function ContinueScreen(): ReactNode {
  const session = useSession();
  const {league, remote} = session;
  const {open, replace, back} = useNavigation();
  const rooms = remote?.lobby.roomsOf(remote.member.name) ?? [];
  const [saved, setSaved] = useState(() => savedGamesOf(session));
  const [question, ask] = useQuestion();
  const [trouble, setTrouble] = useState<string>();

  const resume = (chosen: SavedGame): void => {
    const room = rooms.find(({referee}) => referee.saved.id === chosen.id);
    if (room) return replace({screen: 'room', room});
    // Another window may have moved it on since this list was made.
    const latest = savedGamesOf(session).find(({id}) => id === chosen.id) ?? chosen;
    const play = {screen: 'play', referee: resumeGame(session, latest)} as const;
    if (latest.tournament === undefined) return replace(play);
    replace({screen: 'tournament', tournaments: new Tournaments(league, 'local'), id: latest.tournament});
    open(play);
  };
  const remove = ({id}: SavedGame): void => {
    try {
      league.removeSavedGame(id);
    } catch (error) {
      setTrouble(reasonFor(error));
    }
    setSaved(savedGamesOf(session));
  };
  const actions = (game: SavedGame): Binding[] => {
    if (question) return question.bindings;
    const run = (): void => ask({text: 'Discard this game for good?', onYes: () => remove(game)});
    const discard = {keys: ['d', 'delete'], label: 'd', does: 'discard', run};
    return [
      {keys: ['enter'], label: 'Enter', does: 'continue', run: () => resume(game)},
      ...(game.venue === 'online' ? [] : [discard]),
    ];
  };

  return (
    <ListPage
      title="Continue"
      heading="Waiting games"
      items={[...rooms.map(({referee}) => referee.saved), ...saved]}
      describe={(game) => [
        `${game.players.map(({name}) => name).join(' v ')}${noteOn(game)}`,
        `${gameWithId(game.game).title} · ${progressOfSaved(game)} · ${minuteOf(game.savedAt)}`,
      ]}
      whenEmpty="No game is waiting. One that you leave will be here."
      actions={actions}
      message={question?.text ?? trouble}
      onBack={question ? undefined : back}
    />
  );
}
