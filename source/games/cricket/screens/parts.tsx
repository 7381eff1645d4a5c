import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../../core/lists.ts';
import {widthOf} from '../../../core/text/text.ts';
import {Measured} from '../../../ui/components/picture.tsx';
import {Line} from '../../../ui/components/text.tsx';
import {useColours, useLook} from '../../../ui/look.tsx';
import type {Colour, Palette} from '../../../ui/theme.ts';
import {type Ball, isWicket} from '../innings.ts';
import {shoutFor} from '../wording.ts';

/** How much room the board has: no borders, an 80x24 window, or enough for digits five rows high. */
export type Size = 'compact' | 'small' | 'large';

export const digitsFor = (size: Size): 'small' | 'large' => (size === 'large' ? size : 'small');

/** Only a four, a six and a wicket have one. */
export const colourOf = (ball: Ball, {good, bad}: Palette): Colour => shoutFor(ball) && (isWicket(ball) ? bad : good);

/** A ball as a scorer writes it. */
export function BallMark({ball}: {readonly ball: Ball}): ReactNode {
  const colour = colourOf(ball, useColours());
  return (
    <Text color={colour} bold={Boolean(shoutFor(ball))}>
      {isWicket(ball) ? 'W' : ball.batted}
    </Text>
  );
}

interface SidesProps {
  /** The first seat is on the left whoever is batting, so that nobody has to look for their own number. */
  readonly sides: readonly [ReactNode, ReactNode];
  readonly children?: ReactNode;
}

/** Something for each seat, with the children in the middle. */
export const BetweenSides = ({sides: [left, right], children}: SidesProps): ReactNode => (
  <Box minHeight={1} alignItems="center" justifyContent="space-between" columnGap={1}>
    <Box>{left}</Box>
    <Box flexShrink={0}>{children}</Box>
    <Box>{right}</Box>
  </Box>
);

/** News right across the board, so that nobody plays on without noticing. */
export function Band({colour, children}: {readonly colour: Colour; readonly children: string}): ReactNode {
  const fill = useLook().monochrome ? '=' : ' ';
  const text = ` ${children.toUpperCase()} `;
  return (
    <Measured height={1}>
      {({columns}) => {
        const spare = Math.max(0, columns - widthOf(text));
        return (
          <Line color={colour} bold inverse>
            {fill.repeat(Math.floor(spare / 2)) + text + fill.repeat(Math.ceil(spare / 2))}
          </Line>
        );
      }}
    </Measured>
  );
}

/** A picture whose pixels are `#`, two to a cell. */
export function Pixels({
  colour,
  children: rows,
}: {
  readonly colour: Colour;
  readonly children: readonly string[];
}): ReactNode {
  const cells = useLook().ascii ? ' ".#' : ' ▀▄█';
  const lines = range(0, rows.length / 2 - 1).map((line) => {
    const [upper = '', lower = ''] = rows.slice(2 * line, 2 * line + 2);
    return Array.from(upper, (pixel, column) => cells[Number(pixel === '#') + 2 * Number(lower[column] === '#')]).join(
      '',
    );
  });
  return <Line color={colour}>{lines.join('\n')}</Line>;
}
