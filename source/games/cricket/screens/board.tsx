import type {ReactNode} from 'react';
import {lastOf} from '../../../core/lists.ts';
import {Centred, Panel} from '../../../ui/components/panel.tsx';
import {Measured} from '../../../ui/components/picture.tsx';
import {Muted, Spread} from '../../../ui/components/text.tsx';
import type {Area} from '../../../ui/look.tsx';
import type {SceneProps} from '../../scene.ts';
import {commentary} from '../commentary.ts';
import {runsFrom} from '../innings.ts';
import type {Series} from '../series.ts';
import {type Delivery, deliveriesIn, lastDelivery} from '../stats/card.ts';
import {overs, teamScore} from '../stats/figures.ts';
import {shoutFor} from '../wording.ts';
import {highlightsOf} from './highlights.tsx';
import {inningsShown, interludeIn} from './interlude.ts';
import {BallMark} from './parts.tsx';
import {FLASH_FRAMES, type PanelProps, PicksPanel} from './picks.tsx';
import {useReveal} from './reveal.ts';
import {ScorePanel} from './score.tsx';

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

export function CricketBoard(scene: SceneProps<Series>): ReactNode {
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
