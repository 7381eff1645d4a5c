import type {Result} from '../../core/result.ts';
import {nextLocalGame, nextPairing} from '../../lobby/tournament/local.ts';
import {isOver} from '../../lobby/tournament/progress.ts';
import {FEWEST_ENTRANTS, organiserOf, type Tournament} from '../../lobby/tournament/tournament.ts';
import type {Tournaments} from '../../lobby/tournament/tournaments.ts';
import type {Remote, Visit} from '../../lobby/visit.ts';
import type {Binding} from '../../ui/keys.ts';
import type {Navigation} from '../navigation.ts';

/** What can be done to a tournament now, and a line that says what comes next. */
export interface Actions {
  readonly advice: string;
  readonly bindings: readonly Binding[];
}

export interface Stage {
  readonly tournament: Tournament;
  readonly tournaments: Tournaments;
  readonly navigation: Navigation;
  confirm(question: string, onYes: () => void): void;
  /** Shows the reason, if it is a refusal. */
  report(result: Result<unknown>): void;
}

const key = (name: string, does: string, run: () => void): Binding => ({
  keys: [name.toLowerCase()],
  label: name,
  does,
  run,
});

export function localActions(visit: Visit, {tournament, tournaments, navigation, confirm}: Stage): Actions {
  const pairing = nextPairing(tournament);
  if (!pairing) return {advice: '', bindings: []};
  const play = (): void => {
    const referee = nextLocalGame(visit, tournaments, tournament);
    if (referee) navigation.open({screen: 'play', referee});
  };
  const withdrawals = pairing.players.flatMap((name, seat) => {
    if (!name || pairing.state !== 'due') return [];
    const leave = (): void => confirm(`Take ${name} out?`, () => tournaments.leave(tournament, name));
    return [{...key(String(seat + 1), `${name} leaves`, leave), minor: true}];
  });
  const abandon = (): void => confirm('Abandon the tournament?', () => tournaments.cancel(tournament));
  return {
    advice: `Next: ${pairing.players.join(' v ')}.`,
    bindings: [key('Enter', 'play', play), ...withdrawals, key('x', 'abandon', abandon)],
  };
}

export function onlineActions({lobby, member}: Remote, stage: Stage): Actions {
  const {tournament, tournaments, navigation, confirm, report} = stage;
  if (isOver(tournament)) return {advice: '', bindings: []};
  const {director} = lobby;
  const organiser = organiserOf(tournament);
  const isOrganiser = organiser === member.name;
  const isIn = tournament.entrants.some(({name}) => name === member.name) && !tournament.left.includes(member.name);
  const leave = key('x', 'leave it', () =>
    confirm('Leave the tournament?', () => director.withdraw(tournament, member.name)),
  );

  if (!tournament.started) {
    const join = key('Enter', 'join', () => report(tournaments.join(tournament, member.player)));
    const start = key('s', 'start', () => report(tournaments.start(tournament)));
    if (!isIn) return {advice: 'Press Enter to join.', bindings: [join]};
    if (!isOrganiser) return {advice: `Waiting for ${organiser} to start it.`, bindings: [leave]};
    const isReady = tournament.entrants.length >= FEWEST_ENTRANTS;
    return {
      advice: isReady ? 'Press s once everyone has joined.' : 'Waiting for players to join.',
      bindings: [start, leave],
    };
  }

  const missing = director.missingFrom(tournament);
  const room = lobby.roomsOf(member.name).find(({referee}) => referee.saved.tournament === tournament.id);
  const dropMissing = (): void =>
    confirm(`Go on without ${missing.join(', ')}?`, () => director.withdrawMissing(tournament));
  const advice = room ? 'Your game is on: press Enter.' : isIn ? 'Games start by themselves.' : '';
  return {
    advice: missing.length > 0 && !room ? `Not back since the restart: ${missing.join(', ')}.` : advice,
    bindings: [
      ...(room ? [key('Enter', 'your game', () => navigation.open({screen: 'room', room}))] : []),
      key('w', 'watch', () => navigation.open({screen: 'watch'})),
      ...(isIn && missing.length > 0 ? [key('g', 'go on without', dropMissing)] : []),
      ...(isIn ? [leave] : []),
    ],
  };
}
