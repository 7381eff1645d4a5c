// Everything that a review says, for the screens, plain mode and the printed report alike.

import {capitalised} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {type Moment, NAMES, REASON_TITLES, type Verdict, withNames} from '../../games/coach.ts';
import {moveName} from '../../games/moves.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {Marks} from '../../games/scene.ts';
import type {Section} from '../../games/stats.ts';
import {describeResult, finalState} from '../../play/finished.ts';
import {accuracyOf, isFlagged, type Review} from '../../study/review.ts';
import type {ExerciseAttempt} from '../exercise/controller.ts';
import type {ReviewController} from './controller.ts';

/** The moves that could follow are drawn as pale "ghost" counters. More than this would hide the board. */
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
interface Demonstration {
  /** How many of the game's real moves are played first. */
  readonly after: number;
  readonly moves: readonly Move[];
  readonly winner: Seat;
  readonly title: string;
}

export function demonstrationOf({index, seat, oversight, line = [], missed = []}: Moment): Demonstration {
  return oversight.kind === 'missed'
    ? {after: index, moves: missed, winner: seat, title: 'How it could have gone'}
    : {after: index + 1, moves: line, winner: otherSeat(seat), title: 'What could follow'};
}

/** Describes the latest move of a demonstration, once `made` of its moves are on the board. */
export function describeStep({review: {coach}, names}: ReviewController, line: Demonstration, made: number): string {
  if (made === 0 || !coach) return withNames(`${NAMES[line.winner]} is to move.`, names);
  const name = NAMES[made % 2 === 1 ? line.winner : otherSeat(line.winner)];
  const ending = made === line.moves.length ? `, and ${coach.words.won}` : '';
  return withNames(`${name} ${coach.words.played(String(line.moves[made - 1]))}${ending}.`, names);
}

/** "move 12", or at cricket "ball 6". */
export const placeOf = ({game}: Review, step: number): string =>
  `${(gameWithId(game.game).step?.(game.options) ?? 'Move').toLowerCase()} ${step}`;

const describePlayed = ({coach}: Review, {seat, move, words}: Verdict): string =>
  `${NAMES[seat]} ${words || !coach ? `chose ${moveName(move, words)}` : coach.words.played(String(move))}`;

/** A moment's answer: what went wrong, the better move, and the advice for next time. */
export const explainMoment = ({comment, oversight: {instead, advice}}: Moment): Paragraph[] => [
  {text: comment},
  ...(instead ? [{text: instead, tone: 'good'} as const] : []),
  {text: `Next time: ${advice.charAt(0).toLowerCase()}${advice.slice(1)}`, tone: 'muted'},
];

type Content = Omit<MoveView, 'place'>;

const describeMoment = ({review, step}: ReviewController, moment: Moment): string =>
  `At ${placeOf(review, step)}, ${describePlayed(review, moment)}.`;

function asking(controller: ReviewController, moment: Moment, attempt: ExerciseAttempt): Content {
  const {stage, position, played, explanation, complaint} = attempt;
  if (stage === 'asking') {
    const paragraphs = [{text: describeMoment(controller, moment)}, {text: moment.oversight.clue}];
    const headline = complaint ? ({text: complaint, tone: 'bad'} as const) : {text: 'Can you find a better move?'};
    return {position, marks: {rejected: moment.move}, headline, paragraphs};
  }
  const marks = {cells: explanation?.cells, line: explanation?.line?.slice(0, MOST_GHOSTS)};
  const shown = {position: played[0], marks};
  const why = {text: complaint ?? explanation?.comment ?? 'Working out why…'};
  if (stage === 'wrong') return {...shown, headline: {text: 'That is not it.', tone: 'bad'}, paragraphs: [why]};
  const paragraphs = [why, ...explainMoment(moment).slice(-1)];
  return {...shown, headline: {text: 'Yes, that is better!', tone: 'good'}, paragraphs};
}

