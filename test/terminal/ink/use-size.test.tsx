import {Box, Text} from 'ink';
import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {useSize} from '../../../source/terminal/ink/use-size.ts';
import {show} from '../../support/screen.tsx';

function Sized({widths}) {
  const [ref, {columns}] = useSize();
  widths.push(columns);
  return <Box ref={ref} width={12} height={1} />;
}

test('a box that first appears on a covered screen has no size, and gets one when it is uncovered', async () => {
  const widths = [];
  const page = (isCovered, boxes) => (
    <Box flexDirection="column">
      <Box display={isCovered ? 'none' : 'flex'}>
        <Box>
          {range(1, boxes).map((key) => (
            <Sized key={key} widths={widths} />
          ))}
        </Box>
      </Box>
      <Text>Page</Text>
    </Box>
  );
  const screen = await show(page(false, 0));
  // Yoga clears a hidden box's layout after its first change, but not after its second.
  for (const boxes of [0, 1, 2]) await screen.update(page(true, boxes));
  await screen.update(page(false, 2));
  expect([...new Set(widths)]).toEqual([0, 12]);
});
