import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const UNIT = { include: ['tests/**/*.test.ts'], setupFiles: ['tests/support/seed.ts'], testTimeout: 60_000 };
// One at a time, so that no measurement shares the processor with another.
const BENCH = {
  include: ['tests/bench/*.bench.ts'],
  fileParallelism: false,
  testTimeout: 600_000,
  disableConsoleIntercept: true,
};

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'shared') } },
  test: mode === 'bench' ? BENCH : UNIT,
}));
