import type {Result} from '../core/result.ts';
import type {Member} from '../lobby/member.ts';
import type {TournamentDirector} from '../lobby/tournament-director.ts';
import {isOver, isStillIn} from '../tournament/progress.ts';
import {isEntered, organiserOf, type Tournament} from '../tournament/tournament.ts';

/** Something that a member of the lobby can do to a tournament, on screen or in plain mode. */
export interface TournamentOption {
  readonly verb: 'join' | 'start' | 'go on without them' | 'leave';
  /** Asked first. */
  readonly question?: string;
  act(): Result<unknown>;
}

export function optionsFor(
  director: TournamentDirector,
  tournament: Tournament,
  {name, player}: Member,
): TournamentOption[] {
  const {tournaments} = director;
  const {id, started} = tournament;
  if (isOver(tournament)) return [];
  if (!isEntered(tournament, name)) return started ? [] : [{verb: 'join', act: () => tournaments.join(id, player)}];

  const options: TournamentOption[] = [];
  const missing = director.missingFrom(tournament).join(', ');
  if (!started && organiserOf(tournament) === name) options.push({verb: 'start', act: () => tournaments.start(id)});
  if (missing) {
    options.push({
      verb: 'go on without them',
      question: `Go on without ${missing}, who will give walkovers?`,
      act: () => director.withdrawMissing(id),
    });
  }
  if (isStillIn(tournament, name)) {
    options.push({verb: 'leave', question: 'Leave the tournament?', act: () => director.withdraw(id, name)});
  }
  return options;
}
