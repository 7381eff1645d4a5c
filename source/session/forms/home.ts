import {count} from '../../core/text.ts';
import {games} from '../../games/catalogue.ts';
import {analysisForm} from '../analysis/open.ts';
import {openLessons, openPuzzles} from '../exercise/open.ts';
import {BACK, type Command, type Form, onlyIf, open} from '../form.ts';
import {type Route, routeTo} from '../route.ts';
import {type Session, savedGamesOf} from '../session.ts';
import {leagueCommands} from './league.ts';
import {newOfferForm, offersForm, peopleForm, privateRoomForm, replyCommands} from './offers.ts';
import {savedGamesForm} from './saved-games.ts';
import {reminderLines, slowGamesForm, slowReminders} from './slow.ts';
import {pastTournamentsCommand, tournamentsForm} from './tournaments.ts';
import {watchForm} from './watch.ts';

const HOME_HELP = [
  'Pick a game, and play the computer or someone beside you. Every result goes into the league.',
  'You can leave a game at any time: it waits under Continue.',
  'To play friends on other machines, run "tuckshop serve". All they need is ssh.',
];

const LOBBY_HELP = [
  'Quick match pairs you with the next person who wants the same game. A private room is only found by its name, and cannot be watched.',
  'Each move has a clock. If you drop out your seat is held for a while: connect again with the same key and you are back in the game.',
  'Between two people there are no hints and no undo. Without a key you are a guest, and your games are practice.',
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

function playCommands(session: Session): Command[] {
  const {league, remote} = session;
  const tournaments = menu('tournaments', 'Tournaments', 'A round robin, a knockout or a Swiss.', () =>
    tournamentsForm(session),
  );
  const gameItems = games.map((game) =>
    link(`game:${game.id}`, game.title, game.tagline, {screen: 'game', request: {game, players: [], chosen: {}}}),
  );
  if (!remote) return group('Play', [...gameItems, tournaments]);
  const offers = menu('offers', 'Open offers', 'Take up a game that is on offer.', () => offersForm(remote, session));
  return [
    ...group('Waiting', replyCommands(remote)),
    ...group('Play', [
      menu('quick', 'Quick match', 'Play whoever wants the same game.', () =>
        newOfferForm(league, remote, 'Quick match', {}),
      ),
      {...offers, line: 'Offers and challenges'},
      menu('challenge', 'Challenge a player', 'See who is here, and pick one.', () => peopleForm(league, remote)),
      menu('private', 'Private room', 'Meet a friend under a room name.', () => privateRoomForm(league, remote)),
      menu('slow', 'Games over days', 'Play without being here together.', () => slowGamesForm(league, remote)),
      menu('watch', 'Watch a game', 'Any public game, live.', () => watchForm(remote)),
      tournaments,
    ]),
    ...group('Computer', gameItems).map((game) => ({...game, line: `${game.label} against the computer`})),
  ];
}

/** The home menu, which over SSH is the lobby. Saved games are counted once, since that reads the disk. */
export function homeForm(session: Session): Form {
  const {league, remote} = session;
  const saved = savedGamesOf(session).length;
  const resume = menu('continue', 'Continue', `${count(saved, 'game is', 'games are')} waiting.`, () =>
    savedGamesForm(session),
  );
  const addKey = item('add key', 'Add another key', 'Be you on a second machine.', () =>
    open({screen: 'reading', title: 'Add another key', paragraphs: remote?.inviteKey?.() ?? []}),
  );

  return () => ({
    id: remote ? 'lobby' : 'home',
    title: remote && 'Lobby',
    intro: [
      '',
      remote ? `tuckshop lobby. You are ${remote.member.name}.` : 'tuckshop',
      ...(remote ? reminderLines(league, remote) : []),
    ],
    help: remote ? LOBBY_HELP : HOME_HELP,
    commands: [
      ...group('Waiting', remote ? slowReminders(league, remote) : []),
      ...group('Waiting', onlyIf(saved, {...resume, isPassing: true})),
      ...playCommands(session),
      ...group('Learn', [
        item('learn', 'Lessons', 'From your first four to beating hard.', () => openLessons(session)),
        item('puzzles', 'Puzzles', 'Find the win. A new one every day.', () => openPuzzles(session)),
        menu('analysis', 'Analysis board', 'Try ideas, with every move proved.', () => analysisForm(session)),
      ]),
      ...group('League', [
        link('league', 'League Table', 'Points, ratings and records.', {screen: 'league'}),
        link('history', 'History', 'Replay and review finished games.', {screen: 'history'}),
        ...leagueCommands(session),
        {...pastTournamentsCommand(session), isUnlisted: true},
      ]),
      ...group('You', [
        link('settings', 'Settings', 'Colours, animation and the bell.', {screen: 'settings'}),
        ...onlyIf(remote?.inviteKey, addKey),
        item('quit', 'Quit', 'Every game is kept.', () => BACK),
      ]),
    ],
  });
}
