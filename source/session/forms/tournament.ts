import type {Player} from '../../core/players.ts';
import {type Result, refuse} from '../../core/result.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {describeProgress, howWon} from '../../reports/tournament.ts';
import {isOver, isStillIn, nextPairing, pairingsOf, progressOf} from '../../tournament/progress.ts';
import {
  FEWEST_ENTRANTS,
  isEntered,
  organiserOf,
  rulesOf,
  type Tournament,
  titleOf,
} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {BACK, type Command, type Form, type Outcome, onlyIf, open, STAY, staying} from '../form.ts';
import {readSeat, requireBots} from '../local-bots.ts';
import {routeTo} from '../route.ts';
import type {Remote, Session} from '../session.ts';
import {levelCommands, NAME_HELP, playerField} from './questions.ts';
import {watchForm} from './watch.ts';

type Description = ReturnType<Form>;
type Actions = Pick<Description, 'question' | 'commands'>;

const unlessRefused = (done: Result<unknown>, then = STAY): Outcome => (done.ok ? then : done);

/** Joining, starting and leaving in the lobby. `then` is where each leads. */
export function entryCommands({lobby: {director}, member}: Remote, tournament: Tournament, then = STAY): Command[] {
  const {tournaments} = director;
  const {id, started} = tournament;
  const {name, player} = member;
  const command = (label: string, key: string, act: () => Result<unknown>, confirm?: string): Command => ({
    id: label,
    label,
    key,
    confirm,
    run: () => unlessRefused(act(), then),
  });
  if (isOver(tournament)) return [];
  if (!isEntered(tournament, name))
    return onlyIf(
      !started,
      command('join', 'j', () => tournaments.join(id, player)),
    );

  const missing = director.missingFrom(tournament, name).join(', ');
  const question = `Go on without ${missing}, who will give walkovers?`;
  const start = command('start', 's', () => tournaments.start(id));
  const goOn = command('go on without them', 'g', () => director.withdrawMissing(id, name), question);
  const leave = command('leave', 'x', () => director.withdraw(id, name), 'Leave the tournament?');
  return [
    ...onlyIf(!started && organiserOf(tournament) === name, start),
    ...onlyIf(isStillIn(tournament, name), ...onlyIf(missing, goOn), leave),
  ];
}

function adviceFor({lobby, member: {name}}: Remote, tournament: Tournament): string {
  const missing = lobby.director.missingFrom(tournament, name);
  const organiser = organiserOf(tournament);
  if (missing.length > 0) return `Paused until they are back: ${missing.join(', ')}.`;
  if (tournament.started)
    return isStillIn(tournament, name)
      ? tournament.days
        ? 'Your games will wait in the lobby.'
        : 'Games start by themselves.'
      : '';
  if (!isEntered(tournament, name)) return 'Press j to join.';
  if (organiser !== name) return `Waiting for ${organiser} to start it.`;
  const hasEnough = tournament.entrants.length >= FEWEST_ENTRANTS;
  return hasEnough ? 'Press s once everyone has joined.' : 'Waiting for players to join. Press a to add a computer.';
}

function computerForm(tournaments: Tournaments, {id, game}: Tournament): Form {
  const join = (player: Player): Outcome => unlessRefused(tournaments.join(id, player), BACK);
  const commands = levelCommands(gameWithId(game), join);
  return () => ({id: 'computer entrant', title: 'Tournament', question: 'Which level?', commands});
}

/** What else can be done to a tournament, besides playing in it, joining and leaving. */
export function otherCommands({remote}: Session, tournaments: Tournaments, tournament: Tournament): Command[] {
  const {id, started} = tournament;
  const opening = (label: string, key: string, form: () => Form): Command => ({
    id: label,
    label,
    key,
    run: () => open(routeTo(form())),
  });
  const cancel = staying(() => tournaments.cancel(id));
  const running = [
    opening('take out', 'o', () => leaversForm(tournaments, tournament)),
    {id: 'abandon', label: 'abandon', key: remote ? 'd' : 'x', confirm: 'Abandon the tournament?', run: cancel},
  ];
  if (isOver(tournament)) return [];
  if (!remote) return running;
  // Once it has started, the organiser is a player like any other.
  if (started) return [opening('watch', 'w', () => watchForm(remote, id))];
  const addComputer = opening('add computer', 'a', () => computerForm(tournaments, tournament));
  return onlyIf(organiserOf(tournament) === remote.member.name, addComputer, ...running);
}

