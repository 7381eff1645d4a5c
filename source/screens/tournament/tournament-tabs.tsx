import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {describePairing} from '../../reports/tournament.ts';
import {type Progress, progressOf} from '../../tournament/progress.ts';
import type {Place} from '../../tournament/round-robin.ts';
import {RULES, type Tournament} from '../../tournament/tournament.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {Table, type TableColumn} from '../../ui/components/table.tsx';
import {Line, Paragraphs} from '../../ui/components/text.tsx';
import {type Look, useColours} from '../../ui/look.tsx';
import {bracketRows} from './bracket.ts';

const PANEL_EDGES = 4;

function Standings({places = [], champion}: Progress): ReactNode {
  const {good} = useColours();
  // A play-off can put first someone whom the table alone leaves level.
  const ranked = places.toSorted((one, other) => Number(other.name === champion) - Number(one.name === champion));
  const figure = (heading: string, cell: (place: Place) => number): TableColumn<Place> => ({
    heading,
    cell,
    right: true,
  });
  const player = ({name, hasLeft}: Place) => [
    name === champion ? {text: `${name} ★`, colour: good, bold: true} : name,
    hasLeft ? ' (left)' : '',
  ];
  const columns = [
    figure('#', (place) => ranked.indexOf(place) + 1),
    {heading: 'Player', width: 12, growsTo: 28, cell: player},
    figure('P', ({played}) => played),
    figure('W', ({won}) => won),
    figure('D', ({drawn}) => drawn),
    figure('L', ({played, won, drawn}) => played - won - drawn),
    figure('Pts', ({points}) => points),
  ];
  return (
    <Box marginBottom={1}>
      <Table columns={columns} items={ranked} />
    </Box>
  );
}

function Rounds({rounds}: Progress): ReactNode {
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

function Entrants({entrants, format}: Tournament): ReactNode {
  return (
    <Box flexDirection="column" gap={1}>
      <Line>{entrants.map(({name}, index) => `${String(index + 1).padStart(2)} ${name}`).join('\n')}</Line>
      <Paragraphs color={useColours().muted}>{RULES[format]}</Paragraphs>
    </Box>
  );
}

/** Each way of looking at a tournament, as it stands. */
export function tabsFor(tournament: Tournament, look: Look): {label: string; content: ReactNode}[] {
  if (!tournament.started) return [{label: 'Players', content: <Entrants {...tournament} />}];
  const progress = progressOf(tournament);
  const rounds = <Rounds {...progress} />;
  const rules = {label: 'Rules', content: <Paragraphs>{RULES[tournament.format]}</Paragraphs>};
  if (progress.places)
    return [
      {label: 'Table', content: [<Standings key="table" {...progress} />, <Rounds key="rounds" {...progress} />]},
      rules,
    ];
  const bracket = bracketRows(progress, look.body.columns - PANEL_EDGES, look);
  return [
    ...(bracket ? [{label: 'Bracket', content: <Lines rows={bracket} />}] : []),
    {label: 'Games', content: rounds},
    rules,
  ];
}
