import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {NAMED_LEVELS} from '../../../source/core/players/players.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {valueOrFail} from '../../../source/core/result.ts';
import {coach} from '../../../source/games/cricket/coach/coach.ts';
import {cricket} from '../../../source/games/cricket/game.ts';
import {narrator} from '../../../source/games/cricket/narrator.ts';
import {cricketRules as rules} from '../../../source/games/cricket/rules.ts';
import {TEAMS} from '../../../source/games/cricket/teams.ts';
import {replay} from '../../../source/games/rules.ts';
import {withOwnSide} from '../../../source/games/setup.ts';
import {sheetLines} from '../../../source/reports/replay.ts';
import {ANN_BATS, LEVEL, movesIn, NAMES, playedIn} from './series.ts';

/** Keeps score as a person with a pencil would, sharing nothing with the rules. `next(n)` is a number from 1 to n. */
function pencilScore({matches, overs, wickets, toss, tie, tosses}, next) {
  const moves = [];
  const seats = [];
  const move = (seat, most) => {
    seats.push(seat);
    moves.push(next(most));
    return moves.at(-1);
  };
  const bat = (seat, toBeat, [mostBalls, mostWickets], extra) => {
    const [batsmen, bowlers] = [[], []];
    const innings = {team: TEAMS[seat].name, runs: 0, wickets: 0, balls: 0, batsmen, bowlers, ...extra};
    while (innings.balls < mostBalls && innings.wickets < mostWickets && innings.runs <= toBeat) {
      const [batted, bowled] = [move(seat, 6), move(1 - seat, 6)];
      const end = Math.floor(innings.balls / 6) % 2;
      batsmen[innings.wickets] ??= {name: TEAMS[seat].batsmen[innings.wickets], runs: 0, balls: 0, out: false};
      bowlers[end] ??= {name: TEAMS[1 - seat].bowlers[end], balls: 0, runs: 0, wickets: 0};
      const batsman = batsmen[innings.wickets];
      for (const tally of [innings, batsman, bowlers[end]]) {
        tally.balls += 1;
        if (batted !== bowled) tally.runs += batted;
        else if (tally === batsman) tally.out = true;
        else tally.wickets += 1;
      }
    }
    return innings;
  };
  const callToss = (caller) => {
    const calledOdd = move(caller, 2) === 1;
    const isOdd = (move(caller, 6) + move(1 - caller, 6)) % 2 === 1;
    const winner = calledOdd === isOdd ? caller : 1 - caller;
    return move(winner, 2) === 1 ? winner : 1 - winner;
  };
  const wins = [0, 0];
  const played = Array.from({length: matches}, (_, number) => {
    const innings = [];
    let opener = toss === 'coin' ? tosses[number] : callToss(number % 2);
    for (let round = 0; round <= (tie === 'stands' ? 0 : 3); round++, opener = 1 - opener) {
      const terms = round === 0 ? [[overs * 6, wickets], {}] : [[6, 1], {superOver: true}];
      const first = bat(opener, Number.POSITIVE_INFINITY, ...terms);
      const second = bat(1 - opener, first.runs, ...terms);
      innings.push(first, second);
      if (first.runs === second.runs) continue;
      wins[first.runs > second.runs ? opener : 1 - opener] += 1;
      break;
    }
    return {innings};
  });
  return {matches: played, moves, seats, winner: wins[0] === wins[1] ? undefined : Number(wins[1] > wins[0])};
}

const anyFormat = fc.record({
  matches: fc.constantFrom(1, 3, 5),
  overs: fc.integer({min: 1, max: 10}),
  wickets: fc.integer({min: 1, max: 5}),
  toss: fc.constantFrom('coin', 'call'),
  tie: fc.constantFrom('stands', 'super-over'),
});

/** With few numbers to pick from, ties and super overs are common. */
const anyGame = fc.tuple(anyFormat, fc.integer({min: 1, max: 6}), fc.nat()).map(([format, highest, seed]) => {
  const random = seededRandom(seed);
  const options = cricket.setup.optionsFor(format, random);
  const next = (most) => 1 + Math.floor(random() * (most === 2 ? 2 : highest));
  return {options, ...pencilScore({...format, tosses: options.tosses}, next)};
});

test('a series in any format agrees with a scorer who has only a pencil', () => {
  const superOvers = new Set();
  fc.assert(
    fc.property(anyGame, ({options, matches, moves, seats, winner}) => {
      expect(rules.checkOptions(JSON.parse(JSON.stringify(options)))).toEqual({ok: true, value: options});
      const {states, final} = valueOrFail(replay(rules, options, moves));
      expect(states.slice(0, -1).map((state) => rules.waitingFor(state)[0])).toEqual(seats);
      expect(rules.outcome(final)).toEqual({winner});
      expect(rules.movesOf(final)).toEqual(moves);
      expect(cricket.stats.details(final)).toEqual({matches});
      for (const {innings} of matches) superOvers.add(innings.length / 2 - 1);
    }),
    {numRuns: 300},
  );
  expect([...superOvers].sort()).toEqual([0, 1, 2, 3]);
});

