import {computer, isBotName, levelNumber} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import {describeGame} from '../../games/variants.ts';
import type {SavedGame} from '../../league/league.ts';
import {describeSaved} from '../../play/finished.ts';
import {isNumbered} from '../../play/ladder.ts';
import {KEYS} from '../../ui/keys.ts';
import {analysisForm} from '../analysis/access.ts';
import {openLessons, openPuzzles} from '../exercise/open.ts';
import {BACK, type Command, type Form, type Outcome, onlyIf, open, type Route, routeTo} from '../form.ts';
import {openDailyPuzzle, openNextLesson, type PresentPlayer, presentPlayer} from '../present-player.ts';
import {readPlayer} from '../seats.ts';
import {type Remote, type Session, startGame, usualPlayer} from '../session.ts';
import {leagueCommands} from './league.ts';
import {newOfferForm, offersForm, peopleForm, privateRoomForm, replyCommands} from './offers.ts';
import {NAME_HELP} from './questions.ts';
import {resumeRoutes, savedGamesForm} from './saved-games.ts';
import {setupForm} from './setup/setup.ts';
import {reminderLines, slowGamesForm, slowReminders} from './slow.ts';
import {pastTournamentsCommand, tournamentsForm} from './tournaments.ts';
import {watchForm} from './watch.ts';

const HOME_HELP = [
  "Pick a game, and play the computer or someone beside you. Beat one of the computer's levels to climb to the next.",
  'You can leave a game at any time: it waits under Continue.',
  'To play friends on other machines, run "tuckshop serve". All they need is ssh.',
];

const LOBBY_HELP = [
  'Pick a game to play the computer, or choose Play a person.',
  'Against a person, each move has a clock, and there are no hints and no undo. If your connection drops, connect again soon and you are back in the game.',
  "A guest's games are practice: they do not count in the league.",
];

const item = (id: string, label: string, about: string, run: Command['run']): Command => ({
  id,
  label,
  about: [about],
  run,
});
const link = (id: string, label: string, about: string, route: Route): Command =>
  item(id, label, about, () => open(route));
const menu = (id: string, label: string, about: string, form: () => Form): Command =>
  item(id, label, about, () => open(routeTo(form())));

const group = (name: string, commands: Command[]): Command[] => commands.map((command) => ({...command, group: name}));

/** What Enter does for a returning player: it goes back to their unfinished game, or starts their next one. */
function firstItems(session: Session, {isKnown, next, level, saved, waiting}: PresentPlayer): Command[] {
  const {game, chosen} = next;
  const opponent = computer(level).name;
  const start = (): Outcome =>
    open(
      game.setup.asksWhoStarts
        ? routeTo(setupForm(session, next))
        : {screen: 'play', referee: startGame(session, next)},
    );
  const about = `${describeGame({game, chosen})} against ${opponent}.`;
  const play = {
    ...item('next game', isNumbered(game) ? `Play level ${levelNumber(level)}` : `Play on ${level}`, about, start),
    line: 'Your next game against the computer',
  };
  const resume = (own: SavedGame): Command =>
    item('resume', 'Continue', `${describeSaved(own)}.`, () => open(...resumeRoutes(session, own)));
  const list = menu('continue', 'Continue', `${count(saved.length, 'game is', 'games are')} waiting.`, () =>
    savedGamesForm(session),
  );
  if (!session.isFullScreen) return [...onlyIf(saved.length > 0, list), play];
  const top = waiting ? [resume(waiting)] : onlyIf(isKnown, play);
  return [...top, ...onlyIf(saved.length > 0, {...list, label: 'Saved games'})].map((each) => ({
    ...each,
    isPassing: true,
  }));
}

function switchPlayerForm(session: Session): Form {
  const {league} = session;
  const present = usualPlayer(session).name;
  const others = new Set([...league.recentNames(), ...league.members().map(({name}) => name)]);
  const suggestions = [...others].flatMap((name) =>
    onlyIf(name !== present && !isBotName(name), {label: name, answer: name}),
  );
  const run = (typed: string): Outcome => {
    const player = readPlayer(league, typed);
    if (!player.ok) return player;
    if (player.value.kind !== 'person') return refuse('That is the computer. Type the name of a person.');
    league.rememberNames([player.value.name]);
    return BACK;
  };
  return () => ({
    id: 'switch player',
    title: 'Switch player',
    question: 'Who is playing now',
    help: [NAME_HELP, 'Each player has their own level, puzzles, streak and lessons.'],
    field: {placeholder: suggestions.length > 0 ? 'type a name, or pick below' : 'type your name', suggestions},
    commands: [{id: 'answer', label: 'choose', run}],
  });
}

