import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { step, tool } from '../lib/processes.mjs';
import { root } from '../lib/project.mjs';

const INPUTS = [
  'LICENSE',
  'OPEN-GAME-LICENSE.txt',
  'assets',
  'main',
  'renderer',
  'shared',
  'scripts/lib/bundled-packs.mjs',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
];
// The outputs count too, because `npm run dev` overwrites them with a development build.
const OUTPUTS = ['out/main', 'out/preload', 'out/renderer'];
const STAMP = join(root, 'out/.stamp');

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

/**
 * Changes whenever a file under `paths` is added, edited, renamed or deleted.
 * @param {string} project
 * @param {string[]} paths
 */
export function fingerprint(project, paths) {
  const files = paths.flatMap((path) => describeFiles(join(project, path)));
  return createHash('sha256').update(files.sort().join('\n')).digest('hex');
}

export async function build() {
  // Taken first, so that an edit during the build leaves it stale.
  const inputs = fingerprint(root, INPUTS);
  await step('Build', tool('electron-vite', ['build', '--logLevel', 'warn']));
  writeFileSync(STAMP, inputs + fingerprint(root, OUTPUTS));
}

export async function ensureBuild() {
  const current = fingerprint(root, INPUTS) + fingerprint(root, OUTPUTS);
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== current) await build();
}
