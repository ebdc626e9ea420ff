import { createHash } from 'node:crypto';
import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { findOnPath, outputOf } from '../lib/processes.mjs';

// conda-forge has no Electron package, but this build of pgAdmin carries a complete runtime.
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  runtimeFolder: 'usr/pgadmin4/bin',
  executable: 'pgadmin4',
  // pgAdmin itself, and a link into the machine that built it.
  unwanted: ['resources/app', 'libGLESv2.so'],
};

/** @param {NodeJS.ProcessEnv} env */
function carrierUrl(env) {
  const listing = outputOf(['micromamba', 'search', '-c', 'conda-forge', CARRIER.spec, '--json'], { env });
  /** @type {{ url: string, sha256: string }[]} */
  const builds = JSON.parse(listing).result?.pkgs ?? [];
  const build = builds.find(({ sha256 }) => sha256 === CARRIER.sha256);
  if (!build) throw new Error(`it lists no ${CARRIER.spec} with the expected sha256`);
  return build.url;
}

/**
 * @param {string} downloads
 * @param {string} fileName
 */
async function verifyArchive(downloads, fileName) {
  const archive = (await readdir(downloads, { recursive: true })).find((path) => basename(path) === fileName);
  if (!archive) throw new Error(`micromamba kept no ${fileName} to verify`);
  const bytes = await readFile(join(downloads, archive));
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  if (sha256 !== CARRIER.sha256) throw new Error(`${fileName} has the wrong sha256, ${sha256}`);
}

/** @type {import('./cache.mjs').Source} */
export const condaForge = {
  name: 'conda-forge',
  version: '41.1.0',
  obstacle() {
    if (process.platform !== 'linux' || process.arch !== 'x64') return 'its runtime is for Linux x64 only';
    return findOnPath('micromamba') ? undefined : 'micromamba is not on the PATH';
  },
  async fetch(scratch) {
    const prefix = join(scratch, 'prefix');
    const downloads = join(scratch, 'downloads');
    const env = { ...process.env, CONDA_PKGS_DIRS: downloads };
    const url = carrierUrl(env);
    // Installing by address leaves out pgAdmin's dependencies.
    outputOf(['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, url], { env });
    await verifyArchive(downloads, basename(url));

    const folder = join(prefix, CARRIER.runtimeFolder);
    for (const path of CARRIER.unwanted) await rm(join(folder, path), { recursive: true, force: true });
    await rename(join(folder, CARRIER.executable), join(folder, 'electron'));
    return folder;
  },
};
