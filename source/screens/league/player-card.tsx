import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {League} from '../../league/league.ts';
import {screenFacts} from '../../reports/player-facts.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {useLook} from '../../ui/look.tsx';
import {Ratings, RecentGames, Results} from './profile-sections.tsx';
import {useLive} from './use-live.ts';

interface Props {
  readonly league: League;
  readonly name: string;
  readonly game: string | undefined;
}

/** A glimpse of a player's page, beside the table. */
export function PlayerCard({league, name, game}: Props): ReactNode {
  const isTall = useLook().body.rows > 30;
  const facts = useLive(league, () => screenFacts(league, name, game), [name, game]);
  return (
    <Panel title={name + (facts?.span ?? '')} width={44} gap={1}>
      {facts && (
        <>
          <Box flexDirection="column" height={isTall ? 14 : 7}>
            <Ratings facts={facts} />
          </Box>
          <Results profile={facts.profile} />
          {isTall && <RecentGames name={name} games={facts.recent} />}
        </>
      )}
    </Panel>
  );
}
