import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {type Moment, THEMES} from '../../games/coach.ts';
import {otherSeat, seatOfTurn} from '../../games/rules.ts';
import type {Puzzle} from '../../games/teaching.ts';
import type {FinishedGame} from '../../league/league.ts';
import {stateBefore} from '../../play/finished.ts';
import {dayOf} from '../../reports/dates.ts';
import {recentGames} from '../../study/progress.ts';
import {dailyPuzzle, nextInSeries, type PuzzleBook, type PuzzleRequest} from '../../study/puzzles/book.ts';
import {dayNumber, failedOn, type PuzzleRecord, scorer} from '../../study/puzzles/record.ts';
import {namesFor} from '../../study/review.ts';
import {type Command, menuItem} from '../form.ts';
import {open} from '../outcomes.ts';
import {type Session, usualPlayer} from '../session.ts';
import {type Assignment, againstCoach, type Destination, exerciseRoute} from './assignment.ts';
import {drillFor} from './retry.ts';

export const PUZZLE_HELP: readonly string[] = [
  'Find the win, or the only defence.',
  'After a wrong move you are shown why, and can try again. That puzzle comes back tomorrow under Your mistakes, and so does one that needed a hint.',
  'Your first try at each puzzle moves your puzzle rating, and rated puzzles are picked to match it.',
  'The daily puzzle suits your rating. Solve it each day without a hint, in as many tries as you need, to build a streak.',
];

/** Only this many mistakes from games are listed. As the player solves them, older mistakes join the list. */
const MISTAKES_AT_ONCE = 20;

const COMMON = {help: PUZZLE_HELP, hintWarning: 'With a hint the puzzle does not count.'};

function taskOf({winIn, plan}: Puzzle): string {
  if (plan)
    return 'There is no quick win, but one move starts a plan that wins by waiting. Find it, and then play it out.';
  if (winIn === 1) return 'You can win at once.';
  if (winIn) return `You can win in ${count(winIn, 'move')}, whatever Coach does. Each time, only one move works.`;
  return 'Every move loses but one.';
}

/** `day` is given for the daily puzzle. */
function puzzleAssignment(session: Session, book: PuzzleBook, puzzle: Puzzle, day?: number): Assignment {
  const {id, moves, options, plan, rating, theme} = puzzle;
  const isSpent = day === undefined && failedOn(session.playerData.puzzles.get(), id) === dayNumber();
  const warning = isSpent || day !== undefined ? [] : ['Think first: only your first try counts.'];
  return {
    ...COMMON,
    game: book.game,
    exercise: puzzle,
    title: day === undefined ? 'Puzzle' : 'Daily puzzle',
    status: `${Object.values(book.game.setup.chosenIn(options)).join(', ')} · difficulty ${rating}`,
    names: againstCoach(seatOfTurn(moves.length)),
    text: isSpent ? 'You failed this one earlier today, so it counts again from tomorrow.' : undefined,
    notes: [taskOf(puzzle), ...warning],
    afterword: `${plan ? 'A winning plan' : THEMES[theme].title}. ${THEMES[theme].idea}`,
    note: scorer(session.playerData.puzzles, id, rating, day),
  };
}

export function dailyRoute(session: Session, book: PuzzleBook): Destination {
  const today = dayNumber();
  const puzzle = dailyPuzzle(book, today, session.playerData.puzzles.get());
  return exerciseRoute(puzzleAssignment(session, book, puzzle, today));
}

export function dailyCommand(session: Session, book: PuzzleBook, record: PuzzleRecord): Command {
  const today = dayNumber();
  const about =
    record.lastDay === today
      ? 'Solved. Come back tomorrow.'
      : `Today: win in ${dailyPuzzle(book, today, record).winIn}.`;
  return menuItem('daily', 'Daily puzzle', about, () => open(dailyRoute(session, book)));
}

/** Opens a puzzle as part of a series, which the player may skip through. `go` opens the puzzle that follows. */
function inSeries(assignment: Assignment, go?: () => Destination): Destination {
  const next = go && {label: 'another puzzle', question: 'Would you like another puzzle?', go};
  return exerciseRoute({...assignment, isSkippable: true, next});
}

/** An endless series of the puzzles that fit the request. `last` is the puzzle that the player has just had. */
export function puzzlesRoute(session: Session, book: PuzzleBook, request: PuzzleRequest, last?: Puzzle): Destination {
  const puzzle = nextInSeries(book, request, session.playerData.puzzles.get(), session.random, last);
  return inSeries(puzzleAssignment(session, book, puzzle), () => puzzlesRoute(session, book, request, puzzle));
}

const idOf = ({id}: FinishedGame, {index}: Moment): string => `${id}:${index}`;

function momentAssignment(session: Session, book: PuzzleBook, finished: FinishedGame, moment: Moment): Assignment {
  const {players, endedAt} = finished;
  const story = `Move ${moment.index + 1} of your game against ${players[otherSeat(moment.seat)]}, on ${dayOf(endedAt)}.`;
  return {
    ...COMMON,
    game: book.game,
    exercise: drillFor(book.coach, finished, moment),
    title: 'Your mistake',
    status: book.game.describe(stateBefore(finished, moment.index)),
    names: namesFor(players, moment.seat),
    text: `${story} ${moment.oversight.clue}`,
    afterword: `In the game you played ${moment.move}. ${moment.oversight.advice}`,
    note: scorer(session.playerData.puzzles, idOf(finished, moment)),
  };
}

/** The menu item for what a player has to put right: moments of reviewed games, newest first, then failed puzzles. */
export function mistakesCommand(session: Session, book: PuzzleBook, name = usualPlayer(session).name): Command {
  const record = session.playerData.puzzles.get();
  const moments = recentGames(session.league, name, book.game.id).flatMap(({finished, moments: own}) =>
    own.map((moment) => ({id: idOf(finished, moment), make: () => momentAssignment(session, book, finished, moment)})),
  );
  const failed = new Set(record.failed.map(([id]) => id).filter((id) => !record.solved.includes(id)));
  const puzzles = book.all.filter(({id}) => failed.has(id));
  const all = [
    ...moments.filter(({id}) => !record.mended.includes(id)).slice(0, MISTAKES_AT_ONCE),
    ...puzzles.map((puzzle) => ({id: puzzle.id, make: () => puzzleAssignment(session, book, puzzle)})),
  ];
  const due = all.filter(({id}) => failedOn(record, id) !== dayNumber());
  const from = (index: number): (() => Destination) | undefined => {
    const mistake = due[index];
    return mistake && (() => inSeries(mistake.make(), from(index + 1)));
  };
  const first = from(0);
  const tomorrow = due.length < all.length ? ` ${count(all.length - due.length, 'comes', 'come')} back tomorrow.` : '';
  const today = first ? `${due.length} to put right.` : 'None for now.';
  const none = `None to put right. Review a game of ${book.game.title}, and its mistakes come back here.`;
  const about = all.length > 0 ? today + tomorrow : none;
  return menuItem('mistakes', 'Your mistakes', about, () => (first ? open(first()) : refuse(about)));
}
