import {type Exercise, YOU} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {forEachSeat, type Move, type Pair, type Seat} from '../../games/rules.ts';
import type {LessonStep} from '../../games/teaching.ts';
import type {Scorer} from '../../study/puzzles/record.ts';
import type {LocalGame} from '../session.ts';

/** An exercise as it is set to a player: what is said around it, what it counts towards, and what comes after it. */
export interface Assignment extends Partial<LessonStep> {
  readonly game: Game;
  readonly exercise: Exercise;
  readonly title: string;
  /** A few words for the header. */
  readonly status?: string;
  /** The learner's name is `YOU`. */
  readonly names: Pair<string>;
  readonly help: readonly string[];
  /** Background for a window that has room for it. Unlike `text`, these need not be read. */
  readonly notes?: readonly string[];
  /** Said once the exercise is solved, since saying it sooner would give the answer away. */
  readonly afterword?: string;
  /** Replaces the title "Solved", where getting to the end is not winning. */
  readonly endTitle?: string;
  /** What a hint costs, where it costs anything. */
  readonly hintWarning?: string;
  /** The player may go on to `next` without solving this exercise. */
  readonly isSkippable?: boolean;
  readonly next?: Onward;
  readonly note?: Scorer;
}

export type Destination =
  {readonly screen: 'exercise'; readonly assignment: Assignment} | ({readonly screen: 'play'} & LocalGame);

/** Where the player can go after an exercise. */
export interface Onward {
  /** What the footer calls the key. */
  readonly label: string;
  /** Plain mode asks this first. With no question, plain mode goes straight on. */
  readonly question?: string;
  /** `move` is the learner's last move. */
  go(move?: Move): Destination;
}

export const againstCoach = (learner: Seat): Pair<string> => forEachSeat((seat) => (seat === learner ? YOU : 'Coach'));

export const exerciseRoute = (assignment: Assignment): Destination => ({screen: 'exercise', assignment});
