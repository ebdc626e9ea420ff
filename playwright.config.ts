import { defineConfig } from '@playwright/test';

/** `npm test` runs these, which take each main job from end to end. `npm run test:full` runs the rest too. */
const MAIN_JOBS = ['campaigns', 'cli', 'expedition', 'game-night', 'house-rules', 'packs', 'secrecy', 'solo'].map(
  (name) => `${name}.spec.ts`,
);

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'main-jobs', testMatch: MAIN_JOBS },
    { name: 'rest', testMatch: '*.spec.ts', testIgnore: MAIN_JOBS },
  ],
  globalSetup: './scripts/playwright-setup.mjs',
  // Windows on one display would take the focus from each other.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
