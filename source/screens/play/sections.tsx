import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Section} from '../../games/stats.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {Table} from '../../ui/components/table.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';

const STYLES = {heading: {tone: 'accent', bold: true}, muted: {tone: 'muted'}} as const;

/** A game's own paragraphs and tables, laid out for the width that they are given. */
export function Sections({sectionsFor}: {sectionsFor(width: number): readonly Section[]}): ReactNode {
  const [ref, {columns}] = useSize();
  return (
    <Box ref={ref} width="100%" flexDirection="column" gap={1}>
      {sectionsFor(columns).map((section, place) => (
        <Box key={place} flexDirection="column">
          {section.map((part, index) =>
            'text' in part ? (
              <Paragraphs key={index} {...(part.tone && STYLES[part.tone])}>
                {part.text}
              </Paragraphs>
            ) : (
              <Table key={index} columns={part.columns} items={part.rows} />
            ),
          )}
        </Box>
      ))}
    </Box>
  );
}
