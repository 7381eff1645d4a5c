import {refuse} from '../../core/result.ts';
import type {Moment} from '../../games/coach.ts';
import {otherSeat} from '../../games/rules.ts';
import {lessonFor, loadLessons} from '../../study/lessons.ts';
import {stateBefore} from '../../study/retry.ts';
import {KEYS} from '../../ui/keys.ts';
import {subjectOf} from '../analysis/access.ts';
import {type Assignment, againstCoach, exerciseRoute} from '../exercise/assignment.ts';
import {playOnRoute} from '../exercise/drill.ts';
import {lessonRoute} from '../exercise/lessons.ts';
import {type Command, type Form, type Outcome, onlyIf, open, replace, routeTo, STAY, staying} from '../form.ts';
import type {ReviewController} from './controller.ts';
import {demonstrationOf, lessonMomentOf} from './view.ts';

const HELP = [
  'A review shows up to three moments for each player: moves at which they could have seen better. Each asks you for a better move first, and tells you when you ask why.',
  'Every win that it shows is proved against every defence. You can try to stop it, or take the winning side yourself.',
];

/** One side of a moment's proof, against the coach. */
async function playOut({game, review}: ReviewController, moment: Moment, side: 'winner' | 'loser'): Promise<Outcome> {
  const {after, winner} = demonstrationOf(moment);
  const exercise = (await game.load.puzzles?.())?.playOut(
    stateBefore(review.game, after),
    moment.oversight.proof,
    side,
  );
  if (!exercise) return refuse('That cannot be played out.');
  const names = againstCoach(side === 'winner' ? winner : otherSeat(winner));
  const assignment: Assignment = {
    game,
    exercise,
    names,
    title: side === 'winner' ? 'Play the win' : 'Defend',
    help: [...HELP.slice(1), ...(review.coach?.words.help ?? [])],
    text:
      side === 'winner'
        ? `This is the win that the review showed. Start with ${moment.oversight.proof.move}.`
        : undefined,
    endTitle: side === 'winner' ? undefined : 'The win held',
    moral:
      side === 'winner'
        ? 'You made it work. Look for the same in your own games.'
        : 'Nothing could stop it. The time to act was before it began.',
    next: () => ({label: 'again', question: 'Would you like to try it again?', go: () => exerciseRoute(assignment)}),
  };
  return replace(exerciseRoute(assignment));
}

/** The ways to play on from the move that is being looked at. */
export function playCommands(controller: ReviewController): Command[] {
  const {session, game, review, oversight, isTold, attempt, here} = controller;
  const found = attempt?.attempt.stage === 'solved' ? attempt.attempt.move : undefined;
  const moment = game.load.puzzles && (isTold || found) ? oversight : undefined;
  const from = here.find(({seat}) => seat === (controller.reader ?? review.loser)) ?? here[0];
  const proofs = (shown: Moment): Command[] => [
    {
      id: 'defend',
      label: 'Try to stop the win',
      about: ['Defend in any way you like, and see it hold.'],
      run: () => playOut(controller, shown, 'loser'),
    },
    {
      id: 'win',
      label: 'Play the win yourself',
      about: ['Take the winning side against the coach.'],
      run: () => playOut(controller, shown, 'winner'),
    },
  ];
  const playOn = (verdict: (typeof here)[number]): Command => ({
    id: 'play',
    label: 'Play the game again from here',
    about: ['As practice, against the perfect computer.'],
    run: () => replace(playOnRoute(session, review.game, verdict, found)),
  });
  // A four that can be made at once leaves nothing to play out.
  const hasPlay = moment !== undefined && demonstrationOf(moment).moves.length > 1;
  const ownSideFirst = (shown: Moment): Command[] =>
    shown.oversight.kind === 'missed' ? proofs(shown).reverse() : proofs(shown);
  return [...(hasPlay ? ownSideFirst(moment) : []), ...(from ? [playOn(from)] : [])];
}

function lessonCommands(controller: ReviewController): Command[] {
  const {page, oversight, isTold, attempt, session} = controller;
  const isAnswered = isTold || attempt?.attempt.stage === 'solved';
  const reason = (page === 'summary' ? lessonMomentOf(controller) : isAnswered ? oversight : undefined)?.reason;
  const run = async (): Promise<Outcome> => {
    const lesson = reason && lessonFor(await loadLessons(), reason);
    return lesson ? open(lessonRoute(session, [], lesson)) : refuse('There is no lesson on that.');
  };
  return onlyIf(reason, {id: 'lesson', label: 'lesson', key: KEYS.lesson, run});
}

/** What can be done in a review besides trying a move: a key on the screens, and its id as a word in plain mode. */
export const reviewForm =
  (controller: ReviewController): Form =>
  () => {
    const {review, page, step, oversight, isTold, attempt, tour} = controller;
    const stage = attempt?.attempt.stage;
    const isAnswered = stage ? stage === 'solved' : isTold;
    const stayingAfter = (action: () => Promise<void>) => (): Promise<Outcome> => action().then(() => STAY);
    const place = tour.findIndex(({index}) => index === oversight?.index);
    const isLast = place >= 0 && place === tour.length - 1 && review.hasAllMoments;
    const next = {
      id: 'next',
      label: isLast ? 'summary' : place < 0 ? 'first moment' : 'next moment',
      key: KEYS.next,
      run: stayingAfter(() => controller.showMoment(1)),
    };
    const why = {
      id: 'why',
      label: stage === 'solved' ? 'what happened' : 'tell me',
      key: KEYS.why,
      run: staying(() => controller.tell()),
    };
    const ways = page === 'move' && (!stage || isAnswered) ? playCommands(controller) : [];
    const choose = (): Outcome =>
      open(routeTo(() => ({id: 'play-out', title: 'Review', question: 'Play it out', commands: ways})));
    const subject = subjectOf(review.game, review.steps[attempt ? step - 1 : step]?.moves);
    return {
      id: 'review',
      title: 'Review',
      help: [...(review.coach?.moments ? HELP : []), ...(review.coach?.words.help ?? [])],
      commands: [
        ...onlyIf(isAnswered && tour.length > 0, next),
        ...(oversight && stage !== 'asking'
          ? [
              {
                id: 'try',
                label: stage || isTold ? 'try again' : 'try',
                key: KEYS.try,
                isUnlisted: isAnswered || stage === 'wrong',
                run: stayingAfter(() => controller.ask(oversight)),
              },
            ]
          : []),
        ...onlyIf(oversight && (stage || !isTold), why),
        ...onlyIf(!isAnswered && tour.length > 0, next),
        ...onlyIf(ways.length > 0, {
          id: 'go',
          label: ways.length > 1 ? 'play it out' : 'play from here',
          key: KEYS.go,
          run: choose,
        }),
        ...lessonCommands(controller),
        ...onlyIf(tour.length > 0, {
          id: 'previous',
          label: 'previous moment',
          key: KEYS.previous,
          isUnlisted: place < 1,
          run: stayingAfter(() => controller.showMoment(-1)),
        }),
        ...onlyIf(page !== 'summary', {
          id: 'summary',
          label: 'summary',
          key: KEYS.stats,
          isUnlisted: isLast,
          run: staying(() => controller.showSummary()),
        }),
        ...(subject
          ? [{id: 'analyse', label: 'analyse', key: KEYS.analyse, run: () => open({screen: 'analysis', subject})}]
          : []),
      ],
    };
  };
