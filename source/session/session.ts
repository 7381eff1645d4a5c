import {reasonFor} from '../core/failure.ts';
import {checkName, levelNamed, type Player, sameName} from '../core/players.ts';
import type {Random} from '../core/random.ts';
import {count} from '../core/text.ts';
import type {Verdict} from '../games/coach.ts';
import type {Chosen, Game} from '../games/game.ts';
import type {Puzzle} from '../games/puzzles.ts';
import type {FinishedGame, League, WaitingGame} from '../league/league.ts';
import type {Lobby} from '../lobby/lobby.ts';
import type {Member} from '../lobby/member.ts';
import {type Fixture, newGame, type Venue} from '../play/new-game.ts';
import {Referee} from '../play/referee.ts';
import type {Memory} from '../play/thinking.ts';
import {withSolved} from '../study/puzzle-record.ts';
import {retryGame} from '../study/retry.ts';
import type {Belongings} from './player-data.ts';

/** One sitting at the app, full-screen or plain. Screens get everything from here, and nothing from the process. */
export interface Visit {
  readonly league: League;
  readonly belongings: Belongings;
  /** Decides tosses and seeds the computer. */
  readonly random: Random;
  /** `random` is seeded. */
  readonly isRepeatable?: boolean;
  /** The name to fall back on when nobody has played here yet. */
  readonly login?: string;
  /** Present over SSH. */
  readonly remote?: Remote;
}

export interface Remote {
  readonly lobby: Lobby;
  readonly member: Member;
  /** Makes a short-lived code for adding another key, and says how to use it, in paragraphs. Absent for a guest. */
  inviteKey?(): readonly string[];
}

/** A game asked for on the command line, with as much as was said about it. */
export interface Request {
  readonly game: Game;
  /** None, one or both, in playing order. */
  readonly players: readonly Player[];
  readonly chosen: Chosen;
}

const venueOf = ({remote}: Visit): Venue => ({venue: remote ? 'remote' : 'local'});

/** Who is playing when nobody has been asked. */
export function usualPlayer({remote, league, login = ''}: Visit): Player {
  if (remote) return remote.member.player;
  const checked = checkName(league.recentNames()[0] ?? login);
  return {name: checked.ok ? checked.value : 'Player 1'};
}

/** A person by the name that the league knows them by, which is how it was first typed. */
export const knownAs = ({league}: Visit, player: Player): Player => ({
  ...player,
  name: league.knownName(player.name) ?? player.name,
});

export function startGame(visit: Visit, fixture: Fixture): Referee {
  const players = [knownAs(visit, fixture.players[0]), knownAs(visit, fixture.players[1])] as const;
  if (!visit.remote) remember(visit, players);
  return resumeGame(visit, newGame({...fixture, players}, venueOf(visit), visit.random));
}

export function resumeGame({league, remote}: Visit, saved: WaitingGame): Referee {
  const open = (): Referee => new Referee(league, saved);
  return remote ? remote.member.refereeFor(saved.id, open) : open();
}

/** The finished games that the computer may learn from: none, when its picks must be the same each time. */
export const memoryOf = ({league, isRepeatable}: Visit): Memory => (isRepeatable ? {history: () => []} : league);

function remember({league}: Visit, players: readonly Player[]): void {
  try {
    league.rememberNames(players.filter(({level}) => !level).map(({name}) => name));
  } catch {
    // Only a convenience is lost. If the disk is full, the first move will say so.
  }
}

/** A practice game from just before a mistake, in the seat that made it. */
export function startRetry(visit: Visit, finished: FinishedGame, mistake: Pick<Verdict, 'index' | 'seat'>): Referee {
  const name = finished.players[mistake.seat];
  const player = visit.remote || levelNamed(name) ? usualPlayer(visit) : {name};
  return new Referee(visit.league, retryGame(finished, mistake, player, venueOf(visit), visit.random));
}

/** The games under Continue. Over SSH these are the visitor's own and nobody else's. */
export function gamesWaitingFor(visit: Visit): WaitingGame[] {
  const {venue} = venueOf(visit);
  const visitor = visit.remote?.member.name;
  const isTheirs = ({players}: WaitingGame): boolean =>
    visitor === undefined || players.some(({name}) => sameName(name, visitor));
  return visit.league.waitingGames().filter((saved) => saved.venue === venue && isTheirs(saved));
}

/** A hint on the daily puzzle is remembered, or leaving and coming back would still earn the streak. */
export function noteHinted({belongings}: Visit, day: number | undefined): void {
  try {
    if (day !== undefined) belongings.puzzles.put({...belongings.puzzles.get(), hintedDay: day});
  } catch {
    // The hint is worth more to the player than the record of it.
  }
}

/** Stores a solved puzzle, and returns what to say about it. `day` is given for a daily puzzle. */
export function noteSolved({belongings}: Visit, {id}: Puzzle, {day, helped}: {day?: number; helped: boolean}): string {
  const before = belongings.puzzles.get();
  if (helped || before.hintedDay === day) return 'Solved, with a hint.';
  const record = withSolved(before, id, day);
  try {
    belongings.puzzles.put(record);
  } catch (error) {
    return `Solved, but that could not be saved. ${reasonFor(error)}`;
  }
  return day === undefined ? 'Solved!' : `Solved! Your streak is ${count(record.streak, 'day')}.`;
}
