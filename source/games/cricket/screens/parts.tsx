import {Text} from 'ink';
import type {ReactNode} from 'react';
import {widthOf} from '../../../core/text/text.ts';
import type {Watched} from '../../../core/watched.ts';
import {LivePicture} from '../../../ui/components/picture.tsx';
import {type Colour, type Palette, useColours} from '../../../ui/look.tsx';
import {paint, type Style} from '../../../ui/text/spans.ts';
import {type Ball, isWicket} from '../innings.ts';
import {shoutFor} from '../wording.ts';

/** How much room the board has: too little for borders, an 80x24 window, or enough for digits five rows high. */
export type Layout = 'compact' | 'small' | 'large';

export const artSize = (size: Layout): 'small' | 'large' => (size === 'large' ? size : 'small');

/** Only a four, a six and a wicket have a colour. */
export const colourOf = (ball: Ball, {good, bad}: Palette): Colour => shoutFor(ball) && (isWicket(ball) ? bad : good);

export const BallMark = ({ball}: {readonly ball: Ball}): ReactNode => (
  <Text color={colourOf(ball, useColours())} bold={Boolean(shoutFor(ball))}>
    {isWicket(ball) ? 'W' : ball.batted}
  </Text>
);

interface LiveArtProps {
  /** The art at rest, which sets the size. */
  readonly lines: readonly string[];
  readonly follows?: Watched;
  /** The style for the current frame, and its lines if they are not those at rest. */
  children(): Style & {readonly lines?: readonly string[]};
}

/** Art in one style that animates without a React render. */
export function LiveArt({lines: atRest, follows, children: current}: LiveArtProps): ReactNode {
  const draw = (): string[] => {
    const {lines = atRest, ...style} = current();
    return lines.map((text) => paint([{text, ...style}]));
  };
  return (
    <LivePicture width={widthOf(atRest[0] ?? '')} height={atRest.length} follows={follows}>
      {draw}
    </LivePicture>
  );
}
