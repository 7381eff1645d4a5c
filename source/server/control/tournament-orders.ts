import {isBotName, isHuman, nameKey, type Player, parsePlayer, samePlayer} from '../../core/players/players.ts';
import {accept, Failure, type Result, refuse, valueOrFail} from '../../core/result.ts';
import {count, either, printable, quote} from '../../core/text/text.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {loginFrom} from '../../league/players/names.ts';
import {commandToAdd} from '../../league/players/passcodes.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import {describeTournament} from '../../reports/tournament.ts';
import {roundsIn} from '../../tournament/swiss.ts';
import {entrantOf, hasStarted, titleOf} from '../../tournament/tournament.ts';
import type {Tournaments, TournamentTerms} from '../../tournament/tournaments.ts';

/** What the host can tell a server to do about a tournament. */
export type Order =
  | {readonly action: 'new'; readonly terms: TournamentTerms}
  | {readonly action: 'add' | 'remove'; readonly id: string; names: readonly string[]; readonly online?: boolean}
  | {readonly action: 'rename'; readonly id: string; readonly title: string}
  | {readonly action: SimpleAction; readonly id: string};

export type SimpleAction = 'start' | 'pause' | 'resume' | 'abandon' | 'delete';

/** Finds a player whom the league knows, a guest who is connected, or a level of the computer. */
function findEntrant(league: ManagedLeague, lobby: Lobby, typed: string): Result<Player> {
  const parsed = parsePlayer(typed);
  if (!parsed.ok || parsed.value.kind === 'computer') return parsed;
  const here = lobby.presence.find(parsed.value);
  const name = league.players.knownName(typed) ?? here?.name;
  if (name === undefined) {
    const names = league.players.members().map((each) => each.name);
    const simplified = (text: string): string => loginFrom(text) || nameKey(text);
    const longer = names.filter((each) => simplified(each.split(' ')[0] ?? '') === simplified(typed));
    const guess = longer.length > 0 ? ` Did you mean ${either(longer.map(quote))}?` : '';
    const wanted = parsed.value.name;
    return refuse(`There is no player called ${wanted}.${guess} To enrol them, run: ${commandToAdd([wanted])}`);
  }
  if (isBotName(name)) return refuse(`${name} cannot play in the lobby's tournaments. Bots have "match".`);
  if (league.moderation.excluded().some((each) => each.name === name)) return refuse(`${name} is banned or erased.`);
  return accept(here?.player ?? league.directory.lookUp(parsed.value));
}

/** The two orders that need no server. Returns what to tell the host, or throws a `Failure`. */
export function renameOrDelete(tournaments: Tournaments, order: Order & {readonly id: string}): string {
  if (order.action === 'rename') return describeTournament(valueOrFail(tournaments.rename(order.id, order.title)));
  const tournament = tournaments.findAny(order.id);
  tournaments.delete(order.id);
  return `Deleted ${tournament ? titleOf(tournament) : order.id}. Its games stay in the league.`;
}

/** Returns what to tell the host, or throws a `Failure`. */
export function obey(league: ManagedLeague, lobby: Lobby, order: Order): string {
  const {director} = lobby;
  const {tournaments} = director;
  switch (order.action) {
    case 'new':
      return tournaments.open(order.terms, [], 'host').id;
    case 'add': {
      const before = tournaments.find(order.id);
      const found = order.names.map((name) => findEntrant(league, lobby, name));
      const problems = found.flatMap((each) => (each.ok ? [] : each.reason));
      if (problems.length > 0) throw new Failure([...problems, 'Nobody was added.'].join('\n'));
      const named = found.map((each) => valueOrFail(each));
      const isNew = (player: Player): boolean =>
        isHuman(player) && !(before && entrantOf(before, player)) && !named.some((other) => samePlayer(other, player));
      const online = order.online ? lobby.members.map(({player}) => player).filter(isNew) : [];
      const entered = [...named, ...online];
      const joined = director.join(order.id, ...entered);
      if (!joined.ok) throw new Failure(`${joined.reason} Nobody was added.`);
      const after = joined.value;
      if (entered.length === 0) return `There was nobody new to add. ${describeTournament(after)}`;
      const late = hasStarted(after) && after.format === 'swiss' ? ' A late entry plays from the next round.' : '';
      return `Entered: ${entered.map(({name}) => name).join(', ')}. ${describeTournament(after)}${late}`;
    }
    case 'remove': {
      const after = valueOrFail(director.leave(order.id, ...order.names.map((name) => valueOrFail(parsePlayer(name)))));
      return `Taken out: ${order.names.map(printable).join(', ')}. ${describeTournament(tournaments.find(order.id) ?? after)}`;
    }
    case 'start': {
      const started = valueOrFail(tournaments.start(order.id));
      const missing = director.missingFrom(started);
      const isCutShort = started.format === 'swiss' && roundsIn(started) < (started.roundCount ?? 0);
      return [
        describeTournament(started),
        ...(isCutShort ? [`So few players can have only ${count(roundsIn(started), 'round')} without a repeat.`] : []),
        ...(missing.length > 0 ? [`Waiting for ${missing.join(', ')}.`] : []),
      ].join(' ');
    }
    case 'pause':
    case 'resume':
      return describeTournament(valueOrFail(tournaments.setPaused(order.id, order.action === 'pause')));
    case 'abandon':
      return describeTournament(valueOrFail(tournaments.abandon(order.id)));
    case 'rename':
    case 'delete':
      return renameOrDelete(tournaments, order);
  }
}