function told(controller: ReviewController, moment: Moment): Content {
  const {cells, move, better, oversight} = moment;
  const line = demonstrationOf(moment).moves.slice(0, oversight.sure ?? MOST_GHOSTS);
  return {
    position: controller.review.steps[controller.step - (oversight.kind === 'missed' ? 1 : 0)]?.state,
    marks: {threats: cells === undefined, cells, line, rejected: move},
    suggestion: better,
    headline: {text: `${oversight.title}.`, tone: 'bad'},
    paragraphs: [{text: describeMoment(controller, moment), tone: 'muted'}, ...explainMoment(moment)],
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

function placeIn({review, page, step, tour, moment, stage, reader}: ReviewController): string {
  if (page === 'opening') return 'Review';
  const own = tour.filter(({seat}) => seat === moment?.seat);
  const place = own.findIndex(({index}) => index === moment?.index);
  if (!moment || place < 0 || stage === 'browsing')
    return `${capitalised(placeOf(review, step))} of ${review.steps.length - 1}`;
  const whose = moment.seat === reader ? 'Moment' : `${NAMES[moment.seat]}'s moment`;
  return `${whose} ${place + 1}${review.hasAllMoments ? ` of ${own.length}` : ''}`;
}

function contentOf(controller: ReviewController): Content {
  const {moment, exercise, stage} = controller;
  if (!moment || stage === 'browsing') return browsing(controller);
  return exercise ? asking(controller, moment, exercise.attempt) : told(controller, moment);
}

export function moveView(controller: ReviewController): MoveView {
  const content = contentOf(controller);
  const named = (paragraph: Paragraph): Paragraph => ({
    ...paragraph,
    text: withNames(paragraph.text, controller.names),
  });
  return {
    ...content,
    place: withNames(placeIn(controller), controller.names),
    position: controller.game.rules.viewFor(content.position, 'spectator'),
    headline: content.headline && named(content.headline),
    paragraphs: content.paragraphs.map(named),
  };
}

/** The view of a moment's win as it is played on the board, after `made` of its moves. */
export function demonstrationView(controller: ReviewController, moment: Moment, made: number): MoveView {
  const line = demonstrationOf(moment);
  const {game} = controller.review;
  return {
    place: `What if: ${made} of ${line.moves.length}`,
    headline: {text: describeStep(controller, line, made)},
    paragraphs: moveView(controller).paragraphs,
    position: finalState({...game, moves: [...game.moves.slice(0, line.after), ...line.moves.slice(0, made)]}),
    marks: {},
  };
}

/** The sentence for a lost game in which no single move can be blamed. Empty for any other game. */
export function whyNoDecider({isDone, decider, game: {winner, ending}}: Review): string[] {
  if (!isDone || decider || winner === null) return [];
  const why = ending === 'played' ? 'against best play it was lost from the start' : `it was ${ending}`;
  return [`No move lost it: ${why}.`];
}

export const namedSections = (sections: readonly Section[], names: Pair<string>): Section[] =>
  sections.map((section) =>
    section.map((part) => ('text' in part ? {...part, text: withNames(part.text, names)} : part)),
  );

function momentsOf(review: Review, seat: Seat): Section {
  const {moments, isDone, verdicts, hasAllMoments} = review;
  const ofSeat = <Each extends Verdict>(all: readonly Each[]): Each[] => all.filter((each) => each.seat === seat);
  const own = ofSeat(moments).length > 0 ? ofSeat(moments) : ofSeat(verdicts.filter(isFlagged)).slice(-1);
  const percent = isDone ? accuracyOf(verdicts, seat) : undefined;
  const accuracy = percent === undefined ? '' : `: ${percent}% accurate`;
  const noneYet = hasAllMoments ? 'No moment yet. The moves are still being graded.' : 'Not known.';
  const none = isDone ? 'No moment to point to.' : noneYet;
  const titleOf = ({oversight, reason = 'deep'}: Verdict): string => oversight?.title ?? REASON_TITLES[reason];
  const lines = own.map((moment) => ({
    text: `${capitalised(placeOf(review, review.stepOf(moment)))}: ${titleOf(moment)}`,
  }));
  return [{text: NAMES[seat] + accuracy, tone: 'heading'}, ...(lines.length > 0 ? lines : [{text: none}])];
}

/** The moment whose advice the review ends on. */
export const lessonMomentOf = ({tour, reader}: ReviewController): Moment | undefined =>
  tour.find(({seat}) => reader === undefined || seat === reader);

/** The review as a whole: the result, one thing to do differently, and each player's moments. */
export function reviewSummary(controller: ReviewController): Section[] {
  const {review, names, reader} = controller;
  const {game, trouble, remarks, coach} = review;
  const first = lessonMomentOf(controller);
  const opening = [describeResult(game), ...(trouble ? [trouble] : []), ...whyNoDecider(review)].join(' ');
  const seats = reader === 1 ? SEATS.toReversed() : SEATS;
  const advice: Section = first
    ? [{text: `One thing for ${NAMES[first.seat]} to do next time`, tone: 'heading'}, {text: first.oversight.advice}]
    : [];
  const moments = coach?.moments ? seats.map((seat) => momentsOf(review, seat)) : [];
  const sections = [[{text: opening}], advice, ...moments, ...review.sections, remarks.map((text) => ({text}))];
  return namedSections(sections, names).filter((section) => section.length > 0);
}
