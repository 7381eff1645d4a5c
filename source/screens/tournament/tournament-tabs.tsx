import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../core/lists.ts';
import type {Column} from '../../core/text/table.ts';
import {clip, spaces, widthOf} from '../../core/text/text.ts';
import {describePairing, figureColumns, type TableRow, tableOf} from '../../reports/tournament.ts';
import {championOf, resultsOf} from '../../tournament/results.ts';
import {hasStarted, nameIn, rulesOf, type Tournament, termsOf, titleOf} from '../../tournament/tournament.ts';
import {PANEL_EDGES} from '../../ui/components/panel.tsx';
import {Lines} from '../../ui/components/picture.tsx';
import {inView, type ListState} from '../../ui/components/scroll.tsx';
import {ScrollTable, Table, type TableColumn} from '../../ui/components/table.tsx';
import {Line, Paragraphs} from '../../ui/components/text.tsx';
import {type Look, useColours, useLook} from '../../ui/look.tsx';
import type {Row} from '../../ui/text/spans.ts';
import {useSession} from '../app-context.ts';

/** In a wider table, a name would be too far from its figures. */
const WIDEST_TABLE = 66;

/** With more entrants than this, the table gets a tab of its own, and keeps its headings as it scrolls. */
const MOST_IN_SHORT_TABLE = 8;

/** The table's columns. Each has a width, so that none changes as a long table scrolls. */
export function useStandingColumns(tournament: Tournament, viewer?: string): TableColumn<TableRow>[] {
  const {good, muted} = useColours();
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

function Standings({tournament, list}: {tournament: Tournament; list?: ListState}): ReactNode {
  const {body} = useLook();
  const width = Math.min(WIDEST_TABLE, body.columns - PANEL_EDGES.columns);
  const ranked = tableOf(tournament);
  const columns = useStandingColumns(tournament, useSession().remote?.member.name);
  return (
    <Box width={width} flexGrow={list ? 1 : 0} marginBottom={list ? 0 : 1}>
      {list ? (
        <ScrollTable list={list} columns={columns} items={inView(ranked, list)} />
      ) : (
        <Table columns={columns} items={ranked} />
      )}
    </Box>
  );
}

function Rounds({tournament}: {tournament: Tournament}): ReactNode {
  const {rounds} = resultsOf(tournament);
  const {accent, muted} = useColours();
  const tones: Record<string, string | undefined> = {playing: accent, later: muted};
  // A Swiss has no future rounds to list, so its current round is put first.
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
      <Paragraphs tone="muted">{termsAndRules(tournament)}</Paragraphs>
    </Box>
  );
}

interface Tab {
  readonly label: string;
  readonly content: ReactNode;
  /** The content is a list that does its own scrolling, and so needs no `ScrollArea`. */
  readonly isList?: boolean;
}

export function tabsFor(tournament: Tournament, look: Look, list: ListState): Tab[] {
  if (!hasStarted(tournament)) return [{label: 'Players', content: <Entrants tournament={tournament} />}];
  const rounds = <Rounds key="rounds" tournament={tournament} />;
  const games = {label: 'Games', content: rounds};
  const rules = {label: 'Rules', content: <Paragraphs>{termsAndRules(tournament)}</Paragraphs>};
  if (tournament.format === 'knockout') {
    const bracket = bracketRows(tournament, look.body.columns - PANEL_EDGES.columns, look);
    return bracket ? [{label: 'Bracket', content: <Lines rows={bracket} />}, games, rules] : [games, rules];
  }
  const isList = tournament.entrants.length > MOST_IN_SHORT_TABLE;
  const table = <Standings key="table" tournament={tournament} list={isList ? list : undefined} />;
  if (isList) return [{label: 'Table', content: table, isList}, games, rules];
  return [{label: 'Table', content: [table, rounds]}, rules];
}

const NARROWEST_ROUND = 9;
const WIDEST_ROUND = 22;

/** A knockout as a tree from left to right, or undefined if there are too many rounds for the width. */
function bracketRows(tournament: Tournament, columns: number, {colours}: Look): Row[] | undefined {
  const {rounds} = resultsOf(tournament);
  const champion = championOf(tournament);
  const width = Math.min(WIDEST_ROUND, Math.floor(columns / (rounds.length + 1)));
  if (width < NARROWEST_ROUND) return undefined;
  const line = (text: string): Row => [{text, colour: colours.muted}];

  /** In each round the entries are twice as far apart as in the last, and each sits midway between the two that feed it. */
  const cell = (round: number, row: number): Row => {
    const gap = 2 ** round;
    const pairing = rounds[round]?.pairings[Math.floor(row / (4 * gap))];
    const offset = (row % (4 * gap)) - (gap - 1);
    if (!pairing || offset < 0 || offset > 2 * gap) return [spaces(width)];
    if (offset % (2 * gap) !== 0) return line(`${spaces(width - 2)}${offset === gap ? '├─' : '│ '}`);
    const slot = pairing.players[offset === 0 ? 0 : 1];
    const hasForfeited = pairing.state === 'deserted' || (pairing.ending === 'forfeited' && slot !== pairing.winner);
    const note = hasForfeited ? (width < WIDEST_ROUND ? ' ff' : ' (forfeit)') : '';
    const won = Boolean(slot) && slot === pairing.winner;
    const playing = pairing.state === 'playing';
    const name = slot ? nameIn(tournament, slot) : 'bye';
    const text = slot === undefined ? '' : `${clip(name, width - 4 - note.length)}${note} `;
    const colour = slot === null ? colours.muted : won ? colours.good : playing ? colours.accent : undefined;
    const rule = (playing ? '·' : '─').repeat(width - 2 - widthOf(text));
    return [{text, colour, bold: won}, ...line(`${rule}${offset === 0 ? '╮' : '╯'} `)];
  };

  const middle = 2 ** rounds.length - 1;
  const crown = {text: champion ? clip(`★ ${champion}`, width) : '', colour: colours.good, bold: true};
  return range(0, 2 * middle).map((row) => [
    ...rounds.flatMap((_, round) => cell(round, row)),
    row === middle ? crown : '',
  ]);
}
