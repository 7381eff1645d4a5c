import {defineConfig, type Plugin} from 'vitest/config';

// React as it ships, which renders twice as fast. For its warnings and full messages, set NODE_ENV=development.
if (process.env.NODE_ENV !== 'development') process.env.NODE_ENV = 'production';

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
    // Most objects die young, and a larger nursery means far fewer collections.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'],
    deps: {interopDefault: false},
    restoreMocks: true,
    // Generous on purpose: speed is measured by the benchmarks, and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: {poll: {timeout: 60_000, interval: 10}},
  },
}));
