import {Box} from 'ink';
import type {ReactNode} from 'react';
import {lastOf, sum} from '../../../core/lists.ts';
import {Centred} from '../../../ui/components/centred.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Measured} from '../../../ui/components/picture.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {type Area, useColours} from '../../../ui/look.tsx';
import type {SceneProps} from '../../scene.ts';
import {commentary} from '../commentary.ts';
import {type Delivery, deliveriesIn, lastDelivery} from '../delivery.ts';
import {inningsOf, runsFrom, type Series} from '../rules.ts';
import {overs, teamScore} from '../stats/figures.ts';
import {shoutFor} from '../wording.ts';
import {IntervalScore, intervalIn} from './interval.tsx';
import {BallMark, colourOf, type Size} from './parts.tsx';
import {LastBall, Names, Picker} from './picks.tsx';
import {Crease, Score, scoreTitle, WinChance} from './score.tsx';

const FRAME_MS = 70;
const FLASHES = 6;

const SMALL: Area = {columns: 48, rows: 19};
const LARGE: Area = {columns: 68, rows: 27};
const FEWEST_FEED_ROWS = 5;
const FEED_WITH_PICKS_COLUMNS = 72;

const holds = (room: Area, least: Area): boolean => room.columns >= least.columns && room.rows >= least.rows;

/** The last ball, and how far the board has caught up with it. */
interface Reveal {
  readonly delivery: Delivery | undefined;
  readonly unshown: number;
  readonly lit: boolean;
}

function useReveal(view: Series): Reveal {
  const delivery = lastDelivery(view);
  const runs = delivery ? runsFrom(delivery.ball) : 0;
  const flashes = delivery && shoutFor(delivery.ball) ? FLASHES : 0;
  const bowled = sum(inningsOf(view).map(({balls}) => balls.length));
  const frame = useAnimation(bowled, Math.max(runs - 1, flashes), FRAME_MS);
  return {delivery, unshown: Math.max(0, runs - 1 - frame), lit: frame < flashes && frame % 2 === 1};
}

type Props = SceneProps<Series> & Reveal & {readonly size: Size};

function ScorePanel(props: Props): ReactNode {
  const {view, isOver, size} = props;
  const {live} = view;
  const interval = intervalIn(view);
  const bare = size === 'compact';
  const title = interval?.title ?? (live && scoreTitle(view, live));
  return (
    <Panel title={title} bare={bare} height={{compact: 7, small: 9, large: 13}[size]} justifyContent="center">
      {interval && <IntervalScore {...props} interval={interval} />}
      {!interval && live && (
        <>
          {bare && <Line bold>{title}</Line>}
          <Score {...props} innings={live} />
          {bare ? <Crease series={view} innings={live} /> : <Line> </Line>}
          {!isOver && <WinChance innings={live} />}
        </>
      )}
    </Panel>
  );
}

function BallPanel({grows, ...props}: Props & {readonly grows: boolean}): ReactNode {
  const {delivery, names, size} = props;
  const colours = useColours();
  return (
    <Panel
      title={delivery ? `Last ball: ${delivery.bowler.name} to ${delivery.knock.batsman.name}` : 'First ball'}
      bare={size === 'compact'}
      flexGrow={Number(grows)}
      justifyContent="center"
      borderColor={(delivery && colourOf(delivery.ball, colours)) ?? colours.muted}
    >
      <Names names={names} />
      <LastBall {...props} />
      <Box justifyContent="center" marginBottom={size === 'compact' ? 0 : 1}>
        <Muted>{delivery ? commentary(delivery) : 'Both sides pick in secret.'}</Muted>
      </Box>
      <Picker {...props} />
    </Panel>
  );
}

function Feed({view, delivery}: Props): ReactNode {
  const latest = (rows: number): Delivery[] =>
    delivery ? lastOf(deliveriesIn(delivery.innings, view.teams), rows).reverse() : [];
  return (
    <Panel title="Ball by ball" flexGrow={1}>
      {!delivery && <Muted>No ball has been bowled yet.</Muted>}
      <Measured>
        {({columns, rows}) =>
          latest(rows).map((one) => {
            const {ball, innings} = one;
            const picks = (
              <Muted>
                batted {ball.batted}, bowled {ball.bowled}
              </Muted>
            );
            return (
              <Spread key={innings.balls.length} right={columns >= FEED_WITH_PICKS_COLUMNS && picks}>
                <Muted>{overs(innings.balls.length)} </Muted> <BallMark ball={ball} />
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
  const size = holds(room, LARGE) ? 'large' : holds(room, SMALL) ? 'small' : 'compact';
  const props = {...rest, size} as const;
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
