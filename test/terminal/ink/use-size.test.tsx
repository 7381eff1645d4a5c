import {Box, Text} from 'ink';
import {expect, test} from 'vitest';
import {useSize} from '../../../source/terminal/ink/use-size.ts';
import {show} from '../../support/screen.tsx';

test('a box that first appears on a covered screen has no size, and gets one when it is uncovered', async () => {
  const widths = [];
  function Sized() {
    const [ref, {columns}] = useSize();
    widths.push(columns);
    return <Box ref={ref} width={12} height={1} />;
  }
  const page = (isCovered, hasBox) => (
    <Box flexDirection="column">
      <Box display={isCovered ? 'none' : 'flex'}>{hasBox && <Sized />}</Box>
      <Text>Page</Text>
    </Box>
  );
  const screen = await show(page(false, false));
  await screen.update(page(true, false));
  await screen.update(page(true, true));
  await screen.update(page(false, true));
  expect([...new Set(widths)]).toEqual([0, 12]);
});
