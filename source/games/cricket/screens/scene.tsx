import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {lastOf} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Centred, Panel} from '../../../ui/components/panel.tsx';
import {Measured} from '../../../ui/components/picture.tsx';
import {Muted, Spread} from '../../../ui/components/text.tsx';
import {type Area, useLook} from '../../../ui/look.tsx';
import type {Scene, SceneProps} from '../../scene.ts';
import {commentary} from '../commentary.ts';
import {HIGHEST_PICK, isWicket, runsFrom} from '../innings.ts';
import {type Series, stageOf} from '../series.ts';
import {type Delivery, deliveriesIn, lastDelivery} from '../stats/card.ts';
import {overs, teamScore} from '../stats/figures.ts';
import {shoutFor} from '../wording.ts';
import {highlightsOf} from './highlights.tsx';
import {inningsShown, interludeIn} from './interlude.ts';
import {BallMark} from './parts.tsx';
import {FLASH_FRAMES, type PanelProps, PicksPanel} from './picks.tsx';
import {useReveal} from './reveal.ts';
import {ScorePanel} from './score.tsx';
import {Scorecard, TeamCards} from './scorecard.tsx';
import {SidePanels} from './side.tsx';

const SMALL: Area = {columns: 48, rows: 19};
const LARGE: Area = {columns: 68, rows: 27};
const WIDE_COLUMNS = 76;
const FEWEST_FEED_ROWS = 5;

const holds = (room: Area, least: Area): boolean => room.columns >= least.columns && room.rows >= least.rows;

function Feed({view, delivery, isWide}: PanelProps): ReactNode {
  const latestFirst = (rows: number): Delivery[] =>
    delivery ? lastOf(deliveriesIn(delivery.innings, view.teams), rows).reverse() : [];
  const line = (each: Delivery): ReactNode => {
    const {ball, innings} = each;
    const picks = isWide && <Muted>{`batted ${ball.batted}, bowled ${ball.bowled}`}</Muted>;
    return (
      <Spread key={innings.balls.length} right={picks}>
        <Muted>{overs(innings.balls.length).padStart(4)} </Muted> <BallMark ball={ball} />
        <Muted>{teamScore(innings).padStart(7)} </Muted> {commentary(each)}
      </Spread>
    );
  };
  return (
    <Panel title="Ball by ball" flexGrow={1}>
      {!delivery && <Muted>No ball has been bowled yet.</Muted>}
      <Measured>{({rows}) => latestFirst(rows).map(line)}</Measured>
    </Panel>
  );
}

function CricketBoard(scene: SceneProps<Series>): ReactNode {
  const {view} = scene;
  // After a toss, the last delivery belongs to the match before.
  const latest = lastDelivery(view);
  const fresh = latest && !view.calls[latest.innings.match]?.picks ? latest : undefined;
  const highlights = fresh ? highlightsOf(view, fresh) : [];
  const ballFrames = fresh ? (shoutFor(fresh.ball) ? FLASH_FRAMES : runsFrom(fresh.ball) - 1) : 0;
  const reveal = useReveal(view, Math.max(ballFrames, highlights.at(-1)?.end ?? 0));
  // While the fists bob, the state before the picks is shown. The players have already dismissed any pause in it.
  const isResumed = scene.isResumed || reveal.isCountingIn;
  const interlude = interludeIn(reveal.shown, isResumed);
  const delivery = inningsShown(reveal.shown, isResumed)?.balls.length ? lastDelivery(reveal.shown) : undefined;

  const panels = (room: Area): ReactNode => {
    const size = holds(room, LARGE) ? 'large' : holds(room, SMALL) ? 'small' : 'compact';
    const isWide = size !== 'compact' && room.columns >= WIDE_COLUMNS;
    const props: PanelProps = {...scene, reveal, interlude, delivery, size, isWide};
    const hasFeed = size !== 'compact' && room.rows - (size === 'large' ? LARGE : SMALL).rows >= FEWEST_FEED_ROWS;
    const stack = (
      <>
        <ScorePanel {...props} highlights={highlights} />
        <PicksPanel {...props} flexGrow={size === 'compact' || hasFeed ? 0 : 1} />
        {hasFeed && <Feed {...props} />}
      </>
    );
    return size === 'compact' ? <Centred width={Math.min(room.columns, SMALL.columns)}>{stack}</Centred> : stack;
  };
  return <Measured>{panels}</Measured>;
}

const STUMPS = '┯━┯━┯\n│ │ │\n│ │ │';

function Banner(): ReactNode {
  const {colours, compact} = useLook();
  return (
    <Box columnGap={1} alignItems="flex-end">
      <BigText color={colours.good} bold>
        {compact ? 'CRICKET' : 'HAND CRICKET'}
      </BigText>
      <Text color={colours.seats[0]}>●</Text>
      <Text color={colours.seats[1]}>{STUMPS}</Text>
    </Box>
  );
}

export const scene: Scene<Series> = {
  Board: CricketBoard,
  Side: SidePanels,
  Banner,
  sheets: {Scorecard: {View: Scorecard}, Teams: {View: TeamCards}},

  lastEvent(view, _names, isResumed) {
    const interlude = interludeIn(view, isResumed);
    if (interlude?.kind === 'tie') return 'The scores are level.';
    if (interlude) return stageOf(view) === 'call' && interlude.kind === 'toss' ? '' : `${interlude.headline}.`;
    const delivery = view.live?.balls.length ? lastDelivery(view) : undefined;
    if (!delivery) return '';
    const {ball, knock} = delivery;
    return isWicket(ball) ? `${knock.name} is out.` : `${count(ball.batted, 'run')} to ${knock.name}.`;
  },

  ask(view, seat, name) {
    const pick = `Pick 1 to ${HIGHEST_PICK}.`;
    const stage = stageOf(view);
    if (stage === 'ball') {
      return `${name === undefined ? 'You are' : `${name} is`} ${view.live?.batting === seat ? 'batting' : 'bowling'}. ${pick}`;
    }
    const whose = name === undefined ? 'Your' : `${name}'s`;
    if (stage === 'throw') return `${whose} number for the toss. ${pick}`;
    return stage === 'call'
      ? `${whose} call: ← odd or → even, then Enter.`
      : `${whose} choice: ← bat or → bowl, then Enter.`;
  },
};
