import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Column} from '../../core/text/table.ts';
import {describePairing, figureColumns, type TableRow, tableOf} from '../../reports/tournament.ts';
import {championOf, progressOf} from '../../tournament/progress.ts';
import {hasStarted, rulesOf, type Tournament, termsOf, titleOf} from '../../tournament/tournament.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {ScrollTable, Table, type TableColumn} from '../../ui/components/table.tsx';
import {Line, Paragraphs} from '../../ui/components/text.tsx';
import {inView, type ListState} from '../../ui/hooks/use-scroll.ts';
import {type Look, useColours, useLook} from '../../ui/look.tsx';
import type {Palette} from '../../ui/theme.ts';
import {bracketRows} from './bracket.ts';

const PANEL_EDGES = 4;
/** Any wider, and a name is too far from its figures. */
const WIDEST_TABLE = 66;

/** With more than this the table has a tab to itself, and keeps its headings as it scrolls. */
const MOST_IN_SHORT_TABLE = 8;

interface Viewing {
  readonly list: ListState;
  readonly viewer?: string;
}

/** The table's columns. Each has a width, so that none changes as a long table scrolls. */
export function standingColumns(
  tournament: Tournament,
  {good, muted}: Palette,
  viewer?: string,
): TableColumn<TableRow>[] {
  const rows = tableOf(tournament);
  const champion = championOf(tournament);
  const sized = (column: Column<TableRow, number>): TableColumn<TableRow> => ({
    ...column,
    width: Math.max(column.heading.length, ...rows.map((row) => String(column.cell(row)).length)),
  });
  const player = ({name, left}: TableRow) => [
    name === champion ? {text: `${name} ★`, colour: good, bold: true} : name,
    {text: left ? ' (left)' : name === viewer ? ' (you)' : '', colour: muted},
  ];
  return [
    sized({heading: '#', right: true, cell: ({rank}) => rank}),
    {heading: 'Player', width: 14, growsTo: 28, cell: player},
    ...figureColumns(tournament).map(sized),
  ];
}

function Standings({tournament, list, viewer}: {tournament: Tournament} & Partial<Viewing>): ReactNode {
  const {body, colours} = useLook();
  const width = Math.min(WIDEST_TABLE, body.columns - PANEL_EDGES);
  const ranked = tableOf(tournament);
  const columns = standingColumns(tournament, colours, viewer);
  if (list) {
    return (
      <Box flexGrow={1} width={width}>
        <ScrollTable list={list} columns={columns} items={inView(ranked, list)} />
      </Box>
    );
  }
  return (
    <Box marginBottom={1} width={width}>
      <Table columns={columns} items={ranked} />
    </Box>
  );
}

function Rounds({tournament}: {tournament: Tournament}): ReactNode {
  const {rounds} = progressOf(tournament);
  const {accent, muted} = useColours();
  const tones: Record<string, string | undefined> = {playing: accent, later: muted};
  // A Swiss is drawn as it goes, so the round that is on comes first.
  return (tournament.drawn ? rounds.toReversed() : rounds).map(({title, pairings}) => (
    <Box key={title} flexDirection="column">
      <Line bold>{title}</Line>
      <Box flexDirection="column" paddingLeft={2}>
        {pairings.map((pairing) => (
          <Text key={pairing.key} color={tones[pairing.state]}>
            {describePairing(tournament, pairing)}
          </Text>
        ))}
      </Box>
    </Box>
  ));
}

function termsAndRules(tournament: Tournament): string[] {
  const terms = termsOf(tournament);
  return [...(terms === titleOf(tournament) ? [] : [`${terms}.`]), ...rulesOf(tournament)];
}

function Entrants({tournament}: {tournament: Tournament}): ReactNode {
  const {entrants} = tournament;
  return (
    <Box flexDirection="column" gap={1}>
      <Line>{entrants.map(({player}, index) => `${String(index + 1).padStart(2)} ${player.name}`).join('\n')}</Line>
      <Paragraphs color={useColours().muted}>{termsAndRules(tournament)}</Paragraphs>
    </Box>
  );
}

interface Tab {
  readonly label: string;
  readonly content: ReactNode;
  /** It scrolls by itself, with a highlighted line. */
  readonly isList?: boolean;
}

/** Each way of looking at a tournament, as it stands. */
export function tabsFor(tournament: Tournament, look: Look, viewing: Viewing): Tab[] {
  if (!hasStarted(tournament)) return [{label: 'Players', content: <Entrants tournament={tournament} />}];
  const hasTable = tournament.format !== 'knockout';
  const rounds = <Rounds key="rounds" tournament={tournament} />;
  const rules = {label: 'Rules', content: <Paragraphs>{termsAndRules(tournament)}</Paragraphs>};
  if (hasTable && tournament.entrants.length > MOST_IN_SHORT_TABLE) {
    const table = <Standings tournament={tournament} {...viewing} />;
    return [{label: 'Table', content: table, isList: true}, {label: 'Games', content: rounds}, rules];
  }
  if (hasTable)
    return [
      {label: 'Table', content: [<Standings key="table" tournament={tournament} viewer={viewing.viewer} />, rounds]},
      rules,
    ];
  const bracket = bracketRows(tournament, look.body.columns - PANEL_EDGES, look);
  return [
    ...(bracket ? [{label: 'Bracket', content: <Lines rows={bracket} />}] : []),
    {label: 'Games', content: rounds},
    rules,
  ];
}
