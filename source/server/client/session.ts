import {Failure} from '../../core/failure.ts';
import {isBotName, type Player, playerKey} from '../../core/players/players.ts';
import {quote} from '../../core/text/text.ts';
import {ownedBy} from '../../core/time/scheduling.ts';
import type {ManagedLeague} from '../../league/management.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import {lastSeenIn, remotePlayerData} from '../../session/player-data.ts';
import type {Remote, Session} from '../../session/session.ts';
import {Announcements} from '../control/announcements.ts';
import type {Accounts} from '../identity/accounts.ts';
import type {Admission} from '../identity/admission.ts';
import {credentialOf, isGuest} from '../identity/caller.ts';
import type {SignIns} from '../identity/sign-ins.ts';
import type {BotPace} from '../limits/bot-pace.ts';
import {endWhenIdle} from '../limits/idle.ts';
import {withQuota} from '../limits/quota.ts';
import {secureRandom} from '../random.ts';
import type {ClientConsole} from './console.ts';

/** What all the connections share. */
export interface ServerContext {
  readonly league: ManagedLeague;
  readonly lobby: Lobby;
  readonly accounts: Accounts;
  readonly admission: Admission;
  readonly signIns: SignIns;
  readonly botPace: BotPace;
  readonly idleMs: number;
  readonly graceMs: number;
  log(line: string): void;
}

export type RemoteSession = Session & {readonly remote: Remote};

/** One session's time on the server. It is only in the lobby from `enter` on, since a report needs no name. */
export class ClientSession {
  readonly console: ClientConsole;
  readonly league: ManagedLeague;
  readonly accounts: Accounts;
  readonly botPace: BotPace;
  /** Undefined for a key that has no name yet. */
  readonly player?: Player;
  readonly announcements = new Announcements();
  readonly lobby: Lobby;
  readonly #context: ServerContext;
  #remote?: Remote;

  constructor(console: ClientConsole, context: ServerContext) {
    const {league, lobby, accounts, botPace, idleMs, log} = context;
    const {caller, command} = console;
    this.console = console;
    this.league = league;
    this.accounts = accounts;
    this.botPace = botPace;
    this.lobby = lobby;
    this.#context = context;
    this.player = isGuest(caller) ? this.#guest() : accounts.playerOf(caller);
    ownedBy(this.player ? playerKey(this.player) : caller.key, console.gone);
    const who = this.player ? quote(this.player.name) : 'new';
    log(`connect ${caller.address} ${credentialOf(caller)} ${who}${command && ` runs ${quote(command)}`}`);
    endWhenIdle(console, idleMs, () => this.#remote !== undefined && lobby.keepsWaiting(this.#remote.member));
  }

  enter(named: Player): RemoteSession {
    const player = this.league.directory.lookUp(named);
    const {lobby} = this;
    if (player.kind !== 'bot' && isBotName(player.name)) {
      throw new Failure(
        `${player.name} is a bot, so its key runs only "bot GAME" and reports. Use your own key to play.`,
      );
    }
    if (player.kind === 'bot' && lobby.presence.find(player)) throw new Failure(`${player.name} is connected already.`);
    // A code is no use in a browser, or where a new key cannot get in to type it.
    const mayAddKey = player.kind !== 'guest' && !this.console.tab && !this.#context.admission.isMembersOnly;
    const inviteKey = mayAddKey ? () => this.accounts.inviteKey(player) : undefined;
    const remote = {lobby, member: lobby.enter(player), inviteKey};
    this.#remote = remote;
    this.#noteSeen(player);
    const league = withQuota(this.league, player);
    return {league, playerData: remotePlayerData(league, player), random: secureRandom, remote};
  }

  leave(): void {
    if (!this.#remote) return;
    const {lobby, member} = this.#remote;
    this.#noteSeen(member.player);
    const mayReturn = member.player.kind === 'guest' && this.console.tab && this.console.wasDropped;
    if (!mayReturn) return lobby.leave(member);
    // A guest's games end when they leave the lobby, so one who may only be reloading the page stays for the grace.
    if (member.connections === 1) lobby.withdraw(member);
    setTimeout(() => lobby.leave(member), this.#context.graceMs).unref();
  }

  #noteSeen(player: Player): void {
    const {league} = this;
    if (player.kind !== 'person' || league.moderation.barringOf(playerKey(player))) return;
    try {
      lastSeenIn(league).put(player, new Date().toISOString());
    } catch {
      // The league logs a failed write, and this one is no reason to turn a player away.
    }
  }

  /** A browser tab keeps its guest for as long as they are in the lobby. */
  #guest(): Player {
    const {tab = {}} = this.console;
    if (tab.guest && this.lobby.presence.find(tab.guest)?.player === tab.guest) return tab.guest;
    tab.routes = undefined;
    tab.guest = this.accounts.newGuest();
    return tab.guest;
  }
}
