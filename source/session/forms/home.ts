import {computer, isBotName, levelNumber, type Player, sameName} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {describeGame, games, gameWithId, settingsIn} from '../../games/catalogue.ts';
import type {Pair} from '../../games/rules.ts';
import type {SavedGame} from '../../league/league.ts';
import {describeSaved, seatOf} from '../../play/finished.ts';
import {evenLevel, isNumbered, ladderOf} from '../../play/ladder.ts';
import {type GameLesson, lessonFor} from '../../study/lessons.ts';
import {progressOf} from '../../study/progress.ts';
import {dayNumber, streakOn} from '../../study/puzzles/record.ts';
import {KEYS} from '../../ui/keys.ts';
import {analysisForm} from '../analysis/access.ts';
import {openDailyPuzzle, openLessons, openPuzzles} from '../exercise/menus.ts';
import {type Command, type Form, keyed, menuItem, type Outcome, onlyIf, textForm} from '../form.ts';
import {BACK, open} from '../outcomes.ts';
import {readPlayer} from '../seats.ts';
import {type Remote, type Session, savedGamesOf, startGame, usualPlayer} from '../session.ts';
import {leagueCommands} from './league.ts';
import {newOfferForm, offersForm, peopleForm, privateRoomForm, replyCommands} from './offers.ts';
import {NAME_HELP} from './questions.ts';
import {resumeRoutes, savedGamesForm} from './saved-games.ts';
import {setupForm} from './setup/setup.ts';
import {slowGamesForm, slowReminders} from './slow.ts';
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

/** The label and the explanation of each item whose words never change, by the item's id. */
const ITEMS = {
  person: ['Play a person', 'Challenge someone, or take up an offer.'],
  quick: ['Quick match', 'Play the next person who wants the same game.'],
  offers: ['Offers and challenges', ''],
  challenge: ['Challenge a player', ''],
  private: ['Private room', 'Meet a friend in a room that only you two know.'],
  slow: ['Games over days', 'Take turns without being here together.'],
  tournaments: ['Tournaments', 'Find the champion of a group.'],
  watch: ['Watch a game', 'See other people play, live.'],
  learn: ['Lessons', 'Learn how to win, one idea at a time.'],
  puzzles: ['Puzzles', 'Find the winning move. There is a new one every day.'],
  analysis: ['Analysis board', 'Try out moves, and see which ones win.'],
  league: ['League Table', 'See who is top.'],
  history: ['History', 'Watch and review finished games.'],
  settings: ['Settings', 'Change the colours, the animations and the bell.'],
  'add key': ['Add another key', 'Play under your name from a second computer.'],
  more: ['More', 'History, the analysis board and settings.'],
  switch: ['Switch player', ''],
} as const;

type ItemId = keyof typeof ITEMS;

const item = (id: ItemId, run: Command['run']): Command => menuItem(id, ITEMS[id][0], ITEMS[id][1], run);
const menu = (id: ItemId, form: () => Form): Command => item(id, () => open(form()));
const link = (screen: 'league' | 'history' | 'settings'): Command => item(screen, () => open({screen}));

const group = (name: string, commands: Command[]): Command[] => commands.map((command) => ({...command, group: name}));

export type PresentPlayer = Readonly<ReturnType<typeof presentPlayer>>;

const RECENT_GAMES = 8;

export function presentPlayer(session: Session) {
  const {league, remote} = session;
  const player = usualPlayer(session);
  const {name} = player;
  const recent = [...league.games.history({player: name}, {limit: RECENT_GAMES})];
  const [last] = recent;
  const game = last ? gameWithId(last.game) : games[0];
  const level = evenLevel(league, name, game);
  const opponent = computer(level);
  const players: Pair<Player> = last && seatOf(last, name) === 0 ? [opponent, player] : [player, opponent];
  const saved = savedGamesOf(session);
  const [puzzles, today] = [session.playerData.puzzles.get(), dayNumber()];
  return {
    player,
    /** False until somebody has given a name. */
    isKnown: remote !== undefined || league.players.recentNames().length > 0,
    /** The game that they played last, at the level that suits them. They take turns with the computer to start. */
    next: {game, chosen: settingsIn(game, Object(last?.options)), players},
    level,
    ladder: ladderOf(league, name, game),
    isPuzzleSolved: puzzles.lastDay === today,
    streak: streakOn(puzzles, today),
    recent,
    saved,
    /** The latest saved game that this player is in. */
    waiting: saved.find(({players}) => players.some((each) => sameName(each.name, name))),
  };
}

/** The lesson for the player's commonest recent mistake, if they have not done it. Otherwise the next lesson in order. */
export function nextLesson(session: Session, lessons: readonly GameLesson[]): GameLesson | undefined {
  const done = session.playerData.lessons.get();
  const left = lessons.filter(({id}) => !done.includes(id));
  return lessonFor(left, progressOf(session.league, usualPlayer(session).name, RECENT_GAMES).weakness) ?? left[0];
}

