import {expect, test} from 'vitest';
import {person} from '../../source/core/players.ts';
import {widthOf} from '../../source/core/text.ts';
import {games} from '../../source/games/catalogue.ts';
import {loadPuzzleBook} from '../../source/study/puzzle.ts';
import {Tournaments} from '../../source/tournament/tournaments.ts';
import {gameBetween, localSession, openApp, openLobby, remoteSession} from '../support/session.tsx';

const NAMES = ['小明'.repeat(10), 'Zoe\u0308 🦊 of the Valley'];

async function everyScreen() {
  const place = openLobby();
  const [local, remote] = [localSession(place.league), remoteSession(place, 'Ann')];
  remoteSession(place, '明'.repeat(20));
  const tournaments = new Tournaments(place.league, 'local');
  const tournament = (format) => {
    const opened = tournaments.open(
      {game: 'adding', chosen: {}, format},
      [...NAMES, 'Cy'].map((name) => person(name)),
    );
    return {screen: 'tournament', tournaments, id: tournaments.start(opened.id).value.id};
  };
  const ofGames = games.flatMap((game) => {
    const [playing, over] = [1, 2].map(() => gameBetween(local, game.id, NAMES, [4, 5, 6, 3]));
    over.concede(0, 'resigned');
    const request = {game, players: [], chosen: {}};
    return [
      {screen: 'game', request},
      {screen: 'setup', request},
      {screen: 'play', referee: playing},
      {screen: 'play', referee: over},
      {screen: 'replay', game: over.conclusion.game},
      {screen: 'review', game: over.conclusion.game},
    ];
  });
  const book = await loadPuzzleBook();
  const simple = (names) => names.map((screen) => ({screen}));
  return [
    ...[...simple(['home', 'continue', 'settings', 'league', 'history', 'tournaments']), ...ofGames].map((route) => [
      local,
      route,
    ]),
    ...[tournament('knockout'), tournament('round robin'), {screen: 'puzzles', book}, {screen: 'puzzle', book}].map(
      (route) => [local, route],
    ),
    ...simple(['home', 'offer', 'offers', 'people', 'watch', 'private room', 'computer']).map((route) => [
      remote,
      route,
    ]),
  ];
}

test.each([
  [40, 16],
  [80, 24],
  // As wide as ink-testing-library's window goes.
  [100, 60],
])('every screen fits %dx%d with wide names, keeps its borders in line and ends in its keys', async (columns, rows) => {
  for (const [session, route] of await everyScreen()) {
    const screen = await openApp(session, [route], {display: {columns, rows}});
    const lines = screen.text().split('\n');
    const picture = `${route.screen}\n${screen.text()}`;
    expect(lines, picture).toHaveLength(rows);
    expect(Math.max(...lines.map(widthOf)), picture).toBeLessThanOrEqual(columns);
    expect(
      lines.findLast((line) => line.trim()),
      picture,
    ).toMatch(/ \?( |$)/);
    const edges = lines
      .filter((line) => /[│╭╰].*[│╮╯]$/.test(line.trimEnd()) && !/│ │ │$/.test(line.trimEnd()))
      .map((line) => widthOf(line.trimEnd()));
    expect(new Set(edges).size, picture).toBeLessThanOrEqual(1);
    await screen.close();
  }
});
