// The board's top panel: the score during an innings, and the news between innings.

import {Box, Text} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {range} from '../../../core/lists.ts';
import {clip, count, widthOf} from '../../../core/text/text.ts';
import {runWithPauses} from '../../../core/time/scheduling.ts';
import {bigText, pixelLines} from '../../../ui/components/big-text.tsx';
import {useReading} from '../../../ui/components/layer.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Picture} from '../../../ui/components/picture.tsx';
import {Line, Muted, Spread} from '../../../ui/components/text.tsx';
import {useLook} from '../../../ui/look.tsx';
import {BALLS_PER_OVER, ballsLeftIn, type Innings, type InningsLimits, runsFrom, sixesIn} from '../innings.ts';
import type {Series} from '../series.ts';
import {matchChance, percent} from '../solver/chances.ts';
import {equilibriumValue} from '../solver/equilibrium.ts';
import {bowlerOf, knocksIn, spellOf} from '../stats/card.ts';
import {battingScore, bowlingFigures, NO_FIGURE, overs, perOver, teamScore} from '../stats/figures.ts';
import {type Highlight, HighlightScene} from './highlights.tsx';
import type {Interlude} from './interlude.ts';
import {artSize, BallMark, LiveArt} from './parts.tsx';
import type {PanelProps} from './picks.tsx';

/** Room for a label and the six balls of an over. */
const FACTS_WIDTH = 21;
const BOWLER_COLUMNS = 14;
/** While overs² × wickets is at most this, as in the named formats, a match's chances are solved within a frame. */
const QUICK_TO_SOLVE = 100;

const CUPS = {
  small: ['###########', '#.#######.#', '.#########.', '...#####...', '.....#.....', '...#####...'],
  large: [
    '...###########...',
    '#################',
    '#..###########..#',
    '#..###########..#',
    '.###############.',
    '....#########....',
    '......#####......',
    '.......###.......',
    '.......###.......',
    '....#########....',
  ],
};

type Props = PanelProps & {readonly innings: Innings};

/** The last ball's runs are added one on each frame. */
function RollingScore({innings: {runs, wickets, balls}, reveal, size}: Props): ReactNode {
  const {colours, ascii} = useLook();
  const last = balls.at(-1);
  const added = last && !reveal.isCountingIn ? runsFrom(last) : 0;
  const linesFor = (shown: number): string[] => bigText(`${shown}/${wickets}`, {ascii, size: artSize(size)});
  return (
    <LiveArt lines={linesFor(runs)} follows={added > 1 ? reveal.playhead : undefined}>
      {() => ({
        colour: colours.good,
        lines: linesFor(added ? Math.min(runs, runs - added + 1 + reveal.frame()) : runs),
      })}
    </LiveArt>
  );
}

const Fact = ({label, children}: {readonly label: string; readonly children: ReactNode}): ReactNode => (
  <Line>
    <Muted>{label.padEnd(10)}</Muted>
    {children}
  </Line>
);

/** A finished over stays up until the first ball of the next. */
function ThisOver({balls}: Pick<Innings, 'balls'>): ReactNode {
  const first = Math.floor(Math.max(0, balls.length - 1) / BALLS_PER_OVER) * BALLS_PER_OVER;
  return (
    <Fact label="This over">
      {range(first, first + BALLS_PER_OVER - 1).map((index) => (
        <Text key={index}>
          {index > first && ' '}
          {balls[index] ? <BallMark ball={balls[index]} /> : <Muted>·</Muted>}
        </Text>
      ))}
    </Fact>
  );
}

function Outlook({innings}: Props): ReactNode {
  const {runs, balls, target, limits} = innings;
  if (target !== undefined) return <Fact label="Required">{perOver(target - runs, ballsLeftIn(innings))}</Fact>;
  // A projection assumes that every over will be bowled, which is rare with one wicket.
  if (limits.wickets === 1) return <Fact label="Sixes">{sixesIn(balls)}</Fact>;
  const projected = Math.round((runs * limits.overs * BALLS_PER_OVER) / balls.length);
  return <Fact label="Projected">{balls.length > 0 ? projected : NO_FIGURE}</Fact>;
}

function InningsScore(props: Props): ReactNode {
  const {runs, balls, target, limits} = props.innings;
  const left = ballsLeftIn(props.innings);
  return (
    <Box flexDirection="column" gap={props.size === 'large' ? 1 : 0}>
      <Box justifyContent="space-between" alignItems="center" columnGap={1}>
        <RollingScore {...props} />
        <Box flexDirection="column" width={FACTS_WIDTH}>
          <Fact label="Overs">{`${overs(balls.length)} / ${limits.overs}`}</Fact>
          <Fact label="Run rate">{perOver(runs, balls.length)}</Fact>
          <Outlook {...props} />
        </Box>
      </Box>
      <Spread right={<ThisOver balls={balls} />}>
        <Text bold>{target === undefined ? `${count(left, 'ball')} left` : `Need ${target - runs} from ${left}`}</Text>
      </Spread>
    </Box>
  );
}

