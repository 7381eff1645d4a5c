import {sum} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import {titleIn} from '../../formats.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import type {CareerStats, Feat, Totals} from '../../stats.ts';
import {formats} from '../format.ts';
import type {Innings} from '../innings.ts';
import {matchesPlayed, type Series, winsOf} from '../series.ts';
import {sixesIn} from './card.ts';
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

function featsBy(series: Series, seat: Seat): Feat[] {
  const feat = <Item>(
    title: string,
    items: Item[],
    merit: (item: Item) => number,
    show: (item: Item) => string,
  ): Feat[] => {
    const best = bestOf(items, merit);
    return best === undefined
      ? []
      : [{title: titleIn(formats.nameOf(series.format), title), seat, merit: merit(best), figure: show(best)}];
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

/** Bests are kept for each format. The classic one's fields have no prefix. */
const fieldIn = (format: string | undefined, field: string): string =>
  format === 'classic' ? field : `${format}.${field}`;

interface Bests {
  readonly innings?: number;
  readonly score?: {readonly runs: number; readonly dismissal: unknown};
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
  const innings = bestOf(all('innings'), (runs) => runs);
  const [score, spell] = [bestOf(all('score'), battingMerit), bestOf(all('spell'), bowlingMerit)];
  const bests = {
    ...(innings !== undefined && {highestInnings: innings}),
    ...(score && {topScore: score.runs, topScoreOut: score.dismissal ? 1 : 0}),
    ...(spell && {bestWickets: spell.wickets, bestRuns: spell.runs}),
  };
  return Object.fromEntries(Object.entries(bests).map(([field, best]) => [fieldIn(format, field), best]));
}

export const career: CareerStats<Series> = {
  totalsIn: (finished, seat) => ({
    ...countsIn(finished, seat),
    ...bestsOf(formats.nameOf(finished.format), [
      ...battedBy(finished, seat).map(({runs}) => ({innings: runs})),
      ...knocksBy(finished, seat).map((score) => ({score})),
      ...spellsBy(finished, seat).map((spell) => ({spell})),
    ]),
  }),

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
      return rows.length > 0 ? rows : [[title, NO_FIGURE]];
    };
    return [
      ['Matches won', `${matchesWon} of ${matches}`],
      ['Runs', `${runs}`],
      ['Average', average(runs, dismissals)],
      ['Strike rate', strikeRate(runs, ballsFaced)],
      ['Sixes', `${sixes}`],
      ...best('Top score', ({score}) => score && battingScore(score)),
      ...best('Highest innings', ({innings}) => innings?.toString()),
      ['Overs bowled', overs(ballsBowled)],
      ['Wickets', `${wickets}`],
      ['Economy', perOver(runsConceded, ballsBowled)],
      ...best('Best bowling', ({spell}) => spell && bowlingFigures(spell)),
    ];
  },
};
