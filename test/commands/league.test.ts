import {truncateSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {describe, expect, test} from 'vitest';
import {runLink, runPlayers, runRename} from '../../source/commands/host/players.ts';
import {runHistory, runLeague} from '../../source/commands/league/league.ts';
import {runImport} from '../../source/commands/league/transfer.ts';
import {importInto, leagueWith, randomGames, resultsOf, win} from '../league/games.ts';
import {FINGERPRINT, KEY} from '../league/keys.ts';
import {builtTuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';

/** Runs a command on a league, and gives what it printed. */
async function run(league, command, args = [], input = '') {
  const [out, errors] = [[], []];
  const console = {
    input: Readable.from([Buffer.from(input)], {objectMode: false}),
    interactive: false,
    showsProgress: true,
    print: async (text) => void out.push(text),
    printError: (text) => void errors.push(text),
  };
  out.push((await command({console, league: () => league}, ...args)) ?? '');
  return {out: out.join(''), error: errors.join('')};
}

function saved(contents) {
  const path = join(freshFolder(), 'my file (1)');
  writeFileSync(path, contents);
  return path;
}

describe('league', () => {
  test("--json has the contract's fields, and ratings only in a game's table", async () => {
    const league = leagueWith(win('A', 'B', {endedAt: new Date().toISOString()}));
    const first = async (game) => JSON.parse((await run(league, runLeague, [game, {json: true}])).out)[0];
    const counts = {rank: 1, name: 'A', played: 1, won: 1, drawn: 0, lost: 0, points: 3};
    expect(await first(undefined)).toEqual(counts);
    expect(await first('connect4')).toEqual({...counts, rating: 1662.3, deviation: 290.3});
  });

  test('an empty league is an empty list', async () => {
    for (const command of [runLeague, runHistory]) {
      expect((await run(leagueWith(), command, [undefined, {json: true}])).out).toBe('[]\n');
    }
  });
});

describe('history', () => {
  test("--json has the contract's fields, and a cricket game has its matches", async () => {
    const [series, game] = [randomGames(9, ['A', 'B']).find(({game}) => game === 'cricket'), win('A', 'B')];
    const league = leagueWith(series, game);
    const json = async (id) => JSON.parse((await run(league, runHistory, [id, {json: true}])).out);
    expect(await json('connect4')).toEqual([game]);
    expect((await json('cricket'))[0].matches.map(({innings}) => innings.length)).toEqual([2, 2, 2]);
  });

  test('text shows a screenful, and the exports give every game unless limited', async () => {
    const league = leagueWith();
    await importInto(
      league,
      Array.from({length: 25}, () => win('A', 'B')),
    );
    const history = async (options) => (await run(league, runHistory, [undefined, options])).out;
    expect(await history({})).toContain('The newest 20 of 25 games.');
    expect(JSON.parse(await history({json: true}))).toHaveLength(25);
    expect(JSON.parse(await history({json: true, limit: 2}))).toHaveLength(2);
    expect((await history({csv: true})).trim().split('\r\n')).toHaveLength(26);
  });

  test('--player takes any spelling, and a level of the computer', async () => {
    const league = leagueWith(win('Ann', 'Computer (hard)'), win('Bob', 'Cat'));
    const history = async (player) => (await run(league, runHistory, [undefined, {player}])).out;
    for (const player of [' ANN', 'computer:hard']) expect(await history(player)).toMatch(/Ann beat .*\n\n1 game\./);
    expect(await history('Zed')).toBe('There are no finished games for "Zed".\n');
  });
});

describe('import', () => {
  test('an export from the built command makes the same league elsewhere, once', () => {
    const league = leagueWith(...randomGames(12, ['Ann', '小明', '=1+1']));
    const {stdout: input} = builtTuckshop(['history', '--json'], {home: league.folder});
    const copy = leagueWith();
    expect(builtTuckshop(['import', '-'], {input, home: copy.folder}).stdout).toBe(
      'Imported 12 games and 3 new players.\n',
    );
    expect(builtTuckshop(['import', saved(input)], {home: copy.folder}).stdout).toContain(
      '0 games. Skipped 12 already held.',
    );
    expect(resultsOf(copy)).toEqual(resultsOf(league));
    const [table, fromCsv] = [builtTuckshop(['history', '--csv'], {home: league.folder}).stdout, leagueWith()];
    expect(builtTuckshop(['import', '-'], {input: table, home: fromCsv.folder}).status).toBe(0);
    expect(resultsOf(fromCsv)).toEqual(resultsOf(league));
  });

  test('a big file shows progress, which is wiped at the end', async () => {
    const file = saved(`[${' '.repeat(2_500_000)}${JSON.stringify(win('A', 'B'))}]`);
    const {error} = await run(leagueWith(), runImport, [file]);
    expect(error).toMatch(/\rChecking games: 2 MB read \(\d+%\)\r\x1b\[K$/);
  });

  test('a file over 500 MB is refused before it is read', async () => {
    const file = saved('not JSON');
    truncateSync(file, 500_000_001);
    await expect(run(leagueWith(), runImport, [file])).rejects.toThrow('The limit is 500 MB');
  });

  test.each([
    ['a missing file', () => join(freshFolder(), 'absent'), 'it does not exist'],
    ['a folder', freshFolder, 'a folder where a file should be'],
    ['a bad game', () => saved(JSON.stringify([win('A', 'B', {winner: 'B'})])), 'Nothing was imported. Game 1 (id'],
  ])('%s is refused with the cause', async (_, file, reason) => {
    await expect(run(leagueWith(), runImport, [file()])).rejects.toThrow(reason);
  });
});

describe('players', () => {
  const twoAnns = () => leagueWith(win('Ann', 'Computer (easy)'), win('Annie', 'Computer (easy)'));

  test('lists people, with their keys', async () => {
    const league = twoAnns();
    const file = saved(Buffer.from(`\uFEFFssh-ed25519 ${KEY} ann@laptop\r\n`, 'utf16le'));
    expect((await run(league, runLink, ['annie', file])).out).toBe(`${FINGERPRINT} now plays as Annie.\n`);
    expect((await run(league, runLink, ['ann', file])).out).toContain('as Ann, and no longer as Annie.');
    expect((await run(league, runPlayers, [{}])).out).toBe(
      `Player  Played  SSH keys\nAnn          1  ${FINGERPRINT}\nAnnie        1\n`,
    );
  });

  test('a rename to a free name asks nothing', async () => {
    expect((await run(twoAnns(), runRename, ['annie', 'Nan', {}])).out).toBe('Renamed Annie to Nan.\n');
  });

  test.each([
    [{}, 'perhaps\r\nYES\r\n', 'Merged Annie into Ann.', 1],
    [{}, 'n\n', 'Nothing was changed.', 2],
    [{yes: true}, '', 'Merged Annie into Ann.', 1],
  ])('a merge with options %j and answers %j', async (options, answers, said, players) => {
    const league = twoAnns();
    expect((await run(league, runRename, ['Annie', 'ann', options], answers)).out).toContain(said);
    expect(league.players.members()).toHaveLength(players);
  });

  test('a merge with no answer fails, and points to --yes', async () => {
    const league = twoAnns();
    await expect(run(league, runRename, ['Annie', 'Ann', {}])).rejects.toThrow('--yes');
    expect(league.players.members()).toHaveLength(2);
  });
});
