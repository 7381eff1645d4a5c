import {setFlagsFromString} from 'node:v8';
import {defineConfig, type Plugin} from 'vitest/config';

// React as it ships, which renders twice as fast. For its warnings and full messages, set NODE_ENV=development.
if (process.env.NODE_ENV !== 'development') process.env.NODE_ENV = 'production';

// Little here runs for long enough to repay the optimising compiler, so it waits longer. Only Node 20 has this flag.
const optimiseLater = process.versions.v8.startsWith('11.') ? ['--interrupt-budget=600000'] : [];
for (const flag of optimiseLater) setFlagsFromString(flag);

/** Vitest reads an imported name through a getter at every use, which slows the solvers. This reads each one once. */
const readImportsOnce: Plugin = {
  name: 'read-imports-once',
  enforce: 'post',
  transform: {
    filter: {id: /\/source\//},
    handler: (code) => ({
      code: code.replace(
        /^import \{([^}]+)\} from ("\..+\.tsx?");$/gm,
        (_, names: string, path: string, at: number) =>
          `import * as module${at} from ${path}; const {${names.replaceAll(' as ', ': ')}} = module${at};`,
      ),
      map: null,
    }),
  },
};

export default defineConfig(({mode}) => ({
  plugins: [readImportsOnce],
  test: {
    // Only `npm run test:browser` needs Chromium.
    include: [mode === 'browser' ? 'test/**/*.browser.ts' : 'test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // Much of the time goes on waiting for child processes, so every core gets a worker.
    maxWorkers: '100%',
    // Loading Ink afresh for every file would take longer than the tests do.
    isolate: false,
    execArgv: [
      // Most objects die young, and a larger nursery means far fewer collections.
      ...['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'],
      // Code that one file has left idle is soon needed by another.
      '--no-flush-bytecode',
      ...optimiseLater,
    ],
    // A file is compiled again only when it changes.
    experimental: {fsModuleCache: true},
    deps: {interopDefault: false},
    restoreMocks: true,
    // Generous on purpose: speed is measured by the benchmarks, and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: {poll: {timeout: 60_000, interval: 10}},
  },
}));
