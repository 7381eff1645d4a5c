import {type Player, person} from '../../core/players/players.ts';
import {type Result, refuse} from '../../core/result.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {describeProgress, howWon} from '../../reports/tournament.ts';
import {withEntry} from '../../tournament/entries.ts';
import {championOf, describeBye, isStillIn, nextPairing, pairingsOf, resultsOf} from '../../tournament/results.ts';
import {
  FEWEST_ENTRANTS,
  hasStarted,
  isOrganiser,
  isOver,
  LONGEST_TITLE,
  nameIn,
  rulesOf,
  type Tournament,
  titleOf,
} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, menuItem, type Outcome, onlyIf, textForm} from '../form.ts';
import {BACK, open, STAY, staying, unlessRefused} from '../outcomes.ts';
import {requireBots} from '../seats.ts';
import type {Remote, Session} from '../session.ts';
import {levelCommands, NAME_HELP, playerQuestion} from './questions.ts';
import {watchForm} from './watch.ts';

type Page = ReturnType<Form>;
type Actions = Pick<Page, 'question' | 'commands'>;

export const TITLE_FIELD = {placeholder: `up to ${LONGEST_TITLE} characters`};

/** A command whose label is also its name in plain mode. */
function action(label: string, key: string | undefined, run: () => Outcome, confirm?: string): Command {
  return {id: label, label, key, confirm, run};
}

/** Lists the people in the lobby who can be entered. The list stays open, so that several can be added. */
function lobbyEntrantsPage({lobby}: Remote, tournament: Tournament): Page {
  const add = (players: Player[], then: Outcome) => unlessRefused(lobby.director.join(tournament.id, ...players), then);
  const people = lobby.members
    .map(({player}) => player)
    .filter((player) => player.kind !== 'bot' && withEntry(tournament, player).ok);
  const others = people.filter((player) => !isOrganiser(tournament, player));
  const names = others.map(({name}) => name).join(', ');
  const everyone = menuItem('everyone', 'Everyone else here', names, () => add(others, BACK));
  return {
    id: 'new entrants',
    layout: 'list',
    question: 'Who is joining?',
    commands: [
      ...onlyIf(others.length > 1, everyone),
      ...people.map((player) => ({id: `player:${player.name}`, label: player.name, run: () => add([player], STAY)})),
      ...levelCommands(gameWithId(tournament.game), (player) => add([player], BACK)),
    ],
  };
}

function computerPage(tournaments: Tournaments, {id, game}: Tournament): Page {
  const commands = levelCommands(gameWithId(game), (player) => unlessRefused(tournaments.join(id, player), BACK));
  return {id: 'computer entrant', question: 'Which level?', commands};
}

function lateEntrantPage(session: Session, tournaments: Tournaments, {id, game, entrants, left}: Tournament): Page {
  const playing = entrants.filter((entrant) => !left.includes(entrant.id)).map(({player}) => player);
  const join = (player: Player): Outcome => unlessRefused(tournaments.join(id, player), BACK);
  const commands = [{id: 'finish', label: 'back', run: () => BACK}];
  return textForm({...playerQuestion(session, gameWithId(game), playing, join), id: 'late entrant', commands})();
}

/** Lists the players who can be taken out, with any who are missing first. */
function leaversPage({remote}: Session, tournaments: Tournaments, tournament: Tournament): Page {
  const director = remote?.lobby.director;
  const missing = director?.missingFrom(tournament) ?? [];
  const playing = pairingsOf(resultsOf(tournament)).flatMap(({state, players}) => (state === 'playing' ? players : []));
  const takeOut = (...players: Player[]): Outcome =>
    unlessRefused((director ?? tournaments).leave(tournament.id, ...players), BACK);
  const item = (player: Player, isMidGame: boolean): Command => {
    const {name} = player;
    const mustFinish = isMidGame && !remote ? 'Must first finish or resign a game.' : undefined;
    const effect = missing.includes(name) ? 'Not here.' : isMidGame ? 'Forfeits this game.' : '';
    return {
      id: `player:${name}`,
      label: name,
      about: [mustFinish ?? `${effect} Can join again.`.trim()],
      confirm: mustFinish ? undefined : `Take ${name} out?`,
      run: () => (mustFinish ? refuse(mustFinish) : takeOut(player)),
    };
  };
  const stillIn = tournament.entrants
    .filter(({player}) => isStillIn(tournament, player))
    .map(({id, player}) => item(player, playing.includes(id)))
    .sort((one, other) => Number(missing.includes(other.label)) - Number(missing.includes(one.label)));
  const allMissing: Command = {
    id: 'missing',
    label: 'Everyone who is not here',
    about: [missing.join(', ')],
    confirm: `Take out ${missing.join(', ')}?`,
    run: () => takeOut(...missing.map(person)),
  };
  const commands = [...onlyIf(missing.length > 1, allMissing), ...stillIn];
  return {id: 'leavers', layout: 'list', question: 'Who is leaving?', whenEmpty: 'Nobody is in it.', commands};
}

function titlePage(tournaments: Tournaments, {id}: Tournament): Page {
  const answer = (typed: string): Outcome => (typed.trim() ? unlessRefused(tournaments.rename(id, typed), BACK) : BACK);
  return textForm({id: 'new title', question: 'Title', field: TITLE_FIELD, answer})();
}

/** For the organiser, who at one keyboard is anyone. `start` is in `entryCommands`, where plain mode numbers it. */
export function organiserCommands(session: Session, tournaments: Tournaments, tournament: Tournament): Command[] {
  const {remote, isFullScreen} = session;
  const {id, isPaused} = tournament;
  if (remote && !isOrganiser(tournament, remote.member.player)) return [];
  const opening = (label: string, key: string | undefined, page: (now: Tournament) => Page): Command =>
    action(label, key, () => open(() => ({...page(tournaments.find(id) ?? tournament), title: 'Tournament'})));
  const rename = opening('rename', '=', (now) => titlePage(tournaments, now));
  const deleteIt = staying(() => tournaments.delete(id));
  const remove = action('delete', KEYS.discard, deleteIt, 'Delete the tournament?');
  // Only the host can delete a tournament that was won, since that takes an honour away.
  if (isOver(tournament)) return [rename, ...onlyIf(!championOf(tournament), remove)];

  const isRunning = hasStarted(tournament);
  const pause = isPaused
    ? action('resume', KEYS.go, () => unlessRefused(tournaments.setPaused(id, false)))
    : action('pause', KEYS.hold, () => unlessRefused(tournaments.setPaused(id, true)));
  const addComputer = opening('add computer', undefined, (now) => computerPage(tournaments, now));
  return [
    ...onlyIf(remote && isRunning, pause),
    opening('add players', '+', (now) =>
      remote ? lobbyEntrantsPage(remote, now) : lateEntrantPage(session, tournaments, tournament),
    ),
    ...onlyIf(!isFullScreen && !isRunning, addComputer),
    opening('take out', KEYS.kick, (now) => leaversPage(session, tournaments, now)),
    rename,
    action('abandon', KEYS.discard, () => unlessRefused(tournaments.abandon(id)), 'Abandon the tournament?'),
  ];
}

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
