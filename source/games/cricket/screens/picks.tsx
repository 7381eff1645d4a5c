import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {count} from '../../../core/text/text.ts';
import {BigText, bigText} from '../../../ui/components/big-text.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Good, Line, Muted, SeatMark} from '../../../ui/components/text.tsx';
import {useColours, useLook} from '../../../ui/look.tsx';
import {moveName} from '../../moves.ts';
import type {Move, Pair, Seat} from '../../rules.ts';
import {type SceneProps, useCursor} from '../../scene.ts';
import {commentary} from '../commentary.ts';
import {type Ball, PICKS} from '../innings.ts';
import {cricketRules} from '../rules.ts';
import {CALLS, CHOICES, isFinished, justClosed, parityOf, type Series, stageOf} from '../series.ts';
import type {Delivery} from '../stats/card.ts';
import {shoutFor} from '../wording.ts';
import {Hand} from './hand.tsx';
import type {Interlude} from './interlude.ts';
import {artSize, colourOf, type Layout, LiveArt} from './parts.tsx';
import type {Reveal} from './reveal.ts';
// The board's middle panel: the last two picks, and the numbers to pick from.

/** For this many frames the word for a four, a six or a wicket flashes. */
export const FLASH_FRAMES = 6;

export interface PanelProps extends SceneProps<Series> {
  readonly reveal: Reveal;
  readonly interlude: Interlude | undefined;
  /** The last ball of the innings that is on the scoreboard. */
  readonly delivery: Delivery | undefined;
  readonly size: Layout;
  /** There is room between the hands for block letters. */
  readonly isWide: boolean;
}

/** The two picks of a ball or a toss. Each pair is by seat. */
interface LastPicks {
  readonly picks: Pair<Move>;
  readonly roles: Pair<string>;
  readonly remark: string;
  readonly ball?: Ball;
}

/** Puts a pair that starts with the batsman's or the caller's item into the order of the seats. */
const bySeat = <Item,>(leader: Seat, [one, other]: Pair<Item>): Pair<Item> => (leader ? [other, one] : [one, other]);

function lastPicks({reveal, interlude, delivery}: PanelProps): LastPicks | undefined {
  if (reveal.isCountingIn) return undefined;
  if (delivery) {
    const {ball, innings} = delivery;
    const picks = bySeat(innings.batting, [ball.batted, ball.bowled]);
    return {ball, picks, roles: bySeat(innings.batting, ['bat', 'bowl']), remark: commentary(delivery)};
  }
  const toss = interlude?.kind === 'toss' ? reveal.shown.calls.at(-1) : undefined;
  if (!toss?.picks) return undefined;
  const picks = bySeat(toss.caller, toss.picks);
  return {picks, roles: ['toss', 'toss'], remark: `${picks.join(' + ')} = ${picks[0] + picks[1]}`};
}

/** The first seat is on the left whoever is batting, so that nobody has to look for their own number. */
const BetweenSeats = ({side, children}: {side(seat: Seat): ReactNode; readonly children?: ReactNode}): ReactNode => (
  <Box minHeight={1} alignItems="center" justifyContent="space-between" columnGap={1}>
    <Box>{side(0)}</Box>
    <Box flexShrink={0}>{children}</Box>
    <Box>{side(1)}</Box>
  </Box>
);

function Outcome({last: {ball, picks}, reveal, isWide}: PanelProps & {readonly last: LastPicks}): ReactNode {
  const {colours, ascii} = useLook();
  const shout = ball ? shoutFor(ball) : parityOf(picks).toUpperCase();
  if (!shout) return <Text bold>{count(ball?.batted ?? 0, 'run')}</Text>;
  const colour = ball ? colourOf(ball, colours) : colours.accent;
  const isLit = (): boolean => ball !== undefined && reveal.frame() < FLASH_FRAMES && reveal.frame() % 2 === 1;
  return (
    <LiveArt lines={isWide ? bigText(`${shout}!`, {ascii}) : [` ${shout}! `]} follows={reveal.playhead}>
      {() => ({colour: isWide && isLit() ? undefined : colour, bold: true, inverse: !isWide && !isLit()})}
    </LiveArt>
  );
}

