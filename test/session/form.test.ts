import {expect, test} from 'vitest';
import {Failure} from '../../source/core/result.ts';
import {runCommand, viewOf} from '../../source/session/form.ts';
import {homeForm} from '../../source/session/forms/home.ts';
import {GameController} from '../../source/session/game/controller.ts';
import {gameView} from '../../source/session/game/view.ts';
import {lobbyView} from '../../source/session/lobby-view.ts';
import {gameBetween, localSession, openLobby, remoteSession} from '../support/session.tsx';

test('every view that the home menu and the lobby lead to is plain data, with an id for each command', async () => {
  const place = openLobby();
  const [local, remote] = [localSession(place.league), remoteSession(place, 'Ann')];
  remoteSession(place, 'Bob');
  const referee = gameBetween(local, 'connect4', ['Cy', 'Di'], [4]);
  const views = [lobbyView(place.league, remote.remote), gameView(new GameController(local, {referee}))];
  for (const home of [local, remote].flatMap((session) => [
    homeForm(session),
    homeForm({...session, isFullScreen: true}),
  ])) {
    const outcomes = await Promise.all(viewOf(home).commands.map(({id}) => runCommand(home, id)));
    const forms = outcomes.flatMap(({value}) => value.routes ?? []).flatMap(({form}) => form ?? []);
    views.push(...[home, ...forms].map(viewOf));
  }
  expect(views.length).toBeGreaterThan(10);
  for (const view of views) {
    expect(JSON.parse(JSON.stringify(view))).toEqual(view);
    expect(new Set(view.commands?.map(({id}) => id)).size).toBe(view.commands?.length ?? 0);
  }
});

test('a command that fails gives its reason, and one that is no longer offered does not run', () => {
  const run = () => {
    throw new Failure('The disk is full.');
  };
  const form = () => ({id: 'test', commands: [{id: 'save', label: 'Save', run}]});
  expect(runCommand(form, 'save').reason).toBe('The disk is full.');
  expect(runCommand(form, 'game:abc').reason).toBe('That game has gone.');
});
