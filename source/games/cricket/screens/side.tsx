import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {clamp, range, sum} from '../../../core/lists.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {Lines, Measured} from '../../../ui/components/picture.tsx';
import {SeatMark} from '../../../ui/components/seat-mark.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {type Area, useColours, useLook} from '../../../ui/look.tsx';
import {bar} from '../../../ui/text/charts.ts';
import type {Row} from '../../../ui/text/spans.ts';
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

/** The panels need this many rows to part the batsmen from the bowlers, and this many more to list the matches. */
const ROOMY = 16;
const WITH_SERIES = 29;
/** The chart's scale grows a six at a time from here, so that the bars do not jump about early on. */
const LOWEST_SCALE = 24;

function Member({seat, name, isOn, children}: {seat: Seat; name: string; isOn: boolean; children?: string}): ReactNode {
  const Style = isOn ? Line : Muted;
  return (
    <Spread right={<Style bold={isOn}>{children}</Style>}>
      <SeatMark seat={seat} /> <Style bold={isOn}>{name}</Style>
    </Spread>
  );
}

function InPlay({series: {teams}, innings, gap}: {series: Series; innings: Innings; gap: number}): ReactNode {
  const {knocks, spells} = cardOf(innings, teams);
  const {batting} = innings;
  const fielding = teams[otherSeat(batting)];
  const isOpen = !isClosed(innings);
  return (
    <Panel title={isOpen ? 'In play' : `${teams[batting].name} innings`}>
      {teams[batting].batsmen.map(({name}, index) => {
        const knock = knocks[index];
        return (
          <Member key={name} seat={batting} name={name} isOn={isOpen && index === innings.wickets}>
            {knock && `${battingScore(knock)}${knock.dismissal ? ' ' : ''}${`(${knock.balls})`.padStart(5)}`}
          </Member>
        );
      })}
      <Box height={gap} />
      {fielding.bowlers.map((bowler) => {
        const spell = spells.find((one) => one.bowler === bowler);
        const isOn = isOpen && bowler === bowlerOf(fielding, innings.balls.length);
        return (
          <Member key={bowler.name} seat={otherSeat(batting)} name={bowler.name} isOn={isOn}>
            {spell && `${bowlingFigures(spell)}${overs(spell.balls).padStart(5)}`}
          </Member>
        );
      })}
    </Panel>
  );
}

const ballsIn = (innings: Innings | undefined, over: number): Innings['balls'] =>
  innings?.balls.slice((over - 1) * BALLS_PER_OVER, over * BALLS_PER_OVER) ?? [];

const runsIn = (innings: Innings | undefined, over: number): number => sum(ballsIn(innings, over).map(runsFrom));

/** A pair of bars for each over, the first innings on the left, with a W on top where a wicket fell. */
function RunsPerOver({match: {first, chase}, room}: {match: Match; room: Area}): ReactNode {
  const {colours, ascii, monochrome} = useLook();
  const everyOver = range(1, first.limits.overs);
  const most = Math.max(...everyOver.flatMap((over) => [runsIn(first, over), runsIn(chase, over)]));
  const scale = Math.max(LOWEST_SCALE, Math.ceil(most / 6) * 6);
  const thickness = clamp(Math.floor((room.columns - 2 - everyOver.length) / (2 * everyOver.length)), 1, 4);

  const column = (innings: Innings | undefined, over: number): Row[] => {
    const blocks = [' ', ...bar(runsIn(innings, over) / scale, room.rows - 2, ascii)];
    const wickets = ballsIn(innings, over).filter(isWicket).length;
    return blocks.map((block, line) => {
      if (wickets > 0 && line === blocks.lastIndexOf(' ')) {
        return [{text: (wickets > 1 ? `${wickets}W` : 'W').padEnd(thickness), colour: colours.muted}];
      }
      const isShaded = monochrome && innings === chase && block !== ' ';
      return [{text: (isShaded ? '▒' : block).repeat(thickness), colour: innings && colours.seats[innings.batting]}];
    });
  };
  return (
    <Box columnGap={1}>
      <Box flexDirection="column" justifyContent="space-between" alignItems="flex-end" paddingY={1}>
        <Muted>{scale}</Muted>
        <Muted>0</Muted>
      </Box>
      {everyOver.map((over) => (
        <Box key={over} flexDirection="column" alignItems="center">
          <Box>
            <Lines rows={column(first, over)} />
            <Lines rows={column(chase, over)} />
          </Box>
          <Muted>{over}</Muted>
        </Box>
      ))}
    </Box>
  );
}

function Matches({series}: {series: Series}): ReactNode {
  const {seats} = useColours();
  const matches = matchesOf(series);
  return (
    <Panel title="Series" gap={1}>
      {range(1, series.format.matches).map((number) => {
        const match = matches[number - 1];
        return (
          <Box key={number} flexDirection="column">
            <Box columnGap={2}>
              <Muted>Match {number}</Muted>
              {[match?.first, match?.chase].map(
                (innings) =>
                  innings?.balls[0] && (
                    <Text key={innings.batting} color={seats[innings.batting]}>
                      {teamScore(innings)}
                    </Text>
                  ),
              )}
            </Box>
            {match ? <Line>{matchResult(match, series) ?? 'In play'}</Line> : <Muted>To come</Muted>}
          </Box>
        );
      })}
    </Panel>
  );
}

/** Through a break it stays on the innings that has just closed, as the board's score does. */
export function Side({view}: SceneProps<Series>): ReactNode {
  const innings = lastDelivery(view)?.innings ?? view.live;
  const match = matchesOf(view).find(({first, chase}) => first === innings || chase === innings);
  if (!innings || !match) return null;
  return (
    <Measured>
      {({rows}) => (
        <>
          <InPlay series={view} innings={innings} gap={Number(rows >= ROOMY)} />
          <Panel title="Runs per over" flexGrow={1}>
            <Measured>{(room) => <RunsPerOver match={match} room={room} />}</Measured>
          </Panel>
          {rows >= WITH_SERIES && <Matches series={view} />}
        </>
      )}
    </Measured>
  );
}
