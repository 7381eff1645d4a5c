import {computer} from '../../core/players/players.ts';
import {seatOfTurn} from '../../games/rules.ts';
import type {GameLesson} from '../../study/lessons.ts';
import {type Form, open, type Route} from '../form.ts';
import {type Session, startGame, usualPlayer} from '../session.ts';
import {type Assignment, againstCoach, exerciseRoute, type Onward} from './assignment.ts';

const LESSON_HELP = [
  'Each lesson is one idea, and a few positions to try it in. They are best taken in order.',
  'Nothing is at stake. After a wrong move you are shown why, and can try again. Hints are free.',
];

function playHard(session: Session, {game}: GameLesson): Onward {
  const players = [usualPlayer(session), computer('hard')] as const;
  return {
    label: 'play hard',
    question: `Would you like to play ${game.title} against the computer on hard?`,
    go: () => ({screen: 'play', referee: startGame(session, {game, players, chosen: {}})}),
  };
}

/** The lesson's next step, or else its game's next lesson, or after the last of those a game to try it all in. */
function onwardFrom(
  session: Session,
  lessons: readonly GameLesson[],
  lesson: GameLesson,
  step: number,
): Onward | undefined {
  if (step + 1 < lesson.steps.length) return {label: 'next', go: () => lessonRoute(session, lessons, lesson, step + 1)};
  if (lessons.length === 0) return undefined;
  const next = lessons[lessons.indexOf(lesson) + 1];
  if (next?.game !== lesson.game) return playHard(session, lesson);
  const question = `Would you like the next lesson, ${next.title}?`;
  return {label: 'next lesson', question, go: () => lessonRoute(session, lessons, next)};
}

/** With no `lessons` to go on to, it ends by going back. */
export function lessonRoute(session: Session, lessons: readonly GameLesson[], lesson: GameLesson, index = 0): Route {
  const {id, game, title, steps} = lesson;
  const step = steps[index];
  if (!step) throw new RangeError(`${title} has no step ${index + 1}.`);
  const {seat = seatOfTurn(step.exercise.moves.length)} = step.exercise;
  const done = session.playerData.lessons;
  const note: Assignment['note'] = (event) => {
    if (event !== 'solved') return undefined;
    if (index + 1 < steps.length) return 'Well played!';
    if (!done.get().includes(id)) done.put([...done.get(), id]);
    return 'Lesson done!';
  };
  return exerciseRoute({
    ...step,
    game,
    title,
    status: `${index + 1} of ${steps.length}`,
    names: againstCoach(seat),
    help: LESSON_HELP,
    note,
    next: () => onwardFrom(session, lessons, lesson, index),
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
