import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {contentsOf} from '../../../bench/faults/checks.ts';
import {person} from '../../../source/core/players/players.ts';
import {fileCacheIn} from '../../../source/league/file-cache.ts';
import {openLeague} from '../../../source/league/open.ts';
import {Referee} from '../../../source/play/referee.ts';
import {Tournaments} from '../../../source/tournament/tournaments.ts';
import {atEachWrite, copyOf, diskError} from '../../support/disk.ts';
import {freshFolder} from '../../support/folders.ts';
import {honour, importInto, leagueWith, rebuilt, waiting, win} from '../games.ts';

const resultsOf = (league) => [
  league.standings.table('connect4'),
  league.standings.records(),
  [...league.games.history()],
];
const namesIn = (league) => league.players.members().flatMap(({name}) => (name.startsWith('xxx') ? [] : name));
const KEY = 'SHA256:theirs';
const settingsOf = (league) => league.playerStore('player-settings', (stored) => stored);
const read = ({folder}, name) => fs.readFileSync(join(folder, name), 'utf8');
const filesWith = ({folder}, pattern) =>
  fs
    .readdirSync(folder, {recursive: true})
    .filter((name) => fs.statSync(join(folder, name)).isFile() && pattern.test(read({folder}, name)));

/** A league in which `name` is in every kind of file, as is `former`, which they were once called. */
function leagueOf(name, former = 'Zorro') {
  const league = leagueWith(win(former, 'Bob'), win('Bob', 'Cat'));
  league.linkKey(former, KEY);
  league.savedGames.save(waiting(former, 'Bob'));
  league.rename(former, name);
  league.record(win(name, 'Cat'));
  league.honours.award(honour(name));
  for (const who of [name, 'Bob']) settingsOf(league).put(person(who), {theme: 'local'});
  const tournaments = new Tournaments(league, 'local');
  const {id} = tournaments.open({game: 'connect4', chosen: {}, format: 'knockout'}, [name, 'Bob'].map(person));
  tournaments.start(id);
  tournaments.nextGame(id, Math.random);
  fileCacheIn(join(league.folder, 'reviews'), 9).put('one', '', JSON.stringify(`${name} was bowled.`));
  // Enough to move rows between pages, which leaves copies behind.
  league.write(() => {
    for (let count = 0; count < 150; count++)
      league.players.rememberNames([count % 2 ? name : `${'x'.repeat(15)}${count}`]);
  });
  const standings = freshFolder();
  league.backUp(standings);
  for (const file of ['config.json.damaged-1', 'config.draft.json']) {
    fs.copyFileSync(join(standings, 'config.json'), join(league.folder, file));
  }
  return openLeague(league.folder);
}

const renamed = (value, name) =>
  JSON.parse(JSON.stringify(value).replaceAll(JSON.stringify(name), '"Former player 1"'));

test.each([
  ['Zelda', /zelda/i],
  ['Zoë "Z" Weiß', /zoë|zoe\u0308|wei(ß|ss)/i],
  ['山田', /山田/],
  ['a.*(b\\', /a\.\*/i],
])('%s is left in no file, under any name or spelling, and their opponents keep their games', (name, pattern) => {
  const league = leagueOf(name);
  const before = resultsOf(league);
  expect(filesWith(league, pattern).length).toBeGreaterThan(2);
  expect(league.moderation.erase(name).value).toEqual({newName: 'Former player 1', foreignFiles: [], titles: []});
  for (const trace of [pattern, /zorro/i, /theirs/]) expect(filesWith(league, trace)).toEqual([]);

  const after = openLeague(league.folder);
  expect(resultsOf(after)).toEqual(renamed(before, name));
  expect(resultsOf(rebuilt(league))).toEqual(resultsOf(after));
  expect([after.nameForKey(KEY), after.players.knownName(name), after.takeNotices()]).toEqual([
    undefined,
    undefined,
    [],
  ]);
  expect(['Former player 1', 'Bob'].map((who) => settingsOf(after).get(person(who)))).toEqual([
    undefined,
    {theme: 'local'},
  ]);
  expect(after.savedGames.all().map(({players}) => players[0].name)).toEqual(['Former player 1', 'Former player 1']);
  expect([after.honours.all()[0].winner, namesIn(after)]).toEqual(['Former player 1', ['Bob', 'Cat']]);
});

