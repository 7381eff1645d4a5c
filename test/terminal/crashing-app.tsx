// Bundled by manners.test.ts. Each key ends it badly in a different way.
import {Text, useInput} from 'ink';
import {runLocally} from '../../source/terminal/local.ts';

const crash = () => {
  throw new Error('boom');
};

function Crashing() {
  useInput((key) => {
    if (key === 'h') crash();
    if (key === 't') setTimeout(crash);
    if (key === 'p') Promise.resolve().then(crash);
    if (key === 'x') process.exit(3);
  });
  return <Text>ready</Text>;
}

runLocally(<Crashing />).catch((error) => {
  console.error(`caught ${error.message}`);
  process.exitCode = 3;
});
