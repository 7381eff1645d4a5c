import {Box, Text} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {range} from '../../../core/lists.ts';
import {clip, count} from '../../../core/text/text.ts';
import {runWithPauses} from '../../../core/time/scheduling.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Picture} from '../../../ui/components/picture.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {useColours, useLook} from '../../../ui/look.tsx';
import {otherSeat} from '../../rules.ts';
import {BALLS_PER_OVER, ballsLeftIn, type Innings, type Limits} from '../innings.ts';
import type {Series} from '../series.ts';
import {matchChance, percent} from '../solver/chances.ts';
import {equilibriumValue} from '../solver/equilibrium.ts';
import {bowlerOf, cardOf, sixesIn} from '../stats/card.ts';
import {battingScore, bowlingFigures, NO_FIGURE, overs, perOver, teamScore} from '../stats/figures.ts';
import {BallMark, digitsFor, type Size} from './parts.tsx';

export function scoreTitle({teams}: Series, innings: Innings): string {
  const {batting, target} = innings;
  const job = target === undefined ? (innings.superOver ? 'super over' : 'batting first') : `chasing ${target}`;
  return `${teams[batting].name} ${teamScore(innings)}, ${job}`;
}

interface Props {
  readonly innings: Innings;
  /** Runs that have yet to roll on to the score. */
  readonly unshown: number;
  readonly size: Size;
}

const BigScore = ({innings, unshown, size}: Props): ReactNode => (
  <BigText size={digitsFor(size)} color={useColours().good}>
    {teamScore({...innings, runs: innings.runs - unshown})}
  </BigText>
);

const Fact = ({label, children}: {readonly label: string; readonly children: ReactNode}): ReactNode => (
  <Line>
    <Muted>{label.padEnd(10)}</Muted>
    {children}
  </Line>
);

/** A label, and the six balls of an over. */
const FACTS_WIDTH = 21;

/** The last over stays up until the first ball of the next. */
function ThisOver({innings: {balls}}: {readonly innings: Innings}): ReactNode {
  const first = Math.floor(Math.max(0, balls.length - 1) / BALLS_PER_OVER) * BALLS_PER_OVER;
  return range(first, first + BALLS_PER_OVER - 1).map((index) => (
    <Text key={index}>
      {index > first && ' '}
      {balls[index] ? <BallMark ball={balls[index]} /> : <Muted>·</Muted>}
    </Text>
  ));
}

/** A projection supposes that the overs will be batted out, which with one wicket they hardly ever are. */
function Outlook({innings}: {readonly innings: Innings}): ReactNode {
  const {runs, balls, limits} = innings;
  if (limits.wickets === 1) return <Fact label="Sixes">{sixesIn(innings)}</Fact>;
  const projected = Math.round((runs * limits.overs * BALLS_PER_OVER) / balls.length);
  return <Fact label="Projected">{balls.length > 0 ? projected : NO_FIGURE}</Fact>;
}

/** The big score with the rates beside it, and under them what is needed and the over so far. */
export function Score(props: Props): ReactNode {
  const {innings, size} = props;
  const {runs, balls, target, limits} = innings;
  const left = ballsLeftIn(innings);
  return (
    <Box flexDirection="column" gap={size === 'large' ? 1 : 0}>
      <Box justifyContent="space-between" alignItems="center" columnGap={1}>
        <Box flexShrink={0}>
          <BigScore {...props} />
        </Box>
        <Box flexDirection="column" width={FACTS_WIDTH}>
          <Fact label="Overs">
            {overs(balls.length)} / {limits.overs}
          </Fact>
          <Fact label="Run rate">{perOver(runs, balls.length)}</Fact>
          {target === undefined ? (
            <Outlook innings={innings} />
          ) : (
            <Fact label="Required">{perOver(target - runs, left)}</Fact>
          )}
        </Box>
      </Box>
      <Spread
        right={
          <Fact label="This over">
            <ThisOver innings={innings} />
          </Fact>
        }
      >
        <Text bold>{target === undefined ? `${count(left, 'ball')} left` : `Need ${target - runs} from ${left}`}</Text>
      </Spread>
    </Box>
  );
}

/** The batsman and the bowler for the coming ball, for a window with no room for the side panels. */
export function Crease({series: {teams}, innings}: {readonly series: Series; readonly innings: Innings}): ReactNode {
  const {knocks, spells} = cardOf(innings, teams);
  const [opener] = teams[innings.batting].batsmen;
  const knock = knocks.at(-1) ?? (opener && {batsman: opener, runs: 0, balls: 0, dismissal: undefined});
  const bowler = bowlerOf(teams[otherSeat(innings.batting)], innings.balls.length);
  const spell = spells.find((one) => one.bowler === bowler) ?? {runs: 0, wickets: 0};
  return (
    <Spread
      right={
        <>
          <Muted>{clip(bowler.name, BOWLER_COLUMNS)}</Muted> {bowlingFigures(spell)}
        </>
      }
    >
      <Muted>{knock?.batsman.name}</Muted> {knock && `${battingScore(knock)} (${knock.balls})`}
    </Spread>
  );
}

const BOWLER_COLUMNS = 14;

/** Up to this size, which takes in the named formats, a match's chances are worked out within a frame. */
const QUICK_TO_SOLVE = 100;

/** Whether the chances can be asked for without holding anyone up. If not, they are worked out in the background. */
function useSolved(limits: Limits): boolean {
  const [, setSolved] = useState<Limits>();
  const isSolved = limits.overs ** 2 * limits.wickets <= QUICK_TO_SOLVE || equilibriumValue.isPrepared(limits);
  useEffect(() => {
    if (!isSolved) void runWithPauses(equilibriumValue.prepare(limits)).then(() => setSolved(limits));
  }, [isSolved, limits]);
  return isSolved;
}

/** Each side's chance of the match, as a tug of war. The first seat pulls from the left. */
export function WinChance({innings}: {readonly innings: Innings}): ReactNode {
  const {colours, ascii, monochrome} = useLook();
  if (!useSolved(innings.limits)) return <Muted>Win chance</Muted>;
  const chance = matchChance(innings, 0);
  // Taken from the rounded figure, so that the two always add up to 100.
  const theirs = 100 - Number.parseInt(percent(chance), 10);
  return (
    <Box height={1} columnGap={1}>
      <Muted>Win chance</Muted>
      <Text color={colours.seats[0]}>{percent(chance).padStart(4)}</Text>
      <Picture>
        {({columns}) => [
          [
            {text: (ascii ? '=' : '━').repeat(Math.round(chance * columns)), colour: colours.seats[0]},
            {text: (monochrome ? '┄' : '━').repeat(columns - Math.round(chance * columns)), colour: colours.seats[1]},
          ],
        ]}
      </Picture>
      <Text color={colours.seats[1]}>{`${theirs}%`.padEnd(4)}</Text>
    </Box>
  );
}
