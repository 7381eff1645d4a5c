import {defineConfig} from 'vitest/config';

export default defineConfig(({mode}) => ({
  test: {
    // Only `npm run test:browser` needs Chromium.
    include: [mode === 'browser' ? 'test/**/*.browser.ts' : 'test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // Much of the time goes on waiting for child processes, so every core gets a worker.
    maxWorkers: '100%',
    // Loading Ink afresh for every file would take longer than the tests do.
    isolate: false,
    restoreMocks: true,
    // Generous on purpose: speed is measured by the benchmarks, and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: {poll: {timeout: 20_000, interval: 10}},
  },
}));
