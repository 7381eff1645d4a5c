import {readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {late} from '../../source/bots/link.ts';
import {playMatch} from '../../source/bots/match/match.ts';
import {scoreLines} from '../../source/bots/match/report.ts';
import {fitRatings, MatchTally, ratingGap, scoreOf} from '../../source/bots/match/score.ts';
import {games} from '../../source/games/catalogue.ts';
import {replay} from '../../source/games/rules.ts';
import {openLeague} from '../../source/league/open.ts';
import {tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';
import {tuckshopInPty} from '../support/pty.ts';
import {controlTime} from '../support/waiting.ts';
import {always, listener, match} from './support.ts';

const twoBots = (one, other, ...more) => ['match', 'connect4', '--bot', `A=${one}`, '--bot', `B=${other}`, ...more];

test("the interval is Wilson's, and three points in four are 191 of rating", () => {
  const {lowest, highest} = scoreOf(81 / 263, 263);
  expect([lowest.toFixed(4), highest.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  expect(Math.round(ratingGap(0.75))).toBe(191);
});

test('games from one opening are scored as a pair', () => {
  // Of 50 openings, 39 win for whoever moves first. In the rest one game is drawn, and A wins the other 9 times.
  const winners = [...Array(39).fill([0, 0]), ...Array(9).fill([0, undefined]), ...Array(2).fill([undefined, 0])];
  const tally = new MatchTally();
  for (const [at, winner] of winners.flat().entries())
    tally.add({sides: at % 2 ? [1, 0] : [0, 1], winner, moves: [at]});
  expect(scoreLines(tally, ['A', 'B'], false)).toContain('A scored 53.5% (95% interval 43.8% to 63.0%).');
  expect(scoreLines(tally, ['A', 'B'], true)).toContain('A scored 53.5% (95% interval 50.4% to 56.6%).');
});

test.each([2, 100])('%i games that were all forfeited are not taken as a sign of strength', (games) => {
  const tally = new MatchTally();
  for (let game = 0; game < games; game++) tally.add({sides: [0, 1], winner: 1, moves: [], fault: {seat: 0}});
  expect(scoreLines(tally, ['A', 'B'], false).at(-1)).toMatch('Every game was forfeited');
});

test("a contest's ratings give back the gaps that made its scores", () => {
  const ratings = [200, 0, -200];
  const scores = ratings.map((own) => ratings.map((theirs) => 10_000 / (1 + 10 ** ((theirs - own) / 400))));
  expect(fitRatings(scores)).toEqual(ratings);
});

test('three seats play a round robin, with a crosstable', async () => {
  const contest = [
    'match',
    'adding',
    '--bot',
    `A=${always(3)}`,
    '--player',
    'computer:perfect',
    '--bot',
    'B=read l; echo 2',
  ];
  const {stdout, home} = await tuckshop([...contest, '--games', '3', '--json', '--record']);
  expect(JSON.parse(stdout)).toMatchObject({
    players: ['A (bot)', 'Computer (perfect)', 'B (bot)'],
    scores: [
      [null, 0, 3],
      [3, null, 3],
      [0, 0, null],
    ],
    forfeits: [0, 0, 6],
  });
  expect(openLeague(home).games.count()).toBe(9);
  expect((await tuckshop([...contest, '--games', '2'])).stdout).toMatch(
    /\n1 +Computer \(perfect\) +- +2 +2 +4 +100\.0%.*\+\d+.*\n2 +A \(bot\) +0 +- +2 +2 +50\.0%.*\n3 +B \(bot\) +0 +0 +- +0 /,
  );
});

test.each([
  [['no-such-program', 'nor-this-one'], 'A (bot): It could not be started: the command was not found'],
  [[always(1), always(2), 'no-such-program'], 'C (bot): It could not be started'],
  [['exit 2', 'exit 3'], 'B (bot): It exited with code 3'],
])('a match of %j stops, and stores nothing', async (commands, message) => {
  const bots = commands.flatMap((command, at) => ['--bot', `${'ABC'[at]}=${command}`]);
  const {status, stdout, stderr, home} = await tuckshop(['match', 'connect4', ...bots, '--record']);
  expect([status, stdout, openLeague(home).games.count()]).toEqual([1, '', 0]);
  expect(stderr).toContain(message);
});

test('a bot that is slow to load is told to raise --start-time, and plays once it is raised', async () => {
  controlTime();
  async function run(startMs) {
    const folder = freshFolder();
    const loading = `cd "${folder}"; read -r line; touch asked; until [ -e loaded ]; do sleep 0.01; done; echo 3`;
    const limits = ['--time', '60000', '--start-time', startMs];
    const ended = match('adding', `${loading}; ${always(3)}`, '--games', '1', ...limits, '--json');
    await expect.poll(() => readdirSync(folder)).toContain('asked');
    vi.advanceTimersByTime(90_000);
    writeFileSync(join(folder, 'loaded'), '');
    return ended;
  }
  expect((await run('0')).stderr).toContain('raise --start-time');
  expect(JSON.parse((await run('120000')).stdout).forfeits).toEqual([0, 0]);
});

test('a match swaps seats, reports in the order given, and stores nothing', async () => {
  const {stdout, home} = await tuckshop(twoBots(always(1), always(2), '--games', '5', '--json'));
  const players = ['A (bot)', 'B (bot)'];
  expect(JSON.parse(stdout)).toEqual({games: 5, players, wins: [3, 2], draws: 0, forfeits: [0, 0]});
  expect(readdirSync(home)).toEqual([]);
});

test('two fixed bots are told that they repeat their games', async () => {
  const {stdout} = await tuckshop([
    'match',
    'adding',
    '--bot',
    `A=${always(3)}`,
    '--bot',
    `B=${always(4)}`,
    '--games',
    '4',
  ]);
  expect(stdout).toContain('only 2 different games');
});

test('each pair of games has an opening of its own, and a seed repeats the match', async () => {
  const openingsHeard = async () => {
    const {command, heard} = listener();
    await match('connect4', command, '--games', '6', '--openings', '4', '--json');
    return heard().flatMap(({type, moves}) => (type === 'result' ? moves.join('') : []));
  };
  const played = await openingsHeard();
  const openings = played.map((moves) => moves.slice(0, 4));
  expect(openings).toEqual([0, 0, 2, 2, 4, 4].map((first) => openings[first]));
  expect(new Set(openings).size).toBe(3);
  expect(await openingsHeard()).toEqual(played);
});

test.each([
  ['connect4', 'computer:medium', /it (did not block a four|allowed a double threat)/],
  ['adding', 'computer:perfect', /it passed up a total/],
  ['cricket', 'computer:perfect', /it (batted too low|bowled a number|made a pick)/],
])('a match at %s names the commonest mistake', async (game, level, mistake) => {
  const {stdout} = await tuckshop([
    'match',
    game,
    '--bot',
    `A=${listener().command}`,
    '--player',
    level,
    '--games',
    '2',
    '--seed',
    '1',
  ]);
  expect(stdout).toMatch(/scored 0\.0% \(95% interval 0\.0% to 65\.8%\)\.\nRating difference: at most \+113\./);
  expect(stdout).toMatch(mistake);
});

const variants = [
  ['connect4', '--size', '7x6'],
  ...games.flatMap(({id, setup}) => setup.formats?.names.map((name) => [id, '--format', name]) ?? []),
];

test.each(variants)('%s %s %s: every turn is complete, and --record enters the bot', async (id, option, value) => {
  const {command, heard} = listener();
  const {stdout, home} = await match(id, command, option, value, '--games', '2', '--record', '--json');
  const league = openLeague(home);
  const stored = [...league.games.history()].reverse();
  const {rules} = games.find((game) => game.id === id);

  expect(JSON.parse(stdout).forfeits).toEqual([0, 0]);
  expect(league.standings.table()).toEqual([]);
  expect(league.standings.table(id, {bots: true})).toMatchObject([{name: 'Rex (bot)', played: 2}]);
  for (const line of heard()) {
    const {options, moves, players, winner} = stored[line.seat];
    if (line.type === 'result') {
      const won = winner === null ? null : players.indexOf(winner);
      expect(line).toEqual({type: 'result', game: id, seat: line.seat, moves, winner: won, ending: 'played'});
      continue;
    }
    const {final} = replay(rules, options, line.moves).value;
    expect(line).toMatchObject({
      game: id,
      moves: moves.slice(0, line.moves.length),
      legal: rules.legalMoves(final),
      ms: 1000,
    });
    expect(rules.waitingFor(final)).toContain(line.seat);
  }
});

test('the grid is by rows from the top, and holds seats', async () => {
  const {command, heard} = listener();
  await tuckshop(twoBots(command, always(2), '--games', '1', '--size', '7x6', '--json'));
  const empty = Array(7).fill(null);
  expect(heard()[1].view.grid).toEqual([...Array(5).fill(empty), [0, 1, ...empty.slice(2)]]);
});

test("at cricket a bot learns neither the other's pick nor a toss to come", async () => {
  const heardAgainst = async (pick) => {
    const {command, heard} = listener();
    const bots = ['--bot', `A=${always(pick)}`, '--bot', `B=${command}`];
    await tuckshop(['match', 'cricket', ...bots, '--games', '2', '--overs', '1', '--seed', '1', '--json']);
    return heard().filter(({moves}) => moves.length === 0);
  };
  const firstTurns = await heardAgainst(5);
  expect(firstTurns.map(({view, options}) => [view.batting, options.tosses.length]).sort()).toEqual([
    [false, 1],
    [true, 1],
  ]);
  expect(await heardAgainst(6)).toEqual(firstTurns);
});

test.each([
  ['connect4 --player computer', 'needs two seats'],
  ['connect4 --player Ann --player computer', 'Ann is a person'],
  ['connect4 --bot python3 --player computer', 'takes a name and a command'],
  ['connect4 --bot a=x --bot A=y', 'Two bots are called'],
  ['adding --bot a=x --player computer --size 7x6', 'does not apply'],
  ['adding --bot a=x --player computer --openings 50', 'Give --openings fewer'],
])('match %s is wrong usage', async (words, message) => {
  expect(await tuckshop(['match', ...words.split(' ')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a bot that is silent for three starts is not started again', async () => {
  const ask = vi.fn(() => Promise.reject(late(6000, '', false)));
  const entrants = [{bot: {ask, tell() {}}}, {level: 'easy'}];
  const plan = {game: games[0], chosen: {}, entrants, games: 10, ms: 1000, openings: 0, seed: 1};
  const tally = new MatchTally();
  for await (const played of playMatch({...plan, signal: new AbortController().signal})) tally.add(played);
  expect([ask.mock.calls.length, tally.forfeits]).toEqual([3, [10, 0]]);
});

test('a terminal gets a progress bar, and Ctrl+C gives the score so far', async () => {
  const running = tuckshopInPty([
    'match',
    'adding',
    '--player',
    'computer',
    '--player',
    'computer:easy',
    '--games',
    '99999999',
  ]);
  await running.shows(/\[\.+\] [1-9]\d*\/99999999/);
  running.press('ctrl+c');
  expect(await running.exited).toMatchObject({exitCode: 130});
  expect(running.text()).toMatch(/^Adding Game: \d+ games[\s\S]*95% interval/);
});
