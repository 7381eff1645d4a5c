import {valueOrFail} from '../../core/failure.ts';
import {firstOf} from '../../core/lists.ts';
import {count} from '../../core/text/text.ts';
import type {Moment} from '../../games/coach.ts';
import {otherSeat, replay, seatOfTurn} from '../../games/rules.ts';
import type {Exercise, Puzzle} from '../../games/teaching.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {dayOf} from '../../reports/dates.ts';
import {recentGames} from '../../study/progress.ts';
import {dailyPuzzle, type PuzzleBook} from '../../study/puzzles/book.ts';
import {
  dayNumber,
  failedOn,
  isUnseen,
  type PuzzleRecord,
  puzzleRating,
  withFailed,
  withMended,
  withRated,
  withSolved,
  withStreak,
} from '../../study/puzzles/record.ts';
import {stateBefore} from '../../study/retry.ts';
import {namesFor} from '../../study/review.ts';
import {type Session, usualPlayer} from '../session.ts';
import {type Assignment, againstCoach, exerciseRoute, type Onward} from './assignment.ts';

export const PUZZLE_HELP: readonly string[] = [
  'Find the win, or the only defence.',
  'After a wrong move you are shown why, and can try again. That puzzle comes back tomorrow under Your mistakes, and so does one that needed a hint.',
  'Your first try at each puzzle moves your puzzle rating, and rated puzzles are picked to match it.',
  'The daily puzzle suits your rating. Solve it each day without a hint, in as many tries as you need, to build a streak.',
];

/** Each takes a moment to turn into a puzzle. Older ones follow as these are put right. */
const MISTAKES_AT_ONCE = 20;

const ANOTHER = {label: 'another puzzle', question: 'Would you like another puzzle?'};
const COMMON = {help: PUZZLE_HELP, hintWarning: 'With a hint the puzzle does not count.'};

interface Stakes {
  readonly id: string;
  /** Absent where the rating is not at stake. */
  readonly rating?: number;
  /** Given for the daily puzzle. */
  readonly day?: number;
  keep(record: PuzzleRecord, id: string): PuzzleRecord;
}

function ratingNews(before: PuzzleRecord, after: PuzzleRecord): string[] {
  const change = puzzleRating(after) - puzzleRating(before);
  return change === 0 ? [] : [`Rating ${puzzleRating(after)} (${change > 0 ? '+' : ''}${change}).`];
}

/**
 * Keeps the score of one attempt at a puzzle. A failure lasts the day, so that coming back does not wipe it out. The
 * streak forgives a wrong move. After a hint it needs another puzzle.
 */
function scorer({playerData: {puzzles}}: Session, {id, rating, day, keep}: Stakes): Assignment['note'] {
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
      return event === 'wrong' && isRated ? ratingNews(before, rated).join(' ') : undefined;
    }
    if (isHinted)
      return `Solved, with a hint.${isDaily && day > before.lastDay ? ' Solve another for your streak.' : ''}`;
    const kept = wasClean ? keep(noted, id) : noted;
    const after = isDaily ? withStreak(kept, day) : kept;
    puzzles.put(after);
    const streak = isDaily ? [`Your streak is ${count(after.streak, 'day')}.`] : [];
    return [
      wasClean || isDaily ? 'Solved!' : 'Solved, but not at the first try.',
      ...streak,
      ...ratingNews(before, after),
    ].join(' ');
  };
}

/** `day` is given for the daily puzzle. */
function assign(session: Session, book: PuzzleBook, puzzle: Puzzle, day?: number): Assignment {
  const {id, moves, options, winIn, plan, rating, theme} = puzzle;
  const {game, themes} = book;
  const isSpent = day === undefined && failedOn(session.playerData.puzzles.get(), id) === dayNumber();
  const task = winIn
    ? `You can win in ${count(winIn, 'move')}, whatever Coach does. Each time, only one move works.`
    : plan
      ? 'There is no quick win, but one move starts a plan that wins by waiting. Find it, and then play it out.'
      : 'Every move loses but one.';
  return {
    ...COMMON,
    game,
    exercise: book.exerciseFor(puzzle),
    title: day === undefined ? 'Puzzle' : 'Daily puzzle',
    status: `${Object.values(game.setup.chosenIn(options)).join(', ')} · rated ${rating}`,
    names: againstCoach(seatOfTurn(moves.length)),
    text: isSpent ? 'You failed this one earlier today, so it counts again from tomorrow.' : undefined,
    notes: isSpent || day !== undefined ? [task] : [task, 'Think first: only your first try counts.'],
    afterword: `${plan ? 'A winning plan' : themes[theme].title}. ${themes[theme].idea}`,
    note: scorer(session, {id, rating, day, keep: withSolved}),
  };
}

