import { resolve } from 'node:path';
import { messageOf, report, ScriptError } from './lib/report.mjs';
import { cacheEntry, defaultCacheFolder, fillCache } from './runtime/cache.mjs';
import { condaForge } from './runtime/conda-forge.mjs';
import { executableName, readRuntime } from './runtime/folder.mjs';
import { officialDownload } from './runtime/official.mjs';

/** @typedef {import('./runtime/folder.mjs').Runtime} Runtime */

/**
 * Finds the Electron to run and package: the override, else one fetched earlier, else the first source that works.
 * @returns {Promise<Runtime>}
 */
export async function findRuntime({
  override = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? '',
  cache = defaultCacheFolder(),
  sources = [officialDownload(), condaForge],
  log = report,
} = {}) {
  if (override) return overriddenRuntime(resolve(override));

  const cached = sources.map((source) => readRuntime(cacheEntry(cache, source))).find(Boolean);
  if (cached) return cached;

  const reasons = [];
  for (const source of sources) {
    const obstacle = source.obstacle();
    if (obstacle) {
      reasons.push(`${source.name}: ${obstacle}`);
      continue;
    }
    log(`Fetching Electron ${source.version} (${source.name})`);
    try {
      return await fillCache(cache, source);
    } catch (error) {
      const [reason] = messageOf(error).split('\n');
      log(`That failed: ${reason}`);
      reasons.push(`${source.name}: ${reason}`);
    }
  }
  throw new ScriptError(
    [
      'No Electron runtime could be found.',
      ...reasons.map((reason) => `  ${reason}`),
      'Remove one of those obstacles, or unpack Electron 41 or later and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
    ].join('\n'),
  );
}

/** @param {string} folder */
function overriddenRuntime(folder) {
  const runtime = readRuntime(folder);
  if (runtime) return runtime;
  throw new ScriptError(
    `ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which should hold the files "${executableName}" and "version".`,
  );
}