/** The batsman and the bowler of the next ball, for a window with no room for the side panels. */
function Crease({teams, innings}: Pick<Series, 'teams'> & {readonly innings: Innings}): ReactNode {
  const batsman = teams[innings.batting].batsmen[innings.wickets];
  const knock = knocksIn(innings, teams).at(-1) ?? {runs: 0, balls: 0, wickets: 0};
  const bowler = bowlerOf(innings, teams);
  const figures = bowlingFigures(spellOf(bowler, innings, teams));
  return (
    <Spread
      right={
        <>
          <Muted>{clip(bowler.name, BOWLER_COLUMNS)}</Muted> {figures}
        </>
      }
    >
      <Muted>{batsman?.name}</Muted> {battingScore(knock)} ({knock.balls})
    </Spread>
  );
}

/** Whether a match's chances can be read without a delay. If not, they are solved in the background. */
function useSolved(limits: InningsLimits): boolean {
  const [, setSolved] = useState<InningsLimits>();
  const isSolved = limits.overs ** 2 * limits.wickets <= QUICK_TO_SOLVE || equilibriumValue.isPrepared(limits);
  useEffect(() => {
    if (!isSolved) void runWithPauses(equilibriumValue.prepare(limits)).then(() => setSolved(limits));
  }, [isSolved, limits]);
  return isSolved;
}

/** Each side's chance of the match, as one bar with the first seat's share on the left. */
function WinChance({innings}: {readonly innings: Innings}): ReactNode {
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

/** A headline on a band right across the board, so that nobody plays on without noticing. */
function band(headline: string, columns: number, fill: string): string {
  const text = ` ${headline.toUpperCase()} `;
  const spare = Math.max(0, columns - widthOf(text));
  return fill.repeat(Math.floor(spare / 2)) + text + fill.repeat(Math.ceil(spare / 2));
}

/** A toss, a break or a result, in the scoreboard's seven rows. */
function InterludeNews({interlude, reveal, isOver, size}: PanelProps & {readonly interlude: Interlude}): ReactNode {
  const {big, notes, headline, seat, lines, star} = interlude;
  const {colours, ascii, monochrome} = useLook();
  const colour = seat === undefined ? colours.accent : colours.seats[seat];
  const large = size === 'large';
  const art = big ? bigText(big, {ascii, size: artSize(size)}) : pixelLines(CUPS[artSize(size)], ascii);
  return (
    <>
      <Box justifyContent="space-between" alignItems="center" columnGap={2} marginBottom={large ? 1 : 0}>
        <LiveArt lines={art}>{() => ({colour: big ? colours.accent : colour})}</LiveArt>
        <Box flexDirection="column" width={large ? 28 : 20}>
          {notes.map(([label, figure]) => (
            <Spread key={label} right={figure}>
              <Muted>{label}</Muted>
            </Spread>
          ))}
        </Box>
      </Box>
      <Picture height={1}>
        {({columns}) => [[{text: band(headline, columns, monochrome ? '=' : ' '), colour, bold: true, inverse: true}]]}
      </Picture>
      <Box flexDirection="column" height={3} marginTop={large ? 1 : 0}>
        {lines.map((line) => (
          <Line key={line}>{line}</Line>
        ))}
        {star && <Muted>Player of the match</Muted>}
        {star && <Line color={colour} bold>{`★ ${star}`}</Line>}
        <Box flexGrow={1} />
        {!star && !isOver && reveal.shown.live && <WinChance innings={reveal.shown.live} />}
      </Box>
    </>
  );
}

function scoreTitle({teams}: Series, innings: Innings): string {
  const job = innings.superOver ? 'super over' : 'batting first';
  return `${teams[innings.batting].name} ${teamScore(innings)}, ${innings.target ? `chasing ${innings.target}` : job}`;
}

export function ScorePanel(props: PanelProps & {readonly highlights: readonly Highlight[]}): ReactNode {
  const {reveal, interlude, highlights, isOver, size} = props;
  const {live, teams} = reveal.shown;
  const isPlaying = ({start, end}: Highlight): boolean => reveal.frame() >= start && reveal.frame() < end;
  const playing = useReading(reveal.playhead, () => highlights.find(isPlaying));
  const bare = size === 'compact';
  const title = interlude?.title ?? (live && scoreTitle(reveal.shown, live));
  return (
    <Panel title={title} bare={bare} height={{compact: 7, small: 9, large: 13}[size]} justifyContent="center">
      {playing && <HighlightScene {...playing} reveal={reveal} size={size} />}
      {!playing && interlude && <InterludeNews {...props} interlude={interlude} />}
      {!playing && !interlude && live && (
        <>
          {bare && <Line bold>{title}</Line>}
          <InningsScore {...props} innings={live} />
          {bare ? <Crease teams={teams} innings={live} /> : <Line> </Line>}
          {!isOver && <WinChance innings={live} />}
        </>
      )}
    </Panel>
  );
}
