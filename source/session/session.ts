import {checkNewName} from '../core/players/new-name.ts';
import {checkName, isHuman, type Player, person, playerKey, sameName} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import {unlessItThrows} from '../core/result.ts';
import type {Variant} from '../games/catalogue.ts';
import type {League, SavedGame} from '../league/league.ts';
import type {Lobby} from '../lobby/lobby.ts';
import type {Member} from '../lobby/member.ts';
import {type Fixture, newGame, type Venue, withKeptSides} from '../play/new-game.ts';
import {Referee} from '../play/referee.ts';
import type {LocalBots} from '../play/seat-driver.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import type {PlayerData} from './player-data.ts';

/** One player's run of the app, full-screen or plain. Screens get everything from here, and nothing from the process. */
export interface Session {
  readonly league: League;
  readonly playerData: PlayerData;
  /** Decides tosses and seeds the computer. */
  readonly random: Random;
  /** `random` is seeded, so the same input must give the same game. */
  readonly isRepeatable?: boolean;
  readonly isFullScreen?: boolean;
  /** The name to fall back on when nobody has played here yet. */
  readonly login?: string;
  /** The programs given with `--bot`. Always absent over SSH. */
  readonly bots?: LocalBots;
  /** Present over SSH. */
  readonly remote?: Remote;
}

export interface Remote {
  readonly lobby: Lobby;
  readonly member: Member;
  /** Makes a short-lived code for adding another key, and says how to use it, in paragraphs. Absent for a guest. */
  inviteKey?(): readonly string[];
}

/** A game to set up, with any players and choices that are already known. */
export interface GameRequest extends Variant {
  /** The players who were named, in playing order. */
  readonly players: readonly Player[];
}

/** A game at this keyboard, as opposed to one in a room of the lobby. */
export interface LocalGame {
  readonly referee: Referee;
  /** Makes a new game from the same starting position, which a rematch then plays. */
  readonly again?: () => Referee;
  readonly tournaments?: Tournaments;
}

export const venueOf = ({remote}: Session): Venue => ({venue: remote ? 'ssh-solo' : 'local'});

/** The player whose share of a server's solver time this session uses. */
export const ownerIn = ({remote}: Session): string | undefined => remote && playerKey(remote.member.player);

/** The current player: the connected member, the latest player at this keyboard, or else the login name. */
export function usualPlayer({remote, league, login = ''}: Session): Player {
  if (remote) return remote.member.player;
  const [recent] = league.players.recentNames();
  const inUse = recent === undefined ? league.players.members().map(({name}) => name) : [];
  // An empty league skips the look-alike check, so that the first start need not load the table of look-alike letters.
  const checked = inUse.length > 0 ? checkNewName(login, inUse) : checkName(recent ?? login);
  return person(checked.ok ? checked.value : 'Player 1');
}

export function startGame(session: Session, fixture: Fixture): Referee {
  const {league, remote, random} = session;
  // Each name is spelled as the league first met it.
  const spelled = (player: Player): Player => ({...player, name: league.players.knownName(player.name) ?? player.name});
  const players = [spelled(fixture.players[0]), spelled(fixture.players[1])] as const;
  // The game can start without the names being stored. If the disk is full, the first move will say so.
  if (!remote) unlessItThrows(() => rememberPlayers(session, players));
  return new Referee(league, newGame(withKeptSides(league, {...fixture, players}), venueOf(session), random));
}

/** Makes the first person the keyboard's current player. Full-screen, a current player in this game stays current. */
function rememberPlayers({league, isFullScreen}: Session, players: readonly Player[]): void {
  const names = players.filter(isHuman).map(({name}) => name);
  const staysCurrent = isFullScreen && names[1] === league.players.recentNames()[0];
  league.players.rememberNames(staysCurrent ? names.toReversed() : names);
}

/** The games under Continue. Over SSH these are the player's own and nobody else's. */
export function savedGamesOf(session: Session): SavedGame[] {
  const {venue} = venueOf(session);
  const playerName = session.remote?.member.name;
  const isTheirs = ({players}: SavedGame): boolean =>
    playerName === undefined || players.some(({name}) => sameName(name, playerName));
  return session.league.savedGames.all().filter((saved) => saved.venue === venue && isTheirs(saved));
}
