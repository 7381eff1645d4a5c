import {otherSeat} from '../../rules.ts';
import {type Innings, matchesOf, openInnings, type Series} from '../rules.ts';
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
  };
}

/**
 * What `history --json` adds for cricket. A resigned series lists the matches in which a ball was bowled,
 * and an innings that never began is there with nobody in it, so that every match has two.
 */
export const details = (series: Series): Record<string, unknown> => ({
  matches: matchesOf(series)
    .filter(({first}) => first.balls.length > 0)
    .map(({first, chase = openInnings(first.limits, otherSeat(first.batting))}) => ({
      innings: [inningsDetails(first, series), inningsDetails(chase, series)],
    })),
});
