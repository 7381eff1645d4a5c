import {Failure} from '../core/failure.ts';
import {isBotName, type Player, person} from '../core/players.ts';
import {quote} from '../core/text.ts';
import type {League} from '../league/league.ts';
import type {Lobby} from '../lobby/lobby.ts';
import {remotePlayerData} from '../session/player-data.ts';
import type {Remote, Session} from '../session/session.ts';
import {Announcements} from './control/announcements.ts';
import type {Accounts} from './identity/accounts.ts';
import type {BotPace} from './limits/bot-pace.ts';
import {endWhenIdle} from './limits/idle.ts';
import {withQuota} from './limits/quota.ts';
import {secureRandom} from './random.ts';
import type {SshConsole} from './ssh/ssh-console.ts';

/** What all the connections share. */
export interface ServerContext {
  readonly league: League;
  readonly lobby: Lobby;
  readonly accounts: Accounts;
  readonly botPace: BotPace;
  readonly idleMs: number;
  log(line: string): void;
}

export type RemoteSession = Session & {readonly remote: Remote};

/** One session's time on the server. It is only in the lobby from `enter` on, since a report needs no name. */
export class SshSession {
  readonly console: SshConsole;
  readonly league: League;
  readonly accounts: Accounts;
  readonly botPace: BotPace;
  /** Undefined for a key that has no name yet. */
  readonly player?: Player;
  readonly announcements = new Announcements();
  readonly #lobby: Lobby;
  #remote?: Remote;

  constructor(console: SshConsole, {league, lobby, accounts, botPace, idleMs, log}: ServerContext) {
    const {caller, command} = console;
    const name = accounts.nameOf(caller);
    this.console = console;
    this.league = league;
    this.accounts = accounts;
    this.botPace = botPace;
    this.player =
      caller.key === undefined
        ? accounts.newGuest()
        : name === undefined
          ? undefined
          : league.directory.lookUp(person(name));
    this.#lobby = lobby;
    const who = this.player ? quote(this.player.name) : 'new';
    log(`connect ${caller.address} ${caller.key ?? 'guest'} ${who}${command && ` runs ${quote(command)}`}`);
    endWhenIdle(console, idleMs, () => this.#remote !== undefined && lobby.keepsWaiting(this.#remote.member));
  }

  enter(named: Player): RemoteSession {
    const player = this.league.directory.lookUp(named);
    const lobby = this.#lobby;
    if (player.kind !== 'bot' && isBotName(player.name)) {
      throw new Failure(
        `${player.name} is a bot, so its key runs only "bot GAME" and reports. Use your own key to play.`,
      );
    }
    if (player.kind === 'bot' && lobby.memberNamed(player.name))
      throw new Failure(`${player.name} is connected already.`);
    const inviteKey = player.kind === 'guest' ? undefined : () => this.accounts.inviteKey(player);
    const remote = {lobby, member: lobby.enter(player), inviteKey};
    this.#remote = remote;
    const league = withQuota(this.league, player);
    return {league, playerData: remotePlayerData(league, player), random: secureRandom, remote};
  }

  leave(): void {
    if (this.#remote) this.#lobby.leave(this.#remote.member);
  }
}
