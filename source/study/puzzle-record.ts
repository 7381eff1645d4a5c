/** How somebody has got on with the puzzles. */
export interface PuzzleRecord {
  readonly solved: readonly string[];
  /** The last day whose daily puzzle they solved, and how many days in a row that made. */
  readonly lastDay: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The last day on whose puzzle they took a hint. */
  readonly hintedDay: number;
}

const DAY_MS = 86_400_000;

/** Days since 1970 by the calendar on the wall, so the puzzle changes at midnight wherever you are. */
export const dayNumber = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

export function readPuzzleRecord(stored: unknown): PuzzleRecord {
  const fields: Record<string, unknown> = typeof stored === 'object' ? {...stored} : {};
  const whole = (value: unknown): number => (typeof value === 'number' && Number.isInteger(value) ? value : 0);
  return {
    solved: Array.isArray(fields.solved) ? fields.solved.filter((id) => typeof id === 'string') : [],
    lastDay: whole(fields.lastDay),
    streak: whole(fields.streak),
    bestStreak: whole(fields.bestStreak),
    hintedDay: whole(fields.hintedDay),
  };
}

/** A streak lasts until a whole day has been missed. */
export const streakOn = ({lastDay, streak}: PuzzleRecord, today: number): number => (today - lastDay <= 1 ? streak : 0);

/** `day` is given for a daily puzzle. */
export function withSolved(record: PuzzleRecord, id: string, day?: number): PuzzleRecord {
  const solved = record.solved.includes(id) ? record.solved : [...record.solved, id];
  if (day === undefined || day <= record.lastDay) return {...record, solved};
  const streak = streakOn(record, day) + 1;
  return {...record, solved, lastDay: day, streak, bestStreak: Math.max(streak, record.bestStreak)};
}
