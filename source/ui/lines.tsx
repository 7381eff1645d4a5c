import {Text} from 'ink';
import type {ReactNode} from 'react';
import {paint, type Row} from './spans.ts';

/**
 * Rows of styled text as one block. Boards, charts and tables are worked out cell by cell, and drawing them
 * this way gives Ink one node to lay out instead of hundreds.
 */
export function Lines({rows}: {rows: readonly Row[]}): ReactNode {
  return <Text>{rows.map((row) => paint(row) || ' ').join('\n')}</Text>;
}