/** The ways to play a person. Plain mode lists them in the lobby, and the screens put them behind one item. */
function personItems(session: Session, remote: Remote): Command[] {
  const quick = menu('quick', 'Quick match', 'Play the next person who wants the same game.', () =>
    newOfferForm(session, remote, 'Quick match', {}),
  );
  const meetings = [
    menu('private', 'Private room', 'Meet a friend in a room that only you two know.', () =>
      privateRoomForm(session, remote),
    ),
    menu('slow', 'Games over days', 'Take turns without being here together.', () => slowGamesForm(session, remote)),
  ];
  const [offers, people] = [offersForm(remote, session), peopleForm(session, remote)];
  const all: Form = () => ({
    id: 'play a person',
    layout: 'list',
    title: 'Play a person',
    question: 'Who will you play?',
    help: LOBBY_HELP,
    commands: [quick, ...meetings, ...offers().commands, ...people().commands],
  });
  if (session.isFullScreen)
    return [menu('person', 'Play a person', 'Challenge someone, or take up an offer.', () => all)];
  return [
    quick,
    menu('offers', 'Offers and challenges', '', () => offers),
    menu('challenge', 'Challenge a player', '', () => people),
    ...meetings,
  ];
}

/** The home menu, which over SSH is the lobby. */
export function homeForm(session: Session, present = presentPlayer(session)): Form {
  const {remote, isFullScreen} = session;
  const gameItems = games.map((game) => ({
    ...link(`game:${game.id}`, game.title, game.tagline, {screen: 'game', request: {game, players: [], chosen: {}}}),
    line: remote && `${game.title} against the computer`,
  }));
  const play = [
    ...gameItems,
    ...(remote ? personItems(session, remote) : []),
    menu('tournaments', 'Tournaments', 'Find the champion of a group.', () => tournamentsForm(session)),
    ...(remote ? [menu('watch', 'Watch a game', 'See other people play, live.', () => watchForm(remote))] : []),
  ];
  const learn = [
    item('learn', 'Lessons', 'Learn how to win, one idea at a time.', () => openLessons(session)),
    item('puzzles', 'Puzzles', 'Find the winning move. There is a new one every day.', () => openPuzzles(session)),
  ];
  const analysis = menu('analysis', 'Analysis board', 'Try out moves, and see which ones win.', () =>
    analysisForm(session),
  );
  const table = link('league', 'League Table', 'See who is top.', {screen: 'league'});
  const history = link('history', 'History', 'Watch and review finished games.', {screen: 'history'});
  const settings = link('settings', 'Settings', 'Change the colours, the animations and the bell.', {
    screen: 'settings',
  });
  const addKey = onlyIf(
    remote?.inviteKey,
    item('add key', 'Add another key', 'Play under your name from a second computer.', () =>
      open({screen: 'reading', title: 'Add another key', paragraphs: remote?.inviteKey?.() ?? []}),
    ),
  );
  const quit = item(
    'quit',
    'Quit',
    remote?.member.player.kind === 'guest' ? "A guest's unfinished games are not kept." : 'Your games are kept.',
    () => BACK,
  );
  const more = menu('more', 'More', 'History, the analysis board and settings.', () => () => ({
    id: 'more',
    title: 'More',
    commands: [history, analysis, settings, ...addKey],
  }));
  const rest =
    remote && isFullScreen
      ? [...group('Learn', learn), ...group('You', [table, more, quit])]
      : [...group('Learn', [...learn, analysis]), ...group('You', [table, history, settings, ...addKey, quit])];
  const switchPlayer = menu('switch', 'Switch player', '', () => switchPlayerForm(session));
  const extras = isFullScreen
    ? [
        ...onlyIf(!remote, {...switchPlayer, label: 'switch player', key: 'tab'}),
        {id: 'daily', label: 'puzzle', key: KEYS.puzzles, run: () => openDailyPuzzle(session)},
        {id: 'lesson', label: 'lesson', key: KEYS.lesson, run: () => openNextLesson(session)},
      ]
    : [...leagueCommands(session), pastTournamentsCommand(session), ...onlyIf(!remote, switchPlayer)];
  const first = firstItems(session, present);

  return () => ({
    id: remote ? 'lobby' : 'home',
    title: remote && 'Lobby',
    intro: [
      '',
      remote ? `tuckshop lobby. You are ${remote.member.name}.` : 'tuckshop',
      ...(remote ? reminderLines(session, remote) : []),
    ],
    help: remote ? LOBBY_HELP : HOME_HELP,
    commands: [
      ...group('Play', [
        ...(remote ? [...slowReminders(session, remote), ...replyCommands(remote)] : []),
        ...first,
        ...play,
      ]),
      ...rest,
      ...extras,
    ],
  });
}
