import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {count} from '../../../core/text.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {SeatMark} from '../../../ui/components/seat-mark.tsx';
import {Good, Line, Muted} from '../../../ui/components/text.tsx';
import {useColours, useLook} from '../../../ui/look.tsx';
import {forEachSeat, type Move, type Pair, type Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import type {Delivery} from '../delivery.ts';
import {PICKS, type Series} from '../rules.ts';
import {shoutFor} from '../wording.ts';
import {BetweenSides, colourOf, digitsFor, type Size} from './parts.tsx';

const pickBy = ({ball, innings}: Delivery, seat: Seat): Move => (innings.batting === seat ? ball.batted : ball.bowled);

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

interface Props {
  readonly delivery: Delivery | undefined;
  /** On for every other frame while a four, a six or a wicket flashes. */
  readonly lit: boolean;
  readonly size: Size;
}

function Outcome({delivery, lit, size}: Props): ReactNode {
  const {colours, ascii} = useLook();
  if (!delivery) return <Muted>versus</Muted>;
  const shout = shoutFor(delivery.ball);
  const colour = colourOf(delivery.ball, colours);
  if (!shout) return <Text bold>{count(delivery.ball.batted, 'run')}</Text>;
  if (size === 'compact' || (size === 'small' && ascii))
    return (
      <Text color={colour} bold inverse={!lit}>
        {' '}
        {shout}!{' '}
      </Text>
    );
  return <BigText size={digitsFor(size)} color={lit ? undefined : colour} bold>{`${shout}!`}</BigText>;
}

/** Both picks with the outcome between them. Before the first ball, they are question marks. */
export function LastBall(props: Props): ReactNode {
  const {delivery, size} = props;
  const {seats} = useColours();
  const role = (seat: Seat): string => (delivery?.innings.batting === seat ? 'batted' : 'bowled');
  if (size === 'compact') {
    const sides = forEachSeat(
      (seat) =>
        delivery && (
          <Line>
            <Muted>{role(seat)}</Muted>{' '}
            <Text color={seats[seat]} bold inverse>
              {' '}
              {pickBy(delivery, seat)}{' '}
            </Text>
          </Line>
        ),
    );
    return <BetweenSides sides={sides}>{delivery && <Outcome {...props} />}</BetweenSides>;
  }
  const digits = forEachSeat((seat) => (
    <Box paddingX={size === 'large' ? 1 : 2}>
      <BigText size={digitsFor(size)} color={seats[seat]}>
        {delivery ? pickBy(delivery, seat) : '?'}
      </BigText>
    </Box>
  ));
  return (
    <>
      <BetweenSides
        sides={forEachSeat(
          (seat) =>
            delivery && (
              <Muted>
                {role(seat)} {pickBy(delivery, seat)}
              </Muted>
            ),
        )}
      />
      <Box flexDirection="column" paddingY={size === 'large' ? 1 : 0}>
        <BetweenSides sides={digits}>
          <Outcome {...props} />
        </BetweenSides>
      </Box>
    </>
  );
}

/** The numbers to pick from, between each side's job for the coming ball. A pick that has been made is only ticked. */
export function Picker({view: {live, pending}, cursor, suggestion, isOver}: SceneProps<Series>): ReactNode {
  const {seats, accent, muted} = useColours();
  if (isOver || (!live && suggestion === undefined)) return <Text> </Text>;
  const jobs = forEachSeat((seat) => {
    if (pending?.seat === seat) return <Good>✓ picked</Good>;
    const isAsked = cursor?.seat === seat;
    return (
      live && (
        <Line color={isAsked ? seats[seat] : muted} bold={isAsked}>
          to {live.batting === seat ? 'bat' : 'bowl'}
        </Line>
      )
    );
  });
  return (
    <BetweenSides sides={jobs}>
      {PICKS.map((pick) => {
        const isAimed = cursor?.move === pick && cursor.seat !== pending?.seat;
        if (pick === suggestion)
          return (
            <Good key={pick} bold inverse={isAimed}>
              ›{pick}‹
            </Good>
          );
        if (isAimed)
          return (
            <Text key={pick} color={seats[cursor.seat]} bold inverse>
              [{pick}]
            </Text>
          );
        return (
          <Text key={pick} color={cursor ? accent : muted}>
            {' '}
            {pick}{' '}
          </Text>
        );
      })}
    </BetweenSides>
  );
}