export function dailyAssignment(session: Session, book: PuzzleBook): Assignment {
  const today = dayNumber();
  return assign(session, book, dailyPuzzle(book, today, session.playerData.puzzles.get()), today);
}

/** Picks the puzzle that follows `last`, or the first. */
export type PuzzlePicker = (record: PuzzleRecord, last?: Puzzle) => Puzzle;

/** One puzzle after another, for as long as the player likes. */
export function seriesAssignment(session: Session, book: PuzzleBook, pick: PuzzlePicker, last?: Puzzle): Assignment {
  const puzzle = pick(session.playerData.puzzles.get(), last);
  const onward: Onward = {...ANOTHER, go: () => exerciseRoute(seriesAssignment(session, book, pick, puzzle))};
  return {...assign(session, book, puzzle), isSkippable: true, next: () => onward};
}

function assignOwn(session: Session, {game}: PuzzleBook, {id, finished, moment, exercise}: OwnMistake): Assignment {
  const {players, endedAt} = finished;
  const story = `Move ${moment.index + 1} of your game against ${players[otherSeat(moment.seat)]}, on ${dayOf(endedAt)}.`;
  return {
    ...COMMON,
    game,
    exercise,
    title: 'Your mistake',
    status: game.describe(valueOrFail(replay(game.rules, exercise.options, exercise.moves)).final),
    names: namesFor(players, moment.seat),
    text: `${story} ${moment.oversight.clue}`,
    afterword: `In the game you played ${moment.move}. ${moment.oversight.advice}`,
    note: scorer(session, {id, keep: withMended}),
  };
}

/** Something that a player got wrong. */
export interface Owed {
  readonly id: string;
  /** What went wrong today is not asked again until tomorrow. */
  readonly isDue: boolean;
  assign(): Assignment;
}

/** Mistakes from the player's reviewed games, and then the puzzles that they have failed. */
export function owedBy(session: Session, book: PuzzleBook, name = usualPlayer(session).name): Owed[] {
  const record = session.playerData.puzzles.get();
  const owed = (id: string, make: () => Assignment): Owed => ({
    id,
    isDue: failedOn(record, id) !== dayNumber(),
    assign: make,
  });
  const own = firstOf(ownMistakes(session.league, book, name, record), MISTAKES_AT_ONCE);
  const failed = new Set(record.failed.map(([id]) => id).filter((id) => !record.solved.includes(id)));
  return [
    ...own.map((mistake) => owed(mistake.id, () => assignOwn(session, book, mistake))),
    ...book.all.filter(({id}) => failed.has(id)).map((puzzle) => owed(puzzle.id, () => assign(session, book, puzzle))),
  ];
}

/** The first of these, and then each of the rest. */
export function owedAssignment(first: Owed, rest: readonly Owed[]): Assignment {
  const [second, ...others] = rest;
  const onward = second && {...ANOTHER, go: () => exerciseRoute(owedAssignment(second, others))};
  return {...first.assign(), isSkippable: true, next: () => onward};
}

/** A moment from one of a player's own games, to be played again. */
export interface OwnMistake {
  readonly id: string;
  readonly finished: FinishedGame;
  readonly moment: Moment;
  readonly exercise: Exercise;
}

/** Those that they have yet to put right, from their newest reviewed game back. */
export function* ownMistakes(
  league: League,
  book: PuzzleBook,
  name: string,
  record: PuzzleRecord,
): Generator<OwnMistake> {
  for (const {finished, seat, review} of recentGames(league, name, book.game.id)) {
    for (const moment of review?.moments ?? []) {
      const id = `${finished.id}:${moment.index}`;
      if (moment.seat !== seat || record.mended.includes(id)) continue;
      yield {id, finished, moment, exercise: book.exerciseFrom(stateBefore(finished, moment.index), moment)};
    }
  }
}
