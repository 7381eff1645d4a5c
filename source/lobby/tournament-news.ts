import {championOf, describeBye} from '../tournament/results.ts';
import {isOver, type Tournament, theTitleOf} from '../tournament/tournament.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import {humanEntrants} from './attendance.ts';
import type {Presence} from './member.ts';

/** From now on, tells the entrants of each bye and each champion, once. */
export function announceNews(tournaments: Tournaments, presence: Presence, log: (line: string) => void): void {
  const announced = new Set<string>();
  const isNew = (key: string): boolean => !announced.has(key) && Boolean(announced.add(key));

  function announceByes(tournament: Tournament): void {
    for (const {id, player} of humanEntrants(tournament)) {
      const news = describeBye(tournament, player);
      if (news && isNew(`${tournament.id} ${id} ${news}`)) presence.tell(player, news);
    }
  }

  function announceChampion(tournament: Tournament): void {
    const champion = championOf(tournament);
    if (!champion || !isNew(tournament.id)) return;
    const news = `${champion} has won ${theTitleOf(tournament)}!`;
    log(`tournament ${tournament.id}: ${news}`);
    for (const {player} of tournament.entrants) presence.tell(player, news);
  }

  const announceAll = (): void => {
    for (const tournament of tournaments.all) (isOver(tournament) ? announceChampion : announceByes)(tournament);
  };
  tournaments.subscribe(announceAll);
  announceAll();
}
