import type {Player} from '../core/players.ts';
import {quote} from '../core/text.ts';
import type {League} from '../league/league.ts';
import type {Lobby} from '../lobby/lobby.ts';
import {remoteBelongings} from '../session/player-data.ts';
import type {Remote, Visit} from '../session/session.ts';
import type {Register} from './identity/accounts.ts';
import {endWhenIdle} from './limits/idle.ts';
import {withQuota} from './limits/quota.ts';
import {secureRandom} from './random.ts';
import type {Session} from './ssh/ssh-console.ts';

/** What all the visitors share. */
export interface Premises {
  readonly league: League;
  readonly lobby: Lobby;
  readonly register: Register;
  readonly idleMs: number;
  log(line: string): void;
}

export type RemoteVisit = Visit & {readonly remote: Remote};

/** One session's time on the server. It is only in the lobby from `enter` on, since a report needs no name. */
export class Stay {
  readonly session: Session;
  readonly league: League;
  readonly register: Register;
  /** Undefined for a key that has no name yet. */
  readonly player?: Player;
  readonly #lobby: Lobby;
  #remote?: Remote;

  constructor(session: Session, {league, lobby, register, idleMs, log}: Premises) {
    const {caller, command} = session;
    const name = register.nameOf(caller);
    this.session = session;
    this.league = league;
    this.register = register;
    this.player = caller.key === undefined ? register.newGuest() : name === undefined ? undefined : {name};
    this.#lobby = lobby;
    const who = this.player ? quote(this.player.name) : 'new';
    log(`connect ${caller.address} ${caller.key ?? 'guest'} ${who}${command && ` runs ${quote(command)}`}`);
    endWhenIdle(session, idleMs, () => this.#remote !== undefined && lobby.keepsWaiting(this.#remote.member));
  }

  enter(player: Player): RemoteVisit {
    const lobby = this.#lobby;
    const inviteKey = player.guest ? undefined : () => this.register.inviteKey(player.name);
    const remote = {lobby, member: lobby.enter(player), inviteKey};
    this.#remote = remote;
    const league = withQuota(this.league, player.name);
    return {league, belongings: remoteBelongings(league, player), random: secureRandom, remote};
  }

  leave(): void {
    if (this.#remote) this.#lobby.leave(this.#remote.member);
  }
}
