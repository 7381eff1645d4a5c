// Everything that a review says, for the screens, plain mode and the printed report alike.

import {capitalised} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Moment, Verdict} from '../../games/coach.ts';
import {type Explanation, NAMES, REASON_TITLES, withNames} from '../../games/explanation.ts';
import {moveName} from '../../games/moves.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {Marks} from '../../games/scene.ts';
import type {Section} from '../../games/stats.ts';
import {describeResult} from '../../play/finished.ts';
import {accuracyOf, isFlagged, type Review} from '../../study/review.ts';
import type {ReviewController} from './controller.ts';

/** More ghosts than this would hide the board. */
const MOST_GHOSTS = 9;

export interface Paragraph {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'muted';
}

/** What a front end shows of one move of a review. Plain data. */
export interface MoveView {
  /** "Moment 1 of 3", or "Move 8 of 9". */
  readonly place: string;
  /** The main thing, in a few words. */
  readonly headline?: Paragraph;
  readonly paragraphs: readonly Paragraph[];
  readonly position: unknown;
  readonly marks: Marks;
  readonly suggestion?: Move;
}

/** A win to play through on the board. */
export interface Demonstration {
  /** How many of the game's moves come before it. */
  readonly after: number;
  readonly moves: readonly Move[];
  readonly winner: Seat;
  readonly title: string;
}

export function demonstrationOf({index, seat, oversight, line = [], missed = []}: Moment): Demonstration {
  return oversight.kind === 'missed'
    ? {after: index, moves: missed, winner: seat, title: 'The missed win'}
    : {after: index + 1, moves: line, winner: otherSeat(seat), title: 'What could follow'};
}

/** What the last of its first `made` moves did. */
export function describeStep({coach}: Review, {moves, winner}: Demonstration, made: number): string {
  const name = NAMES[made % 2 === 1 ? winner : otherSeat(winner)];
  if (made === 0 || !coach) return `${NAMES[winner]} is to move.`;
  return `${name} ${coach.words.played(String(moves[made - 1]))}${made === moves.length ? `, and ${coach.words.won}` : ''}.`;
}

/** "move 12", or at cricket "ball 6". */
export const placeOf = ({game}: Review, step: number): string =>
  `${(gameWithId(game.game).step?.(game.options) ?? 'Move').toLowerCase()} ${step}`;

const describePlayed = ({coach}: Review, {seat, move, words}: Verdict): string =>
  `${NAMES[seat]} ${words || !coach ? `chose ${moveName(move, words)}` : coach.words.played(String(move))}`;

/** All that there is to say of a moment, once it is no longer a question. */
export const explainMoment = ({comment, oversight: {instead, advice}}: Moment): Paragraph[] => [
  {text: comment},
  ...(instead ? [{text: instead, tone: 'good'} as const] : []),
  {text: `Next time: ${advice.charAt(0).toLowerCase()}${advice.slice(1)}`, tone: 'muted'},
];

function marksOf({cells}: Explanation, line: readonly Move[] = []): Marks {
  return {threats: cells === undefined, cells, line: line.slice(0, MOST_GHOSTS)};
}

type Content = Omit<MoveView, 'place'>;

function asking({review, step, attempt: controller}: ReviewController, moment: Moment): Content | undefined {
  if (!controller) return undefined;
  const {stage, position, played, explanation, complaint} = controller.attempt;
  if (stage === 'asking') {
    const story = `At ${placeOf(review, step)}, ${describePlayed(review, moment)}.`;
    const paragraphs = [{text: story}, {text: moment.oversight.clue}];
    const headline = complaint ? ({text: complaint, tone: 'bad'} as const) : {text: 'Can you find a better move?'};
    return {position, marks: {rejected: moment.move}, headline, paragraphs};
  }
  const shown = {
    position: played[0],
    marks: explanation ? {...marksOf(explanation, explanation.line), threats: false} : {},
  };
  const told = {text: complaint ?? explanation?.comment ?? 'Working out why…'};
  if (stage === 'wrong') return {...shown, headline: {text: 'That is not it.', tone: 'bad'}, paragraphs: [told]};
  return {
    ...shown,
    headline: {text: 'Yes, that is better!', tone: 'good'},
    paragraphs: [told, ...explainMoment(moment).slice(-1)],
  };
}

function told({review, step}: ReviewController, moment: Moment): Content {
  const {kind, title} = moment.oversight;
  const story = {text: `At ${placeOf(review, step)}, ${describePlayed(review, moment)}.`, tone: 'muted'} as const;
  return {
    position: review.steps[kind === 'missed' ? step - 1 : step]?.state,
    marks: {
      ...marksOf(moment, demonstrationOf(moment).moves.slice(0, moment.oversight.sure)),
      rejected: moment.move,
    },
    suggestion: moment.better,
    headline: {text: `${title}.`, tone: 'bad'},
    paragraphs: [story, ...explainMoment(moment)],
  };
}

