import type {ReactNode} from 'react';
import {isStillIn, pairingsOf, progressOf} from '../../tournament/progress.ts';
import type {Tournament} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {useQuestion} from '../../ui/hooks/use-question.ts';
import {ListPage} from '../../ui/pages/list-page.tsx';
import {useNavigation} from '../navigation.ts';

const isMidGame = (tournament: Tournament, name: string): boolean =>
  pairingsOf(progressOf(tournament)).some(({state, players}) => state === 'playing' && players.includes(name));

/** Takes someone out of a tournament at one keyboard. */
export function LeaversScreen({tournaments, id}: {tournaments: Tournaments; id: string}): ReactNode {
  const {back} = useNavigation();
  const [question, ask] = useQuestion();
  const tournament = tournaments.find(id);
  if (!tournament) return null;

  const takeOut = (name: string): void => {
    const onYes = (): void => {
      tournaments.leave(id, name);
      back();
    };
    ask({text: `Take ${name} out?`, onYes});
  };
  return (
    <ListPage
      title="Tournament"
      heading="Who is leaving?"
      items={tournament.entrants.map(({name}) => name).filter((name) => isStillIn(tournament, name))}
      describe={(name) => [
        name,
        isMidGame(tournament, name) ? 'Must first finish or resign a game.' : 'Gives a walkover in each game left.',
      ]}
      whenEmpty="Nobody has a game left."
      actions={(name) =>
        question?.bindings ??
        (isMidGame(tournament, name)
          ? []
          : [{keys: ['enter'], label: 'Enter', does: 'take out', run: () => takeOut(name)}])
      }
      message={question?.text}
      onBack={question ? undefined : back}
    />
  );
}
