import {UsageFailure} from '../../core/failure.ts';
import {quote} from '../../core/text/text.ts';
import {exerciseRoute} from '../../session/exercise/assignment.ts';
import {lessonRoute, lessonsForm} from '../../session/exercise/lessons.ts';
import {puzzlesForm, puzzlesRoute} from '../../session/exercise/puzzle-forms.ts';
import {dailyAssignment} from '../../session/exercise/puzzles.ts';
import {HOME, routeTo} from '../../session/form.ts';
import {loadLessons} from '../../study/lessons.ts';
import {lengthsIn, loadPuzzleBook, type PuzzleRequest, puzzlesFor} from '../../study/puzzles/book.ts';
import type {Context} from '../context.ts';
import {type PlayOptions, showLocally} from '../play/local.ts';

export async function runPuzzle(
  context: Context,
  options: PlayOptions,
  {rated, ...request}: PuzzleRequest & {readonly rated?: boolean},
): Promise<void> {
  const {winIn, theme, chosen} = request;
  const book = await loadPuzzleBook();
  if (winIn !== undefined && !lengthsIn(book).includes(winIn)) {
    throw new UsageFailure(`There is no win in ${winIn}. Use ${lengthsIn(book).join(', ')}.`);
  }
  if (puzzlesFor(book, request).length === 0) throw new UsageFailure(`No puzzle on ${theme} is a win in ${winIn}.`);
  const isDaily = !rated && !winIn && !theme && Object.keys(chosen).length === 0;
  await showLocally(context, options, (session) => [
    HOME,
    routeTo(puzzlesForm(session, book, chosen)),
    isDaily ? exerciseRoute(dailyAssignment(session, book)) : puzzlesRoute(session, book, request),
  ]);
}

/** `wanted` is a lesson's name, or its number in the list. */
export async function runLearn(context: Context, options: PlayOptions, wanted?: string): Promise<void> {
  const lessons = await loadLessons();
  const lesson = lessons.find(({id}, index) => [id, String(index + 1)].includes(wanted?.trim().toLowerCase() ?? ''));
  if (wanted !== undefined && !lesson) {
    const names = lessons.map(({id}) => id).join(', ');
    throw new UsageFailure(
      `There is no lesson ${quote(wanted)}. Use a number from 1 to ${lessons.length}, or ${names}.`,
    );
  }
  await showLocally(context, options, (session) => [
    HOME,
    routeTo(lessonsForm(session, lessons)),
    ...(lesson ? [lessonRoute(session, lessons, lesson)] : []),
  ]);
}
