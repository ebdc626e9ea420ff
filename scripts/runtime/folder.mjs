import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ executable: string, folder: string, version: string }} Runtime */

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

export const executableName = EXECUTABLES[process.platform] ?? 'electron';

/**
 * @param {string} folder
 * @returns {Runtime | undefined} the unpacked Electron in that folder, if it holds one
 */
export function readRuntime(folder) {
  const executable = join(folder, executableName);
  const versionFile = join(folder, 'version');
  if (!existsSync(executable) || !existsSync(versionFile)) return undefined;
  return { executable, folder, version: readFileSync(versionFile, 'utf8').trim().replace(/^v/, '') };
}
