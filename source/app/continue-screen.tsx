import {type ReactNode, useState} from 'react';
import {reasonFor} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {WaitingGame} from '../league/league.ts';
import {Tournaments} from '../lobby/tournament/tournaments.ts';
import {gamesWaitingFor} from '../lobby/visit.ts';
import {Referee} from '../referee/referee.ts';
import {progressOfWaiting} from '../referee/waiting.ts';
import {minuteOf} from '../reports/dates.ts';
import type {Binding} from '../ui/keys.ts';
import {ListPage} from '../ui/list-page.tsx';
import {useNavigation} from './navigation.ts';
import {useVisit} from './surroundings.ts';

export function ContinueScreen(): ReactNode {
  const visit = useVisit();
  const {league, remote} = visit;
  const {open, replace, back} = useNavigation();
  const rooms = remote?.lobby.roomsOf(remote.member.name) ?? [];
  const [saved, setSaved] = useState(() => gamesWaitingFor(visit));
  const [doomed, setDoomed] = useState<WaitingGame>();
  const [trouble, setTrouble] = useState<string>();

  const resume = (chosen: WaitingGame): void => {
    const room = rooms.find(({referee}) => referee.saved.id === chosen.id);
    if (room) return replace({screen: 'room', room});
    // Another window may have moved it on since this list was made.
    const latest = gamesWaitingFor(visit).find(({id}) => id === chosen.id) ?? chosen;
    const play = {screen: 'play', referee: new Referee(league, latest)} as const;
    if (latest.tournament === undefined) return replace(play);
    replace({screen: 'tournament', tournaments: new Tournaments(league, 'local'), id: latest.tournament});
    open(play);
  };
  const answer = (key: string): void => {
    try {
      if (doomed && key.toLowerCase() === 'y') league.removeWaiting(doomed.id);
    } catch (error) {
      setTrouble(reasonFor(error));
    }
    setDoomed(undefined);
    setSaved(gamesWaitingFor(visit));
  };
  const actions = (game: WaitingGame): Binding[] => {
    if (doomed) return [{keys: () => true, label: 'y n', does: 'answer', run: answer}];
    const discard = {keys: ['d', 'delete'], label: 'd', does: 'discard', run: () => setDoomed(game)};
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
        game.players.map(({name}) => name).join(' v '),
        `${gameWithId(game.game).title} · ${progressOfWaiting(game)} · ${minuteOf(game.savedAt)}`,
      ]}
      whenEmpty="No game is waiting. One that you leave will be here."
      actions={actions}
      message={doomed ? 'Discard this game for good? (y/n)' : trouble}
      onBack={back}
    />
  );
}
