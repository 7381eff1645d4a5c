import type {ReactNode} from 'react';
import {wrap} from '../../core/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {FEWEST_ENTRANTS, type Tournament, titleOf} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {useLook} from '../../ui/look.tsx';
import {PlayerPrompt} from '../setup/player-prompt.tsx';

interface Props {
  readonly tournament: Tournament;
  readonly tournaments: Tournaments;
}

/** Takes the names for a tournament at one keyboard. Esc takes back the last. */
export function EntrantsPage({tournament, tournaments}: Props): ReactNode {
  const {body, colours} = useLook();
  const {entrants} = tournament;
  const last = entrants.at(-1);
  const canStart = entrants.length >= FEWEST_ENTRANTS;
  const names = wrap(entrants.map(({name}) => name).join(', '), Math.min(body.columns, 56)).slice(-2);
  return (
    <PlayerPrompt
      key={entrants.length}
      title={titleOf(tournament)}
      game={gameWithId(tournament.game)}
      question={`Player ${entrants.length + 1}`}
      taken={entrants}
      computerFirst={false}
      finish={last && {does: 'start', run: () => tournaments.start(tournament.id)}}
      back={last ? 'take back' : 'cancel'}
      onPlayer={(player) => tournaments.join(tournament.id, player)}
      onBack={() => (last ? tournaments.leave(tournament.id, last.name) : tournaments.cancel(tournament.id))}
    >
      <Lines
        rows={[
          ...names.map((line) => [line]),
          [{text: canStart ? 'Add another, or press Tab to start.' : '', colour: colours.muted}],
        ]}
      />
    </PlayerPrompt>
  );
}
