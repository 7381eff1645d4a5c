import {lastOf} from '../../core/lists.ts';
import {count} from '../../core/text/text.ts';
import {DAY_MS} from '../../core/time/clock.ts';
import {BOUNDS, NEWCOMER, rate, type Strength} from '../../league/standings/ratings.ts';
import {isObject} from '../../league/storage/json.ts';

export type PuzzleRecord = Readonly<ReturnType<typeof readPuzzleRecord>>;

/** `failed` and `mended` could grow for ever, so they drop their oldest entries past this length. */
const MOST_REMEMBERED = 400;
const BEGINNER: Strength = {...NEWCOMER, rating: 800, deviation: 200};
/** Ratings of puzzles are estimates, so a single result should not move a player's rating far. */
const PUZZLE_DEVIATION = 200;

/** Days since 1970 by the calendar on the wall, so the puzzle changes at midnight wherever you are. */
export const dayNumber = (date = new Date()): number =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

export const readIds = (stored: unknown): string[] =>
  Array.isArray(stored) ? stored.filter((id) => typeof id === 'string') : [];

function readStrength(stored: unknown): Strength {
  const read = (field: keyof typeof BOUNDS): number => {
    const value = isObject(stored) ? stored[field] : undefined;
    const [lowest, highest] = BOUNDS[field];
    return typeof value === 'number' && value >= lowest && value <= highest ? value : BEGINNER[field];
  };
  return {rating: read('rating'), deviation: read('deviation'), volatility: read('volatility')};
}

type Dated = readonly [id: string, day: number];

const isDated = (stored: unknown): stored is Dated =>
  Array.isArray(stored) && typeof stored[0] === 'string' && Number.isInteger(stored[1]);

export function readPuzzleRecord(stored: unknown) {
  const fields = isObject(stored) ? stored : {};
  const whole = (value: unknown): number => (typeof value === 'number' && Number.isInteger(value) ? value : 0);
  return {
    solved: readIds(fields.solved),
    /** Mistakes from the player's own games that the player has since got right, the latest last. */
    mended: readIds(fields.mended),
    /** The puzzles that the player got wrong or took a hint at, each with the last such day. The latest is last. */
    failed: Array.isArray(fields.failed) ? fields.failed.filter(isDated) : [],
    strength: readStrength(fields.strength),
    /** The last day on which the player solved the daily puzzle. `streak` counts the days in a row up to then. */
    lastDay: whole(fields.lastDay),
    streak: whole(fields.streak),
    bestStreak: whole(fields.bestStreak),
    /** The daily puzzle that the player has begun, kept so that a change in their rating does not swap it for another. */
    daily: isDated(fields.daily) ? fields.daily : undefined,
  };
}

export const puzzleRating = ({strength}: PuzzleRecord): number => Math.round(strength.rating);

export const failedOn = ({failed}: PuzzleRecord, id: string): number | undefined =>
  failed.find(([other]) => other === id)?.[1];

/** Whether a puzzle has been neither solved nor failed. Only a try at an unseen puzzle changes the rating. */
export const isUnseen = (record: PuzzleRecord, id: string): boolean =>
  !record.solved.includes(id) && failedOn(record, id) === undefined;

/** A streak lasts until a whole day has been missed. */
export const streakOn = ({lastDay, streak}: PuzzleRecord, today: number): number => (today - lastDay <= 1 ? streak : 0);

const failedBut = ({failed}: PuzzleRecord, id: string): Dated[] => failed.filter(([other]) => other !== id);

const including = (ids: string[], id: string): string[] => (ids.includes(id) ? ids : [...ids, id]);

export const withFailed = (record: PuzzleRecord, id: string, day: number): PuzzleRecord => ({
  ...record,
  failed: lastOf([...failedBut(record, id), [id, day] as const], MOST_REMEMBERED),
});

export const withSolved = (record: PuzzleRecord, id: string): PuzzleRecord => ({
  ...record,
  solved: including(record.solved, id),
  failed: failedBut(record, id),
});

const withMended = (record: PuzzleRecord, id: string): PuzzleRecord => ({
  ...record,
  mended: lastOf(including(record.mended, id), MOST_REMEMBERED),
  failed: failedBut(record, id),
});

export function withStreak(record: PuzzleRecord, day: number): PuzzleRecord {
  if (day <= record.lastDay) return record;
  const streak = streakOn(record, day) + 1;
  return {...record, lastDay: day, streak, bestStreak: Math.max(streak, record.bestStreak)};
}

/** Rates the player as if they had won or lost a game against the puzzle. */
export const withRated = (record: PuzzleRecord, rating: number, isSolved: boolean): PuzzleRecord => ({
  ...record,
  strength: rate(record.strength, [[{...NEWCOMER, rating, deviation: PUZZLE_DEVIATION}, Number(isSolved)]]),
});

type RecordStore = {get(): PuzzleRecord; put(record: PuzzleRecord): void};

export type ExerciseEvent = 'wrong' | 'hinted' | 'solved';

/** Stores what has happened, and gives any news for the player, such as a new rating. May throw a `Failure`. */
export type Scorer = (event: ExerciseEvent) => string | undefined;

function ratingNews(before: PuzzleRecord, after: PuzzleRecord): string[] {
  const change = puzzleRating(after) - puzzleRating(before);
  return change === 0 ? [] : [`Rating ${puzzleRating(after)} (${change > 0 ? '+' : ''}${change}).`];
}

/**
 * Keeps the score of one attempt. A puzzle has a `rating`, and a mistake from the player's own game has none. A failure
 * counts all day, even if the player leaves and comes back. `day` is given for the daily puzzle, which adds to the
 * streak after a wrong move but not after a hint.
 */
export function scorer(puzzles: RecordStore, id: string, rating?: number, day?: number): Scorer {
  const withDone = rating === undefined ? withMended : withSolved;
  let isHinted = false;
  return (event) => {
    const before = puzzles.get();
    const today = day ?? dayNumber();
    const wasClean = failedOn(before, id) !== today;
    const isRated = rating !== undefined && event !== 'hinted' && isUnseen(before, id);
    const rated = isRated ? withRated(before, rating, event === 'solved') : before;
    isHinted ||= event === 'hinted';
    const isDaily = day !== undefined && day >= before.lastDay;
    const noted: PuzzleRecord = isDaily ? {...rated, daily: isHinted ? undefined : [id, day]} : rated;

    if (event !== 'solved') {
      puzzles.put(withFailed(noted, id, today));
      return isRated ? ratingNews(before, rated).join(' ') : undefined;
    }
    if (isHinted)
      return `Solved, with a hint.${isDaily && day > before.lastDay ? ' Solve another for your streak.' : ''}`;
    const kept = wasClean ? withDone(noted, id) : noted;
    const after = isDaily ? withStreak(kept, day) : kept;
    puzzles.put(after);
    const solved = wasClean || isDaily ? 'Solved!' : 'Solved, but not at the first try.';
    const streak = isDaily ? [`Your streak is ${count(after.streak, 'day')}.`] : [];
    return [solved, ...streak, ...ratingNews(before, after)].join(' ');
  };
}
