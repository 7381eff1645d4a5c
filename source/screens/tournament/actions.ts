import type {Result} from '../../core/result.ts';
import {nextLocalGame, nextPairing} from '../../session/local-tournament.ts';
import type {Remote, Session} from '../../session/session.ts';
import {optionsFor, type TournamentOption} from '../../session/tournament-options.ts';
import {isOver, isStillIn} from '../../tournament/progress.ts';
import {FEWEST_ENTRANTS, isEntered, organiserOf, type Tournament} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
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

export function localActions(session: Session, {tournament, tournaments, navigation, confirm}: Stage): Actions {
  const pairing = nextPairing(tournament);
  if (!pairing) return {advice: '', bindings: []};
  const play = (): void => {
    const referee = nextLocalGame(session, tournaments, tournament);
    if (referee) navigation.open({screen: 'play', referee});
  };
  const takeOut = (): void => navigation.open({screen: 'leavers', tournaments, id: tournament.id});
  const abandon = (): void => confirm('Abandon the tournament?', () => tournaments.cancel(tournament.id));
  return {
    advice: `Next: ${pairing.players.join(' v ')}.`,
    bindings: [key('Enter', 'play', play), key('o', 'take out', takeOut), key('x', 'abandon', abandon)],
  };
}

const OPTION_KEYS: Readonly<Record<TournamentOption['verb'], string>> = {
  join: 'Enter',
  start: 's',
  'go on without them': 'g',
  leave: 'x',
};

function adviceFor({lobby, member: {name}}: Remote, tournament: Tournament): string {
  const missing = lobby.director.missingFrom(tournament);
  const organiser = organiserOf(tournament);
  if (missing.length > 0) return `Paused until they are back: ${missing.join(', ')}.`;
  if (tournament.started) return isStillIn(tournament, name) ? 'Games start by themselves.' : '';
  if (!isEntered(tournament, name)) return 'Press Enter to join.';
  if (organiser !== name) return `Waiting for ${organiser} to start it.`;
  return tournament.entrants.length >= FEWEST_ENTRANTS
    ? 'Press s once everyone has joined.'
    : 'Waiting for players to join.';
}

export function onlineActions(remote: Remote, {tournament, navigation: {open}, confirm, report}: Stage): Actions {
  const {lobby, member} = remote;
  const room = lobby.roomsOf(member.name).find(({referee}) => referee.saved.tournament === tournament.id);
  const options = optionsFor(lobby.director, tournament, member).map(({verb, question, act}) =>
    key(OPTION_KEYS[verb], verb, () => (question ? confirm(question, () => report(act())) : report(act()))),
  );
  return {
    advice: room ? 'Your game is on: press Enter.' : adviceFor(remote, tournament),
    bindings: [
      ...(room ? [key('Enter', 'your game', () => open({screen: 'room', room}))] : []),
      ...(tournament.started && !isOver(tournament) ? [key('w', 'watch', () => open({screen: 'watch'}))] : []),
      ...options,
    ],
  };
}
