import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../../../ui/components/big-text.tsx';
import {useLook} from '../../../ui/look.tsx';

const STUMPS = '┯━┯━┯\n│ │ │\n│ │ │';

export function Banner(): ReactNode {
  const {colours, compact} = useLook();
  return (
    <Box columnGap={1} alignItems="flex-end">
      <BigText color={colours.good} bold>
        {compact ? 'CRICKET' : 'HAND CRICKET'}
      </BigText>
      <Text color={colours.seats[0]}>●</Text>
      <Text color={colours.seats[1]}>{STUMPS}</Text>
    </Box>
  );
}
