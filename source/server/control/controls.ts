import {person, playerKey, sameName} from '../../core/players/players.ts';
import {count, printable, quote} from '../../core/text/text.ts';
import {clock} from '../../core/time/clock.ts';
import {compareNames} from '../../league/players/names.ts';
import {discardComputerGames} from '../../lobby/stored-games.ts';
import {describeProgress, summaryJson} from '../../reports/tournament.ts';
import type {Connection, ServerContext} from '../client/connection.ts';
import type {ClientSession} from '../client/session.ts';
import {type Caller, expulsionOf, withReason} from '../identity/admission.ts';
import {type Order, obey} from './tournament-orders.ts';

export type HostControls = ReturnType<typeof hostControls>;

/** Carries out the host's commands on a running server, and applies the league's bans to the people who are on it. */
export function hostControls({league, lobby, options, accounts, connections, log}: ServerContext) {
  const {slow, director} = lobby;
  const startedAt = clock.now();
  const sessions = new Set<ClientSession>();
  /** Connections whose key was linked to a player, so that we can detect an unlink. */
  const named = new WeakSet<Connection>();
  /** The ids of erased players whose games have been forfeited. */
  const forfeited = new Set<string>();

  /** Ends a connection whose player is banned or erased, or whose key or passcode is no longer theirs. */
  function review(connection: Connection): void {
    const {caller} = connection;
    if (!caller) return;
    const expulsion = expulsionOf(league, caller, named.has(connection) || options.members);
    if (expulsion) connection.expel(expulsion.reason, expulsion.cause);
    else if (!named.has(connection) && accounts.playerOf(caller)) named.add(connection);
  }

  /** Brings the connections and the lobby into line with the league's bans, keys and erased players. */
  function enforce(): void {
    const barred = new Set<string>();
    // An idle connection is reviewed when it starts a command, which is its first chance to be told the reason.
    for (const connection of connections) if (!connection.isIdle) review(connection);
    for (const {name, isErased} of league.moderation.excluded()) {
      const player = league.directory.lookUp(person(name));
      barred.add(playerKey(player));
      for (const {id} of [...slow.offersBy(player), ...slow.challengesTo(player)]) slow.withdraw(id);
      director.withdrawEntries(player);
      if (!isErased || forfeited.has(playerKey(player))) continue;
      // An erased player cannot come back, so their games are forfeited: as practice, so that nobody gains by it.
      forfeited.add(playerKey(player));
      for (const room of lobby.allRooms.of(player)) {
        room.referee.markAsPractice();
        room.concede(player, 'forfeited');
      }
      for (const {id} of director.unfinished) director.tournaments.leave(id, player);
      discardComputerGames(league, log, player);
    }
    lobby.presence.barred = barred;
  }

  enforce();
  return {
    /** The SSH address, set once the server is listening. */
    address: '',
    sessions,
    review,
    enforce,
    /** What `status --json` prints. `games` are live ones between people, in play or paused. `uptime` is in seconds. */
    status() {
      return {
        address: this.address,
        online: lobby.members.map(({name}) => name).sort(compareNames),
        games: lobby.rooms.length,
        slowGames: slow.rooms.length,
        connections: connections.size,
        uptime: Math.floor((clock.now() - startedAt) / 1000),
        tournaments: director.unfinished.map((each) => ({
          ...summaryJson(each),
          progress: describeProgress(each),
          waitingFor: director.missingFrom(each),
        })),
      };
    },

    /** Returns how many connections were shown the text. */
    announce(text: string): number {
      const readers = [...sessions].filter(({announce}) => announce);
      for (const {announce} of readers) announce?.(`Host: ${printable(text)}`);
      log(`host announce to ${count(readers.length, 'connection')}: ${printable(text)}`);
      return readers.length;
    },

    /** Returns how many connections were ended. */
    kick(name: string, reason?: string): number {
      const guests = [...sessions].filter(({player}) => player?.kind === 'guest' && sameName(player.name, name));
      const isTheirs = (caller: Caller): boolean =>
        sameName(accounts.playerOf(caller)?.name ?? '', name) || guests.some(({console}) => console.caller === caller);
      const theirs = [...connections].filter(({caller}) => caller && isTheirs(caller));
      log(`host kick ${quote(name)}: ${count(theirs.length, 'connection')}`);
      for (const connection of theirs) connection.expel(withReason('The host has disconnected you', reason), 'kicked');
      return theirs.length;
    },

    /** Returns what to tell the host. */
    tournament(order: Order): string {
      const answer = obey(league, lobby, order);
      log(`host tournament ${[order.action, ...('names' in order ? order.names : [])].join(' ')}: ${answer}`);
      return answer;
    },

    /** Logs a change that the host has already stored in the league, and acts on it. */
    note(line: string): void {
      log(`host ${line}`);
      enforce();
    },
  };
}
