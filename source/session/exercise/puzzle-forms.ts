import {memoize} from '../../core/memoize.ts';
import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {REASONS, type Reason} from '../../games/explanation.ts';
import type {Chosen} from '../../games/game.ts';
import type {Puzzle} from '../../games/teaching.ts';
import {
  dailyPuzzle,
  lengthsIn,
  nextPuzzle,
  type PuzzleBook,
  puzzlesOn,
  suitedPuzzle,
} from '../../study/puzzles/book.ts';
import {dayNumber, type PuzzleRecord, puzzleRating, streakOn} from '../../study/puzzles/record.ts';
import {type Command, type Form, type Outcome, open, type Route, revise, routeTo} from '../form.ts';
import type {Session} from '../session.ts';
import {exerciseRoute} from './assignment.ts';
import {dailyAssignment, owedAssignment, owedBy, PUZZLE_HELP, seriesAssignment} from './puzzles.ts';

/** Which puzzles are wanted. With nothing but a board, it is any. */
export interface PuzzleRequest {
  readonly chosen: Chosen;
  readonly winIn?: number;
  readonly theme?: Reason;
  readonly isPlan?: boolean;
}

const NO_MISTAKES = 'None to put right. Review a game, and its mistakes come back here.';

export const puzzlesFor = (book: PuzzleBook, {chosen, winIn, theme, isPlan}: PuzzleRequest): Puzzle[] =>
  puzzlesOn(book, chosen).filter(
    (puzzle) => (!winIn || puzzle.winIn === winIn) && (!theme || puzzle.theme === theme) && (!isPlan || puzzle.plan),
  );

/** Those of one length come in the book's order, and any others to suit the player's rating. */
export function puzzlesRoute(session: Session, book: PuzzleBook, request: PuzzleRequest): Route {
  const puzzles = puzzlesFor(book, request);
  return exerciseRoute(
    seriesAssignment(session, book, (record, last) =>
      request.winIn ? nextPuzzle(puzzles, record, last) : suitedPuzzle(puzzles, record, session.random, last),
    ),
  );
}

function describeOwed(due: number, later: number): string {
  const tomorrow = later > 0 ? `${count(later, 'comes', 'come')} back tomorrow.` : '';
  return due > 0 ? `${due} to put right. ${tomorrow}`.trim() : later > 0 ? `None for now. ${tomorrow}` : NO_MISTAKES;
}

export function mistakesCommand(session: Session, book: PuzzleBook, name?: string): Command {
  const owed = owedBy(session, book, name);
  const due = owed.filter(({isDue}) => isDue);
  const about = describeOwed(due.length, owed.length - due.length);
  const [first, ...rest] = due;
  const run = (): Outcome => (first ? open(exerciseRoute(owedAssignment(first, rest))) : refuse(about));
  return {id: 'mistakes', label: 'Your mistakes', about: [about], run};
}

const tally = (puzzles: readonly Puzzle[], {solved}: PuzzleRecord): string =>
  `${puzzles.filter(({id}) => solved.includes(id)).length} of ${puzzles.length} solved.`;

const themesForm =
  (session: Session, book: PuzzleBook, chosen: Chosen): Form =>
  () => {
    const record = session.playerData.puzzles.get();
    return {
      id: 'themes',
      title: 'Puzzles by theme',
      help: PUZZLE_HELP,
      commands: REASONS.map((theme) => {
        const {title, idea} = book.themes[theme];
        const puzzles = puzzlesFor(book, {chosen, theme});
        return {
          id: theme,
          label: title,
          about: [idea, tally(puzzles, record)],
          line: `${title}, ${tally(puzzles, record)}`,
          run: () => open(puzzlesRoute(session, book, {chosen, theme})),
        };
      }),
    };
  };

/** Goes round the boards, and then back to all of them. */
function boardCommands(session: Session, book: PuzzleBook, chosen: Chosen): Command[] {
  return book.game.setup.choices.slice(0, 1).map(({id, label, values}) => {
    const next = values[values.findIndex(({value}) => value === chosen[id]) + 1];
    const run = (): Outcome => revise(puzzlesForm(session, book, next ? {[id]: next.value} : {}));
    return {id, label: label.toLowerCase(), key: session.isFullScreen ? 'tab' : undefined, run};
  });
}

const describeDaily = (book: PuzzleBook, record: PuzzleRecord, today: number): string =>
  record.lastDay === today ? 'Solved. Come back tomorrow.' : `Today: win in ${dailyPuzzle(book, today, record).winIn}.`;

export function puzzlesForm(session: Session, book: PuzzleBook, chosen: Chosen = {}): Form {
  // Finding them reads reviews, and a form is asked for again at every change in the lobby.
  const mistakesAt = memoize(() => mistakesCommand(session, book));
  return () => {
    const record = session.playerData.puzzles.get();
    const today = dayNumber();
    const streak = `Streak: ${count(streakOn(record, today), 'day')}. Best: ${record.bestStreak}.`;
    const plans = puzzlesFor(book, {chosen, isPlan: true});
    const board = Object.values(chosen).map((value) => `${value} only`);
    return {
      id: 'puzzles',
      title: 'Puzzles',
      status: [...board, `rating ${puzzleRating(record)}`].join(' · '),
      question: streak,
      intro: board.map((only) => `Puzzles on ${only}.`),
      help: PUZZLE_HELP,
      commands: [
        {
          id: 'daily',
          label: 'Daily puzzle',
          about: [describeDaily(book, record, today)],
          run: () => open(exerciseRoute(dailyAssignment(session, book))),
        },
        {
          id: 'rated',
          label: 'Rated puzzles',
          about: [`To suit your rating of ${puzzleRating(record)}.`],
          run: () => open(puzzlesRoute(session, book, {chosen})),
        },
        mistakesAt(JSON.stringify([today, record.failed, record.mended.at(-1)])),
        {
          id: 'themes',
          label: 'Themes',
          about: ['Practise one idea.'],
          run: () => open(routeTo(themesForm(session, book, chosen))),
        },
        ...lengthsIn(book).map((winIn) => {
          const puzzles = puzzlesFor(book, {chosen, winIn});
          return {
            id: `length:${winIn}`,
            label: `Win in ${winIn}`,
            about: [tally(puzzles, record)],
            line: `Win in ${winIn}, ${count(puzzles.length, 'puzzle')}`,
            run: () => open(puzzlesRoute(session, book, {chosen, winIn})),
          };
        }),
        {
          id: 'plans',
          label: 'Plans',
          about: ['Win by waiting.', tally(plans, record)],
          run: () => open(puzzlesRoute(session, book, {chosen, isPlan: true})),
        },
        ...boardCommands(session, book, chosen),
      ],
    };
  };
}
