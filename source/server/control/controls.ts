import {type Player, person, playerKey, sameName} from '../../core/players/players.ts';
import {count, printable, quote} from '../../core/text/text.ts';
import {clock} from '../../core/time/clock.ts';
import {compareNames} from '../../league/standings/standings.ts';
import {discardComputerGames} from '../../lobby/stored-games.ts';
import {describeProgress, summaryJson} from '../../reports/tournament.ts';
import type {Connection} from '../client/connection.ts';
import type {ClientSession, ServerContext} from '../client/session.ts';
import {withReason} from '../identity/admission.ts';
import type {Replies, Request} from './messages.ts';
import {obey} from './tournament-orders.ts';

interface Served extends ServerContext {
  address(): string;
  readonly connections: ReadonlySet<Connection>;
  readonly sessions: ReadonlySet<ClientSession>;
}

/** What a running server does at its host's word. */
export class Controls {
  readonly #served: Served;
  readonly #startedAt = clock.now();
  /** Connections whose key was linked to a player, so that we can detect an unlink. */
  readonly #named = new WeakSet<Connection>();
  readonly #forfeited = new Set<string>();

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

  /** Ends a connection whose player is banned or erased, or whose key or passcode is no longer theirs. */
  review(connection: Connection): void {
    const {admission, accounts} = this.#served;
    const {caller} = connection;
    if (!caller) return;
    const expulsion = admission.expulsionOf(caller, this.#named.has(connection));
    if (expulsion) connection.expel(expulsion.reason, expulsion.cause);
    else if (accounts.nameOf(caller) !== undefined) this.#named.add(connection);
  }

  /** Brings the connections and the lobby into line with the league's bans, keys and erased players. */
  enforce(): void {
    const {league, lobby, connections} = this.#served;
    for (const connection of connections) this.review(connection);
    const excluded = league.moderation.excluded();
    const playerNamed = ({name}: {name: string}): Player => league.directory.lookUp(person(name));
    lobby.presence.barred = new Set(excluded.map(playerNamed).map(playerKey));
    for (const player of excluded.map(playerNamed)) {
      for (const {id} of [...lobby.slow.offersBy(player), ...lobby.slow.challengesTo(player)]) lobby.slow.withdraw(id);
      lobby.director.withdrawEntries(player);
    }
    for (const each of excluded)
      if (each.isErased && !this.#forfeited.has(each.name)) this.#forfeitAllOf(playerNamed(each));
  }

  /** An erased player cannot come back, so their games are forfeited. They are practice, so that nobody gains by it. */
  #forfeitAllOf(player: Player): void {
    const {league, lobby, log} = this.#served;
    this.#forfeited.add(player.name);
    for (const room of [...lobby.roomsOf(player), ...lobby.slow.roomsOf(player)]) {
      room.referee.markAsPractice();
      room.concede(player, 'forfeited');
    }
    for (const {id} of lobby.director.unfinished) lobby.director.tournaments.leave(id, player);
    discardComputerGames(league, log, player);
  }

  #announce(text: string): Replies['announce'] {
    const {sessions, log} = this.#served;
    const told = [...sessions].filter(({announcements}) => announcements.post(`Host: ${text}`)).length;
    log(`host announce to ${count(told, 'connection')}: ${text}`);
    return {told};
  }

  #kick(name: string, reason: string | undefined): Replies['kick'] {
    const {accounts, connections, sessions, log} = this.#served;
    const guests = [...sessions].filter(({player}) => player?.kind === 'guest' && sameName(player.name, name));
    const theirs = [...connections].filter(
      ({caller}) =>
        (caller && sameName(accounts.nameOf(caller) ?? '', name)) ||
        guests.some(({console}) => console.caller === caller),
    );
    log(`host kick ${quote(name)}: ${count(theirs.length, 'connection')}`);
    for (const connection of theirs) connection.expel(withReason('The host has disconnected you', reason), 'kicked');
    return {ended: theirs.length};
  }
}
