import {Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {paint, type Row} from '../text/spans.ts';

/**
 * Rows of styled text as one block. Boards, charts and tables are worked out cell by cell, and drawing them
 * this way gives Ink one node to lay out instead of hundreds.
 */
export function Lines({rows}: {rows: readonly Row[]}): ReactNode {
  const text = useMemo(() => rows.map((row) => paint(row) || ' ').join('\n'), [rows]);
  // Most blocks come out as they were, and the same element is one that React and Ink need not look into.
  return useMemo(() => <Text>{text}</Text>, [text]);
}
