import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { outputOf } from '../lib/processes.mjs';
import { installedPackage } from '../lib/project.mjs';

/**
 * Electron's own installer, which checks the archive against the sha256 in its npm package.
 * @returns {import('./cache.mjs').Source}
 */
export function officialDownload() {
  const electron = installedPackage('electron');
  return {
    name: "Electron's own download",
    version: electron.version,
    obstacle() {
      if (process.env.LANTHORN_SKIP_ELECTRON_DOWNLOAD === '1') return 'skipped by LANTHORN_SKIP_ELECTRON_DOWNLOAD';
      // The installer declares Node 22, but all that it lacks in Node 20 is require() of an ES module.
      if (!process.features.require_module) return 'its installer needs Node 20.19, or 22.12 and later';
      return undefined;
    },
    async fetch(scratch) {
      outputOf([process.execPath, join(electron.folder, 'install.js')]);
      const folder = join(scratch, 'runtime');
      // The frameworks in the macOS bundle are held together by relative links.
      await cp(join(electron.folder, 'dist'), folder, { recursive: true, verbatimSymlinks: true });
      return folder;
    },
  };
}
