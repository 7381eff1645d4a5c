import {refuse} from '../../core/result.ts';
import type {Moment} from '../../games/coach.ts';
import {otherSeat} from '../../games/rules.ts';
import {stateBefore} from '../../play/finished.ts';
import {lessonFor, loadLessons} from '../../study/lessons.ts';
import {subjectOf} from '../analysis/access.ts';
import {type Assignment, againstCoach, exerciseRoute} from '../exercise/assignment.ts';
import {stepRoute} from '../exercise/lessons.ts';
import {playOnRoute} from '../exercise/retry.ts';
import {type Command, type Form, keyed, type Outcome, onlyIf} from '../form.ts';
import {open, replace, STAY, staying} from '../outcomes.ts';
import type {ReviewController} from './controller.ts';
import {demonstrationOf, lessonMomentOf} from './view.ts';

const HELP = [
  'A review shows up to three moments for each player: moves at which they could have seen better. Each asks you for a better move first, and tells you when you ask why.',
  'Every win that it shows is proved against every defence. You can try to stop it, or take the winning side yourself.',
];

/** The menu items for playing out the win that a mistake allowed or missed, as its loser or its winner. */
const SIDE_ITEMS = {
  loser: {id: 'defend', label: 'Try to stop the win', about: ['Defend in any way you like, and see why it fails.']},
  winner: {id: 'win', label: 'Play the win yourself', about: ['Take the winning side against the coach.']},
};

const SIDE_WORDS = {
  loser: {
    title: 'Defend',
    endTitle: 'The win held',
    moral: 'Nothing could stop it. The time to act was before it began.',
  },
  winner: {title: 'Play the win', moral: 'You made it work. Look for the same in your own games.'},
};

/** The game's own help. Plain mode draws no marks, so it is not told what they mean. */
function gameHelp({session, review}: ReviewController): string[] {
  const {legend, help = []} = review.coach?.words ?? {};
  return [...(legend && session.isFullScreen ? [legend] : []), ...help];
}

function playOut(controller: ReviewController, moment: Moment, side: 'winner' | 'loser'): Outcome {
  const {game, review} = controller;
  const {after, winner} = demonstrationOf(moment);
  const {proof} = moment.oversight;
  const exercise = review.coach?.playOut?.(stateBefore(review.game, after), proof, side);
  if (!exercise) return refuse('That cannot be played out.');
  const assignment: Assignment = {
    ...SIDE_WORDS[side],
    game,
    exercise,
    names: againstCoach(side === 'winner' ? winner : otherSeat(winner)),
    help: [...HELP.slice(1), ...gameHelp(controller)],
    text: side === 'winner' ? `This is the win that the review showed. Start with ${proof.move}.` : undefined,
    next: {label: 'again', question: 'Would you like to try it again?', go: () => exerciseRoute(assignment)},
  };
  return replace(exerciseRoute(assignment));
}

export function playCommands(controller: ReviewController): Command[] {
  const {session, review, moment, stage, exercise, here} = controller;
  const commands: Command[] = [];
  // A four that can be made at once leaves nothing to play out.
  if (moment && controller.knowsAnswer && review.coach?.playOut && demonstrationOf(moment).moves.length > 1) {
    const own = moment.oversight.kind === 'missed' ? 'winner' : 'loser';
    for (const side of [own, own === 'winner' ? 'loser' : 'winner'] as const)
      commands.push({...SIDE_ITEMS[side], run: () => playOut(controller, moment, side)});
  }
  const from = here.find(({seat}) => seat === (controller.reader ?? review.loser)) ?? here[0];
  if (!from) return commands;
  const found = stage === 'solved' ? exercise?.attempt.move : undefined;
  // With nothing else to choose, there is no menu to replace.
  const run = (): Outcome => (commands.length > 0 ? replace : open)(playOnRoute(session, review.game, from, found));
  const about = ['As practice, against the perfect computer.'];
  return [...commands, {id: 'play', label: 'Play the game again from here', about, run}];
}

/** What can be done in a review besides trying a move: a key on the screens, and its id as a word in plain mode. */
export const reviewForm =
  (controller: ReviewController): Form =>
  () => {
    const {session, review, page, step, moment, stage, exercise, tour} = controller;
    const place = tour.findIndex(({index}) => index === moment?.index);
    const isLast = place >= 0 && place === tour.length - 1 && review.hasAllMoments;
    const isAnswered = stage === 'solved' || stage === 'told';
    const ways = page === 'move' && (!exercise || isAnswered) ? playCommands(controller) : [];
    const answered = controller.knowsAnswer ? moment : undefined;
    const mistake = page === 'summary' ? lessonMomentOf(controller) : answered;
    const subject = subjectOf(review.game, review.steps[exercise ? step - 1 : step]?.moves);

    const showMoment = (by: 1 | -1) => (): Promise<Outcome> => controller.showMoment(by).then(() => STAY);
    const ask = staying(() => controller.ask());
    const tell = staying(() => controller.tell());
    const summarise = staying(() => controller.showSummary());
    const chooseWay = (): Outcome =>
      open(() => ({id: 'play-out', title: 'Review', question: 'Play it out', commands: ways}));
    const openLesson = async (): Promise<Outcome> => {
      const lessons = await loadLessons();
      // Only Connect 4's mistakes have reasons. Another game starts from its first lesson.
      const lesson = mistake?.reason
        ? lessonFor(lessons, mistake.reason)
        : lessons.find(({game}) => game === controller.game);
      return lesson ? open(stepRoute(session, lesson, 0)) : refuse('There is no lesson on that.');
    };
    const analyse = (): Outcome => (subject ? open({screen: 'analysis', subject}) : STAY);

    const nextLabel = place < 0 ? 'first moment' : 'next moment';
    const next = onlyIf(tour.length > 0, keyed('next', showMoment(1), isLast ? 'summary' : nextLabel));
    const tryIt = stage === 'browsing' ? keyed('try', ask) : {...keyed('try', ask, 'try again'), isUnlisted: true};
    return {
      id: 'review',
      help: [...(review.coach?.moments ? HELP : []), ...gameHelp(controller)],
      commands: [
        ...(isAnswered ? next : []),
        ...onlyIf(moment && stage !== 'asking', tryIt),
        ...onlyIf(moment && stage !== 'told', keyed('why', tell, stage === 'solved' ? 'what happened' : 'tell me')),
        ...(isAnswered ? [] : next),
        ...onlyIf(ways.length > 1, keyed('go', chooseWay, 'play it out')),
        ...(ways.length === 1 ? ways.map(({run}) => keyed('go', run, 'play from here')) : []),
        ...onlyIf(mistake, keyed('lesson', openLesson)),
        ...onlyIf(tour.length > 0, {...keyed('previous', showMoment(-1), 'previous moment'), isUnlisted: place < 1}),
        ...onlyIf(page !== 'summary', {...keyed('stats', summarise, 'summary'), id: 'summary', isUnlisted: isLast}),
        ...onlyIf(subject, keyed('analyse', analyse)),
      ],
    };
  };
