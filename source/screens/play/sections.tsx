import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Section} from '../../games/stats.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {Table} from '../../ui/components/table.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import {useColours} from '../../ui/look.tsx';

interface Props {
  /** How many sections go side by side. */
  readonly abreast?: number;
  sectionsFor(width: number): readonly Section[];
}

const GAP = 4;

/** A game's own paragraphs and tables, laid out for the width that they are given. */
export function Sections({sectionsFor, abreast = 1}: Props): ReactNode {
  const {accent, muted} = useColours();
  const styles = {heading: {color: accent, bold: true}, muted: {color: muted}};
  const [ref, {columns}] = useSize();
  const width = Math.max(0, Math.floor((columns - GAP * (abreast - 1)) / abreast));
  return (
    <Box ref={ref} width="100%" flexWrap="wrap" rowGap={1} columnGap={GAP}>
      {sectionsFor(width).map((section, place) => (
        <Box key={place} flexDirection="column" width={abreast > 1 ? width : '100%'}>
          {section.map((part, index) =>
            'text' in part ? (
              <Paragraphs key={index} {...(part.tone && styles[part.tone])}>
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
