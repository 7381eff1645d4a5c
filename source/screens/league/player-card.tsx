import {type ReactNode, useMemo} from 'react';
import {clamp} from '../../core/lists.ts';
import type {League} from '../../league/league.ts';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {type Area, useLook} from '../../ui/look.tsx';
import {playerFacts} from './player-facts.ts';
import {ratingSection, recentRows, resultRows} from './profile-sections.ts';

interface Props {
  readonly league: League;
  readonly name: string;
  readonly game: string | undefined;
  readonly area: Area;
}

/** A glimpse of a player's page, beside the table. */
export function PlayerCard({league, name, game, area}: Props): ReactNode {
  const look = useLook();
  const facts = useMemo(() => playerFacts(league, name, game), [league, name, game]);
  const {columns, rows} = inside(area);
  const sections = facts
    ? [
        ratingSection(facts, {columns, rows: clamp(rows - 11, 7, 14)}, look),
        resultRows(facts.profile, columns, look),
        recentRows(facts.recent, name, columns, look),
      ]
    : [];
  return <RowPanel title={name} area={area} rows={sections.flatMap((section) => [...section, []])} />;
}