function describeVerdict(review: Review, verdict: Verdict): Paragraph[] {
  const {oversight, isRoutine, comment, better, words} = verdict;
  const played = `${describePlayed(review, verdict)}.`;
  if (oversight) return [{text: played}, {text: 'There was a better move. Can you find it?', tone: 'bad'}];
  if (!isFlagged(verdict) || better === undefined) return [{text: isRoutine ? played : `${played} ${comment}`}];
  return [{text: `${played} ${comment} Better: ${moveName(better, words)}.`, tone: 'bad'}];
}

function browsing({review, step, here, page}: ReviewController): Content {
  const isAtEnd = step === review.steps.length - 1;
  const waiting =
    page === 'opening' ? 'Looking for the moments that mattered…' : review.trouble ? 'Not graded.' : 'Grading…';
  const empty = {text: step === 0 ? 'The start of the game.' : waiting, tone: 'muted'} as const;
  const isShown = here.length > 0 && page === 'move';
  return {
    position: review.steps[step]?.state,
    // Marks would give away the answer to a move that has not been asked about yet.
    marks: here.some(({oversight}) => oversight) ? {} : {threats: true, cells: here[0]?.cells},
    headline: isAtEnd ? {text: describeResult(review.game)} : undefined,
    paragraphs: isShown ? here.flatMap((verdict) => describeVerdict(review, verdict)) : [empty],
  };
}

function placeIn({review, page, step, tour, oversight, attempt, isTold, reader}: ReviewController): string {
  const own = tour.filter(({seat}) => seat === oversight?.seat);
  const place = own.findIndex(({index}) => index === oversight?.index);
  if (page === 'opening') return 'Review';
  if (!oversight || place < 0 || !(attempt || isTold))
    return `${capitalised(placeOf(review, step))} of ${review.steps.length - 1}`;
  const whose = oversight.seat === reader ? 'Moment' : `${NAMES[oversight.seat]}'s moment`;
  return `${whose} ${place + 1}${review.hasAllMoments ? ` of ${own.length}` : ''}`;
}

export function moveView(controller: ReviewController): MoveView {
  const {oversight, isTold, game} = controller;
  const content =
    (oversight && (asking(controller, oversight) ?? (isTold && told(controller, oversight)))) || browsing(controller);
  const named = (paragraph: Paragraph): Paragraph => ({...paragraph, text: controller.named(paragraph.text)});
  return {
    ...content,
    place: controller.named(placeIn(controller)),
    position: game.rules.viewFor(content.position, 'spectator'),
    headline: content.headline && named(content.headline),
    paragraphs: content.paragraphs.map(named),
  };
}

/** Why no move can be named as the one that lost the game, when none can. */
export function whyNoDecider({isDone, decider, game: {winner, ending}}: Review): string[] {
  if (!isDone || decider || winner === null) return [];
  return [
    `No move lost it: ${ending === 'played' ? 'against best play it was lost from the start' : `it was ${ending}`}.`,
  ];
}

/** The game's own sections, with names in them. */
export const namedSections = (sections: readonly Section[], names: Pair<string>): Section[] =>
  sections.map((section) =>
    section.map((part) => ('text' in part ? {...part, text: withNames(part.text, names)} : part)),
  );

function momentsOf(review: Review, seat: Seat): Section {
  const {moments, isDone, verdicts, hasAllMoments} = review;
  const ofSeat = <Each extends Verdict>(all: readonly Each[]): Each[] => all.filter((each) => each.seat === seat);
  const own = ofSeat(moments).length > 0 ? ofSeat(moments) : ofSeat(verdicts.filter(isFlagged)).slice(-1);
  const accuracy = isDone ? `: ${accuracyOf(verdicts, seat)}% accurate` : '';
  const none = hasAllMoments ? 'No moment to point to.' : 'Not known.';
  const lines = own.map(
    (moment) =>
      `${capitalised(placeOf(review, review.stepOf(moment)))}: ${moment.oversight?.title ?? REASON_TITLES[moment.reason ?? 'deep']}`,
  );
  return [
    {text: NAMES[seat] + accuracy, tone: 'heading'},
    ...(lines.length > 0 ? lines : [none]).map((text) => ({text})),
  ];
}

/** The moment whose advice the review ends on. */
export const lessonMomentOf = ({tour, reader}: ReviewController): Moment | undefined =>
  tour.find(({seat}) => reader === undefined || seat === reader);

/** The review as a whole: the result, one thing to do differently, and each player's moments. */
export function reviewSummary(controller: ReviewController): Section[] {
  const {review, names, reader} = controller;
  const {game, trouble, remarks, coach} = review;
  const first = lessonMomentOf(controller);
  const opening = [describeResult(game), ...(trouble ? [trouble] : []), ...whyNoDecider(review)];
  const seats = reader === 1 ? SEATS.toReversed() : SEATS;
  const sections: Section[] = [
    [{text: opening.join(' ')}],
    ...(first
      ? [
          [
            {text: `One thing for ${NAMES[first.seat]} to do next time`, tone: 'heading'} as const,
            {text: first.oversight.advice},
          ],
        ]
      : []),
    ...(coach?.moments ? seats.map((seat) => momentsOf(review, seat)) : []),
    ...review.sections,
    ...(remarks.length > 0 ? [remarks.map((text) => ({text}))] : []),
  ];
  return namedSections(sections, names);
}
