import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {useSize} from '../../../terminal/ink/use-size.ts';
import {Table, type TableColumn} from '../../../ui/components/table.tsx';
import {Line, Muted, Paragraphs} from '../../../ui/components/text.tsx';
import {useColours} from '../../../ui/look.tsx';
import type {Snapshot} from '../../stats.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, type Match, matchesOf, resultOf, type Series} from '../series.ts';
import {cardOf} from '../stats/card.ts';
import {battingScore, overs, perOver, strikeRate} from '../stats/figures.ts';
import {
  averageAfter,
  beforeFirstMatch,
  fallOfWickets,
  inningsHeading,
  matchHeading,
  matchNotes,
  stillToBat,
  superOverLine,
} from '../stats/scorecard.ts';
import {playerOfTheMatch} from '../stats/statistics.ts';
import {Worm} from './worm.tsx';

/** From these widths, how a batsman was out has a column of its own, and the two innings stand side by side. */
const ROOMY = 52;
const SIDE_BY_SIDE = 2 * ROOMY + 4;

interface Entry {
  readonly name: string;
  readonly howOut?: string;
  readonly figures: readonly (string | number)[];
}

/** Every table has the same four columns of figures, so that they line up all the way down. */
const FIGURE_WIDTHS = [5, 5, 6, 6];

function columnsFor(
  [who = '', ...headings]: readonly string[],
  hasHowOut: boolean,
  muted?: string,
): TableColumn<Entry>[] {
  const names: TableColumn<Entry> = {
    heading: who,
    width: 8,
    growsTo: 200,
    cell: ({name, figures}) => [{text: name, colour: figures.length > 0 ? undefined : muted}],
  };
  const howOut: TableColumn<Entry> = {
    heading: '',
    width: 8,
    growsTo: 200,
    cell: ({howOut = ''}) => [{text: howOut, colour: muted}],
  };
  return [
    names,
    ...(hasHowOut ? [howOut] : []),
    ...headings.map((heading, place) => ({
      heading,
      right: true,
      width: FIGURE_WIDTHS[place],
      cell: ({figures}: Entry) => figures[place] ?? '',
    })),
  ];
}

interface CardProps {
  readonly snapshot: Snapshot<Series>;
  readonly innings: Innings;
  readonly width: number;
}

function InningsCard({snapshot, innings, width}: CardProps): ReactNode {
  const {seats, muted} = useColours();
  const card = cardOf(innings, snapshot.view.teams);
  const isRoomy = width >= ROOMY;
  const batsmen = card.knocks.flatMap((knock): Entry[] => {
    const {batsman, runs, balls, dismissal} = knock;
    const howOut = dismissal ? `b ${dismissal.bowler.name}` : 'not out';
    const figures = [battingScore(knock), balls, strikeRate(runs, balls), averageAfter(snapshot.view, innings, knock)];
    return [{name: batsman.name, howOut, figures}, ...(isRoomy ? [] : [{name: ` ${howOut}`, figures: []}])];
  });
  const bowlers = card.spells.map(({bowler, balls, runs, wickets}) => ({
    name: bowler.name,
    figures: [overs(balls), runs, wickets, perOver(runs, balls)],
  }));
  const waiting = stillToBat(snapshot, innings, card);
  const falls = fallOfWickets(card);
  return (
    <Box flexDirection="column" width={width}>
      <Paragraphs color={seats[innings.batting]} bold>
        {inningsHeading(snapshot, innings)}
      </Paragraphs>
      {innings.balls.length > 0 && (
        <>
          <Table columns={columnsFor(['Batting', 'Runs', 'Balls', 'SR', 'Avg'], isRoomy, muted)} items={batsmen} />
          {waiting && <Paragraphs color={muted}>{waiting}</Paragraphs>}
          {falls.length > 0 && <Paragraphs color={muted}>{`Fall of wickets: ${falls.join(', ')}`}</Paragraphs>}
          <Muted>{'─'.repeat(width)}</Muted>
          <Table columns={columnsFor(['Bowling', 'Overs', 'Runs', 'Wkts', 'Econ'], isRoomy, muted)} items={bowlers} />
        </>
      )}
    </Box>
  );
}

function MatchCard({snapshot, match, width}: {snapshot: Snapshot<Series>; match: Match; width: number}): ReactNode {
  const {view} = snapshot;
  const {accent} = useColours();
  const isSideBySide = width >= SIDE_BY_SIDE;
  return (
    <Box flexDirection="column" gap={1}>
      <Box flexDirection="column">
        <Paragraphs color={accent} bold>
          {matchHeading(view, match)}
        </Paragraphs>
        <Paragraphs>{matchNotes(snapshot, match)}</Paragraphs>
        {match.superOvers.map((contest) => (
          <Paragraphs key={contest.first.superOver}>{superOverLine(view, contest)}</Paragraphs>
        ))}
        {resultOf(match) && <Paragraphs>{`Player of the match: ${playerOfTheMatch(match, view)}.`}</Paragraphs>}
      </Box>
      <Box flexDirection={isSideBySide ? 'row' : 'column'} justifyContent="space-between" rowGap={1}>
        {inningsIn(match).map((innings) => (
          <InningsCard
            key={innings.batting}
            snapshot={snapshot}
            innings={innings}
            width={isSideBySide ? Math.floor(width / 2) - 2 : width}
          />
        ))}
      </Box>
      {match.chase?.balls[0] && (
        <Box flexDirection="column" height={isSideBySide ? 14 : 10}>
          <Line bold>The chase</Line>
          <Worm series={view} contest={match} />
        </Box>
      )}
    </Box>
  );
}

/** The latest match is at the top. */
export const Scorecard = memo(function Scorecard(snapshot: Snapshot<Series>): ReactNode {
  const [ref, {columns}] = useSize();
  const matches = matchesOf(snapshot.view).reverse();
  return (
    <Box ref={ref} flexDirection="column" gap={2}>
      {matches.length === 0 && <Paragraphs>{beforeFirstMatch(snapshot)}</Paragraphs>}
      {columns > 0 &&
        matches.map((match) => <MatchCard key={match.number} snapshot={snapshot} match={match} width={columns} />)}
    </Box>
  );
});
