import {type Player, person} from '../../core/players/players.ts';
import type {Result} from '../../core/result.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {describeProgress, howWon} from '../../reports/tournament.ts';
import {withEntry} from '../../tournament/entries.ts';
import {championOf, describeBye, isStillIn, nextPairing} from '../../tournament/results.ts';
import {
  FEWEST_ENTRANTS,
  hasStarted,
  isOrganiser,
  isOver,
  nameIn,
  rulesOf,
  type Tournament,
  titleOf,
} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, type Outcome, onlyIf, open, STAY, staying, textForm, unlessRefused} from '../form.ts';
import {requireBots} from '../seats.ts';
import type {Remote, Session} from '../session.ts';
import {action, organiserCommands} from './organise.ts';
import {NAME_HELP, playerQuestion} from './questions.ts';
import {watchForm} from './watch.ts';

type Actions = Pick<ReturnType<Form>, 'question' | 'commands'>;

/** Joining, starting and leaving in the lobby. Each command leads to `then` if it succeeds. */
export function entryCommands({lobby: {director}, member}: Remote, tournament: Tournament, then = STAY): Command[] {
  const {tournaments} = director;
  const {id} = tournament;
  const {player} = member;
  const command = (label: string, key: string, act: () => Result<unknown>, confirm?: string): Command =>
    action(label, key, () => unlessRefused(act(), then), confirm);
  if (isOver(tournament)) return [];

  const organises = isOrganiser(tournament, player);
  const start = command('start', KEYS.go, () => tournaments.start(id));
  const join = command('join', KEYS.join, () => tournaments.join(id, player));
  const missing = director.isUnattended(tournament) ? director.missingFrom(tournament, player) : [];
  const question = `Go on without ${missing.join(', ')}, who will give walkovers?`;
  const goOn = command('go on without them', KEYS.kick, () => director.leave(id, ...missing.map(person)), question);
  const leaving = organises ? 'Stop playing? You stay the organiser.' : 'Leave the tournament?';
  const leave = command('leave', KEYS.cancel, () => director.withdraw(id, player), leaving);
  return [
    ...onlyIf(organises && !hasStarted(tournament), start),
    ...(isStillIn(tournament, player) ? [...onlyIf(missing.length > 0, goOn), leave] : [join]),
  ];
}

function adviceBeforeStart(tournament: Tournament, player: Player): string {
  const {organiser, entrants} = tournament;
  const isIn = isStillIn(tournament, player);
  if (!isOrganiser(tournament, player)) {
    const starter = typeof organiser === 'object' ? organiser.name : 'the host';
    return isIn ? `Waiting for ${starter} to start it.` : `Press ${KEYS.join} to join.`;
  }
  const next =
    entrants.length >= FEWEST_ENTRANTS ? `Press ${KEYS.go} once everyone has joined.` : 'Waiting for players to join.';
  return isIn ? `${next} To run it without playing, press ${KEYS.cancel}.` : `${next} Press * for the projector view.`;
}

function adviceFor({lobby, member: {player}}: Remote, tournament: Tournament): string {
  if (isOver(tournament)) return '';
  if (!hasStarted(tournament)) return adviceBeforeStart(tournament, player);
  const missing = lobby.director.missingFrom(tournament, player);
  const organises = isOrganiser(tournament, player);
  if (missing.length > 0) return `Waiting for ${missing.join(', ')}.`;
  if (tournament.isPaused)
    return `The next round waits for ${organises ? `you to press ${KEYS.go}` : 'the organiser'}.`;
  if (isStillIn(tournament, player)) {
    const next = tournament.days ? 'Your games will wait in the lobby.' : 'Games start by themselves.';
    return `${describeBye(tournament, player) ?? ''} ${next}`.trim();
  }
  if (organises) return 'Press * for the projector view.';
  return withEntry(tournament, player).ok ? `Press ${KEYS.join} to join late.` : '';
}

export const watchCommands = ({remote}: Session, tournament: Tournament): Command[] =>
  remote && hasStarted(tournament) && !isOver(tournament)
    ? [action('watch', '>', () => open(watchForm(remote, tournament.id)))]
    : [];

function inLobby(session: Session, remote: Remote, tournament: Tournament): Actions {
  const {director} = remote.lobby;
  const room = director.roomIn(tournament.id, remote.member.player);
  return {
    question: room && !room.isPaused ? 'Your game is on: press Enter.' : adviceFor(remote, tournament),
    commands: [
      ...(room ? [{id: 'play', label: 'your game', key: 'enter', run: () => open({screen: 'room', room})}] : []),
      ...entryCommands(remote, tournament),
      ...organiserCommands(session, director.tournaments, tournament),
      ...watchCommands(session, tournament),
    ],
  };
}

function atKeyboard(session: Session, tournaments: Tournaments, tournament: Tournament): Actions {
  const pairing = nextPairing(tournament);
  const organising = organiserCommands(session, tournaments, tournament);
  if (!pairing) return {commands: organising};
  const play = (): Outcome => {
    const stillIn = tournament.entrants.map(({player}) => player).filter((player) => isStillIn(tournament, player));
    requireBots(session, stillIn, 'tournament');
    const referee = tournaments.nextGame(tournament.id, session.random);
    return referee ? open({screen: 'play', referee, tournaments}) : STAY;
  };
  return {
    question: `Next: ${pairing.players.map((id) => nameIn(tournament, id ?? '')).join(' v ')}.`,
    commands: [{id: 'play', label: 'play', key: 'enter', run: play}, ...organising],
  };
}

/** Takes the names for a tournament at one keyboard. */
function entrantsForm(session: Session, tournaments: Tournaments, tournament: Tournament): Form {
  const {id, game} = tournament;
  const entrants = tournament.entrants.map(({player}) => player);
  const last = entrants.at(-1);
  const takeBack = staying(() => (last && entrants.length > 1 ? tournaments.leave(id, last) : tournaments.delete(id)));
  return textForm({
    ...playerQuestion(session, gameWithId(game), entrants, (player) => unlessRefused(tournaments.join(id, player))),
    id: 'entrants',
    title: titleOf(tournament),
    game,
    notes: [
      entrants.map(({name}) => name).join(', '),
      entrants.length >= FEWEST_ENTRANTS ? 'Add another, or press Tab to start.' : '',
    ],
    intro: ['Enter each player, or computer:LEVEL. An empty line starts the tournament.'],
    help: [NAME_HELP, ...rulesOf(tournament)],
    commands: [
      {id: 'finish', label: 'start', run: () => unlessRefused(tournaments.start(id))},
      {id: 'take back', label: last ? 'take back' : 'cancel', key: 'escape', run: takeBack},
    ],
  });
}

/** What can be done to a tournament now, and a line that says what comes next. */
export const tournamentForm =
  (session: Session, tournaments: Tournaments, id: string): Form =>
  () => {
    const {remote} = session;
    const tournament = tournaments.findAny(id);
    if (!tournament) return {id: 'tournament', commands: []};
    if (!remote && !hasStarted(tournament)) return entrantsForm(session, tournaments, tournament)();
    const champion = championOf(tournament);
    return {
      id: 'tournament',
      title: 'Tournament',
      status: describeProgress(tournament),
      help: rulesOf(tournament),
      ...(remote ? inLobby(session, remote, tournament) : atKeyboard(session, tournaments, tournament)),
      ...(champion && {question: `${champion} wins the tournament${howWon(tournament)}!`}),
    };
  };
