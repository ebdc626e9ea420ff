// The tasks behind package.json's scripts: node scripts/tasks.mjs TASK [arguments for its tool]
// This runs before `npm ci`, so nothing that it imports may import an npm package.
import { findRuntime } from './electron-runtime.mjs';
import { electronEnv, runApp } from './lib/app.mjs';
import { exitCodeOf, step, tool } from './lib/processes.mjs';
import { isRoot } from './lib/project.mjs';
import { script, ScriptError } from './lib/report.mjs';
import { packageApp } from './packaging/package-app.mjs';
import { build, ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureLibraries, ensurePrograms } from './setup/system-packages.mjs';

const TYPED_LAYERS = ['shared', 'main', 'renderer', 'scripts'];
const CACHE = 'node_modules/.cache';
const VIRTUAL_SCREEN = '1920x1200x24';

async function readyRuntime() {
  const runtime = await findRuntime();
  await ensureLibraries(runtime);
  return runtime;
}

/**
 * @param {import('./lib/processes.mjs').Command} command
 * @returns {Promise<import('./lib/processes.mjs').Command>}
 */
async function withDisplay(command) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command;
  await ensurePrograms('xvfb-run', 'xauth');
  return ['xvfb-run', '--auto-servernum', `--server-args=-screen 0 ${VIRTUAL_SCREEN}`, ...command];
}

/** @param {string[]} args */
async function start(args) {
  const runtime = await readyRuntime();
  await ensureBuild();
  process.exitCode = await runApp(runtime, args);
}

/** @param {string[]} args */
async function dev(args) {
  const { executable } = await readyRuntime();
  const command = tool('electron-vite', ['dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), ...args]);
  process.exitCode = await exitCodeOf(command, { env: { ...electronEnv(), ELECTRON_EXEC_PATH: executable } });
}

async function lint() {
  await step('Check formatting', tool('prettier', ['--check', '--cache', '.']));
  await step('Check the layers', tool('dependency-cruiser', ['shared', 'main', 'renderer'], 'depcruise'));
  await step('Find unused code', tool('knip', []));
  await step('Lint', tool('eslint', ['--max-warnings=0', '--cache', `--cache-location=${CACHE}/eslint`, '.']));
}

async function typecheck() {
  for (const layer of TYPED_LAYERS) {
    const flags = ['-p', layer, '--incremental', '--tsBuildInfoFile', `${CACHE}/${layer}.tsbuildinfo`];
    await step(`Check types in ${layer}`, tool('typescript', flags, 'tsc'));
  }
}

/** @param {string[]} args */
async function unitTests(args) {
  await step('Unit tests', tool('vitest', ['run', ...args]));
}

/** @param {string[]} args */
async function endToEndTests(args) {
  await readyRuntime();
  await ensureBuild();
  await step('End-to-end tests', await withDisplay(tool('@playwright/test', ['test', ...args], 'playwright')));
}

/**
 * Reads the code while it runs the tests, since the checks of the code keep to one core.
 * @param {string[]} endToEndArgs
 */
async function test(endToEndArgs) {
  const results = await Promise.allSettled([
    typecheck().then(lint),
    unitTests([]).then(() => endToEndTests(endToEndArgs)),
  ]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** @param {string[]} args */
async function bench(args) {
  const { executable } = await readyRuntime();
  await ensureBuild();
  process.env.LANTHORN_ELECTRON = executable;
  await step('Benchmarks', await withDisplay(tool('vitest', ['run', '--mode', 'bench', ...args])));
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const TASKS = {
  start,
  dev,
  build,
  bench,
  lint,
  typecheck,
  format: (paths) => step('Format', tool('prettier', ['--write', '-l', ...(paths.length > 0 ? paths : ['.'])])),
  unused: (args) => step('Find unused code', tool('knip', args)),
  'test:unit': unitTests,
  'test:e2e': endToEndTests,
  async 'test:install'(args) {
    if (process.platform !== 'linux') throw new ScriptError('The installation tests run on Linux only.');
    await ensurePrograms('7za', 'xdotool');
    await endToEndTests(['--config=tests/install', ...args]);
  },
  test: () => test(['--project=main-jobs']),
  async 'test:full'() {
    process.env.LANTHORN_LONG_TESTS = '1';
    await test([]);
  },
  async kills([count = '200', seed]) {
    if (!/^[1-9]\d*$/.test(count) || !/^\d*$/.test(seed ?? ''))
      throw new ScriptError('Say how many times to kill the app, and a seed if you like, such as: npm run kills -- 20');
    process.env.LANTHORN_KILLS = count;
    if (seed) process.env.LANTHORN_TEST_SEED = seed;
    await endToEndTests(['tests/e2e/kills.spec.ts']);
  },
  async package(args) {
    await ensureBuild();
    await packageApp(args);
  },
};

await script(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  const task = TASKS[name];
  if (!task) throw new ScriptError(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
  await ensureDependencies();
  await task(args);
});
