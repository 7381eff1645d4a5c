import {randomInt} from 'node:crypto';
import {guest, isBotName, type Player, playerKey, samePlayer} from '../../core/players/players.ts';
import type {Random} from '../../core/random.ts';
import {Failure, unlessItThrows} from '../../core/result.ts';
import {count, quote} from '../../core/text/text.ts';
import {ownedBy} from '../../core/time/scheduling.ts';
import type {League, SavedGame} from '../../league/league.ts';
import type {Member} from '../../lobby/member.ts';
import {lastSeenIn, remotePlayerData} from '../../session/player-data.ts';
import type {Remote, Session} from '../../session/session.ts';
import {credentialOf, fateOfGames, isGuest} from '../identity/admission.ts';
import {MOST_SAVED_GAMES} from '../limits/limits.ts';
import type {Tab} from './channel.ts';
import type {ServerContext} from './connection.ts';
import type {ClientConsole} from './console.ts';

export type RemoteSession = Session & {readonly remote: Remote};

const RANDOM_RANGE = 2 ** 47;
const CHECKS_PER_IDLE_TIME = 20;

/** Seeds a server's games. `Math.random` will not do, since a player could predict it from the game ids that it makes. */
export const secureRandom: Random = () => randomInt(RANDOM_RANGE) / RANDOM_RANGE;

/** Limits the games that one player can leave unfinished. Past the limit a game can be played, but is not saved. */
export function withQuota(league: League, owner: Player): League {
  const isTheirs = ({venue, players}: SavedGame): boolean =>
    venue === 'ssh-solo' && players.some((player) => samePlayer(player, league.directory.lookUp(owner)));
  // Counting reads every saved game, so it is done once for a game and not for each move.
  let counted: string | undefined;
  const save = (game: SavedGame): void => {
    const kept = game.id === counted ? [] : league.savedGames.all().filter(isTheirs);
    if (kept.length >= MOST_SAVED_GAMES && !kept.some(({id}) => id === game.id)) {
      throw new Failure(`You have ${kept.length} games waiting. Finish one under Continue.`);
    }
    counted = game.id;
    league.savedGames.save(game);
  };
  return {...league, savedGames: {...league.savedGames, save}};
}

/** One command that a client runs. The client joins the lobby only at `enter`, since a report needs no name. */
export class ClientSession {
  readonly console: ClientConsole;
  readonly server: ServerContext;
  /** Undefined for a key that has no name yet. */
  readonly player?: Player;
  /** Shows the host's announcements. Undefined if nobody is there to read them, as when a script fetches a report. */
  announce?: (text: string) => void;
  #member?: Member;

  constructor(console: ClientConsole, server: ServerContext) {
    const {caller} = console;
    const {command, tab = {}} = console.channel;
    this.console = console;
    this.server = server;
    this.player = isGuest(caller) ? this.#guestOf(tab) : server.accounts.playerOf(caller);
    ownedBy(this.player ? playerKey(this.player) : caller.key, console.gone);
    const who = this.player ? quote(this.player.name) : 'new';
    server.log(`connect ${caller.address} ${credentialOf(caller)} ${who}${command && ` runs ${quote(command)}`}`);
    if (server.options.idle > 0) this.#endWhenIdle(server.options.idle);
  }

  /** Sets `announce`, and returns the function that unsets it. */
  readonly listen = (announce?: (text: string) => void): (() => void) => {
    this.announce = announce;
    return () => void this.listen(undefined);
  };

  enter(named: Player): RemoteSession {
    const {league, lobby, options, accounts} = this.server;
    const player = league.directory.lookUp(named);
    const {name, kind} = player;
    if (kind !== 'bot' && isBotName(name)) {
      throw new Failure(`${name} is a bot, so its key runs only "bot GAME" and reports. Use your own key to play.`);
    }
    if (kind === 'bot' && lobby.presence.find(player)) throw new Failure(`${name} is connected already.`);
    const member = lobby.enter(player);
    this.#member = member;
    this.#noteSeen(player);
    // A code for another key is no use in a browser, or on a server that admits no new key.
    const mayAddKey = kind !== 'guest' && !this.console.channel.tab && !options.members;
    const remote = {lobby, member, inviteKey: mayAddKey ? () => accounts.inviteKey(member.player) : undefined};
    return {
      league: withQuota(league, player),
      playerData: remotePlayerData(league, player),
      random: secureRandom,
      remote,
    };
  }

  leave(): void {
    const [{lobby}, member] = [this.server, this.#member];
    if (!member) return;
    this.#noteSeen(member.player);
    const mayReturn = member.player.kind === 'guest' && this.console.channel.tab && this.console.wasDropped;
    if (!mayReturn) return lobby.leave(member);
    // Leaving the lobby ends a guest's games, so a guest who may be reloading the page is kept for `graceMs`.
    if (member.connections === 1) lobby.withdraw(member);
    setTimeout(() => lobby.leave(member), lobby.options.graceMs).unref();
  }

  /** The name is not in use, and not left in a game or a tournament by an earlier guest. */
  newGuest(): Player {
    const {lobby, league} = this.server;
    const entrants = lobby.director.tournaments.all.flatMap(({entrants}) => entrants.map(({player}) => player.name));
    for (let highest = 10_000; ; highest += 1000) {
      const player = guest(`Guest ${randomInt(1000, highest)}`);
      const isInUse = lobby.presence.find(player) || lobby.isPlaying(player) || entrants.includes(player.name);
      if (!isInUse && league.players.knownName(player.name) === undefined) return player;
    }
  }

  /** A browser tab is the same guest after a reload, for as long as that guest is in the lobby. */
  #guestOf(tab: Tab): Player {
    if (tab.guest && this.server.lobby.presence.find(tab.guest)?.player === tab.guest) return tab.guest;
    tab.routes = undefined;
    tab.guest = this.newGuest();
    return tab.guest;
  }

  /** Time spent waiting for other people does not count as idle. */
  #endWhenIdle(seconds: number): void {
    const {console} = this;
    const span = seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
    const check = (): void => {
      if (this.#member && this.server.lobby.keepsWaiting(this.#member)) console.activeAt = performance.now();
      else if (performance.now() - console.activeAt >= seconds * 1000) {
        console.end(`Disconnected after ${span} without a key. ${fateOfGames(console.caller)}`);
      }
    };
    const timer = setInterval(check, (seconds * 1000) / CHECKS_PER_IDLE_TIME);
    console.gone.addEventListener('abort', () => clearInterval(timer));
  }

  #noteSeen(player: Player): void {
    const {league} = this.server;
    if (player.kind !== 'person' || league.moderation.barringOf(playerKey(player))) return;
    // The league logs a failure, and the player can play without their last-seen time being stored.
    unlessItThrows(() => lastSeenIn(league).put(player, new Date().toISOString()));
  }
}