function inLobby(session: Session, remote: Remote, tournament: Tournament): Actions {
  const {director} = remote.lobby;
  const room = director.roomIn(tournament.id, remote.member.name);
  return {
    question: room ? 'Your game is on: press Enter.' : adviceFor(remote, tournament),
    commands: [
      ...(room ? [{id: 'play', label: 'your game', key: 'enter', run: () => open({screen: 'room', room})}] : []),
      ...entryCommands(remote, tournament),
      ...otherCommands(session, director.tournaments, tournament),
    ],
  };
}

function leaversForm(tournaments: Tournaments, tournament: Tournament): Form {
  const pairings = pairingsOf(progressOf(tournament));
  const item = (name: string): Command => {
    const isMidGame = pairings.some(({state, players}) => state === 'playing' && players.includes(name));
    const reason = 'Must first finish or resign a game.';
    return {
      id: `player:${name}`,
      label: name,
      about: [isMidGame ? reason : tournament.started ? 'Gives a walkover in each game left.' : 'Can join again.'],
      confirm: isMidGame ? undefined : `Take ${name} out?`,
      run() {
        if (isMidGame) return refuse(reason);
        if (tournaments.find(tournament.id)?.started !== tournament.started) return refuse('It has just started.');
        return unlessRefused(tournaments.leave(tournament.id, name), BACK);
      },
    };
  };
  return () => ({
    id: 'leavers',
    layout: 'list',
    title: 'Tournament',
    question: 'Who is leaving?',
    commands: tournament.entrants.flatMap(({name}) => onlyIf(isStillIn(tournament, name), item(name))),
  });
}

function atKeyboard(session: Session, tournaments: Tournaments, tournament: Tournament): Actions {
  const pairing = nextPairing(tournament);
  if (!pairing) return {commands: []};
  const play = (): Outcome => {
    requireBots(
      session,
      tournament.entrants.filter(({name}) => isStillIn(tournament, name)),
      'tournament',
    );
    const referee = tournaments.nextGame(tournament.id, session.random);
    return referee ? open({screen: 'play', referee, tournaments}) : STAY;
  };
  return {
    question: `Next: ${pairing.players.join(' v ')}.`,
    commands: [
      {id: 'play', label: 'play', key: 'enter', run: play},
      ...otherCommands(session, tournaments, tournament),
    ],
  };
}

/** Takes the names for a tournament at one keyboard. */
function askEntrants(session: Session, tournaments: Tournaments, tournament: Tournament): Description {
  const {id, game, entrants} = tournament;
  const last = entrants.at(-1);
  const join = (typed: string): Outcome => {
    const player = readSeat(session, typed, entrants);
    return unlessRefused(player.ok ? tournaments.join(id, player.value) : player);
  };
  const takeBack = staying(() => (last ? tournaments.leave(id, last.name) : tournaments.cancel(id)));
  return {
    ...playerField(session, gameWithId(game), entrants),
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
      {id: 'answer', label: 'choose', run: join},
      {id: 'finish', label: 'start', run: () => unlessRefused(tournaments.start(id))},
      {id: 'take back', label: last ? 'take back' : 'cancel', key: 'escape', run: takeBack},
    ],
  };
}

/** What can be done to a tournament now, and a line that says what comes next. */
export const tournamentForm =
  (session: Session, tournaments: Tournaments, id: string): Form =>
  () => {
    const {remote} = session;
    const tournament = tournaments.findAny(id);
    if (!tournament) return {id: 'tournament', commands: []};
    if (!remote && !tournament.started) return askEntrants(session, tournaments, tournament);
    const {champion} = progressOf(tournament);
    return {
      id: 'tournament',
      title: 'Tournament',
      status: describeProgress(tournament),
      help: rulesOf(tournament),
      ...(remote ? inLobby(session, remote, tournament) : atKeyboard(session, tournaments, tournament)),
      ...(champion && {question: `${champion} wins the tournament${howWon(tournament)}!`}),
    };
  };
