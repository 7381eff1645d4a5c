import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {count} from '../../../core/text/text.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {SeatMark} from '../../../ui/components/seat-mark.tsx';
import {Good, Line, Muted} from '../../../ui/components/text.tsx';
import {useColours} from '../../../ui/look.tsx';
import {moveName} from '../../moves.ts';
import {forEachSeat, type Move, type Pair, type Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {type Ball, PICKS} from '../innings.ts';
import {cricketRules} from '../rules.ts';
import {type Series, stageOf} from '../series.ts';
import {CALLS, CHOICES, parityOf} from '../toss.ts';
import {shoutFor} from '../wording.ts';
import {Hand} from './hand.tsx';
import {BetweenSides, colourOf, digitsFor, type Size} from './parts.tsx';
import type {Reveal} from './reveal.ts';

/** Two picks that have been shown: a ball's, or else a toss's. */
export interface Shown {
  /** By seat, as the roles are. */
  readonly picks: Pair<Move>;
  readonly roles: Pair<string>;
  readonly ball?: Ball;
}

export const Names = ({names}: {readonly names: Pair<string>}): ReactNode => (
  <Box justifyContent="space-between" columnGap={2}>
    <Line>
      <SeatMark seat={0} /> {names[0]}
    </Line>
    <Box columnGap={1}>
      <Line>{names[1]}</Line>
      <Box flexShrink={0}>
        <SeatMark seat={1} />
      </Box>
    </Box>
  </Box>
);

interface Props extends Pick<Reveal, 'beat' | 'lit'> {
  readonly last: Shown | undefined;
  readonly size: Size;
  /** There is room between the hands for block letters. */
  readonly isWide: boolean;
}

function Outcome({last, lit, isWide}: Props): ReactNode {
  const colours = useColours();
  if (!last) return null;
  const {ball, picks} = last;
  const shout = ball ? shoutFor(ball) : moveName(parityOf(picks), CALLS).toUpperCase();
  const colour = ball ? colourOf(ball, colours) : colours.accent;
  if (!shout) return <Text bold>{count(ball?.batted ?? 0, 'run')}</Text>;
  if (isWide) return <BigText color={lit ? undefined : colour} bold>{`${shout}!`}</BigText>;
  return <Text color={colour} bold inverse={!lit}>{` ${shout}! `}</Text>;
}

function Side({seat, last, beat, size}: Props & {readonly seat: Seat}): ReactNode {
  const colour = useColours().seats[seat];
  if (size === 'compact') {
    return (
      last && (
        <Line>
          <Muted>{last.roles[seat]}</Muted> <Text color={colour} bold inverse>{` ${last.picks[seat]} `}</Text>
        </Line>
      )
    );
  }
  return (
    <Box flexDirection={seat === 0 ? 'row' : 'row-reverse'} columnGap={size === 'large' ? 2 : 1} alignItems="flex-end">
      <Hand seat={seat} pick={last?.picks[seat]} isRaised={beat === 'up'} size={digitsFor(size)} />
      {last && (
        <Box flexDirection="column" alignItems="center" rowGap={size === 'large' ? 1 : 0}>
          <BigText size={digitsFor(size)} color={colour}>
            {last.picks[seat]}
          </BigText>
          <Muted>{last.roles[seat]}</Muted>
        </Box>
      )}
    </Box>
  );
}

/** Both hands, each with its number, and between them what came of it. Until there is a pick to show, they are fists. */
export const Hands = (props: Props): ReactNode => (
  <BetweenSides sides={forEachSeat((seat) => <Side {...props} seat={seat} />)}>
    <Outcome {...props} />
  </BetweenSides>
);

function jobOf(view: Series, seat: Seat): string | undefined {
  if (view.live) return view.live.batting === seat ? 'to bat' : 'to bowl';
  const jobs: Record<string, string> = {call: 'to call', throw: 'to pick', choice: 'to choose'};
  return cricketRules.waitingFor(view).includes(seat) ? jobs[stageOf(view)] : undefined;
}

/** The moves to pick from, between each side's job. A pick that has been made is only ticked. */
export function Picker({view, cursor, suggestion}: SceneProps<Series>): ReactNode {
  const {seats, accent, muted} = useColours();
  const {pending} = view;
  const stage = stageOf(view);
  const words = stage === 'call' ? CALLS : stage === 'choice' ? CHOICES : undefined;
  const jobs = forEachSeat((seat) => {
    const isAsked = cursor?.seat === seat;
    if (pending?.seat === seat) return <Good>✓ picked</Good>;
    return (
      <Line color={isAsked ? seats[seat] : muted} bold={isAsked}>
        {jobOf(view, seat)}
      </Line>
    );
  });
  return (
    <BetweenSides sides={jobs}>
      {PICKS.slice(0, words?.length).map((move) => {
        const name = moveName(move, words);
        const isAimed = cursor?.move === move && cursor.seat !== pending?.seat;
        if (move === suggestion && !words) return <Good key={move} bold inverse={isAimed}>{`›${name}‹`}</Good>;
        if (isAimed) return <Text key={move} color={seats[cursor.seat]} bold inverse>{`[${name}]`}</Text>;
        return <Text key={move} color={cursor ? accent : muted}>{` ${name} `}</Text>;
      })}
    </BetweenSides>
  );
}
