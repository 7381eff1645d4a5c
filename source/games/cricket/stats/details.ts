import {chaseOf, type Innings} from '../innings.ts';
import {matchesOf, type Series} from '../series.ts';
import {cardOf} from './card.ts';

function inningsDetails(innings: Innings, {teams}: Series): Record<string, unknown> {
  const {knocks, spells} = cardOf(innings, teams);
  return {
    team: teams[innings.batting].name,
    runs: innings.runs,
    wickets: innings.wickets,
    balls: innings.balls.length,
    batsmen: knocks.map(({batsman, runs, balls, dismissal}) => ({name: batsman.name, runs, balls, out: !!dismissal})),
    bowlers: spells.map(({bowler, balls, runs, wickets}) => ({name: bowler.name, balls, runs, wickets})),
    ...(innings.superOver > 0 && {superOver: true}),
  };
}

/**
 * What `history --json` adds for cricket. A resigned series lists the matches in which a ball was bowled,
 * and an innings that never began is there with nobody in it, so that every match, and each super over after it, has two.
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
