import {isDeepStrictEqual} from 'node:util';
import {memo, type ReactNode} from 'react';
import {clip, wrap} from '../../core/text/text.ts';
import {type Tone, useLook} from '../look.tsx';
import {paint, type Span} from '../text/spans.ts';
import {LivePicture} from './picture.tsx';

/** A message with no text is left out. */
export interface Message {
  readonly text?: string;
  readonly tone?: Tone;
  readonly bold?: boolean;
  readonly isError?: boolean;
}

interface Props {
  /** The most important message goes last and gets the rows that it needs. Earlier messages fill what is left. */
  readonly messages: readonly (Message | undefined)[];
  readonly rows?: number;
  /** The width, if that is less than the page's. */
  readonly columns?: number;
}

const MOST_ERROR_ROWS = 5;

/**
 * The rows at the foot of a page that say what is happening. They keep their room while empty, so nothing jumps. Only
 * an error takes more, so that its cause is not cut off.
 */
export const Status = memo(function Status({messages, rows: usualRows = 1, columns}: Props): ReactNode {
  const {body, colours} = useLook();
  const width = columns ?? body.columns;
  const last = messages.findLast((message) => message?.text);
  const needed = last?.isError ? wrap(last.text ?? '', width).length : 0;
  const rows = Math.max(usualRows, Math.min(needed, MOST_ERROR_ROWS));
  const lines: Span[] = [];
  for (const message of messages.toReversed()) {
    const room = rows - lines.length;
    if (!message?.text || room === 0) continue;
    const wrapped = wrap(message.text, width);
    const kept = [...wrapped.slice(0, room - 1), wrapped.slice(room - 1).join(' ')].filter(Boolean);
    const colour = message.tone && colours[message.tone];
    lines.unshift(...kept.map((text) => ({text: clip(text, width), colour, bold: message.bold})));
  }
  return (
    <LivePicture width={width} height={rows}>
      {() => lines.map((line) => paint([line]))}
    </LivePicture>
  );
}, isDeepStrictEqual);
