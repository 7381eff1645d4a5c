import {wrap} from '../../core/text.ts';
import type {Row, Style} from './spans.ts';

/** Wrapped paragraphs, with a blank row between one and the next. */
export const paragraphRows = (paragraphs: readonly string[], columns: number, style: Style = {}): Row[] =>
  paragraphs.flatMap((paragraph, index) => [
    ...(index > 0 ? [[]] : []),
    ...wrap(paragraph, columns).map((text) => [{text, ...style}]),
  ]);
