import {Box, type BoxProps} from 'ink';
import type {ReactNode} from 'react';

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
