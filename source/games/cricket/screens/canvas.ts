import {range} from '../../../core/lists.ts';
import type {Look} from '../../../ui/look.tsx';
import {bigText} from '../../../ui/text/big-text.ts';
import type {Row, Span, Style} from '../../../ui/text/spans.ts';
import {type Ball, isWicket} from '../rules.ts';
import {shoutFor} from '../wording.ts';

/** What a part of the board is drawn with. */
export interface Canvas {
  readonly look: Look;
  readonly width: number;
  /** Digits are five rows high instead of three. */
  readonly large: boolean;
}

export const big = (text: string, style: Style, {look, large}: Canvas): Row[] =>
  bigText(text, {ascii: look.ascii, large}).map((line) => [{...style, text: line}]);

export const muted = (text: string, {colours}: Look): Span => ({text, colour: colours.muted});

/** Puts blank rows above, so that these sit in the middle of `height`. */
export const middled = (rows: readonly Row[], height: number): Row[] => [
  ...range(1, Math.floor((height - rows.length) / 2)).map(() => []),
  ...rows,
];

export const ballStyle = (ball: Ball, {colours}: Look): Style =>
  shoutFor(ball) ? {colour: isWicket(ball) ? colours.bad : colours.good, bold: true} : {};

/** A ball as a scorer writes it. */
export const ballMark = (ball: Ball, look: Look): Span => ({
  ...ballStyle(ball, look),
  text: isWicket(ball) ? 'W' : `${ball.batted}`,
});
