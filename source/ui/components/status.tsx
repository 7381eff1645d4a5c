import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {wrap} from '../../core/text/text.ts';
import {useLook} from '../look.tsx';
import {isSameData} from '../same-data.ts';
import type {Span} from '../text/spans.ts';
import {Line} from './text.tsx';

export interface Message extends Span {
  readonly isError?: boolean;
}

interface Props {
  /** The most important last. It is shown whole if it can be, and earlier ones fill any row that it leaves. */
  readonly messages: readonly (Message | undefined)[];
  readonly rows?: number;
  /** Where it does not have the page's whole width. */
  readonly columns?: number;
}

const MOST_ERROR_ROWS = 5;

/**
 * The rows at the foot of a page that say what is happening. They keep their room while empty, so nothing jumps. Only
 * an error takes more, so that its cause is not cut off.
 */
export const Status = memo(function Status({messages, rows: usualRows = 1, columns}: Props): ReactNode {
  const {body} = useLook();
  const last = messages.findLast((message) => message?.text);
  const needed = last?.isError ? wrap(last.text, columns ?? body.columns).length : 0;
  const rows = Math.max(usualRows, Math.min(needed, MOST_ERROR_ROWS));
  const lines: Span[] = [];
  for (const message of messages.toReversed()) {
    const room = rows - lines.length;
    if (!message?.text || room === 0) continue;
    const wrapped = wrap(message.text, columns ?? body.columns);
    const kept = [...wrapped.slice(0, room - 1), wrapped.slice(room - 1).join(' ')].filter(Boolean);
    lines.unshift(...kept.map((text) => ({...message, text})));
  }
  return (
    <Box flexDirection="column" height={rows} flexShrink={0}>
      {lines.map(({text, colour, bold}, row) => (
        <Line key={row} color={colour} bold={bold}>
          {text}
        </Line>
      ))}
    </Box>
  );
}, isSameData);
