import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {clamp, range, sum} from '../../../core/lists.ts';
import {capitalised} from '../../../core/text/text.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {Lines, Measured} from '../../../ui/components/picture.tsx';
import {SeatMark} from '../../../ui/components/seat-mark.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {type Area, useColours, useLook} from '../../../ui/look.tsx';
import {bar} from '../../../ui/text/charts.ts';
import type {Row} from '../../../ui/text/spans.ts';
import {otherSeat, SEATS, type Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {BALLS_PER_OVER, type Innings, isClosed, isWicket, runsFrom} from '../innings.ts';
import {type Contest, matchesOf, type Series} from '../series.ts';
import {bowlerOf, cardOf} from '../stats/card.ts';
import {battingScore, bowlingFigures, overs, teamScore} from '../stats/figures.ts';
import {matchResult} from '../wording.ts';
import {inningsShown} from './moments.ts';
import {useReveal} from './reveal.ts';
import {Worm} from './worm.tsx';

/** The panels need this many rows, besides the batsmen's, to part them from the bowlers, and this many for a third panel. */
const ROOMY = 13;
const TALL = 29;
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
      {teams[batting].batsmen.slice(0, innings.limits.wickets).map(({name}, index) => {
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

/** Each bar is at least two columns thick, so that "3W" can stand on it. */
const THINNEST = 2;

/** A bar's cells from the top down, under a row that is kept for a mark. */
const barOf = (innings: Innings | undefined, over: number, scale: number, height: number, ascii: boolean): string[] => [
  ' ',
  ...bar(runsIn(innings, over) / scale, height, ascii),
];

/** A pair of bars, the first innings on the left, with a W on top where a wicket fell. */
function Over({
  contest: {first, chase},
  over,
  scale,
  bars,
}: {
  contest: Contest;
  over: number;
  scale: number;
  bars: Area;
}): ReactNode {
  const {colours, ascii, monochrome} = useLook();
  const [left, right] = [first, chase].map((innings) => {
    const blocks = barOf(innings, over, scale, bars.rows, ascii);
    const wickets = ballsIn(innings, over).filter(isWicket).length;
    return {innings, blocks, mark: wickets > 1 ? `${wickets}W` : 'W'.repeat(wickets), line: blocks.lastIndexOf(' ')};
  });
  // Two marks on one line would run together.
  if (left && right && left.line === right.line && left.mark.length >= bars.columns)
    right.line += right.line > 0 ? -1 : 1;
  const rows = range(0, bars.rows).map((row) =>
    [left, right].flatMap((side): Row => {
      if (!side) return [];
      if (side.mark && row === side.line) return [{text: side.mark.padEnd(bars.columns), colour: colours.muted}];
      const block = side.blocks[row] ?? ' ';
      const isShaded = monochrome && side === right && block !== ' ';
      return [
        {
          text: (isShaded ? '▒' : block).repeat(bars.columns),
          colour: side.innings && colours.seats[side.innings.batting],
        },
      ];
    }),
  );
  return (
    <Box flexDirection="column" alignItems="center">
      <Lines rows={rows} />
      <Muted>{over}</Muted>
    </Box>
  );
}

/** As many overs as fit, moving along with the play. */
function RunsPerOver({contest, room}: {contest: Contest; room: Area}): ReactNode {
  const {first, chase} = contest;
  const fitting = Math.min(first.limits.overs, Math.floor((room.columns - 2) / (2 * THINNEST + 1)));
  const last = Math.max(fitting, Math.ceil((chase?.balls[0] ? chase : first).balls.length / BALLS_PER_OVER));
  const shown = range(last - fitting + 1, last);
  const most = Math.max(...shown.flatMap((over) => [runsIn(first, over), runsIn(chase, over)]));
  const scale = Math.max(LOWEST_SCALE, Math.ceil(most / 6) * 6);
  const bars = {
    columns: clamp(Math.floor((room.columns - 2 - fitting) / (2 * fitting)), THINNEST, 4),
    rows: room.rows - 2,
  };
  return (
    <Box columnGap={1}>
      <Box flexDirection="column" justifyContent="space-between" alignItems="flex-end" paddingY={1}>
        <Muted>{scale}</Muted>
        <Muted>0</Muted>
      </Box>
      {shown.map((over) => (
        <Over key={over} contest={contest} over={over} scale={scale} bars={bars} />
      ))}
    </Box>
  );
}

function Matches({series}: {series: Series}): ReactNode {
  const {seats} = useColours();
  const matches = matchesOf(series);
  return (
    <Panel title="Series">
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
            {match?.first.balls[0] ? <Line>{matchResult(match, series) ?? 'In play'}</Line> : <Muted>To come</Muted>}
          </Box>
        );
      })}
    </Panel>
  );
}

export function Side({view, isResumed}: SceneProps<Series>): ReactNode {
  const {shown, beat} = useReveal(view);
  const innings = inningsShown(shown, isResumed || beat !== undefined);
  const contests = matchesOf(shown).flatMap((match) => [match, ...match.superOvers]);
  const contest = contests.find(({first, chase}) => first === innings || chase === innings);
  if (!innings || !contest) return <LineUps series={shown} />;
  return (
    <Measured>
      {({rows}) => (
        <>
          <InPlay series={shown} innings={innings} gap={Number(rows >= ROOMY + shown.format.wickets)} />
          <Panel title="Runs per over" flexGrow={1}>
            <Measured>{(room) => <RunsPerOver contest={contest} room={room} />}</Measured>
          </Panel>
          {rows >= TALL &&
            (shown.format.matches > 1 ? (
              <Matches series={shown} />
            ) : (
              <Panel title="The worm" flexGrow={1}>
                <Worm series={shown} contest={contest} />
              </Panel>
            ))}
        </>
      )}
    </Measured>
  );
}

/** Before the toss is settled. */
const LineUps = ({series: {teams}}: {series: Series}): ReactNode => (
  <Panel title="Teams" flexGrow={1}>
    <Box columnGap={1}>
      {SEATS.map((seat) => (
        <Box key={seat} flexDirection="column" flexGrow={1} flexBasis={0}>
          <Line bold>
            <SeatMark seat={seat} /> {teams[seat].name}
          </Line>
          {(['batsmen', 'bowlers'] as const).map((job) => (
            <Box key={job} flexDirection="column" marginTop={1}>
              <Muted>{capitalised(job)}</Muted>
              {teams[seat][job].map(({name}) => (
                <Line key={name}>{name}</Line>
              ))}
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  </Panel>
);
