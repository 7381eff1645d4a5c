import {Box} from 'ink';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {ownedBy} from '../../core/turns.ts';
import type {Verdict} from '../../games/coach.ts';
import type {FinishedGame} from '../../league/league.ts';
import {whyNoReview} from '../../session/analysis/access.ts';
import {retryRoute} from '../../session/exercise/drill.ts';
import {ownerIn} from '../../session/session.ts';
import {keptReviews} from '../../study/kept-reviews.ts';
import {isMistake, isWorthSeeing, Review} from '../../study/review.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {Measured, Picture} from '../../ui/components/picture.tsx';
import {Status} from '../../ui/components/status.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useAnalyseBindings} from '../analysis/analyse-bindings.ts';
import {useScene, useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {chanceStrip} from './chance-chart.ts';
import {marksFor} from './marks.ts';
import {ReviewSide} from './review-side.tsx';
import {headerOf, inFull, statusOf} from './status.ts';
import {type Stepper, useStepper} from './stepper.ts';
import {SummaryPage} from './summary-page.tsx';
import {useLine} from './use-line.ts';

const HELP = [
  'Each move is graded against best play. A mistake (?) throws away a win or a draw, and a blunder (??) turns a win into a loss. An inaccuracy (?!) changes no result.',
  'The chart rises for the first player and falls for the second.',
  'On a mistake you can try again until you find a better move, and then play on against the perfect computer.',
];

const marksHelp = ([first, second]: string): string =>
  `On the board, ! marks each cell that the explanation is about. ${first} is where the first player would make four, and ${second} the second. Numbers show the moves that could follow.`;

/** A small window has no side panels, so its explanation goes under the board, in the rows that the board can spare. */
const ROWS_TO_EXPLAIN = 5;
const SMALLEST_BODY = 14;

/** Runs a review for as long as the screen is open. */
function useReview(finished: FinishedGame): Review {
  const session = useSession();
  const [review] = useState(() => new Review(finished, keptReviews(session.league)));
  useEffect(() => {
    const stop = new AbortController();
    void review.run(ownedBy(ownerIn(session), stop.signal), () => whyNoReview(session.remote?.lobby, review.game));
    return () => stop.abort();
  }, [review, session]);
  useWatched(review);
  return review;
}

/** Asked for while the moves are still being graded, the deciding one is gone to when it is found. Stepping calls that off. */
function useSeeking(review: Review, {index, goTo}: Stepper): [boolean, () => void] {
  const [askedAt, setAskedAt] = useState<number>();
  useEffect(() => {
    const found = review.decider ?? review.lastSlip;
    if (askedAt === index && found) goTo(review.stepOf(found));
    if (askedAt !== index || found || review.isDone) setAskedAt(undefined);
  });
  return [askedAt === index, () => setAskedAt(index)];
}

const keyFor = (key: string, does: string, run: () => void): Binding => ({keys: [key], label: key, does, run});

export function ReviewScreen({finished}: {finished: FinishedGame}): ReactNode {
  const session = useSession();
  const look = useLook();
  const {compact, body} = look;
  const {open, back} = useNavigation();
  const review = useReview(finished);
  const stepper = useStepper(finished, 'end');
  const {game, steps, index, goTo} = stepper;
  const {Board} = useScene(game);
  const analyse = useAnalyseBindings(finished, steps[index]?.moves);
  const [isSeeking, seek] = useSeeking(review, stepper);
  const [isSummaryOpen, setSummaryOpen] = useState(false);

  const {verdicts, decider} = review;
  const here = verdicts.filter((verdict) => review.stepOf(verdict) === index);
  const verdict = here.find(isMistake) ?? here.find(({better}) => better !== undefined) ?? here[0];
  const {shown, start} = useLine(game, finished, verdict);
  const isInLine = shown !== undefined;
  const hasLabels = game.hasReasons === true && !compact;
  const marks = useMemo(() => marksFor(verdict, {isInLine, hasLabels}), [verdict, isInLine, hasLabels]);
  if (isSummaryOpen) return <SummaryPage review={review} stepper={stepper} onBack={() => setSummaryOpen(false)} />;

  const chances = steps.slice(1).map(({moves}) => verdicts.find((each) => each.index === moves - 1)?.chance);
  const mistakes = verdicts.filter(isWorthSeeing);
  const nextMistake = mistakes.find((each) => review.stepOf(each) > index) ?? mistakes[0];
  const isDecider = decider !== undefined && here.includes(decider);
  const turningPoint = decider ?? review.lastSlip;
  // Where luck decides, the turning point need be nobody's mistake, and can still be played again.
  const regret =
    here.find(isWorthSeeing) ??
    (isDecider ? here.find(({seat}) => finished.players[seat] !== finished.winner) : undefined);
  const moment = {
    review,
    stepper,
    here,
    shown,
    canRetry: regret !== undefined,
    canShow: start !== undefined,
    isSeeking,
  };

  const jump = (key: string, does: string, to: Verdict | undefined): Binding[] =>
    to ? [keyFor(key, does, () => goTo(review.stepOf(to)))] : [];
  const read = (): void => open({screen: 'reading', title: stepper.place, paragraphs: inFull(moment)});
  const showMe = (): void => {
    goTo(index);
    start?.();
  };
  const retry = regret ? [keyFor('t', 'try again', () => open(retryRoute(session, finished, regret, regret)))] : [];
  const keys = [
    ...stepper.bindings.slice(0, 1),
    ...(start ? [{...keyFor('space', 'show me', showMe), label: 'Space'}] : []),
    ...retry,
    ...(isDecider ? [] : jump('d', decider ? 'decider' : 'last slip', turningPoint)),
    ...(turningPoint || review.isDone ? [] : [keyFor('d', 'decider', seek)]),
    ...jump('m', 'mistakes', nextMistake),
    ...(review.isDone ? [keyFor('s', 'summary', () => setSummaryOpen(true))] : []),
    ...analyse,
    ...(compact && verdict ? [{...keyFor('enter', 'read it all', read), label: 'Enter'}] : []),
    ...stepper.bindings.slice(1).filter(({label}) => !(start && label === 'Space')),
  ];
  const hasStrip = compact && (!game.hasReasons || body.rows > SMALLEST_BODY);

  return (
    <Page
      title="Review"
      status={headerOf(moment, look)}
      bindings={shown ? [...shown.bindings, ...retry] : keys}
      help={game.hasReasons ? [...HELP, marksHelp(look.ascii ? 'xo' : '▲△')] : HELP}
      onBack={shown ? shown.close : back}
      back={shown ? 'the real game' : 'back'}
    >
      {hasStrip && <Picture height={1}>{({columns}) => [chanceStrip(chances, index - 1, columns, look)]}</Picture>}
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Board
              view={shown ? shown.view : stepper.view}
              names={finished.players}
              suggestion={shown || verdict?.words ? undefined : verdict?.better}
              marks={marks}
            />
          </Box>
          <Measured height={compact && game.hasReasons ? ROWS_TO_EXPLAIN : 2}>
            {({columns, rows}) => <Status messages={statusOf(moment, look)} rows={rows} columns={columns} />}
          </Measured>
        </Box>
        {!compact && <ReviewSide review={review} stepper={stepper} here={here} chances={chances} />}
      </Box>
    </Page>
  );
}