test('every level has a legal move, and there is something sensible to say, at any point of any format', async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, fc.nat(), async ({options, moves}, cut) => {
      const {final} = valueOrFail(replay(rules, options, moves.slice(0, cut % moves.length)));
      const [seat] = rules.waitingFor(final);
      const view = rules.viewFor(final, seat);
      const thinking = {random: seededRandom(cut), opponentsGames: () => []};
      for (const level of NAMED_LEVELS)
        expect(rules.legalMoves(view)).toContain(await coach.choose(view, seat, level, thinking));
      expect(cricket.controls(view).moves).toEqual(rules.legalMoves(view));
      const said = [
        cricket.describe(view),
        ...narrator.position(view, NAMES),
        ...sheetLines(cricket, {view, names: NAMES}),
      ];
      expect(said.join()).not.toMatch(/NaN|undefined|Infinity/);
    }),
    {numRuns: 25},
  );
});

describe('options', () => {
  const optionsFor = (chosen) => cricket.setup.optionsFor(chosen, seededRandom(1));

  test('of a classic game hold only the team and the tosses, however it was asked for', () => {
    for (const chosen of [{}, {format: 'classic'}, {overs: '4'}])
      expect(Object.keys(optionsFor(chosen))).toEqual(['team', 'tosses']);
  });

  test('of any other hold the whole format, and its name if it has one', () => {
    const quick = {team: 'kestrels', matches: 1, overs: 2, wickets: 2, toss: 'call', tie: 'super-over'};
    expect(optionsFor({format: 'playground', overs: '2', wickets: '2'})).toEqual({...quick, format: 'quick'});
    expect(optionsFor({format: 'quick', overs: '3'})).toEqual({...quick, overs: 3});
  });

  test('keep an own team, and two of one name are told apart', () => {
    const names = ['Badgers', ...'ABCDEFG'];
    const options = optionsFor(withOwnSide({format: 'quick'}, 0, names));
    const {teams} = rules.start(options);
    expect(teams.map(({name}) => name)).toEqual(['Badgers A', 'Badgers B']);
    expect([...teams[0].batsmen, ...teams[0].bowlers].map(({name}) => name)).toEqual([...'ABFG']);
    expect(optionsFor(cricket.setup.chosenIn(options))).toEqual(options);
  });
});

describe('a toss of odd or even', () => {
  test('keeps each pick secret until both are in', () => {
    expect(rules.viewFor(playedIn('quick', '1 3'), 1)).toEqual(rules.viewFor(playedIn('quick', '1 4'), 1));
    expect(rules.movesOf(playedIn('quick', '1 3'))).toEqual([1]);
  });

  test('is called by the first seat, and chosen by its winner alone', () => {
    expect(rules.play(playedIn('quick'), 1, 1).reason).toBe('It is not your turn.');
    expect(rules.play(playedIn('quick', '1 33'), 0, 1).reason).toBe('It is not your turn.');
    expect(rules.play(playedIn('quick', '1 33'), 1, 3).reason).toBe('Choose to bat (1) or bowl (2).');
  });

  test('is reviewed with the rest, in its own words', async () => {
    const verdicts = [];
    for await (const verdict of coach.review(
      {team: 'kestrels', format: 'playground'},
      movesIn(ANN_BATS, '61 11 62 62'),
    ))
      verdicts.push(verdict);
    expect(verdicts.map(({seat}) => seat)).toEqual([0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0]);
    expect(verdicts[3].comment).toMatch(/better to (bat|bowl) first/);
    expect(verdicts.at(-1).chance).toBe(0);
  });
});

describe('a super over', () => {
  const decided = playedIn('playground', ANN_BATS, LEVEL, '61 61 11', '41 11');

  test('decides the match', () => {
    expect(cricket.describe(decided)).toBe('Badgers won the super over');
    expect(cricket.describe(playedIn('playground', ANN_BATS, LEVEL.repeat(4)))).toBe('Tied after 3 super overs');
  });

  test("is on the scorecard, but in nobody's figures", () => {
    expect(sheetLines(cricket, {view: decided, names: NAMES, isOver: true})).toContain(
      'Super over: Badgers 12/1 (6 6 W), Kestrels 4/1 (4 W).',
    );
    expect(cricket.stats.career.totalsIn(decided, 1)).toMatchObject({runs: 6, wickets: 1, matchesWon: 1});
  });
});

test('records and bests are kept within their format', () => {
  const [quick, playground] = [playedIn('quick', ANN_BATS, '61 61'), playedIn('playground', ANN_BATS, '31')];
  expect(cricket.stats.feats(quick).map(({title}) => title)).toContain('Top score (quick)');
  const totals = [quick, playground].map((series) => cricket.stats.career.totalsIn(series, 0));
  expect(Object.fromEntries(cricket.stats.career.describe(totals))).toMatchObject({
    Runs: '15',
    'Top score (quick)': '12*',
    'Top score (playground)': '3*',
  });
});
