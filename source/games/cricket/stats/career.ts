// What a finished series adds to the league: its feats, each player's totals, and its fields in the history.

import {sum} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import {SEATS, type Seat} from '../../rules.ts';
import {titleIn} from '../../setup.ts';
import type {CareerStats, Feat, Totals} from '../../stats.ts';
import {formats} from '../format.ts';
import {chaseOf, type Innings, sixesIn} from '../innings.ts';
import {matchesOf, matchesPlayed, type Series, winsOf} from '../series.ts';
import {knocksIn, spellsIn} from './card.ts';
import type {Score} from './figures.ts';
import * as figures from './figures.ts';
import {battedBy, knocksBy, spellsBy} from './records.ts';

function featsBy(series: Series, seat: Seat): Feat[] {
  function feat<Item>(title: string, items: Item[], merit: (of: Item) => number, show: (of: Item) => string): Feat[] {
    const best = figures.bestOf(items, merit);
    if (best === undefined) return [];
    return [{title: titleIn(formats.nameOf(series.format), title), seat, merit: merit(best), figure: show(best)}];
  }
  const innings = battedBy(series, seat);
  const chases = innings.filter(({runs, target}) => target !== undefined && runs >= target);
  const withWickets = spellsBy(series, seat).filter(({wickets}) => wickets > 0);
  const sixes = innings.map(({balls}) => sixesIn(balls)).filter(Boolean);
  return [
    ...feat('Highest innings', innings, ({runs}) => runs, figures.teamScore),
    ...feat('Highest chase', chases, ({runs}) => runs, figures.teamScore),
    ...feat('Top score', knocksBy(series, seat), figures.battingMerit, figures.battingScore),
    ...feat('Best bowling', withWickets, figures.bowlingMerit, figures.bowlingFigures),
    ...feat('Most sixes in an innings', sixes, Number, (most) => count(most, 'six', 'sixes')),
  ];
}

export const feats = (series: Series): Feat[] => SEATS.flatMap((seat) => featsBy(series, seat));

/** A player's totals hold each personal best as its runs and its wickets, in these fields. */
const BESTS = {
  innings: {runs: 'highestInnings', wickets: undefined, merit: ({runs}: Score) => runs},
  knock: {runs: 'topScore', wickets: 'topScoreOut', merit: figures.battingMerit},
  spell: {runs: 'bestRuns', wickets: 'bestWickets', merit: figures.bowlingMerit},
};

type Best = (typeof BESTS)[keyof typeof BESTS];

/** Personal bests are stored once for each format, in fields that start with the format's name unless it is classic. */
const fieldIn = (format: string | undefined, field: string): string =>
  format === 'classic' ? field : `${format}.${field}`;

function readBest(kind: Best, format: string, totals: Totals): Score[] {
  const runs = totals[fieldIn(format, kind.runs)];
  return runs === undefined ? [] : [{runs, wickets: (kind.wickets && totals[fieldIn(format, kind.wickets)]) || 0}];
}

function writeBest(kind: Best, format: string | undefined, scores: readonly Score[]): Totals {
  const best = figures.bestOf(scores, kind.merit);
  if (!best) return {};
  return {
    [fieldIn(format, kind.runs)]: best.runs,
    ...(kind.wickets && {[fieldIn(format, kind.wickets)]: best.wickets}),
  };
}

export const career: CareerStats<Series> = {
  totalsIn(series, seat) {
    const [innings, knocks, spells] = [battedBy(series, seat), knocksBy(series, seat), spellsBy(series, seat)];
    const [batted, bowled] = [figures.totalOf(knocks), figures.totalOf(spells)];
    const format = formats.nameOf(series.format);
    return {
      matches: matchesPlayed(series),
      matchesWon: winsOf(series, seat),
      runs: batted.runs,
      ballsFaced: batted.balls,
      dismissals: batted.wickets,
      sixes: sum(innings.map(({balls}) => sixesIn(balls))),
      wickets: bowled.wickets,
      ballsBowled: bowled.balls,
      runsConceded: bowled.runs,
      ...writeBest(BESTS.innings, format, innings),
      ...writeBest(BESTS.knock, format, knocks),
      ...writeBest(BESTS.spell, format, spells),
    };
  },

  describe(all) {
    const total = (field: string): number => sum(all.map((totals) => totals[field] ?? 0));
    const best = (title: string, kind: Best, show: (score: Score) => string): (readonly [string, string])[] => {
      const rows = formats.names.flatMap((format) => {
        const scores = all.flatMap((totals) => readBest(kind, format, totals));
        const score = figures.bestOf(scores, kind.merit);
        return score ? [[titleIn(format, title), show(score)] as const] : [];
      });
      return rows.length > 0 ? rows : [[title, figures.NO_FIGURE]];
    };
    return [
      ['Matches won', `${total('matchesWon')} of ${total('matches')}`],
      ['Runs', `${total('runs')}`],
      ['Average', figures.average({runs: total('runs'), wickets: total('dismissals')})],
      ['Strike rate', figures.strikeRate(total('runs'), total('ballsFaced'))],
      ['Sixes', `${total('sixes')}`],
      ...best('Top score', BESTS.knock, figures.battingScore),
      ...best('Highest innings', BESTS.innings, (score) => `${score.runs}`),
      ['Overs bowled', figures.overs(total('ballsBowled'))],
      ['Wickets', `${total('wickets')}`],
      ['Economy', figures.perOver(total('runsConceded'), total('ballsBowled'))],
      ...best('Best bowling', BESTS.spell, figures.bowlingFigures),
    ];
  },
};

const inningsDetails = (innings: Innings, {teams}: Series): Record<string, unknown> => ({
  team: teams[innings.batting].name,
  runs: innings.runs,
  wickets: innings.wickets,
  balls: innings.balls.length,
  batsmen: knocksIn(innings, teams).map(({name, runs, balls, wickets}) => ({name, runs, balls, out: wickets > 0})),
  bowlers: spellsIn(innings, teams),
  ...(innings.superOver > 0 && {superOver: true}),
});

/**
 * What `history --json` adds for cricket. A resigned series lists only the matches in which a ball was bowled.
 * A chase that never began is listed with no players, so that each match and each super over has two innings.
 */
export const details = (series: Series): Record<string, unknown> => ({
  matches: matchesOf(series)
    .filter(({first}) => first.balls.length > 0)
    .map((match) => ({
      innings: [match, ...match.superOvers]
        .filter(({first}) => first.balls.length > 0)
        .flatMap(({first, chase = chaseOf(first)}) => [inningsDetails(first, series), inningsDetails(chase, series)]),
    })),
});
