import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {capitalised} from '../../../core/text/text.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {Measured, Picture} from '../../../ui/components/picture.tsx';
import {Line, Muted, SeatMark, Spread} from '../../../ui/components/text.tsx';
import {useColours, useLook} from '../../../ui/look.tsx';
import {otherSeat, SEATS, type Seat} from '../../rules.ts';
import type {SceneProps} from '../../scene.ts';
import {type Innings, isClosed} from '../innings.ts';
import {matchesOf, type Series} from '../series.ts';
import {bowlerOf, knocksIn, spellOf} from '../stats/card.ts';
import {battingScore, bowlingFigures, overs, teamScore} from '../stats/figures.ts';
import {matchResult} from '../wording.ts';
import {runsPerOver, Worm} from './charts.tsx';
import {inningsShown} from './interlude.ts';
import {useReveal} from './reveal.ts';

/** With this many rows besides the batsmen's, a blank line separates the batsmen from the bowlers. */
const ROOMY = 13;
/** With this many rows there is a third panel. */
const TALL = 29;

function Member({seat, name, isOn, children}: {seat: Seat; name: string; isOn: boolean; children?: string}): ReactNode {
  const Style = isOn ? Line : Muted;
  return (
    <Spread right={<Style bold={isOn}>{children}</Style>}>
      <SeatMark seat={seat} /> <Style bold={isOn}>{name}</Style>
    </Spread>
  );
}

function InPlay({series: {teams}, innings, gap}: {series: Series; innings: Innings; gap: number}): ReactNode {
  const knocks = knocksIn(innings, teams);
  const {batting, limits, wickets} = innings;
  const isOpen = !isClosed(innings);
  return (
    <Panel title={isOpen ? 'In play' : `${teams[batting].name} innings`}>
      {teams[batting].batsmen.slice(0, limits.wickets).map(({name}, index) => {
        const knock = knocks[index];
        return (
          <Member key={name} seat={batting} name={name} isOn={isOpen && index === wickets}>
            {knock && `${battingScore(knock)}${knock.wickets > 0 ? ' ' : ''}${`(${knock.balls})`.padStart(5)}`}
          </Member>
        );
      })}
      <Box height={gap} />
      {teams[otherSeat(batting)].bowlers.map((bowler) => {
        const spell = spellOf(bowler, innings, teams);
        const isOn = isOpen && bowler === bowlerOf(innings, teams);
        return (
          <Member key={bowler.name} seat={otherSeat(batting)} name={bowler.name} isOn={isOn}>
            {spell.balls > 0 ? `${bowlingFigures(spell)}${overs(spell.balls).padStart(5)}` : undefined}
          </Member>
        );
      })}
    </Panel>
  );
}

function Matches({series}: {series: Series}): ReactNode {
  const {seats} = useColours();
  return range(1, series.format.matches).map((number) => {
    const match = matchesOf(series)[number - 1];
    const batted = match?.innings.filter(({balls}) => balls.length > 0) ?? [];
    return (
      <Box key={number} flexDirection="column">
        <Box columnGap={2}>
          <Muted>Match {number}</Muted>
          {batted.map((innings) => (
            <Text key={innings.batting} color={seats[innings.batting]}>
              {teamScore(innings)}
            </Text>
          ))}
        </Box>
        {match && batted[0] ? <Line>{matchResult(match, series) ?? 'In play'}</Line> : <Muted>To come</Muted>}
      </Box>
    );
  });
}

/** The two teams, shown until the toss is settled. */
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

export function SidePanels({view, isResumed}: SceneProps<Series>): ReactNode {
  const look = useLook();
  const {shown, isCountingIn} = useReveal(view);
  const innings = inningsShown(shown, isResumed || isCountingIn);
  const contests = matchesOf(shown).flatMap((match) => [match, ...match.superOvers]);
  const contest = contests.find((each) => innings && each.innings.includes(innings));
  if (!innings || !contest) return <LineUps series={shown} />;
  const isSeries = shown.format.matches > 1;
  return (
    <Measured>
      {({rows}) => (
        <>
          <InPlay series={shown} innings={innings} gap={Number(rows >= ROOMY + shown.format.wickets)} />
          <Panel title="Runs per over" flexGrow={1}>
            <Picture>{(room) => runsPerOver(contest, room, look)}</Picture>
          </Panel>
          {rows >= TALL && (
            <Panel title={isSeries ? 'Series' : 'The worm'} flexGrow={isSeries ? 0 : 1}>
              {isSeries ? <Matches series={shown} /> : <Worm teams={shown.teams} contest={contest} />}
            </Panel>
          )}
        </>
      )}
    </Measured>
  );
}
