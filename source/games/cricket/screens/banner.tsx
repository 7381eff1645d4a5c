import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../../../ui/components/big-text.tsx';
import {type Area, useColours} from '../../../ui/look.tsx';

const STUMPS = '┯━┯━┯\n│ │ │\n│ │ │';
const FULL_TITLE_COLUMNS = 56;

export function Banner({area}: {readonly area: Area}): ReactNode {
  const {good, seats} = useColours();
  return (
    <Box columnGap={1} alignItems="flex-end">
      <BigText color={good} bold>
        {area.columns >= FULL_TITLE_COLUMNS ? 'HAND CRICKET' : 'CRICKET'}
      </BigText>
      <Text color={seats[0]}>●</Text>
      <Text color={seats[1]}>{STUMPS}</Text>
    </Box>
  );
}
