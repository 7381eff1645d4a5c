import type {Referee} from '../play/referee.ts';
import type {Tournament} from '../tournament/tournament.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import type {Session} from './session.ts';

export {nextPairing} from '../tournament/progress.ts';

export const nextLocalGame = (session: Session, tournaments: Tournaments, {id}: Tournament): Referee | undefined =>
  tournaments.nextGame(id, session.random);
