import {YOU} from '../../games/explanation.ts';
import type {Game} from '../../games/game.ts';
import {forEachSeat, type Pair, type Seat} from '../../games/rules.ts';
import type {Exercise, LessonStep} from '../../games/teaching.ts';
import type {Route} from '../form.ts';

/** An exercise as it is set to a player: what is said around it, what it counts towards, and what comes after it. */
export interface Assignment extends Partial<Omit<LessonStep, 'exercise'>> {
  readonly game: Game;
  readonly exercise: Exercise;
  readonly title: string;
  /** A few words for the header. */
  readonly status?: string;
  /** The learner's is `YOU`. */
  readonly names: Pair<string>;
  readonly help: readonly string[];
  /** Background for a window that has room for it. Unlike `text`, it need not be read. */
  readonly notes?: readonly string[];
  /** Said once it is solved, since it would have given the answer away. */
  readonly afterword?: string;
  /** In place of "Solved", where getting to the end is not winning. */
  readonly endTitle?: string;
  /** What a hint costs, where it costs anything. */
  readonly hintWarning?: string;
  /** It can be left for the next before it is solved. */
  readonly isSkippable?: boolean;
  /** Stores what has happened, and gives any news of that. It may throw a `Failure`. */
  note?(event: ExerciseEvent): string | undefined;
  /** Asked each time, since what is left can depend on how this one went. */
  next?(): Onward | undefined;
}

export type ExerciseEvent = 'wrong' | 'hinted' | 'solved';

export interface Onward {
  /** For the key that leads there. */
  readonly label: string;
  /** Plain mode asks this first, and without it goes straight on. */
  readonly question?: string;
  go(): Route;
}

export const againstCoach = (learner: Seat): Pair<string> => forEachSeat((seat) => (seat === learner ? YOU : 'Coach'));

export const exerciseRoute = (assignment: Assignment): Route => ({screen: 'exercise', assignment});
