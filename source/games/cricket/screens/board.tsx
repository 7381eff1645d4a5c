import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {lastOf} from '../../../core/lists.ts';
import {Centred} from '../../../ui/components/centred.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Measured} from '../../../ui/components/picture.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {type Area, useLook} from '../../../ui/look.tsx';
import {forEachSeat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {commentary} from '../commentary.ts';
import {type Delivery, deliveriesIn, lastDelivery} from '../delivery.ts';
import {isFinished, justClosed, type Series} from '../series.ts';
import {overs, teamScore} from '../stats/figures.ts';
import {HighlightScene} from './highlights.tsx';
import {MomentScore} from './moment.tsx';
import {inningsShown, type Moment, momentIn} from './moments.ts';
import {BallMark, colourOf, type Size} from './parts.tsx';
import {Hands, Names, Picker, type Shown} from './picks.tsx';
import {type Reveal, useReveal} from './reveal.ts';
import {Crease, Score, scoreTitle, WinChance} from './score.tsx';

const SMALL: Area = {columns: 48, rows: 19};
const LARGE: Area = {columns: 68, rows: 27};
const WIDE_COLUMNS = 76;
const FEWEST_FEED_ROWS = 5;

const holds = (room: Area, least: Area): boolean => room.columns >= least.columns && room.rows >= least.rows;

interface Props extends SceneProps<Series>, Reveal {
  readonly moment: Moment | undefined;
  /** The last ball of the innings that is on the scoreboard. */
  readonly delivery: Delivery | undefined;
  readonly size: Size;
  readonly isWide: boolean;
}

function ScorePanel({shown, moment, isOver, size, unshown, playing}: Props): ReactNode {
  const {live} = shown;
  const bare = size === 'compact';
  const title = moment?.title ?? (live && scoreTitle(shown, live));
  return (
    <Panel title={title} bare={bare} height={{compact: 7, small: 9, large: 13}[size]} justifyContent="center">
      {playing && <HighlightScene {...playing} size={size} />}
      {!playing && moment && <MomentScore moment={moment} next={isOver ? undefined : live} size={size} />}
      {!playing && !moment && live && (
        <>
          {bare && <Line bold>{title}</Line>}
          <Score innings={live} unshown={unshown} size={size} />
          {bare ? <Crease series={shown} innings={live} /> : <Line> </Line>}
          {!isOver && <WinChance innings={live} />}
        </>
      )}
    </Panel>
  );
}

function lastShown({shown, moment, delivery}: Props): Shown | undefined {
  if (delivery) {
    const {ball, innings} = delivery;
    const picks = forEachSeat((seat) => (seat === innings.batting ? ball.batted : ball.bowled));
    return {ball, picks, roles: forEachSeat((seat) => (seat === innings.batting ? 'bat' : 'bowl'))};
  }
  const {caller, picks} = (moment?.kind === 'toss' && shown.calls.at(-1)) || {};
  return picks && {picks: forEachSeat((seat) => picks[seat === caller ? 0 : 1]), roles: ['toss', 'toss']};
}

function BallPanel({grows, ...props}: Props & {readonly grows: boolean}): ReactNode {
  const {view, shown, delivery, names, size, beat, isOver, isResumed} = props;
  const {colours} = useLook();
  const last = beat ? undefined : lastShown(props);
  const isWaiting = !isOver && !isFinished(view) && (isResumed || !justClosed(view));
  const idle = shown.live && !last ? 'First ball' : 'Odd or even';
  const remark = delivery
    ? commentary(delivery)
    : last
      ? `${last.picks.join(' + ')} = ${last.picks[0] + last.picks[1]}`
      : 'Both sides pick in secret.';
  return (
    <Panel
      title={delivery ? `Last ball: ${delivery.bowler.name} to ${delivery.knock.batsman.name}` : idle}
      bare={size === 'compact'}
      flexGrow={Number(grows)}
      justifyContent="center"
      borderColor={(last?.ball && colourOf(last.ball, colours)) ?? colours.muted}
    >
      <Names names={names} />
      <Hands {...props} last={last} />
      <Box justifyContent="center" marginTop={size === 'large' ? 1 : 0}>
        <Muted>{beat ? ' ' : remark}</Muted>
      </Box>
      {isWaiting ? <Picker {...props} /> : <Text> </Text>}
    </Panel>
  );
}

function Feed({shown, delivery, isWide}: Props): ReactNode {
  const deliveries = delivery ? deliveriesIn(delivery.innings, shown.teams) : [];
  return (
    <Panel title="Ball by ball" flexGrow={1}>
      {!delivery && <Muted>No ball has been bowled yet.</Muted>}
      <Measured>
        {({rows}) =>
          lastOf(deliveries, rows)
            .reverse()
            .map((one) => {
              const {ball, innings} = one;
              return (
                <Spread
                  key={innings.balls.length}
                  right={isWide && <Muted>{`batted ${ball.batted}, bowled ${ball.bowled}`}</Muted>}
                >
                  <Muted>{overs(innings.balls.length).padStart(4)} </Muted> <BallMark ball={ball} />
                  <Muted>{teamScore(innings).padStart(7)} </Muted> {commentary(one)}
                </Spread>
              );
            })
        }
      </Measured>
    </Panel>
  );
}

function Panels({room, ...rest}: SceneProps<Series> & Reveal & {readonly room: Area}): ReactNode {
  // The picks that are being counted in were made after any pause in the game that is shown.
  const isResumed = rest.isResumed || rest.beat !== undefined;
  const size = holds(room, LARGE) ? 'large' : holds(room, SMALL) ? 'small' : 'compact';
  const props: Props = {
    ...rest,
    moment: momentIn(rest.shown, isResumed),
    delivery: inningsShown(rest.shown, isResumed)?.balls.length ? lastDelivery(rest.shown) : undefined,
    size,
    isWide: size !== 'compact' && room.columns >= WIDE_COLUMNS,
  };
  if (size === 'compact') {
    return (
      <Centred width={Math.min(room.columns, SMALL.columns)}>
        <ScorePanel {...props} />
        <BallPanel {...props} grows={false} />
      </Centred>
    );
  }
  const hasFeed = room.rows - (size === 'large' ? LARGE : SMALL).rows >= FEWEST_FEED_ROWS;
  return (
    <>
      <ScorePanel {...props} />
      <BallPanel {...props} grows={!hasFeed} />
      {hasFeed && <Feed {...props} />}
    </>
  );
}

export function Board(props: SceneProps<Series>): ReactNode {
  const reveal = useReveal(props.view);
  return <Measured>{(room) => <Panels {...props} {...reveal} room={room} />}</Measured>;
}
