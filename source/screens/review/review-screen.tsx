import {type ReactNode, useEffect, useState} from 'react';
import {nameWithin} from '../../core/players.ts';
import type {Verdict} from '../../games/coach.ts';
import {moveName} from '../../games/moves.ts';
import type {FinishedGame} from '../../league/league.ts';
import {describeResult} from '../../play/finished.ts';
import {GRADE_WORDS} from '../../reports/review.ts';
import {replaying} from '../../session/route.ts';
import {startRetry} from '../../session/session.ts';
import {isMistake, Review} from '../../study/review.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {Picture} from '../../ui/components/picture.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {type Look, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {chanceStrip} from './chance-chart.ts';
import {gradeColour, ReviewPanel} from './review-panel.tsx';
import {useStepper} from './stepper.ts';
import {summarise} from './summary.ts';

const SHORT_NAME = 10;

const HELP = [
  'Each move is graded against best play. A mistake throws away a win or a draw, and a blunder turns a win into a loss.',
  'The chart rises for the first player and falls for the second.',
  'On a mistake you can try again from just before it, as practice against the perfect computer.',
];

/** Runs a review for as long as the screen is open. */
function useReview(finished: FinishedGame): Review {
  const [review] = useState(() => new Review(finished));
  useEffect(() => {
    const stop = new AbortController();
    void review.run(stop.signal);
    return () => stop.abort();
  }, [review]);
  useWatched(review);
  return review;
}

/** `isOneOfTwo` is for a ball, where both sides have picked. */
function verdictSpan(verdict: Verdict, {players}: FinishedGame, look: Look, isOneOfTwo: boolean): Span {
  const {seat, move, words, grade, better, comment} = verdict;
  const who = isOneOfTwo ? `${nameWithin(players[seat], SHORT_NAME)} played` : 'Played';
  const instead = better === undefined ? '' : ` Better: ${moveName(better, words)}.`;
  const text = look.compact
    ? `${who} ${moveName(move, words)}, ${GRADE_WORDS[grade]}.${instead} ${comment}`
    : `${players[seat]}: ${comment}`;
  return {text, colour: gradeColour(grade, look)};
}

export function ReviewScreen({finished}: {finished: FinishedGame}): ReactNode {
  const session = useSession();
  const look = useLook();
  const {open, back} = useNavigation();
  const review = useReview(finished);
  const {game, steps, index, place, isAtEnd, view, bindings, goTo} = useStepper(finished, 'end');
  const {verdicts, decider} = review;

  const here = verdicts.filter((verdict) => review.stepOf(verdict) === index);
  const chances = steps.slice(1).map(({moves}) => verdicts.find((verdict) => verdict.index === moves - 1)?.chance);
  const mistakes = verdicts.filter(isMistake);
  const mistake = here.find(isMistake);
  const nextMistake = mistakes.find((verdict) => review.stepOf(verdict) > index) ?? mistakes[0];
  const isDecider = decider !== undefined && here.includes(decider);

  // Where luck decides, the turning point need be nobody's mistake, and can still be played again.
  const regret = mistake ?? (isDecider ? here.find(({seat}) => finished.players[seat] !== finished.winner) : undefined);

  const jump = (key: string, does: string, to: Verdict | undefined): Binding[] =>
    to ? [{keys: [key], label: key, does, run: () => goTo(review.stepOf(to))}] : [];
  const retry = (from: Verdict): void => open(replaying(() => startRetry(session, finished, from)));
  const showSummary = (): void => open({screen: 'reading', title: 'Review', paragraphs: summarise(review)});
  const keys = [
    ...bindings,
    ...(regret ? [{keys: ['t'], label: 't', does: 'try again', run: () => retry(regret)}] : []),
    ...jump('d', 'decider', decider),
    ...jump('m', 'mistakes', nextMistake),
    ...(review.isDone ? [{keys: ['s'], label: 's', does: 'summary', run: showSummary}] : []),
  ];

  const lead = isDecider ? 'This move decided the game.' : isAtEnd ? describeResult(finished) : '';
  const advice = regret
    ? 'Press t to try again from here.'
    : decider && !isDecider
      ? 'Press d for the move that decided it.'
      : (review.whyNoDecider ?? '');
  // A small window may have room only for the last, which should be the one that there is most to learn from.
  const inOrder = look.compact
    ? here.toSorted((one, other) => Number(one.grade !== 'best') - Number(other.grade !== 'best'))
    : here;
  const comments = inOrder.map((verdict) => verdictSpan(verdict, finished, look, here.length > 1));
  const general = [
    {text: lead, bold: true},
    {text: advice, colour: look.colours.muted},
  ];
  const status = review.trouble
    ? [{text: review.trouble, colour: look.colours.bad}]
    : comments.length > (look.compact ? 0 : 1)
      ? comments
      : general;

  const progress = review.isDone
    ? look.compact
      ? place
      : game.title
    : `grading ${verdicts.length} of ${finished.moves.length}`;

  return (
    <Page
      title="Review"
      status={isDecider ? `${progress} · decider` : progress}
      bindings={keys}
      help={HELP}
      onBack={back}
    >
      <GameLayout
        game={game}
        view={view}
        names={finished.players}
        toMove={here.map(({seat}) => seat)}
        suggestion={(mistake ?? here.find(({better, words}) => better !== undefined && !words))?.better}
        strip={<Picture height={1}>{({columns}) => [chanceStrip(chances, index - 1, columns, look)]}</Picture>}
        side={
          <ReviewPanel
            title={place}
            verdicts={here}
            notes={here.length > 1 ? general : []}
            placeholder={index === 0 ? 'The start of the game.' : review.isDone ? 'Not graded.' : 'Working on it…'}
            chances={chances}
            at={index - 1}
          />
        }
        status={status}
      />
    </Page>
  );
}
