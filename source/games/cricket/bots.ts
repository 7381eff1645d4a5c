import type {BotSupport} from '../programs.ts';
import {ballsLeftIn, wicketsLeftIn} from './innings.ts';
import type {CricketOptions} from './options.ts';
import {matchNumber, type Series, stageOf, winsOf} from './series.ts';

export const botSupport: BotSupport<CricketOptions, Series> = {
  view(series, seat) {
    const {live, format} = series;
    return {
      stage: stageOf(series),
      match: matchNumber(series),
      matches: format.matches,
      wins: [winsOf(series, 0), winsOf(series, 1)],
      ...(live && {
        innings: live.target === undefined ? 1 : 2,
        superOver: live.superOver > 0,
        batting: live.batting === seat,
        runs: live.runs,
        target: live.target ?? null,
        ballsLeft: ballsLeftIn(live),
        wicketsLeft: wicketsLeftIn(live),
        balls: live.balls.map(({batted, bowled}) => [batted, bowled]),
      }),
    };
  },

  // Every coin is tossed before the series starts.
  knownOptions: (options, {tosses}) => (options.tosses ? {...options, tosses} : options),

  mistakeIn({grade, better, seat}, {live}) {
    if (grade === 'best' || grade === 'good') return undefined;
    if (!live) return 'made the worse choice at the toss';
    if (better === undefined) return 'made a pick that its earlier ones gave away';
    return live.batting === seat ? 'batted too low for the score' : 'bowled a number that was not worth batting';
  },
};
