import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const LONG = process.env.LANTHORN_LONG_TESTS ? [] : ['**/*.long.test.ts'];
const UNIT = {
  setupFiles: ['tests/support/seed.ts', 'tests/support/bundled-files.ts'],
  testTimeout: 180_000,
  // Vitest would leave one core free, which on a machine with two is half of them.
  maxWorkers: '100%',
  projects: [
    // The rules are pure, and loading them again for each file would take longer than testing them.
    {
      extends: true as const,
      test: {
        name: 'rules',
        include: ['tests/shared/**/*.test.ts'],
        exclude: LONG,
        isolate: false,
        restoreMocks: true,
      },
    },
    {
      extends: true as const,
      test: { name: 'others', include: ['tests/**/*.test.ts'], exclude: ['tests/shared/**', ...LONG] },
    },
  ],
};
// One at a time, so that no measurement shares the processor with another.
const BENCH = {
  include: ['tests/bench/*.bench.ts'],
  setupFiles: ['tests/support/bundled-files.ts'],
  fileParallelism: false,
  testTimeout: 600_000,
  disableConsoleIntercept: true,
};

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'shared') } },
  test: mode === 'bench' ? BENCH : UNIT,
}));
