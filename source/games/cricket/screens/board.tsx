import {Box} from 'ink';
import type {ReactNode} from 'react';
import {lastOf, sum} from '../../../core/lists.ts';
import {Lines} from '../../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../../ui/components/row-panel.tsx';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {type Area, useLook} from '../../../ui/look.tsx';
import {centreRow, fitRow, type Row, spread} from '../../../ui/text/spans.ts';
import type {SceneProps} from '../../scene.ts';
import {commentary} from '../commentary.ts';
import {type Delivery, deliveriesIn, lastDelivery} from '../delivery.ts';
import {inningsOf, runsFrom, type Series} from '../rules.ts';
import {overs, teamScore} from '../stats/figures.ts';
import {shoutFor} from '../wording.ts';
import {ballMark, ballStyle, type Canvas, middled, muted} from './canvas.ts';
import {intervalIn, intervalRows} from './interval.ts';
import {bigPicks, namesRow, pickerRow, rolesRow, smallPicks} from './picks.ts';
import {chanceRow, creaseRow, scoreRows, scoreTitle} from './score.ts';

const FRAME_MS = 70;
const FLASHES = 6;

const WITH_PANELS: Area = {columns: 48, rows: 19};
const WITH_LARGE_DIGITS: Area = {columns: 68, rows: 27};
const SCORE_ROWS = {small: 9, large: 13};
const FEWEST_FEED_ROWS = 5;
const FEED_WITH_PICKS_COLUMNS = 72;

const holds = (area: Area, least: Area): boolean => area.columns >= least.columns && area.rows >= least.rows;

/** The last ball, and how far the board has caught up with it. */
interface Moment {
  readonly delivery: Delivery | undefined;
  /** Runs that have yet to roll on to the score. */
  readonly unshown: number;
  /** On for every other frame while a four, a six or a wicket flashes. */
  readonly lit: boolean;
}

function useMoment(view: Series): Moment {
  const delivery = lastDelivery(view);
  const runs = delivery ? runsFrom(delivery.ball) : 0;
  const flashes = delivery && shoutFor(delivery.ball) ? FLASHES : 0;
  const frame = useAnimation(
    sum(inningsOf(view).map(({balls}) => balls.length)),
    Math.max(runs - 1, flashes),
    FRAME_MS,
  );
  return {delivery, unshown: Math.max(0, runs - 1 - frame), lit: frame < flashes && frame % 2 === 1};
}

const commentaryRow = ({delivery}: Moment, {look, width}: Canvas): Row =>
  centreRow([muted(delivery ? commentary(delivery) : 'Both sides pick in secret.', look)], width);

function SmallBoard({moment, ...props}: SceneProps<Series> & {moment: Moment}): ReactNode {
  const {view, names, area, isOver} = props;
  const canvas = {look: useLook(), width: Math.min(area.columns, WITH_PANELS.columns), large: false};
  const interval = intervalIn(view);
  const {live} = view;
  const top: Row[] = [];
  if (interval) top.push(...intervalRows(props, interval, moment.unshown, canvas));
  else if (live) {
    const title = [{text: scoreTitle(view, live), bold: true}];
    const chance = isOver ? [] : chanceRow(live, canvas);
    top.push(title, ...scoreRows(live, moment.unshown, canvas), creaseRow(view, live, canvas), chance);
  }
  const rows = [
    ...top,
    namesRow(names, canvas),
    smallPicks(moment.delivery, moment.lit, canvas),
    commentaryRow(moment, canvas),
    pickerRow(props, canvas),
  ];
  return (
    <Box width={area.columns} height={area.rows} alignItems="center" justifyContent="center">
      <Lines rows={rows.map((row) => fitRow(row, canvas.width))} />
    </Box>
  );
}

function feedRows({teams}: Series, {delivery}: Moment, lines: number, {look, width}: Canvas): Row[] {
  if (!delivery) return [[muted('No ball has been bowled yet.', look)]];
  return lastOf(deliveriesIn(delivery.innings, teams), lines)
    .reverse()
    .map((one) => {
      const {ball, innings} = one;
      const score = [
        muted(`${overs(innings.balls.length)}  `, look),
        ballMark(ball, look),
        muted(`${teamScore(innings).padStart(7)}  `, look),
      ];
      const picks =
        width < FEED_WITH_PICKS_COLUMNS ? [] : [muted(`batted ${ball.batted}, bowled ${ball.bowled}`, look)];
      return spread([...score, commentary(one)], picks, width);
    });
}

function PanelledBoard({moment, ...props}: SceneProps<Series> & {moment: Moment}): ReactNode {
  const {view, names, area, isOver} = props;
  const {delivery, unshown, lit} = moment;
  const {live} = view;
  const look = useLook();
  const large = holds(area, WITH_LARGE_DIGITS);
  const canvas = {look, width: inside(area).columns, large};
  const gap: Row[] = large ? [[]] : [];

  const spare = area.rows - (large ? WITH_LARGE_DIGITS : WITH_PANELS).rows;
  const feed = {...area, rows: spare >= FEWEST_FEED_ROWS ? spare : 0};
  const score = {...area, rows: SCORE_ROWS[large ? 'large' : 'small'] + Math.floor((spare - feed.rows) / 2)};
  const ball = {...area, rows: area.rows - score.rows - feed.rows};

  const interval = intervalIn(view);
  const board: Row[] = [];
  if (interval) board.push(...gap, ...intervalRows(props, interval, unshown, canvas));
  else if (live) {
    const chance = isOver ? [] : chanceRow(live, canvas);
    board.push([], ...scoreRows(live, unshown, canvas).toSpliced(-1, 0, ...gap), [], chance);
  }

  const picks = [
    namesRow(names, canvas),
    rolesRow(delivery, canvas),
    ...gap,
    ...bigPicks(delivery, lit, canvas),
    ...gap,
    commentaryRow(moment, canvas),
    [],
    pickerRow(props, canvas),
  ];
  return (
    <Box flexDirection="column">
      <RowPanel
        title={interval?.title ?? (live ? scoreTitle(view, live) : '')}
        area={score}
        rows={middled(board, inside(score).rows)}
      />
      <RowPanel
        title={delivery ? `Last ball: ${delivery.bowler.name} to ${delivery.knock.batsman.name}` : 'First ball'}
        area={ball}
        rows={middled(picks, inside(ball).rows)}
        borderColour={delivery && ballStyle(delivery.ball, look).colour}
      />
      {feed.rows > 0 && (
        <RowPanel title="Ball by ball" area={feed} rows={feedRows(view, moment, inside(feed).rows, canvas)} />
      )}
    </Box>
  );
}

export function Board(props: SceneProps<Series>): ReactNode {
  const moment = useMoment(props.view);
  const Layout = holds(props.area, WITH_PANELS) ? PanelledBoard : SmallBoard;
  return <Layout {...props} moment={moment} />;
}
