import {clock} from '../../core/clock.ts';
import {sameName} from '../../core/players.ts';
import {count, printable, quote} from '../../core/text.ts';
import type {League} from '../../league/league.ts';
import {compareNames} from '../../league/standings/standings.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import {discardComputerGames} from '../../lobby/stored-games.ts';
import {describeProgress, summaryJson} from '../../reports/tournament.ts';
import type {Connection} from '../client/connection.ts';
import type {ClientSession} from '../client/session.ts';
import type {Replies, Request} from './messages.ts';
import {obey} from './tournament-orders.ts';

interface Served {
  readonly league: League;
  readonly lobby: Lobby;
  address(): string;
  readonly connections: ReadonlySet<Connection>;
  readonly sessions: ReadonlySet<ClientSession>;
  log(line: string): void;
}

const withReason = (message: string, reason: string | undefined): string =>
  reason ? `${message}: ${printable(reason)}` : `${message}.`;

/** What a running server does at its host's word. */
export class Controls {
  readonly #served: Served;
  readonly #startedAt = clock.now();
  /** Those whose key has had a name, so that its loss is noticed. */
  readonly #named = new WeakSet<Connection>();
  readonly #seenOut = new Set<string>();

  constructor(served: Served) {
    this.#served = served;
    this.enforce();
  }

  answer(request: Request): Replies[keyof Replies] {
    const {lobby, address, connections, log} = this.#served;
    switch (request.do) {
      case 'status':
        return {
          address: address(),
          online: lobby.members.map(({name}) => name).sort(compareNames),
          games: lobby.rooms.length,
          slowGames: lobby.slow.rooms.length,
          connections: connections.size,
          uptime: Math.floor((clock.now() - this.#startedAt) / 1000),
          tournaments: lobby.director.unfinished.map((each) => ({
            ...summaryJson(each),
            progress: describeProgress(each),
            waitingFor: lobby.director.missingFrom(each),
          })),
        };
      case 'announce':
        return this.#announce(printable(request.text));
      case 'kick':
        return this.#kick(request.name, request.reason);
      case 'tournament': {
        const {order} = request;
        const answer = obey(this.#served.league, lobby, order);
        log(`host tournament ${[order.action, ...('names' in order ? order.names : [])].join(' ')}: ${answer}`);
        return answer;
      }
      case 'note':
        log(`host ${request.line}`);
        this.enforce();
        return {isNoted: true};
    }
  }

  /** Called as each session opens. One on a banned key is ended, with the reason, before it runs anything. */
  admit(connection: Connection): void {
    const key = connection.caller?.key;
    if (key !== undefined) this.#review(connection, this.#served.league.nameForKey(key) !== undefined);
  }

  /** Brings the connections and the lobby into line with the league's bans, keys and erased players. */
  enforce(): void {
    const {league, lobby, connections} = this.#served;
    const linked = league.moderation.linkedKeys();
    for (const connection of connections) this.#review(connection, linked.has(connection.caller?.key ?? ''));
    for (const {name, isErased} of league.moderation.excluded()) {
      lobby.slow.withdrawAllOf(name);
      lobby.director.withdrawEntries(name);
      if (isErased && !this.#seenOut.has(name)) this.#seeOut(name);
    }
  }

  #review(connection: Connection, hasName: boolean): void {
    const key = connection.caller?.key;
    if (key === undefined) return;
    const ban = this.#served.league.moderation.banOn(key);
    if (ban) connection.expel(withReason('The host has banned you from this server', ban.reason), 'banned');
    else if (hasName) this.#named.add(connection);
    else if (this.#named.has(connection)) connection.expel('The host has taken this key off your name.', 'unlinked');
  }

  /** They cannot come back, so nobody is kept waiting for them. Nor does anybody gain by it in the league. */
  #seeOut(name: string): void {
    const {league, lobby} = this.#served;
    this.#seenOut.add(name);
    for (const room of [...lobby.roomsOf(name), ...lobby.slow.roomsOf(name)]) {
      room.referee.markAsPractice();
      room.concede(name, 'forfeited');
    }
    for (const {id} of lobby.director.tournaments.all) lobby.director.tournaments.leave(id, name);
    discardComputerGames(league, this.#served.log, name);
  }

  #announce(text: string): Replies['announce'] {
    const {sessions, log} = this.#served;
    const told = [...sessions].filter(({announcements}) => announcements.post(`Host: ${text}`)).length;
    log(`host announce to ${count(told, 'connection')}: ${text}`);
    return {told};
  }

  #kick(name: string, reason: string | undefined): Replies['kick'] {
    const {league, connections, sessions, log} = this.#served;
    const guests = [...sessions].filter(({player}) => player?.kind === 'guest' && sameName(player.name, name));
    const keys = league.members().find((member) => sameName(member.name, name))?.keys ?? [];
    const theirs = [...connections].filter(
      ({caller}) => keys.includes(caller?.key ?? '') || guests.some(({console}) => console.caller === caller),
    );
    log(`host kick ${quote(name)}: ${count(theirs.length, 'connection')}`);
    for (const connection of theirs) connection.expel(withReason('The host has disconnected you', reason), 'kicked');
    return {ended: theirs.length};
  }
}