test.each(['local', 'played', 'type', 'connect4', '4', 'true', 'Connect', 'person', 'knockout', 'o'])(
  'erasing a player called %s changes nothing else that is spelt so',
  (name) => {
    const league = leagueOf(name);
    const tournament = () =>
      new Tournaments(openLeague(league.folder), 'local').all.map(({format, venue}) => [format, venue]);
    const history = [...league.games.history()];
    league.moderation.erase(name);
    const swap = (each) => (each === name ? 'Former player 1' : each);
    const expected = history.map((game) => ({...game, players: game.players.map(swap), winner: swap(game.winner)}));
    expect([...league.games.history()]).toEqual(expected);
    expect([tournament(), league.savedGames.all().length]).toEqual([[['knockout', 'local']], 2]);
    expect(settingsOf(league).get(person('Bob'))).toEqual({theme: 'local'});
  },
);

test('longer names, and a former name that someone else has taken, are spared', () => {
  const league = leagueOf('Ann');
  for (const other of ['Ann Lee', 'Joanna', 'Zorro']) league.record(win(other, 'Bob'));
  league.moderation.erase('ann');
  expect(namesIn(league)).toEqual(['Ann Lee', 'Bob', 'Cat', 'Joanna', 'Zorro']);
});

test('a player who was merged into them goes too, and one who had the name earlier keeps their place', () => {
  const league = leagueWith(win('Zelda', 'Bob'));
  league.rename('Zelda', 'Cat');
  league.record(win('Zelda', 'Zorro'));
  league.rename('Zorro', 'Zelda');
  league.moderation.erase('Zelda');
  expect(filesWith(league, /zelda|zorro/i)).toEqual([]);
  expect([...rebuilt(league).games.history()].map(({players}) => players)).toEqual([
    ['Former player 1', 'Former player 1b'],
    ['Cat', 'Bob'],
  ]);
});

test('each takes the next number, which nobody else can have, and a bot stays a bot', () => {
  const league = leagueWith(win('Ann', 'Bob'), win('Rex (bot)', 'Bob'));
  const table = league.standings.table().map(({points}) => points);
  expect(['Ann', 'Rex (bot)'].map((name) => league.moderation.erase(name).value.newName)).toEqual([
    'Former player 1',
    'Former player 2 (bot)',
  ]);
  expect(league.standings.table().map(({points}) => points)).toEqual(table);
  expect(league.rename('Bob', 'Former player 1').reason).toMatch('is kept for erased players');
  expect(league.linkKey('Former player 1', KEY).reason).toBe('Former player 1 has been erased.');
  expect(league.claimName('Ann', KEY).value).toBe('Ann');
});

test('a ban outlasts the erasing of its keys, and can still be lifted', () => {
  const league = leagueOf('Zelda');
  league.moderation.ban('Zelda', 'Zelda was rude');
  league.moderation.erase('Zelda');
  expect([filesWith(league, /theirs|zelda/i), rebuilt(league).moderation.banOn(KEY)]).toEqual([[], expect.anything()]);
  league.moderation.unban('Former player 1');
  expect(league.moderation.banOn(KEY)).toBeUndefined();
});

test("files that are not tuckshop's, and seasons, are named but not changed", () => {
  const league = leagueWith(win('May', 'Bob'));
  league.startSeason('May 2026');
  fs.writeFileSync(join(league.folder, 'notes.txt'), 'Ring May.');
  const {foreignFiles, titles} = league.moderation.erase('May').value;
  expect([foreignFiles, titles]).toEqual([[join(league.folder, 'notes.txt')], ['May 2026']]);
  expect([read(league, 'notes.txt'), league.standings.seasons()[1].name]).toEqual(['Ring May.', 'May 2026']);
});

test.each(['release-1.0/home', 'format-2'])('the files kept from an upgrade of %s are removed', (fixture) => {
  const league = openLeague(copyOf(`test/fixtures/${fixture}`));
  const oldFiles = join(league.folder, 'before-upgrade');
  expect(league.moderation.erase('Dee-Dee').value).toMatchObject({oldFiles, foreignFiles: []});
  expect([filesWith(league, /dee-dee|"dee"/i), fs.existsSync(oldFiles)]).toEqual([[], false]);
  expect(new Tournaments(league, 'ssh-versus').all[0].entrants[0].player.name).toBe('Former player 1');
});

