import {sum} from '../../source/core/lists.ts';
import type {Level} from '../../source/core/players/players.ts';

/** The higher level's results against the lower. */
export interface Contest {
  readonly higher: Level;
  readonly lower: Level;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** The computer's default level is rated as a newcomer is. */
const ANCHOR = {level: 'medium', rating: 1500} as const;
/** No finite gap fits a clean sweep, so this share of each contest counts as drawn. A sweep is then 800 points. */
const TAKEN_AS_DRAWN = 1 / 50;
const ROUNDS = 10_000;

const gamesIn = ({won, drawn, lost}: Contest): number => won + drawn + lost;

export const scoreOf = (contest: Contest): number => (contest.won + contest.drawn / 2) / gamesIn(contest);

/** The ratings under which these scores are likeliest (Bradley-Terry, by Zermelo's iteration), to the nearest 10. */
export function fitRatings(contests: readonly Contest[]): Map<Level, number> {
  const strengths = new Map(contests.flatMap(({higher, lower}) => [lower, higher]).map((level) => [level, 1]));
  const strengthOf = (level: Level): number => strengths.get(level) ?? 1;
  for (let round = 0; round < ROUNDS; round++) {
    for (const level of strengths.keys()) {
      const own = contests.filter(({higher, lower}) => higher === level || lower === level);
      const points = own.map((contest) => {
        const score = scoreOf(contest) * (1 - TAKEN_AS_DRAWN) + TAKEN_AS_DRAWN / 2;
        return gamesIn(contest) * (contest.higher === level ? score : 1 - score);
      });
      const weights = own.map((contest) => gamesIn(contest) / (strengthOf(contest.higher) + strengthOf(contest.lower)));
      strengths.set(level, sum(points) / sum(weights));
    }
  }
  const ratingOf = (level: Level): number =>
    ANCHOR.rating + 10 * Math.round(40 * Math.log10(strengthOf(level) / strengthOf(ANCHOR.level)));
  return new Map([...strengths.keys()].map((level) => [level, ratingOf(level)]));
}
