import {memoize} from '../../core/memoize.ts';
import {sameName} from '../../core/players/players.ts';
import {count} from '../../core/text/text.ts';
import {REASONS, THEMES} from '../../games/coach.ts';
import type {Chosen} from '../../games/game.ts';
import type {Puzzle} from '../../games/teaching.ts';
import {type GameLesson, lessonFor, loadLessons} from '../../study/lessons.ts';
import type {Progress} from '../../study/progress.ts';
import {lengthsIn, loadPuzzleBook, type PuzzleBook, type PuzzleRequest, puzzlesFor} from '../../study/puzzles/book.ts';
import {dayNumber, type PuzzleRecord, puzzleRating, streakOn} from '../../study/puzzles/record.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, keyed, menuItem, type Outcome, onlyIf} from '../form.ts';
import {open, revise} from '../outcomes.ts';
import type {Session} from '../session.ts';
import {lessonRoute, lessonsForm} from './lessons.ts';
import {dailyCommand, dailyRoute, mistakesCommand, PUZZLE_HELP, puzzlesRoute} from './puzzles.ts';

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
        const {title, idea} = THEMES[theme];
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

/** The command that limits the menu to each size of board in turn, and then lifts the limit. */
function boardCommands(session: Session, book: PuzzleBook, chosen: Chosen): Command[] {
  if (!book.game.setup.board) return [];
  const {id, label, values} = book.game.setup.board;
  const next = values[values.indexOf(chosen[id] ?? '') + 1];
  const run = (): Outcome => revise(puzzlesForm(session, book, next ? {[id]: next} : {}));
  const key = session.isFullScreen ? 'tab' : undefined;
  return [{id, label: label.toLowerCase(), line: 'Change the board', key, run}];
}

export function puzzlesForm(session: Session, book: PuzzleBook, chosen: Chosen = {}): Form {
  // Finding the mistakes reads stored reviews from disk, and a form is rebuilt at every change in the lobby.
  const mistakesAt = memoize(() => mistakesCommand(session, book));
  const series = (kind: Partial<PuzzleRequest>) => (): Outcome => open(puzzlesRoute(session, book, {chosen, ...kind}));
  const openThemes = (): Outcome => open(themesForm(session, book, chosen));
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
        dailyCommand(session, book, record),
        menuItem('rated', 'Rated puzzles', `To suit your rating of ${puzzleRating(record)}.`, series({})),
        mistakesAt(JSON.stringify([today, record.failed, record.mended.at(-1)])),
        {id: 'themes', label: 'Themes', line: 'Puzzles by theme', about: ['Practise one idea.'], run: openThemes},
        ...lengthsIn(book).map((winIn) => {
          const puzzles = puzzlesFor(book, {chosen, winIn});
          const [label, line] = [`Win in ${winIn}`, `Win in ${winIn}, ${count(puzzles.length, 'puzzle')}`];
          return {id: `length:${winIn}`, label, line, about: [tally(puzzles, record)], run: series({winIn})};
        }),
        {
          id: 'plans',
          label: 'Plans',
          line: 'Puzzles that are won by a plan',
          about: ['Win by waiting.', tally(plans, record)],
          run: series({isPlan: true}),
        },
        ...boardCommands(session, book, chosen),
      ],
    };
  };
}

export const openPuzzles = async (session: Session): Promise<Outcome> =>
  open(puzzlesForm(session, await loadPuzzleBook()));

export const openDailyPuzzle = async (session: Session): Promise<Outcome> =>
  open(dailyRoute(session, await loadPuzzleBook()));

/** Opens the lesson that `pick` chooses, or the list of lessons if it chooses none. */
export async function openLessons(
  session: Session,
  pick?: (all: GameLesson[]) => GameLesson | undefined,
): Promise<Outcome> {
  const lessons = await loadLessons();
  const lesson = pick?.(lessons);
  return open(lesson ? lessonRoute(session, lessons, lesson) : lessonsForm(session, lessons));
}

/** The keys of a player's progress page. Over SSH, only that player may retry their mistakes. */
export function progressForm(session: Session, name: string, {weakness: theme, unreviewed: [game]}: Progress): Form {
  const isOwn = !session.remote || sameName(name, session.remote.member.name);
  const lesson = (): Promise<Outcome> => openLessons(session, (lessons) => lessonFor(lessons, theme));
  const puzzles = async (): Promise<Outcome> =>
    open(puzzlesRoute(session, await loadPuzzleBook(), {chosen: {}, theme}));
  const retry = async (): Promise<Outcome> => mistakesCommand(session, await loadPuzzleBook(), name).run('');
  return () => ({
    id: 'progress',
    commands: [
      ...onlyIf(theme, keyed('lesson', lesson)),
      ...onlyIf(theme, keyed('puzzles', puzzles)),
      ...(game ? [keyed('review', () => open({screen: 'review', game}))] : []),
      ...onlyIf(theme && isOwn, {id: 'mistakes', label: 'mistakes', key: KEYS.fix, run: retry}),
    ],
  });
}
