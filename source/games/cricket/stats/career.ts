// What a finished series adds to the league: its feats, each player's totals, and its fields in the history.

import {sum} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import {titleIn} from '../../formats.ts';
import {otherSeat, SEATS, type Seat} from '../../rules.ts';
import type {CareerStats, Feat, Totals} from '../../stats.ts';
import {formats} from '../format.ts';
import {chaseOf, type Innings, sixesIn} from '../innings.ts';
import {matchesOf, matchesPlayed, type Series, winsOf} from '../series.ts';
import {knocksIn, spellsIn} from './card.ts';
import * as figures from './figures.ts';
import {battedBy, knocksBy, spellsBy, totalOf} from './records.ts';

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

/** Personal bests are stored once for each format, in fields that start with its name unless it is classic. */
const fieldIn = (format: string | undefined, field: string): string =>
  format === 'classic' ? field : `${format}.${field}`;

interface Bests {
  readonly innings?: number;
  readonly score?: {readonly runs: number; readonly dismissal?: unknown};
  readonly spell?: Pick<Innings, 'runs' | 'wickets'>;
}

function bestsIn(totals: Totals, format: string | undefined): Bests {
  const fields = ['highestInnings', 'topScore', 'topScoreOut', 'bestWickets', 'bestRuns'];
  const [innings, topScore, out, wickets, runs = 0] = fields.map((field) => totals[fieldIn(format, field)]);
  return {
    innings,
    score: topScore === undefined ? undefined : {runs: topScore, dismissal: out === 1},
    spell: wickets === undefined ? undefined : {wickets, runs},
  };
}

function bestsOf(format: string | undefined, candidates: readonly Bests[]): Totals {
  const all = <Field extends keyof Bests>(field: Field): NonNullable<Bests[Field]>[] =>
    candidates.flatMap((each) => each[field] ?? []);
  const innings = figures.bestOf(all('innings'), (runs) => runs);
  const score = figures.bestOf(all('score'), figures.battingMerit);
  const spell = figures.bestOf(all('spell'), figures.bowlingMerit);
  const bests = {
    ...(innings !== undefined && {highestInnings: innings}),
    ...(score && {topScore: score.runs, topScoreOut: score.dismissal ? 1 : 0}),
    ...(spell && {bestWickets: spell.wickets, bestRuns: spell.runs}),
  };
  return Object.fromEntries(Object.entries(bests).map(([field, best]) => [fieldIn(format, field), best]));
}

export const career: CareerStats<Series> = {
  totalsIn(series, seat) {
    const [batted, bowled] = [battedBy(series, seat), battedBy(series, otherSeat(seat))];
    return {
      matches: matchesPlayed(series),
      matchesWon: winsOf(series, seat),
      runs: totalOf(batted, 'runs'),
      ballsFaced: sum(batted.map(({balls}) => balls.length)),
      dismissals: totalOf(batted, 'wickets'),
      sixes: sum(batted.map(({balls}) => sixesIn(balls))),
      wickets: totalOf(bowled, 'wickets'),
      ballsBowled: sum(bowled.map(({balls}) => balls.length)),
      runsConceded: totalOf(bowled, 'runs'),
      ...bestsOf(formats.nameOf(series.format), [
        ...batted.map(({runs}) => ({innings: runs})),
        ...knocksBy(series, seat).map((score) => ({score})),
        ...spellsBy(series, seat).map((spell) => ({spell})),
      ]),
    };
  },

  sum(all) {
    const sums: Record<string, number> = {};
    for (const totals of all) for (const field in totals) sums[field] = (sums[field] ?? 0) + (totals[field] ?? 0);
    const bestsAt = (format: string): Bests[] => all.map((totals) => bestsIn(totals, format));
    return Object.assign(sums, ...formats.names.map((format) => bestsOf(format, bestsAt(format))));
  },

  describe(totals) {
    const {matches = 0, matchesWon = 0, runs = 0, ballsFaced = 0, dismissals = 0, sixes = 0} = totals;
    const {wickets = 0, ballsBowled = 0, runsConceded = 0} = totals;
    const best = (title: string, show: (bests: Bests) => string | undefined): (readonly [string, string])[] => {
      const rows = formats.names.flatMap((format) => {
        const figure = show(bestsIn(totals, format));
        return figure ? [[titleIn(format, title), figure] as const] : [];
      });
      return rows.length > 0 ? rows : [[title, figures.NO_FIGURE]];
    };
    return [
      ['Matches won', `${matchesWon} of ${matches}`],
      ['Runs', `${runs}`],
      ['Average', figures.average(runs, dismissals)],
      ['Strike rate', figures.strikeRate(runs, ballsFaced)],
      ['Sixes', `${sixes}`],
      ...best('Top score', ({score}) => score && figures.battingScore(score)),
      ...best('Highest innings', ({innings}) => innings?.toString()),
      ['Overs bowled', figures.overs(ballsBowled)],
      ['Wickets', `${wickets}`],
      ['Economy', figures.perOver(runsConceded, ballsBowled)],
      ...best('Best bowling', ({spell}) => spell && figures.bowlingFigures(spell)),
    ];
  },
};

const inningsDetails = (innings: Innings, {teams}: Series): Record<string, unknown> => ({
  team: teams[innings.batting].name,
  runs: innings.runs,
  wickets: innings.wickets,
  balls: innings.balls.length,
  batsmen: knocksIn(innings, teams).map(({batsman: {name}, dismissal, ...own}) => ({name, ...own, out: !!dismissal})),
  bowlers: spellsIn(innings, teams).map(({bowler: {name}, ...spell}) => ({name, ...spell})),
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
