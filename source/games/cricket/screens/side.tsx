import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp, range, sum} from '../../../core/lists.ts';
import {padEnd, padStart, spaces} from '../../../core/text.ts';
import {inside, RowPanel} from '../../../ui/components/row-panel.tsx';
import {seatMark} from '../../../ui/components/seat-mark.tsx';
import {type Area, type Look, useLook} from '../../../ui/look.tsx';
import {bar} from '../../../ui/text/charts.ts';
import {beside, type Row, type Style, spread} from '../../../ui/text/spans.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {lastDelivery} from '../delivery.ts';
import {
  BALLS_PER_OVER,
  type Innings,
  isClosed,
  isWicket,
  type Match,
  matchesOf,
  runsFrom,
  type Series,
} from '../rules.ts';
import {bowlerOf, cardOf} from '../stats/card.ts';
import {battingScore, bowlingFigures, overs, teamScore} from '../stats/figures.ts';
import {matchResult} from '../wording.ts';
import {muted} from './canvas.ts';

const FEWEST_CHART_ROWS = 8;
const ROOMY_CHART_ROWS = 10;
/** The chart's scale grows a six at a time from here, so that the bars do not jump about early on. */
const LOWEST_SCALE = 24;

function playerRows({teams}: Series, innings: Innings, width: number, look: Look): [batsmen: Row[], bowlers: Row[]] {
  const {knocks, spells} = cardOf(innings, teams);
  const fielding = teams[otherSeat(innings.batting)];
  const line = (seat: Seat, name: string, figures: string, active: boolean): Row => {
    const style: Style = active && !isClosed(innings) ? {bold: true} : {colour: look.colours.muted};
    return spread([seatMark(seat, look), {...style, text: ` ${name}`}], [{...style, text: figures}], width);
  };
  const batsmen = teams[innings.batting].batsmen.map(({name}, index) => {
    const knock = knocks[index];
    const figures = knock
      ? `${battingScore(knock)}${knock.dismissal ? ' ' : ''}${padStart(`(${knock.balls})`, 5)}`
      : '';
    return line(innings.batting, name, figures, index === innings.wickets);
  });
  const bowlers = fielding.bowlers.map((bowler) => {
    const spell = spells.find((one) => one.bowler === bowler);
    const figures = spell ? `${bowlingFigures(spell)}${padStart(overs(spell.balls), 5)}` : '';
    return line(otherSeat(innings.batting), bowler.name, figures, bowler === bowlerOf(fielding, innings.balls.length));
  });
  return [batsmen, bowlers];
}

const ballsIn = (innings: Innings | undefined, over: number): Innings['balls'] =>
  innings?.balls.slice((over - 1) * BALLS_PER_OVER, over * BALLS_PER_OVER) ?? [];

const runsIn = (innings: Innings | undefined, over: number): number => sum(ballsIn(innings, over).map(runsFrom));

/** A pair of bars for each over, the first innings on the left, with a W on top where a wicket fell. */
function chartRows({first, chase}: Match, {columns, rows}: Area, look: Look): Row[] {
  const height = rows - 2;
  const everyOver = range(1, first.limits.overs);
  const most = Math.max(...everyOver.flatMap((over) => [runsIn(first, over), runsIn(chase, over)]));
  const scale = Math.max(LOWEST_SCALE, Math.ceil(most / 6) * 6);
  const thickness = clamp(Math.floor((columns - 2 - first.limits.overs) / (2 * first.limits.overs)), 1, 4);

  const column = (innings: Innings | undefined, over: number): Row[] => {
    const blocks = [' ', ...bar(runsIn(innings, over) / scale, height, look.ascii)];
    const top = blocks.lastIndexOf(' ');
    const wickets = ballsIn(innings, over).filter(isWicket).length;
    return blocks.map((block, line) => {
      if (line === top && wickets > 0) return [muted(padEnd(wickets > 1 ? `${wickets}W` : 'W', thickness), look)];
      const shaded = look.monochrome && innings === chase && block !== ' ';
      return [{text: (shaded ? '▒' : block).repeat(thickness), colour: innings && look.colours.seats[innings.batting]}];
    });
  };
  const pairs = everyOver.map((over) => [
    ...beside([column(first, over), column(chase, over)], 0),
    [muted(`${spaces(thickness - 1)}${over}`, look)],
  ]);
  const axis = range(0, height).map((line) => [muted({1: `${scale}`, [height]: ' 0'}[line] ?? '', look)]);
  return beside([axis, ...pairs]);
}

function seriesRows(series: Series, look: Look): Row[] {
  const matches = matchesOf(series);
  return range(1, series.format.matches).flatMap((number) => {
    const match = matches[number - 1];
    if (!match) return [[muted(`Match ${number}`, look)], [muted('To come', look)], []];
    const scores = [match.first, match.chase].flatMap((innings): Row => {
      if (!innings?.balls.length) return [];
      return [{text: `${teamScore(innings)}  `, colour: look.colours.seats[innings.batting]}];
    });
    return [[muted(`Match ${match.number}  `, look), ...scores], [matchResult(match, series) ?? 'In play'], []];
  });
}

/** Through a break it stays on the innings that has just closed, as the board's score does. */
export function Side({view, area}: SceneProps<Series>): ReactNode {
  const look = useLook();
  const innings = lastDelivery(view)?.innings ?? view.live;
  const match = matchesOf(view).find(({first, chase}) => first === innings || chase === innings);
  if (!innings || !match) return null;

  const [batsmen, bowlers] = playerRows(view, innings, inside(area).columns, look);
  const roomy = area.rows > batsmen.length + bowlers.length + 2 + FEWEST_CHART_ROWS;
  const players = [...batsmen, ...(roomy ? [[]] : []), ...bowlers];
  const left = area.rows - players.length - 2;
  const listed = 3 * view.format.matches + 2;
  const seriesHeight = left >= ROOMY_CHART_ROWS + listed ? listed : 0;
  const chart = {...area, rows: left - seriesHeight};
  return (
    <Box flexDirection="column">
      <RowPanel
        title={isClosed(innings) ? `${view.teams[innings.batting].name} innings` : 'In play'}
        area={{...area, rows: players.length + 2}}
        rows={players}
      />
      <RowPanel title="Runs per over" area={chart} rows={chartRows(match, inside(chart), look)} />
      {seriesHeight > 0 && (
        <RowPanel title="Series" area={{...area, rows: seriesHeight}} rows={seriesRows(view, look)} />
      )}
    </Box>
  );
}
