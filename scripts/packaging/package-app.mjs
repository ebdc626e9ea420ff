import { join } from 'node:path';
import { findRuntime } from '../electron-runtime.mjs';
import { findOnPath, step, tool } from '../lib/processes.mjs';
import { ensurePrograms } from '../setup/system-packages.mjs';

const PLATFORM_FLAGS = { linux: /^(--linux|-l)$/, darwin: /^(--mac|--macos|-m|-o)$/, win32: /^(--win|--windows|-w)$/ };
const ARCH_FLAG = /^--(x64|arm64|ia32|armv7l|universal)$/;

/**
 * @param {string[]} args electron-builder's arguments
 * @param {{ platform: string, arch: string }} host
 */
export function targetsAnotherMachine(args, host = process) {
  const otherPlatforms = Object.entries(PLATFORM_FLAGS).filter(([platform]) => platform !== host.platform);
  return args.some(
    (arg) => otherPlatforms.some(([, flag]) => flag.test(arg)) || (ARCH_FLAG.test(arg) && arg !== `--${host.arch}`),
  );
}

/** @param {string[]} args */
async function runtimeArgs(args) {
  // The local runtime suits only this machine; for others electron-builder downloads its own.
  if (targetsAnotherMachine(args)) return [];
  const { folder, version } = await findRuntime();
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

/**
 * Packages what is in out/ into dist/.
 * @param {string[]} args electron-builder's arguments
 */
export async function packageApp(args) {
  const env = { ...process.env };
  if (process.platform === 'linux' && !args.includes('--dir') && !env.ELECTRON_BUILDER_7ZIP_PATH) {
    // Otherwise electron-builder downloads a 7-Zip, which fails on a closed network.
    await ensurePrograms('7za');
    env.ELECTRON_BUILDER_7ZIP_PATH = findOnPath('7za');
  }
  const builderArgs = ['--publish=never', ...(await runtimeArgs(args)), ...args];
  await step('Package', tool('electron-builder', builderArgs), { env });
}

/**
 * Where electron-builder leaves this machine's unpacked app.
 * @param {string} output its output folder
 */
export function packagedExecutable(output) {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (process.platform === 'darwin') return join(output, `mac${arch}/Lanthorn.app/Contents/MacOS/Lanthorn`);
  if (process.platform === 'win32') return join(output, `win${arch}-unpacked/Lanthorn.exe`);
  return join(output, `linux${arch}-unpacked/lanthorn`);
}
