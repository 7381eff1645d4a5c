import {sum} from '../../../core/lists.ts';
import {count} from '../../../core/text.ts';
import type {Career, Feat, Totals} from '../../game.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import {HIGHEST_PICK, type Innings, matchesPlayed, runsFrom, type Series, winsOf} from '../rules.ts';
import {
  average,
  battingMerit,
  battingScore,
  bestOf,
  bowlingFigures,
  bowlingMerit,
  NO_FIGURE,
  overs,
  perOver,
  strikeRate,
  teamScore,
} from './figures.ts';
import {battedBy, knocksBy, spellsBy} from './statistics.ts';

const sixesIn = ({balls}: Innings): number => balls.filter((ball) => runsFrom(ball) === HIGHEST_PICK).length;

function featsBy(series: Series, seat: Seat): Feat[] {
  const feat = <Item>(
    title: string,
    items: Item[],
    merit: (item: Item) => number,
    show: (item: Item) => string,
  ): Feat[] => {
    const best = bestOf(items, merit);
    return best === undefined ? [] : [{title, seat, merit: merit(best), figure: show(best)}];
  };
  const innings = battedBy(series, seat);
  const chases = innings.filter(({runs, target}) => target !== undefined && runs >= target);
  const withSixes = innings.filter((one) => sixesIn(one) > 0);
  const withWickets = spellsBy(series, seat).filter(({wickets}) => wickets > 0);
  return [
    ...feat('Highest innings', innings, ({runs}) => runs, teamScore),
    ...feat('Highest chase', chases, ({runs}) => runs, teamScore),
    ...feat('Top score', knocksBy(series, seat), battingMerit, battingScore),
    ...feat('Best bowling', withWickets, bowlingMerit, bowlingFigures),
    ...feat('Most sixes in an innings', withSixes, sixesIn, (best) => count(sixesIn(best), 'six', 'sixes')),
  ];
}

export const feats = (series: Series): Feat[] => [...featsBy(series, 0), ...featsBy(series, 1)];

function countsIn(series: Series, seat: Seat): Totals {
  const batted = battedBy(series, seat);
  const bowled = battedBy(series, otherSeat(seat));
  return {
    matches: matchesPlayed(series),
    matchesWon: winsOf(series, seat),
    runs: sum(batted.map(({runs}) => runs)),
    ballsFaced: sum(batted.map(({balls}) => balls.length)),
    dismissals: sum(batted.map(({wickets}) => wickets)),
    sixes: sum(batted.map(sixesIn)),
    wickets: sum(bowled.map(({wickets}) => wickets)),
    ballsBowled: sum(bowled.map(({balls}) => balls.length)),
    runsConceded: sum(bowled.map(({runs}) => runs)),
  };
}

function bestsIn(totals: Totals): {
  score?: {runs: number; dismissal: boolean};
  spell?: Pick<Innings, 'runs' | 'wickets'>;
} {
  const {topScore, topScoreOut, bestWickets, bestRuns = 0} = totals;
  return {
    score: topScore === undefined ? undefined : {runs: topScore, dismissal: topScoreOut === 1},
    spell: bestWickets === undefined ? undefined : {wickets: bestWickets, runs: bestRuns},
  };
}

export const career: Career<Series> = {
  add(totals, finished, seat) {
    const next = {...totals};
    for (const [name, amount] of Object.entries(countsIn(finished, seat))) next[name] = (totals[name] ?? 0) + amount;
    for (const {runs} of battedBy(finished, seat)) next.highestInnings = Math.max(runs, next.highestInnings ?? 0);

    const before = bestsIn(totals);
    const score = bestOf([...(before.score ? [before.score] : []), ...knocksBy(finished, seat)], battingMerit);
    const spell = bestOf([...(before.spell ? [before.spell] : []), ...spellsBy(finished, seat)], bowlingMerit);
    if (score) Object.assign(next, {topScore: score.runs, topScoreOut: score.dismissal ? 1 : 0});
    if (spell) Object.assign(next, {bestWickets: spell.wickets, bestRuns: spell.runs});
    return next;
  },

  describe(totals) {
    const {matches = 0, matchesWon = 0, runs = 0, ballsFaced = 0, dismissals = 0, sixes = 0} = totals;
    const {wickets = 0, ballsBowled = 0, runsConceded = 0, highestInnings} = totals;
    const {score, spell} = bestsIn(totals);
    return [
      ['Matches won', `${matchesWon} of ${matches}`],
      ['Runs', `${runs}`],
      ['Average', average(runs, dismissals)],
      ['Strike rate', strikeRate(runs, ballsFaced)],
      ['Sixes', `${sixes}`],
      ['Top score', score ? battingScore(score) : NO_FIGURE],
      ['Highest innings', `${highestInnings ?? NO_FIGURE}`],
      ['Overs bowled', overs(ballsBowled)],
      ['Wickets', `${wickets}`],
      ['Economy', perOver(runsConceded, ballsBowled)],
      ['Best bowling', spell ? bowlingFigures(spell) : NO_FIGURE],
    ];
  },
};
