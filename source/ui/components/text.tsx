import {Box, Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import {spaces, widthOf, wrap} from '../../core/text/text.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {type Look, type Tone, useColours, useLook} from '../look.tsx';
import type {Span} from '../text/spans.ts';

export interface LineProps extends TextProps {
  readonly tone?: Tone;
}

/** Text that stays on one line, and ends in an ellipsis if it has to. */
export function Line({tone, ...props}: LineProps): ReactNode {
  const colours = useColours();
  return <Text wrap="truncate" color={tone && colours[tone]} {...props} />;
}

export const Muted = (props: TextProps): ReactNode => <Text wrap="truncate" color={useColours().muted} {...props} />;
export const Accent = (props: TextProps): ReactNode => <Text wrap="truncate" color={useColours().accent} {...props} />;
export const Good = (props: TextProps): ReactNode => <Text wrap="truncate" color={useColours().good} {...props} />;
export const Bad = (props: TextProps): ReactNode => <Text wrap="truncate" color={useColours().bad} {...props} />;

/** A row with the children at its left and `right` at its right. The children are clipped if both do not fit. */
export function Spread({right, children}: {readonly right: ReactNode; readonly children?: ReactNode}): ReactNode {
  return (
    <Box height={1} flexShrink={0} width="100%" justifyContent="space-between" columnGap={1}>
      <Line>{children}</Line>
      {right && (
        <Box flexShrink={0}>
          <Text>{right}</Text>
        </Box>
      )}
    </Box>
  );
}

interface ParagraphsProps extends Omit<LineProps, 'children' | 'wrap'> {
  readonly children: string | readonly string[];
  readonly centred?: boolean;
}

/** The lines of some paragraphs, with a blank one between each and the next. */
export const paragraphLines = (paragraphs: string | readonly string[], columns: number): string[] =>
  [paragraphs].flat().flatMap((paragraph, index) => [...(index > 0 ? [''] : []), ...wrap(paragraph, columns)]);

/** Prose. Ink's own wrapping cannot centre its lines, and starts some of them with a space. */
export function Paragraphs({children, centred, ...style}: ParagraphsProps): ReactNode {
  const [ref, {columns}] = useSize();
  const indent = (line: string): string => (centred ? spaces(Math.floor((columns - widthOf(line)) / 2)) : '') + line;
  return (
    <Box ref={ref} width="100%" flexShrink={0}>
      {columns > 0 && <Line {...style}>{paragraphLines(children, columns).map(indent).join('\n')}</Line>}
    </Box>
  );
}

/** A seat's badge. The shapes differ, so colour is never the only way to tell the sides apart. */
export const seatMark = (seat: 0 | 1, {colours, ascii}: Look): Span => ({
  text: (ascii ? 'XO' : '●○').charAt(seat),
  colour: colours.seats[seat],
});

export function SeatMark({seat}: {readonly seat: 0 | 1}): ReactNode {
  const {text, colour} = seatMark(seat, useLook());
  return <Text color={colour}>{text}</Text>;
}
