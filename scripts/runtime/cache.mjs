import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { readRuntime } from './folder.mjs';

/** @typedef {import('./folder.mjs').Runtime} Runtime */

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} version the Electron version that it supplies
 * @property {() => string | undefined} obstacle why it cannot be tried here, if so
 * @property {(scratch: string) => Promise<string>} fetch unpacks a runtime inside `scratch` and returns its folder
 */

/** The cache lies outside the checkout, so that it outlives `npm ci` and serves every clone. */
export function defaultCacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const userCache = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || userCache, 'lanthorn-runtime');
}

/**
 * @param {string} cache
 * @param {Source} source
 */
export function cacheEntry(cache, source) {
  return join(cache, `electron-${source.version}-${process.platform}-${process.arch}`);
}

/**
 * The entry appears by one rename, so an interrupted or parallel run never sees half a runtime.
 * @param {string} cache
 * @param {Source} source
 * @returns {Promise<Runtime>}
 */
export async function fillCache(cache, source) {
  const entry = cacheEntry(cache, source);
  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(join(cache, 'partial-'));
  try {
    const fetched = await source.fetch(scratch);
    if (readRuntime(fetched)?.version !== source.version) throw new Error(`it held no Electron ${source.version}`);
    if (!readRuntime(entry)) await rm(entry, { recursive: true, force: true });
    // Losing the race to another run is as good as winning it.
    const failure = await rename(fetched, entry).catch((/** @type {unknown} */ error) => error);
    const runtime = readRuntime(entry);
    if (!runtime) throw failure;
    return runtime;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