test("their own cricket team goes, and their name goes from anyone else's", async () => {
  const team = (name, ...batsmen) => ({name, batsmen: [...batsmen, 'b', 'c', 'd'], bowlers: ['e', 'f']});
  const series = (players, sides) =>
    win(...players, {
      game: 'cricket',
      options: {team: 'kestrels', tosses: [0, 0, 0], sides},
      moves: [],
      ending: 'resigned',
    });
  const league = leagueOf('Zelda');
  await importInto(league, [
    series(['Zelda', 'Bob'], [team("Zelda's XI", 'Mum', 'Dad'), null]),
    series(['Cat', 'Bob'], [null, team('Owls', 'zelda', 'Zorro')]),
  ]);
  league.playerStore('cricket-side', (stored) => stored).put(person('Bob'), ['Owls', 'Zelda']);
  league.moderation.erase('Zelda');
  expect(filesWith(league, /zelda|zorro|Mum/i)).toEqual([]);
  const sides = [...rebuilt(league).games.history({game: 'cricket'})].map(({options}) => options.sides);
  expect(sides).toEqual([[null, team('Owls', 'Former player 1', 'Former player 1.2')], undefined]);
});

test('a Swiss that is running under a title with their name goes on without it, in a process that had it open', () => {
  const league = leagueWith(win('Zelda', 'Bob'));
  const tournaments = new Tournaments(league, 'local');
  const plan = {game: 'connect4', chosen: {}, format: 'swiss', title: "Zelda's Cup"};
  const {id} = tournaments.open(plan, ['Zelda', 'Bob', 'Cat', 'Dan'].map(person));
  tournaments.start(id);
  openLeague(league.folder).moderation.erase('Zelda');
  expect(filesWith(league, /zelda/i)).toEqual([]);
  const next = () => tournaments.nextGame(id, Math.random);
  for (let referee = next(); referee; referee = next()) referee.concede(1, 'resigned');
  expect([filesWith(league, /zelda/i), league.honours.all().length]).toEqual([[], 1]);
});

test('a game that is under way in another process does not store their team again', () => {
  const league = leagueWith(win('Zelda', 'Bob'));
  const sides = [{name: "Zelda's XI", batsmen: [...'abcde'], bowlers: ['f', 'g']}, null];
  const game = waiting('Zelda', 'Bob', {
    game: 'cricket',
    options: {team: 'kestrels', tosses: [0, 0, 0], sides},
    turns: [],
  });
  const referee = new Referee(league, game);
  referee.play(0, 1);
  openLeague(league.folder).moderation.erase('Zelda');
  referee.concede(0, 'forfeited');
  expect([league.games.count(), filesWith(league, /zelda/i)]).toEqual([2, []]);
});

test('an unknown name changes nothing', () => {
  const league = leagueOf('Zelda');
  const before = contentsOf(league.folder);
  expect(league.moderation.erase('Zorro').reason).toBe('There is no player called "Zorro".');
  expect(contentsOf(league.folder)).toBe(before);
});

describe('whichever write goes wrong', () => {
  const erasing = (league, step) => atEachWrite(step, () => league.moderation.erase('Zelda'));

  /** Gives 'all' or 'none' for how much the next command finds erased. */
  function outcomeIn(folder, before) {
    const league = openLeague(folder);
    const isErased = league.players.knownName('Zelda') === undefined;
    expect(resultsOf(league)).toEqual(isErased ? renamed(before, 'Zelda') : before);
    expect([league.savedGames.all().length, filesWith(league, /zelda|zorro/i).length > 0]).toEqual([2, !isErased]);
    expect(settingsOf(league).get(person('Zelda')) === undefined).toBe(isErased);
    return isErased ? 'all' : 'none';
  }

  test('a kill leaves all of it done or none', () => {
    const league = leagueOf('Zelda');
    const [before, moments] = [resultsOf(league), []];
    erasing(league, () => moments.push(copyOf(league.folder)));
    expect(moments.map((folder) => outcomeIn(folder, before)).join(' ')).toMatch(/^(none )+(all ?){5,}$/);
  });

  test('a disk that fills says so, and the next command finishes', () => {
    const league = leagueOf('Zelda');
    const before = resultsOf(league);
    const fill = (name) => {
      if (name === 'compact') throw diskError('ENOSPC');
    };
    expect(() => erasing(league, fill)).toThrow('may still be in its files');
    expect(outcomeIn(league.folder, before)).toBe('all');
  });
});
