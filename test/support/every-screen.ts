import {expect} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {person} from '../../source/core/players/players.ts';
import {games} from '../../source/games/catalogue.ts';
import {withOwnSide} from '../../source/games/setup.ts';
import {subjectOf} from '../../source/session/analysis/access.ts';
import {lessonRoute, lessonsForm} from '../../source/session/exercise/lessons.ts';
import {puzzlesForm} from '../../source/session/exercise/menus.ts';
import {puzzlesRoute} from '../../source/session/exercise/puzzles.ts';
import {homeForm} from '../../source/session/forms/home.ts';
import {setupForm} from '../../source/session/forms/setup/setup.ts';
import {tournamentsForm} from '../../source/session/forms/tournaments.ts';
import {routeTo} from '../../source/session/outcomes.ts';
import {loadLessons} from '../../source/study/lessons.ts';
import {loadPuzzleBook} from '../../source/study/puzzles/book.ts';
import {Tournaments} from '../../source/tournament/tournaments.ts';
import {digits, gameBetween, localSession, openLobby, remoteSession} from './session.tsx';

const NAMES = ['小明'.repeat(10), 'Zoe\u0308 🦊 of the Valley'];
const LONG_TEXT = Array(4).fill('A paragraph that is long enough to be wrapped, and then scrolled. '.repeat(4).trim());

const routesTo = (...names) => names.map((screen) => ({screen}));

/** Every form that a menu opens at once, so that a new one is here without being listed. */
const formsFrom = (menu) =>
  menu()
    .commands.flatMap(({run, isPassing}) => (isPassing ? [] : run('')).value?.routes ?? [])
    .filter(({screen}) => screen === 'form');

async function gameRoutes(session, game) {
  const [playing, over] = [1, 2].map(() => gameBetween(session, game.id, NAMES, [4, 5, 6, 3]));
  const snapshot = {view: playing.viewFor('spectator'), names: NAMES, isOver: false};
  const request = {game, players: [], chosen: {}};
  over.concede(0, 'resigned');
  await expect.poll(() => over.conclusion).toBeDefined();
  return [
    {screen: 'game', request},
    routeTo(setupForm(session, request)),
    {screen: 'play', referee: playing},
    {screen: 'play', referee: over},
    {screen: 'replay', game: over.conclusion.game},
    {screen: 'review', game: over.conclusion.game},
    ...(game.load.analyser ? [{screen: 'analysis', subject: subjectOf(over.conclusion.game)}] : []),
    ...(game.stats.sheets ?? []).map((_, tab) => ({screen: 'sheets', game, snapshot, tab})),
  ];
}

/** The moments of a match and its sheets, in the largest format and with the widest names for a team. */
function formatRoutes(session) {
  const wide = [...'一二三四五六七八'].map((character) => character.repeat(20));
  const chosen = withOwnSide({matches: '5', overs: '10', wickets: '5', toss: 'call', tie: 'super-over'}, 0, wide);
  const allOut = `61${'11'.repeat(5)}`;
  const stages = [
    '',
    '134',
    `1341${'61'.repeat(59)}`,
    `1341${allOut}`,
    `1341${allOut.repeat(2)}`,
    `1341${allOut.repeat(2)}1121`,
  ];
  const referees = stages.map((moves) => gameBetween(session, 'cricket', NAMES, digits(moves), chosen));
  const {game} = referees[0];
  const snapshot = {view: referees.at(-1).viewFor('spectator'), names: NAMES, isOver: false};
  const widest = gameBetween(session, 'adding', NAMES, Array(20).fill(50), {min: '31', max: '50', target: '1000'});
  return [
    ...[...referees, widest].map((referee) => ({screen: 'play', referee})),
    ...game.stats.sheets.map((_, tab) => ({screen: 'sheets', game, snapshot, tab})),
  ];
}

