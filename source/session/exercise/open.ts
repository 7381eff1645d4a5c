// The ways in to puzzles and lessons. Each loads what it needs, so that starting the app costs nothing for them.

import {sameName} from '../../core/players/players.ts';
import type {Reason} from '../../games/explanation.ts';
import {lessonFor, loadLessons} from '../../study/lessons.ts';
import type {Progress} from '../../study/progress.ts';
import {loadPuzzleBook} from '../../study/puzzles/book.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, type Outcome, onlyIf, open, routeTo} from '../form.ts';
import type {Session} from '../session.ts';

export const openPuzzles = async (session: Session): Promise<Outcome> =>
  open(routeTo((await import('./puzzle-forms.ts')).puzzlesForm(session, await loadPuzzleBook())));

export const openLessons = async (session: Session): Promise<Outcome> =>
  open(routeTo((await import('./lessons.ts')).lessonsForm(session, await loadLessons())));

/** The lesson and the puzzles for one kind of mistake. */
function remedyCommands(session: Session, theme: Reason): Command[] {
  const lesson = async (): Promise<Outcome> => {
    const lessons = await loadLessons();
    const found = lessonFor(lessons, theme);
    return found ? open((await import('./lessons.ts')).lessonRoute(session, lessons, found)) : openLessons(session);
  };
  const puzzles = async (): Promise<Outcome> =>
    open((await import('./puzzle-forms.ts')).puzzlesRoute(session, await loadPuzzleBook(), {chosen: {}, theme}));
  return [
    {id: 'lesson', label: 'lesson', key: KEYS.lesson, run: lesson},
    {id: 'puzzles', label: 'puzzles', key: KEYS.puzzles, run: puzzles},
  ];
}

/** What can be done about a player's progress. At one keyboard anyone may be that player. */
export function progressForm(session: Session, name: string, {weakness, unreviewed}: Progress): Form {
  const isOwn = !session.remote || sameName(name, session.remote.member.name);
  const retry = async (): Promise<Outcome> =>
    (await import('./puzzle-forms.ts')).mistakesCommand(session, await loadPuzzleBook(), name).run('');
  const review = unreviewed
    .slice(0, 1)
    .map(
      (game): Command => ({id: 'review', label: 'review', key: KEYS.review, run: () => open({screen: 'review', game})}),
    );
  return () => ({
    id: 'progress',
    commands: [
      ...(weakness ? remedyCommands(session, weakness) : []),
      ...review,
      ...onlyIf(weakness && isOwn, {id: 'mistakes', label: 'mistakes', key: KEYS.fix, run: retry}),
    ],
  });
}
