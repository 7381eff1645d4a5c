import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {describePairing} from '../../reports/tournament.ts';
import type {Place} from '../../tournament/places.ts';
import {type Progress, progressOf} from '../../tournament/progress.ts';
import {rulesOf, type Tournament, termsOf, titleOf} from '../../tournament/tournament.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {ScrollTable, Table, type TableColumn} from '../../ui/components/table.tsx';
import {Line, Paragraphs} from '../../ui/components/text.tsx';
import {inView, type ListState} from '../../ui/hooks/use-scroll.ts';
import {type Look, useColours, useLook} from '../../ui/look.tsx';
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

function Standings({tournament, list, viewer}: {tournament: Tournament} & Partial<Viewing>): ReactNode {
  const {good, muted} = useColours();
  const width = Math.min(WIDEST_TABLE, useLook().body.columns - PANEL_EDGES);
  const {places = [], champion} = progressOf(tournament);
  // A play-off can put first someone whom the table alone leaves level.
  const ranked = places.toSorted((one, other) => Number(other.name === champion) - Number(one.name === champion));
  const figure = (heading: string, cell: (place: Place) => number, optional?: number): TableColumn<Place> => ({
    heading,
    cell,
    optional,
    right: true,
    width: Math.max(heading.length, ...ranked.map((place) => String(cell(place)).length)),
  });
  const player = ({name, hasLeft}: Place) => [
    name === champion ? {text: `${name} ★`, colour: good, bold: true} : name,
    {text: hasLeft ? ' (left)' : name === viewer ? ' (you)' : '', colour: muted},
  ];
  const columns = [
    figure('#', (place) => ranked.indexOf(place) + 1),
    {heading: 'Player', width: 14, growsTo: 28, cell: player},
    figure('P', ({played}) => played, 1),
    figure('W', ({won}) => won, 2),
    figure('D', ({drawn}) => drawn, 3),
    figure('L', ({played, won, drawn}) => played - won - drawn, 4),
    figure('Pts', ({points}) => points),
    ...(tournament.format === 'swiss' ? [figure('Buch', ({tieBreak}) => tieBreak)] : []),
  ];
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

function Rounds({rounds}: Pick<Progress, 'rounds'>): ReactNode {
  const {accent, muted} = useColours();
  const tones: Record<string, string | undefined> = {playing: accent, later: muted};
  return rounds.map(({title, pairings}) => (
    <Box key={title} flexDirection="column">
      <Line bold>{title}</Line>
      <Box flexDirection="column" paddingLeft={2}>
        {pairings.map((pairing) => (
          <Text key={pairing.key} color={tones[pairing.state]}>
            {describePairing(pairing)}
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
      <Line>{entrants.map(({name}, index) => `${String(index + 1).padStart(2)} ${name}`).join('\n')}</Line>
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
  if (!tournament.started) return [{label: 'Players', content: <Entrants tournament={tournament} />}];
  const progress = progressOf(tournament);
  // A Swiss is drawn as it goes, so the round that is on comes first.
  const rounds = <Rounds key="rounds" rounds={tournament.drawn ? progress.rounds.toReversed() : progress.rounds} />;
  const rules = {label: 'Rules', content: <Paragraphs>{termsAndRules(tournament)}</Paragraphs>};
  if (progress.places && progress.places.length > MOST_IN_SHORT_TABLE) {
    const table = <Standings tournament={tournament} {...viewing} />;
    return [{label: 'Table', content: table, isList: true}, {label: 'Games', content: rounds}, rules];
  }
  if (progress.places)
    return [
      {label: 'Table', content: [<Standings key="table" tournament={tournament} viewer={viewing.viewer} />, rounds]},
      rules,
    ];
  const bracket = bracketRows(progress, look.body.columns - PANEL_EDGES, look);
  return [
    ...(bracket ? [{label: 'Bracket', content: <Lines rows={bracket} />}] : []),
    {label: 'Games', content: rounds},
    rules,
  ];
}
