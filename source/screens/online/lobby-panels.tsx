import {Box} from 'ink';
import type {ReactNode} from 'react';
import {nameWithin} from '../../core/players.ts';
import {clip, padStart} from '../../core/text.ts';
import {games} from '../../games/catalogue.ts';
import {describeOffer, isOpenTo} from '../../lobby/offer.ts';
import {describeProgress} from '../../reports/tournament.ts';
import {isOver} from '../../tournament/progress.ts';
import {type Tournament, titleOf} from '../../tournament/tournament.ts';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {type Area, useColours} from '../../ui/look.tsx';
import {type Row, spread} from '../../ui/text/spans.ts';
import {useRemote, useSession} from '../app-context.ts';
import {ratingsOf} from './descriptions.ts';

const RATING_COLUMNS = 9;

/** Who is here, what is on offer and what is being played. */
export function LobbyPanels({area}: {area: Area}): ReactNode {
  const {league} = useSession();
  const {lobby, member} = useRemote();
  const {muted, accent} = useColours();
  const small = {...area, rows: Math.floor(area.rows / 4)};
  const large = {...area, rows: area.rows - 2 * small.rows};
  const {columns, rows} = inside(small);
  const faint = (text: string): Row => [{text, colour: muted}];
  const cells = (texts: readonly string[]): string =>
    texts.map((text) => padStart(clip(text, RATING_COLUMNS - 1), RATING_COLUMNS)).join('');

  const people = lobby.membersFreeFirst.slice(0, inside(large).rows - 1).map((each) => {
    const note = each === member ? ' (you)' : lobby.isPlaying(each.name) ? ' (playing)' : '';
    const ratings = cells(ratingsOf(league, each));
    const name = nameWithin(each.name, columns - ratings.length - note.length - 1);
    return spread([name, ...faint(note)], [ratings], columns);
  });
  const tournaments = lobby.director.tournaments.all.filter((each) => !isOver(each));
  const tournamentRow = (each: Tournament): Row => [`${titleOf(each)}: ${describeProgress(each)}`];
  const offers = [
    ...lobby.offers
      .filter((offer) => isOpenTo(offer, member))
      .map((offer) => [{text: describeOffer(offer), colour: offer.to && accent}]),
    ...tournaments.filter(({started}) => !started).map(tournamentRow),
  ];
  const {publicRooms} = lobby;
  const playing = [
    ...tournaments.filter(({started}) => started).map(tournamentRow),
    ...publicRooms
      .slice(0, rows)
      .map(({referee}) => spread([referee.names.join(' v ')], faint(referee.game.title), columns)),
  ];

  return (
    <Box flexDirection="column">
      <RowPanel
        title={`Here now: ${lobby.members.length}`}
        area={large}
        rows={[spread([], faint(cells(games.map(({id}) => id))), columns), ...people]}
      />
      <RowPanel
        title={`Open offers: ${offers.length}`}
        area={small}
        rows={offers.length > 0 ? offers : [faint('None yet. Quick match makes one.')]}
      />
      <RowPanel
        title={`Games in progress: ${publicRooms.length}`}
        area={small}
        rows={playing.length > 0 ? playing : [faint('None just now.')]}
      />
    </Box>
  );
}