/** The items at the top, where Enter continues a returning player's unfinished game, or else starts their next game. */
function firstItems(session: Session, {isKnown, next, level, saved, waiting}: PresentPlayer): Command[] {
  const asksFirst = next.game.setup.asksWhoStarts;
  const play = {
    id: 'next game',
    label: isNumbered(next.game) ? `Play level ${levelNumber(level)}` : `Play on ${level}`,
    about: [`${describeGame(next)} against ${computer(level).name}.`],
    line: 'Your next game against the computer',
    run: () => open(asksFirst ? setupForm(session, next) : {screen: 'play', referee: startGame(session, next)}),
  };
  const label = session.isFullScreen ? 'Saved games' : 'Continue';
  const about = `${count(saved.length, 'game is', 'games are')} waiting.`;
  const list = saved.length > 0 ? [menuItem('continue', label, about, () => open(savedGamesForm(session)))] : [];
  if (!session.isFullScreen) return [...list, play];
  const resume = (own: SavedGame): Command =>
    menuItem('resume', 'Continue', `${describeSaved(own)}.`, () => open(...resumeRoutes(session, own)));
  const items = [...(waiting ? [resume(waiting)] : onlyIf(isKnown, play)), ...list];
  return items.map((each) => ({...each, isPassing: true}));
}

function switchPlayerForm(session: Session): Form {
  const {league} = session;
  const present = usualPlayer(session).name;
  const others = new Set([...league.players.recentNames(), ...league.players.members().map(({name}) => name)]);
  const suggestions = [...others].flatMap((name) =>
    onlyIf(name !== present && !isBotName(name), {label: name, answer: name}),
  );
  return textForm({
    id: 'switch player',
    title: 'Switch player',
    question: 'Who is playing now',
    help: [NAME_HELP, 'Each player has their own level, puzzles, streak and lessons.'],
    field: {placeholder: suggestions.length > 0 ? 'type a name, or pick below' : 'type your name', suggestions},
    answer(typed) {
      const player = readPlayer(league, typed);
      if (!player.ok) return player;
      if (player.value.kind !== 'person') return refuse('That is the computer. Type the name of a person.');
      league.players.rememberNames([player.value.name]);
      return BACK;
    },
  });
}

/** The ways to play a person. Plain mode lists them in the lobby, and the screens put them behind one item. */
function personItems(session: Session, remote: Remote): Command[] {
  const quick = menu('quick', () => newOfferForm(session, remote, 'Quick match', {}));
  const meetings = [
    menu('private', () => privateRoomForm(session, remote)),
    menu('slow', () => slowGamesForm(session, remote)),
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
  if (session.isFullScreen) return [menu('person', () => all)];
  return [quick, menu('offers', () => offers), menu('challenge', () => people), ...meetings];
}

/** The home menu, which over SSH is the lobby. */
export function homeForm(session: Session, present = presentPlayer(session)): Form {
  const {remote, isFullScreen} = session;
  const play = [
    ...firstItems(session, present),
    ...games.map((game) => ({
      id: `game:${game.id}`,
      label: game.title,
      about: [game.tagline],
      line: remote && `${game.title} against the computer`,
      run: () => open({screen: 'game', request: {game, players: [], chosen: {}}}),
    })),
    ...(remote ? personItems(session, remote) : []),
    menu('tournaments', () => tournamentsForm(session)),
    ...(remote ? [menu('watch', () => watchForm(remote))] : []),
  ];
  const learn = [item('learn', () => openLessons(session)), item('puzzles', () => openPuzzles(session))];
  const analysis = menu('analysis', () => analysisForm(session));
  const invite = (): Outcome =>
    open({screen: 'reading', title: 'Add another key', paragraphs: remote?.inviteKey?.() ?? []});
  const options = [link('settings'), ...onlyIf(remote?.inviteKey, item('add key', invite))];
  const moreForm: Form = () => ({id: 'more', title: 'More', commands: [link('history'), analysis, ...options]});
  const kept =
    remote?.member.player.kind === 'guest' ? "A guest's unfinished games are not kept." : 'Your games are kept.';
  const quit = menuItem('quit', 'Quit', kept, () => BACK);
  const rest =
    remote && isFullScreen
      ? [...group('Learn', learn), ...group('You', [link('league'), menu('more', () => moreForm), quit])]
      : [...group('Learn', [...learn, analysis]), ...group('You', [link('league'), link('history'), ...options, quit])];
  const switchPlayer = menu('switch', () => switchPlayerForm(session));
  const extras = isFullScreen
    ? [
        ...onlyIf(!remote, {...switchPlayer, label: 'switch player', key: 'tab'}),
        {id: 'daily', label: 'puzzle', key: KEYS.puzzles, run: () => openDailyPuzzle(session)},
        keyed('lesson', () => openLessons(session, (all) => nextLesson(session, all))),
      ]
    : [...leagueCommands(session), pastTournamentsCommand(session), ...onlyIf(!remote, switchPlayer)];

  return () => {
    const reminders = remote ? slowReminders(session, remote) : [];
    const replies = remote ? replyCommands(remote) : [];
    const commands = [...group('Play', [...reminders, ...replies, ...play]), ...rest, ...extras];
    if (!remote) return {id: 'home', intro: ['', 'tuckshop'], help: HOME_HELP, commands};
    const reminderLines = reminders.map(({id, label, about = []}) => `${label}. ${about.join(' ')} Enter ${id}.`);
    const intro = ['', `tuckshop lobby. You are ${remote.member.name}.`, ...reminderLines];
    return {id: 'lobby', title: 'Lobby', intro, help: LOBBY_HELP, commands};
  };
}