function tournamentRoutes({league}) {
  const tournaments = new Tournaments(league, 'local');
  const started = (format, more = []) => {
    const entrants = [...NAMES, 'Cy', ...more].map((name) => person(name));
    return tournaments.start(tournaments.open({game: 'adding', chosen: {}, format}, entrants).id).value.id;
  };
  const [knockout, roundRobin] = ['knockout', 'round robin'].map((format) => started(format));
  const swiss = started(
    'swiss',
    range(4, 30).map((seed) => `Player ${seed}`),
  );
  return [
    {screen: 'tournament', tournaments, id: knockout},
    {screen: 'tournament', tournaments, id: roundRobin},
    {screen: 'tournament', tournaments, id: swiss},
  ];
}

function onlineRoutes(place) {
  const [host, guest] = ['明'.repeat(20), 'Bob'].map((name) => remoteSession(place, name).remote.member);
  place.lobby.offer({from: host, game: games[0], chosen: {}});
  place.lobby.offer({from: guest, game: games[0], chosen: {}});
  const [room] = place.lobby.publicRooms;
  const seek = (from, to) =>
    place.lobby.slow.seek({from: person(from), to: person(to), game: games[0], chosen: {}, days: 14}).value;
  seek('Ann', host.name);
  const slowRoom = place.lobby.slow.roomWithId(seek(host.name, 'Ann'));
  seek(host.name, 'Ann');
  const slow = [
    {screen: 'room', room: slowRoom},
    {screen: 'slow', id: seek('Ann', 'Bob')},
  ];
  return [...routesTo('home', 'waiting'), {screen: 'room', room}, ...slow];
}

/** Every screen, with awkward names on it: a session, a route, and any keys to press on arriving. */
export async function everyScreen() {
  const place = openLobby();
  const [local, remote] = [localSession(place.league), remoteSession(place, 'Ann')].map((session) => ({
    ...session,
    isFullScreen: true,
  }));
  const book = await loadPuzzleBook();
  const lessons = await loadLessons();
  const ofGames = [];
  for (const game of games) ofGames.push(...(await gameRoutes(local, game)));
  const localRoutes = [
    ...routesTo('home', 'settings', 'league', 'history'),
    {screen: 'reading', title: 'About your data', paragraphs: LONG_TEXT},
    routeTo(puzzlesForm(local, book)),
    ...formsFrom(puzzlesForm(local, book)),
    puzzlesRoute(local, book, {chosen: {}, winIn: 2}),
    routeTo(lessonsForm(local, lessons)),
    ...games.map((game) =>
      lessonRoute(
        local,
        lessons,
        lessons.find((lesson) => lesson.game === game),
      ),
    ),
    ...ofGames,
    {screen: 'analysis', subject: {game: games[1], options: {min: 31, max: 50, target: 1000}, moves: [50, 31]}},
    ...formatRoutes(local),
    ...tournamentRoutes(local),
    ...formsFrom(homeForm(local)),
  ];
  return [
    ...localRoutes.map((route) => ({session: local, route, keys: []})),
    {session: local, route: {screen: 'home'}, keys: ['?']},
    ...ofGames.filter(({screen}) => screen === 'review').map((route) => ({session: local, route, keys: ['pageup']})),
    {session: local, route: puzzlesRoute(local, book, {chosen: {}, winIn: 3}), keys: ['1', 'enter']},
    {session: local, route: routeTo(tournamentsForm(local)), keys: ['enter', 'o']},
    {session: local, route: routeTo(tournamentsForm(local)), keys: ['end', 'enter', 'enter']},
    {session: local, route: {screen: 'league'}, keys: ['enter']},
    {session: local, route: {screen: 'league'}, keys: ['enter', 'left']},
    {session: local, route: {screen: 'league', game: 'cricket'}, keys: ['enter']},
    {session: local, route: {screen: 'league'}, keys: ['left', 'left']},
    ...[...onlineRoutes(place), ...formsFrom(homeForm(remote))].map((route) => ({session: remote, route, keys: []})),
  ];
}
