import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Area} from '../look.tsx';

interface Props {
  readonly area: Area;
  /** The size of the children. */
  readonly content: Area;
  readonly children: ReactNode;
}

const half = (spare: number): number => Math.max(0, Math.floor(spare / 2));

/** Centres in whole cells. Flexbox would leave half a cell over, which boxes and text then round different ways. */
export function Centred({area, content, children}: Props): ReactNode {
  return (
    <Box
      width={area.columns}
      height={area.rows}
      paddingLeft={half(area.columns - content.columns)}
      paddingTop={half(area.rows - content.rows)}
      flexShrink={0}
    >
      <Box flexDirection="column" width={content.columns} height={content.rows} flexShrink={0}>
        {children}
      </Box>
    </Box>
  );
}
