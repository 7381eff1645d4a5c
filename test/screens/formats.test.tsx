import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {clock} from '../../source/core/time/clock.ts';
import {gameWithId} from '../../source/games/catalogue.ts';
import {Tournaments} from '../../source/tournament/tournaments.ts';
import {choose, digits, gameBetween, localSession, openApp, openLobby, remoteSession} from '../support/session.tsx';

const [adding, cricket] = ['adding', 'cricket'].map(gameWithId);

async function play(game, chosen, moves = '', names = ['Ann', 'Bob']) {
  const session = localSession();
  const referee = gameBetween(session, game, names, digits(moves), chosen);
  return {...(await openApp(session, [{screen: 'home'}, {screen: 'play', referee}])), referee};
}

async function setUp(game, session = localSession()) {
  const screen = await openApp({...session, isFullScreen: true}, [
    {screen: 'game', request: {game, players: [], chosen: {}}},
  ]);
  await screen.press('enter');
  const enter = (text) => screen.press(...text, 'enter');
  return {...screen, enter, league: session.league, saved: () => session.league.savedGames.all()[0]};
}

describe('set-up', () => {
  test('starts on the classic format, and Tab steps through the named ones', async () => {
    const {text, press, enter, saved} = await setUp(adding);
    expect(text()).toMatch(/Format: \[classic\] race dodge\s+3 to 12, above 100 wins/);
    await press('tab', 'tab');
    for (const answer of ['Ann', 'Bob', '2']) await enter(answer);
    expect(text()).toMatch(/Adding Game \(dodge\).*rated/);
    expect(saved().options).toMatchObject({format: 'dodge', last: 'loses'});
  });

  test('takes your own numbers one step further in, says what is allowed, and makes them practice', async () => {
    const screen = await setUp(adding);
    const {text, press, enter, saved} = screen;
    await press('ctrl+o');
    await choose(screen, 'Smallest');
    await enter('60');
    expect(text()).toContain('Smallest must be a whole number from 1 to 49');
    await press('ctrl+u');
    await enter('20');
    await choose(screen, 'Done');
    expect(text()).toContain('With smallest 20, largest must be from 21 to 39');
    await choose(screen, 'Largest');
    await enter('25');
    await choose(screen, 'Done');
    for (const answer of ['Ann', 'Bob', '22']) await enter(answer);
    expect(text()).toMatch(/\(own format\).*practice/);
    expect(saved().options).toEqual({min: 20, max: 25, target: 100, last: 'wins'});
  });
});

describe('your own team', () => {
  async function nameTeam(session) {
    const screen = await setUp(cricket, session);
    for (const name of ['Ann', 'Bob']) await screen.enter(name);
    await choose(screen, 'Name your own team');
    await choose(screen, 'Team');
    await screen.enter('Owls');
    return screen;
  }

  test.each([
    ['computer', 'is kept for the computer'],
    ['wafer', 'already has "Wafer"'],
    ['x'.repeat(21), '20 characters at most'],
  ])('cannot have a batsman called %s', async (name, reason) => {
    const screen = await nameTeam();
    await choose(screen, 'Batsman 1');
    await screen.enter(name);
    expect(screen.text()).toContain(reason);
  });

  test('is stored with the game, and is yours in either seat, in a rematch and in a tournament', async () => {
    const session = localSession();
    const screen = await nameTeam(session);
    await choose(screen, 'Done');
    await screen.press('r', 'y');
    await expect.poll(screen.text).toContain('go again');
    await screen.press('g', '1', '2');
    const sidesOf = ({options}) => options.sides.map((side) => side?.name);
    expect(sidesOf([...session.league.games.history({})][0])).toEqual(['Owls', undefined]);
    expect(sidesOf(screen.saved())).toEqual([undefined, 'Owls']);
    expect(sidesOf(gameBetween(session, 'cricket', ['Cy', 'ann']).saved)).toEqual([undefined, 'Owls']);

    const tournaments = new Tournaments(session.league, 'local');
    const {id} = tournaments.open(
      {game: 'cricket', chosen: {format: 'quick'}, format: 'knockout'},
      ['Ann', 'Cy'].map((name) => person(name)),
    );
    tournaments.start(id);
    const {saved} = tournaments.nextGame(id, session.random);
    expect([saved.options.format, sidesOf(saved).includes('Owls')]).toEqual(['quick', true]);
  });

  test('is offered first next time, and does not play if you pick another', async () => {
    const session = localSession();
    await choose(await nameTeam(session), 'Done');
    const again = await setUp(cricket, session);
    for (const name of ['Ann', 'Bob']) await again.enter(name);
    expect(again.text()).toContain('▸ 3 Owls');
    await choose(again, 'Badgers');
    await again.press('1', '2');
    expect(Object.keys(again.saved().options)).toEqual(['team', 'tosses']);
  });
});

