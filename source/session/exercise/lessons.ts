import {computer} from '../../core/players/players.ts';
import {required} from '../../core/result.ts';
import {seatOfTurn} from '../../games/rules.ts';
import type {GameLesson} from '../../study/lessons.ts';
import type {Form} from '../form.ts';
import {open} from '../outcomes.ts';
import {type Session, startGame, usualPlayer} from '../session.ts';
import {type Assignment, againstCoach, type Destination, exerciseRoute, type Onward} from './assignment.ts';

const LESSON_HELP = [
  'Each lesson is one idea, and a few positions to try it in. They are best taken in order.',
  'Nothing is at stake. After a wrong move you are shown why, and can try again. Hints are free.',
];

/** The game's next lesson, or after its last lesson a game against the computer in which to try it all. */
export function afterLesson(session: Session, lessons: readonly GameLesson[], lesson: GameLesson): Onward {
  const {game} = lesson;
  const next = lessons[lessons.indexOf(lesson) + 1];
  if (next?.game === game) {
    const question = `Would you like the next lesson, ${next.title}?`;
    return {label: 'next lesson', question, go: () => lessonRoute(session, lessons, next)};
  }
  const players = [usualPlayer(session), computer('hard')] as const;
  return {
    label: 'play hard',
    question: `Would you like to play ${game.title} against the computer on hard?`,
    go: () => ({screen: 'play', referee: startGame(session, {game, players, chosen: {}})}),
  };
}

export const lessonRoute = (session: Session, lessons: readonly GameLesson[], lesson: GameLesson): Destination =>
  stepRoute(session, lesson, 0, afterLesson(session, lessons, lesson));

/** A step of a lesson. The last step leads to `after`, or else back. */
export function stepRoute(session: Session, lesson: GameLesson, index: number, after?: Onward): Destination {
  const {id, game, title, steps} = lesson;
  const step = required(steps[index], 'a step of the lesson');
  const {seat = seatOfTurn(step.exercise.moves.length)} = step.exercise;
  const isLast = index === steps.length - 1;
  const done = session.playerData.lessons;
  const note: Assignment['note'] = (event) => {
    if (event !== 'solved') return undefined;
    if (!isLast) return 'Well played!';
    if (!done.get().includes(id)) done.put([...done.get(), id]);
    return 'Lesson done!';
  };
  const nextStep = {label: 'next', go: () => stepRoute(session, lesson, index + 1, after)};
  return exerciseRoute({
    ...step,
    game,
    title,
    status: `${index + 1} of ${steps.length}`,
    names: againstCoach(seat),
    help: LESSON_HELP,
    note,
    next: isLast ? after : nextStep,
  });
}

export const lessonsForm =
  (session: Session, lessons: readonly GameLesson[]): Form =>
  () => {
    const done = session.playerData.lessons.get();
    const left = lessons.filter(({id}) => !done.includes(id));
    return {
      id: 'lessons',
      title: 'Lessons',
      status: `${lessons.length - left.length} of ${lessons.length} done`,
      intro: ['Lessons. Each is a few positions to play.'],
      help: LESSON_HELP,
      start: left[0] && lessons.indexOf(left[0]),
      commands: lessons.map((lesson) => {
        const {id, game, title, summary} = lesson;
        const isDone = done.includes(id);
        return {
          id,
          label: isDone ? `${title} ✓` : title,
          group: lesson.isExtra ? `More ${game.title}` : game.title,
          about: [summary],
          line: `${game.title}: ${title}${isDone ? ', done' : ''}`,
          run: () => open(lessonRoute(session, lessons, lesson)),
        };
      }),
    };
  };