function Pick({seat, last, reveal, size}: PanelProps & {readonly seat: Seat; readonly last?: LastPicks}): ReactNode {
  const colour = useColours().seats[seat];
  const pick = last?.picks[seat];
  const role = <Muted>{last?.roles[seat]}</Muted>;
  if (size === 'compact')
    return (
      pick && (
        <Line>
          {role} <Text color={colour} bold inverse>{` ${pick} `}</Text>
        </Line>
      )
    );
  return (
    <Box flexDirection={seat === 0 ? 'row' : 'row-reverse'} columnGap={size === 'large' ? 2 : 1} alignItems="flex-end">
      <Hand seat={seat} pick={pick} size={artSize(size)} reveal={reveal} />
      {pick && (
        <Box flexDirection="column" alignItems="center" rowGap={size === 'large' ? 1 : 0}>
          <BigText size={artSize(size)} color={colour}>
            {pick}
          </BigText>
          {role}
        </Box>
      )}
    </Box>
  );
}

function Job({view, cursor, seat}: PanelProps & {readonly seat: Seat}): ReactNode {
  const {seats, muted} = useColours();
  if (view.pending?.seat === seat) return <Good>✓ picked</Good>;
  const ball = view.live?.batting === seat ? 'to bat' : 'to bowl';
  const jobs = {call: 'to call', throw: 'to pick', choice: 'to choose', ball, over: ''};
  return (
    <Line color={cursor?.seat === seat ? seats[seat] : muted} bold={cursor?.seat === seat}>
      {cricketRules.waitingFor(view).includes(seat) && jobs[stageOf(view)]}
    </Line>
  );
}

/** The moves to pick from, flanked by what each side must do. A pick that has been made shows only as a tick. */
function Picker(props: PanelProps): ReactNode {
  const {view, suggestion} = props;
  const cursor = useCursor(props);
  const {seats, accent, muted} = useColours();
  const stage = stageOf(view);
  const words = stage === 'call' ? CALLS : stage === 'choice' ? CHOICES : undefined;
  return (
    <BetweenSeats side={(seat) => <Job {...props} seat={seat} />}>
      {PICKS.slice(0, words?.length).map((move) => {
        const name = moveName(move, words);
        const isAimed = cursor?.move === move && cursor.seat !== view.pending?.seat;
        if (move === suggestion && !words) return <Good key={move} bold inverse={isAimed}>{`›${name}‹`}</Good>;
        if (isAimed) return <Text key={move} color={seats[cursor.seat]} bold inverse>{`[${name}]`}</Text>;
        return <Text key={move} color={cursor ? accent : muted}>{` ${name} `}</Text>;
      })}
    </BetweenSeats>
  );
}

export function PicksPanel({flexGrow, ...props}: PanelProps & {readonly flexGrow?: number}): ReactNode {
  const {view, reveal, delivery, names, size, isOver, isResumed} = props;
  const colours = useColours();
  const last = lastPicks(props);
  const isWaiting = !isOver && !isFinished(view) && (isResumed || !justClosed(view));
  const idle = reveal.shown.live && !last ? 'First ball' : 'Odd or even';
  return (
    <Panel
      title={delivery ? `Last ball: ${delivery.bowler.name} to ${delivery.knock.name}` : idle}
      bare={size === 'compact'}
      flexGrow={flexGrow}
      justifyContent="center"
      borderColor={(last?.ball && colourOf(last.ball, colours)) ?? colours.muted}
    >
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
      <BetweenSeats side={(seat) => <Pick {...props} seat={seat} last={last} />}>
        {last && <Outcome {...props} last={last} />}
      </BetweenSeats>
      <Box justifyContent="center" marginTop={size === 'large' ? 1 : 0}>
        <Muted>{reveal.isCountingIn ? ' ' : (last?.remark ?? 'Both sides pick in secret.')}</Muted>
      </Box>
      {isWaiting ? <Picker {...props} /> : <Text> </Text>}
    </Panel>
  );
}
