// The scorecard and the teams on the full screen: the sections of stats/sheets.ts, in the teams' colours.

import {Box} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import type {Column} from '../../../core/text/table.ts';
import {useSize} from '../../../terminal/ink/use-size.ts';
import {Table} from '../../../ui/components/table.tsx';
import {Line, Muted, Paragraphs} from '../../../ui/components/text.tsx';
import {useColours} from '../../../ui/look.tsx';
import {SEATS, type Seat} from '../../rules.ts';
import type {Section, Snapshot} from '../../stats.ts';
import {type Match, matchesOf, type Series} from '../series.ts';
import {playerOfTheMatch} from '../stats/records.ts';
import {beforeFirstMatch, inningsSection, matchSection, ROOMY, superOverLine, teamStats} from '../stats/sheets.ts';
import {Worm} from './charts.tsx';

const SIDE_BY_SIDE = 2 * ROOMY + 4;
/** Every table has the same four columns of figures, so that they line up all the way down. */
const FIGURE_WIDTHS = [5, 5, 6, 6];
const TEAM_WIDTH = 36;

/** The columns of words share the width that the figures leave. */
const linedUp = (columns: readonly Column<unknown>[]): Column<unknown>[] =>
  columns.map((column, place) => {
    const width = FIGURE_WIDTHS[place - columns.length + FIGURE_WIDTHS.length];
    if (!width) return {...column, width: place === 0 ? 8 : 12, growsTo: 200};
    return {...column, width, heading: column.heading.length > width ? (column.short ?? '') : column.heading};
  });

/** A section whose heading is in the colour of `seat`, if it is about one side. A rule goes above a second table. */
function Card({section, seat, width}: {section: Section; seat?: Seat; width: number}): ReactNode {
  const {accent, muted, seats} = useColours();
  const styles = {heading: {color: seat === undefined ? accent : seats[seat], bold: true}, muted: {color: muted}};
  return (
    <Box flexDirection="column" width={width}>
      {section.map((part, index) =>
        'text' in part ? (
          <Paragraphs key={index} {...(part.tone && styles[part.tone])}>
            {part.text}
          </Paragraphs>
        ) : (
          <Fragment key={index}>
            {index > 1 && <Muted>{'─'.repeat(width)}</Muted>}
            <Table columns={linedUp(part.columns)} items={part.rows} />
          </Fragment>
        ),
      )}
    </Box>
  );
}

function MatchCard({match, width, ...snapshot}: Snapshot<Series> & {match: Match; width: number}): ReactNode {
  const {view} = snapshot;
  const isSideBySide = width >= SIDE_BY_SIDE;
  const cardWidth = isSideBySide ? Math.floor(width / 2) - 2 : width;
  const notes = match.superOvers.map((contest) => superOverLine(view, contest));
  if (match.result) notes.push(`Player of the match: ${playerOfTheMatch(match, view)}.`);
  return (
    <Box flexDirection="column" gap={1}>
      <Card width={width} section={[...matchSection(snapshot, match), ...notes.map((text) => ({text}))]} />
      <Box flexDirection={isSideBySide ? 'row' : 'column'} justifyContent="space-between" rowGap={1}>
        {match.innings.map((innings, index) => (
          <Card
            key={index}
            section={inningsSection(snapshot, innings, cardWidth)}
            seat={innings.batting}
            width={cardWidth}
          />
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
      {matches.length === 0 && <Paragraphs>{beforeFirstMatch(snapshot)}</Paragraphs>}
      {columns > 0 &&
        matches.map((match) => <MatchCard key={match.number} {...snapshot} match={match} width={columns} />)}
    </Box>
  );
});

export const TeamCards = (snapshot: Snapshot<Series>): ReactNode => (
  <Box flexWrap="wrap" rowGap={1} columnGap={2}>
    {teamStats(snapshot).map((section, index) => (
      <Card key={index} section={section} seat={SEATS[index]} width={TEAM_WIDTH} />
    ))}
  </Box>
);
