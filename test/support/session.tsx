import {onTestFinished} from 'vitest';
import {guest as guestCalled, parsePlayer, person} from '../../source/core/players/players.ts';
import {seededRandom} from '../../source/core/random.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {openLeague} from '../../source/league/open.ts';
import {Lobby} from '../../source/lobby/lobby.ts';
import {loadApp} from '../../source/screens/app.tsx';
import {localPlayerData, remotePlayerData} from '../../source/session/player-data.ts';
import {startGame} from '../../source/session/session.ts';
import {DEFAULT_SETTINGS} from '../../source/ui/settings.ts';
import {freshFolder} from './folders.ts';
import {show} from './screen.tsx';

export const digits = (text) => [...text].map(Number);

function withoutAnimation(playerData) {
  playerData.settings.put({...DEFAULT_SETTINGS, animations: false});
  return playerData;
}

export function localSession(league = openLeague(freshFolder())) {
  return {league, playerData: withoutAnimation(localPlayerData(league)), random: seededRandom(1), login: 'pat'};
}

export function openLobby(options = {}, league = openLeague(freshFolder())) {
  const log = [];
  const defaults = {graceMs: 60_000, clockMs: 120_000, breakMs: 0, maxRooms: 50, random: seededRandom(1)};
  const lobby = new Lobby(league, {...defaults, log: (line) => log.push(line), ...options});
  onTestFinished(() => lobby.close());
  return {lobby, league, log};
}

export function remoteSession({lobby, league}, name, {guest = false} = {}) {
  const player = (guest ? guestCalled : person)(name);
  if (!guest) league.claimName(name, `SHA256:${Buffer.from(name.padEnd(32)).toString('base64').slice(0, 43)}`);
  const playerData = withoutAnimation(remotePlayerData(league, player));
  return {league, playerData, random: seededRandom(1), remote: {lobby, member: lobby.enter(player)}};
}

/** A new game between two `--player` values, with these moves already made. */
export function gameBetween(session, id, names, moves = [], chosen = {}) {
  const players = names.map((name) => parsePlayer(name).value);
  return playMoves(startGame(session, {game: gameWithId(id), players, chosen}), moves);
}

export function playMoves(referee, moves) {
  for (const move of moves) {
    const played = referee.play(referee.waitingFor[0], move);
    if (!played.ok) throw new Error(played.reason);
  }
  return referee;
}

/** The whole app, through ink-testing-library. */
export const openApp = async (session, routes = [{screen: 'home'}], options = {}) =>
  show(await loadApp(session, routes), options);

/** Picks a menu item by its number, as a player would. */
export async function choose(screen, label) {
  const number = new RegExp(`(\\d+) ${label.replace(/[()]/g, '\\$&')}`).exec(screen.text())?.[1];
  if (!number) throw new Error(`There is no "${label}" in:\n${screen.text()}`);
  await screen.press(...number, 'enter');
}

/** A league whose disk fills up when `disk.full` is set. */
export function onFillingDisk(league) {
  const disk = {full: false};
  const guard =
    (store) =>
    (...parameters) => {
      if (disk.full) throw new Error('The disk is full.');
      return store(...parameters);
    };
  const record = guard(league.record);
  const guarded = {
    ...league,
    record,
    games: {...league.games, submit: (game, players, done) => void league.write(() => record(game, players), done)},
    savedGames: {...league.savedGames, save: guard(league.savedGames.save)},
  };
  return {league: guarded, disk};
}
