import {Box, type BoxProps} from 'ink';
import {memo, type ReactNode} from 'react';
import {type Area, type Tone, useColours} from '../look.tsx';
import {Line} from './text.tsx';

/** What a panel's border and padding take. */
export const PANEL_EDGES: Area = {columns: 4, rows: 2};

interface Props extends Omit<BoxProps, 'flexDirection'> {
  readonly title?: string;
  /** Leaves out the border and the title, for a window with no room for them. */
  readonly bare?: boolean;
  /** The border's colour. */
  readonly tone?: Tone;
  readonly children?: ReactNode;
}

/** Drawn over the top border. */
const Title = memo(function Title({text}: {text: string}): ReactNode {
  return (
    <Box marginTop={-1} height={1} flexShrink={0}>
      <Line bold>{` ${text} `}</Line>
    </Box>
  );
});

/**
 * A titled, bordered column. With `flexGrow` it takes the room that is left, whatever is in it, and without, the room
 * that its children need. What does not fit is cut off, so nothing can push a border out of line.
 */
export function Panel({
  title,
  bare,
  tone = 'muted',
  alignItems,
  justifyContent,
  gap,
  children,
  ...box
}: Props): ReactNode {
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      flexBasis={box.flexGrow ? 0 : undefined}
      borderStyle={bare ? undefined : 'round'}
      borderColor={useColours()[tone]}
      paddingX={bare ? 0 : 1}
      {...box}
    >
      {title && !bare && <Title text={title} />}
      <Box flexDirection="column" flexGrow={1} justifyContent={justifyContent} overflow="hidden">
        {/* The children move as one, for the reason that `Centred` gives. */}
        <Box flexDirection="column" flexGrow={justifyContent ? 0 : 1} flexShrink={0} alignItems={alignItems} gap={gap}>
          {children}
        </Box>
      </Box>
    </Box>
  );
}

/**
 * A column in the middle of the room that is left. The children are centred as a group, because Yoga rounds half a
 * cell up for a box and down for text, so children that are centred separately can overlap.
 */
export function Centred({children, ...column}: BoxProps & {readonly children: ReactNode}): ReactNode {
  return (
    <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
      <Box flexDirection="column" flexShrink={0} {...column}>
        {children}
      </Box>
    </Box>
  );
}