describe('a toss of odd or even', () => {
  test('is called and chosen by the arrows and Enter', async () => {
    const {press, referee} = await play('cricket', {format: 'quick'});
    await press('right', 'enter', '2', '4', 'right', 'enter');
    expect(referee.moves).toEqual([2, 2, 4, 2]);
  });

  test('is not chosen by a number, nor by the Enter after one', async () => {
    const {press, referee, text} = await play('cricket', {format: 'quick'});
    await press('left', 'enter', '3', 'enter', '4', 'enter', '1', 'enter');
    expect(referee.moves).toEqual([1, 3, 4]);
    expect(text()).toContain('← bat or → bowl');
  });
});

describe('a break', () => {
  test('takes no digit, pressed once too often or more, until Space', async () => {
    const {press, referee, text} = await play('cricket', {format: 'playground'}, '134161');
    await press('5', '5', '5', '6');
    expect(referee.saved.turns).toHaveLength(8);
    expect(text()).toMatch(/innings break[\s\S]*Press Space to start the chase/);
    await press('space', '2', '3');
    expect(referee.moves.slice(8)).toEqual([2, 3]);
  });

  test("stays up through the last number's own Enter, and goes at a later one", async () => {
    const now = vi.spyOn(clock, 'now').mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const {press, text} = await play('cricket', {format: 'playground'}, '134161');
    await press('5', 'enter', '5', 'enter');
    expect(text()).toContain('INNINGS BREAK');
    await press('enter');
    expect(text()).toContain('chasing 7');
  });

  test('drops a digit that was typed ahead while the computer was thinking', async () => {
    const answers = [];
    const spy = vi
      .spyOn(cricket.load, 'coach')
      .mockResolvedValue({choose: () => new Promise((resolve) => answers.push(resolve))});
    onTestFinished(() => spy.mockRestore());
    const {press, referee, text} = await play('cricket', {format: 'playground'}, '1341', ['Ann', 'computer']);
    await press('5', '5');
    answers.pop()(5);
    await expect.poll(text).toContain('INNINGS BREAK');
    expect(referee.waitingFor).toContain(0);
  });

  test('between matches has the header of the match that has ended', async () => {
    const {press, text} = await play('cricket', {}, '11'.repeat(6));
    expect(text()).toMatch(/match 1 of 3[\s\S]*MATCH TIED[\s\S]*Player of the match/);
    await press('space');
    expect(text()).toMatch(/match 2 of 3[\s\S]*WIN THE TOSS/);
  });
});

describe('for a class', () => {
  test('the new total is hidden until it is typed, and a slip is corrected and costs no turn', async () => {
    const {press, referee, text} = await play('adding', {sums: 'typed'}, '9');
    await press('8');
    expect(text()).not.toMatch(/17|░/);
    await press('enter', '1', '6', 'enter');
    expect(text()).toContain('So close! 9 + 8 = 17. Type 17 to go on.');
    expect([referee.moves, referee.waitingFor]).toEqual([[9], [1]]);
    await press('1', '7', 'enter');
    expect([referee.moves, referee.isRated]).toEqual([[9, 8], true]);
  });

  test('Esc goes back to choosing a number', async () => {
    const {press, referee} = await play('adding', {sums: 'typed'}, '9');
    await press('8', 'enter', 'escape', 'left', 'enter', '1', '6', 'enter');
    expect(referee.moves).toEqual([9, 7]);
  });
});

test('in the lobby, an offer says its format and is answered only by the same one', async () => {
  const place = openLobby();
  const {lobby} = place;
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => remoteSession(place, name));
  const screen = await openApp(ann);
  await screen.press('4', 'enter', 'enter', '3', 'tab', 'tab');
  expect(screen.text()).toContain('Format: classic quick [playground]');
  await screen.press('enter');
  await choose(screen, 'Kestrels');
  lobby.offer({from: bob.remote.member, game: cricket, chosen: {}});
  expect(lobby.rooms).toEqual([]);
  lobby.offer({from: cy.remote.member, game: cricket, chosen: {format: 'playground'}});
  expect(lobby.rooms[0].referee).toMatchObject({
    names: ['Ann', 'Cy'],
    title: 'Hand Cricket (playground)',
    isRated: true,
  });
});
