// The scorecard and the teams as the full screen draws them. Plain mode has the same figures, from stats/sheets.ts.

import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {count} from '../../../core/text/text.ts';
import {useSize} from '../../../terminal/ink/use-size.ts';
import {Table, type TableColumn} from '../../../ui/components/table.tsx';
import {Line, Muted, Paragraphs} from '../../../ui/components/text.tsx';
import {useColours} from '../../../ui/look.tsx';
import type {Span} from '../../../ui/text/spans.ts';
import {SEATS, type Seat} from '../../rules.ts';
import type {Snapshot} from '../../stats.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, type Match, matchesOf, type Series, winsOf} from '../series.ts';
import {knocksIn, spellsIn} from '../stats/card.ts';
import {bowlingFigures, NO_FIGURE} from '../stats/figures.ts';
import {playerOfTheMatch, rankBatsmen, rankBowlers} from '../stats/records.ts';
import * as scorecard from '../stats/scorecard.ts';
import {knockColumns, SPELL_COLUMNS} from '../stats/sheets.ts';
import {Worm} from './charts.tsx';

/** From this width, how a batsman was out has a column of its own. */
const ROOMY = 52;
const SIDE_BY_SIDE = 2 * ROOMY + 4;
/** Every table has the same four columns of figures, so that they line up all the way down. */
const FIGURE_WIDTHS = [5, 5, 6, 6];

interface Entry {
  readonly name: string;
  readonly howOut?: string;
  readonly figures: readonly (string | number)[];
}

/** A column that shares the spare width. */
function stretchy<Item>(heading: string, span: (item: Item) => Span): TableColumn<Item> {
  return {heading, width: 8, growsTo: 200, cell: (item) => [span(item)]};
}

function InningsCard({innings, width, ...snapshot}: Snapshot<Series> & {innings: Innings; width: number}): ReactNode {
  const {view} = snapshot;
  const {seats, muted} = useColours();
  const isRoomy = width >= ROOMY;
  const columns = (who: string, ...headings: string[]): TableColumn<Entry>[] => [
    stretchy(who, ({name, figures}) => ({text: name, colour: figures.length > 0 ? undefined : muted})),
    ...(isRoomy ? [stretchy<Entry>('', ({howOut = ''}) => ({text: howOut, colour: muted}))] : []),
    ...headings.map((heading, place) => ({
      heading,
      right: true,
      width: FIGURE_WIDTHS[place],
      cell: ({figures}: Entry) => figures[place] ?? '',
    })),
  ];
  const batsmen = knocksIn(innings, view.teams).flatMap((knock): Entry[] => {
    const howOut = knock.dismissal ? `b ${knock.dismissal.bowler}` : 'not out';
    const entry = {name: knock.name, howOut, figures: knockColumns(view, innings).map(({cell}) => cell(knock))};
    return isRoomy ? [entry] : [entry, {name: ` ${howOut}`, figures: []}];
  });
  const spells = spellsIn(innings, view.teams);
  const bowlers = spells.map((spell) => ({name: spell.name, figures: SPELL_COLUMNS.map(({cell}) => cell(spell))}));
  const waiting = scorecard.stillToBat(snapshot, innings);
  const falls = scorecard.fallOfWickets(view, innings).join(', ');
  return (
    <Box flexDirection="column" width={width}>
      <Paragraphs color={seats[innings.batting]} bold>
        {scorecard.inningsHeading(snapshot, innings)}
      </Paragraphs>
      {innings.balls.length > 0 && (
        <>
          <Table columns={columns('Batting', 'Runs', 'Balls', 'SR', 'Avg')} items={batsmen} />
          {waiting && <Paragraphs color={muted}>{waiting}</Paragraphs>}
          {falls && <Paragraphs color={muted}>{`Fall of wickets: ${falls}`}</Paragraphs>}
          <Muted>{'─'.repeat(width)}</Muted>
          <Table columns={columns('Bowling', 'Overs', 'Runs', 'Wkts', 'Econ')} items={bowlers} />
        </>
      )}
    </Box>
  );
}

function MatchCard({match, width, ...snapshot}: Snapshot<Series> & {match: Match; width: number}): ReactNode {
  const {view} = snapshot;
  const isSideBySide = width >= SIDE_BY_SIDE;
  const cardWidth = isSideBySide ? Math.floor(width / 2) - 2 : width;
  return (
    <Box flexDirection="column" gap={1}>
      <Box flexDirection="column">
        <Paragraphs color={useColours().accent} bold>
          {scorecard.matchHeading(view, match)}
        </Paragraphs>
        <Paragraphs>{scorecard.matchNotes(snapshot, match)}</Paragraphs>
        {match.superOvers.map((contest) => (
          <Paragraphs key={contest.first.superOver}>{scorecard.superOverLine(view, contest)}</Paragraphs>
        ))}
        {match.result && <Paragraphs>{`Player of the match: ${playerOfTheMatch(match, view)}.`}</Paragraphs>}
      </Box>
      <Box flexDirection={isSideBySide ? 'row' : 'column'} justifyContent="space-between" rowGap={1}>
        {inningsIn(match).map((innings) => (
          <InningsCard key={innings.batting} {...snapshot} innings={innings} width={cardWidth} />
        ))}
      </Box>
      {match.chase?.balls[0] && (
        <Box flexDirection="column" height={isSideBySide ? 14 : 10}>
          <Line bold>The chase</Line>
          <Worm teams={view.teams} contest={match} />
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
      {matches.length === 0 && <Paragraphs>{scorecard.beforeFirstMatch(snapshot)}</Paragraphs>}
      {columns > 0 &&
        matches.map((match) => <MatchCard key={match.number} {...snapshot} match={match} width={columns} />)}
    </Box>
  );
});

type Fact = readonly [label: string, of: (seat: Seat) => string | undefined];

/** The two teams side by side. */
export function TeamsTable({view, names}: Snapshot<Series>): ReactNode {
  const {muted, seats} = useColours();
  const {teams, format} = view;
  const batsmen = SEATS.map((seat) => rankBatsmen(view, seat)[0]);
  const bowlers = SEATS.map((seat) => rankBowlers(view, seat)[0]);
  const gap: Fact = ['', () => ''];
  const facts: Fact[] = [
    ['Captain', (seat) => names[seat]],
    ['Wins', (seat) => `${winsOf(view, seat)}`],
    gap,
    ...range(0, format.wickets - 1).map((at): Fact => [at ? '' : 'Batsmen', (seat) => teams[seat].batsmen[at]?.name]),
    ['Bowlers', (seat) => teams[seat].bowlers[0].name],
    ['', (seat) => teams[seat].bowlers[1].name],
    gap,
    ['Best batsman', (seat) => batsmen[seat]?.name],
    ['', (seat) => (batsmen[seat] ? count(batsmen[seat].runs, 'run') : '')],
    ['Best bowler', (seat) => bowlers[seat]?.name],
    ['', (seat) => (bowlers[seat] ? bowlingFigures(bowlers[seat]) : '')],
  ];
  const columns = SEATS.map((seat) =>
    stretchy<Fact>(teams[seat].name, ([, of]) => ({text: of(seat) ?? NO_FIGURE, colour: seats[seat]})),
  );
  return (
    <Table columns={[{heading: '', cell: ([label]) => [{text: label, colour: muted}]}, ...columns]} items={facts} />
  );
}
