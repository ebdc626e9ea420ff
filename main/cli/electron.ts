import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PRINT_JOB } from '../export/print-job';

/** The bundler decides how deep under `out` this file lies. */
function launcher(): string {
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, 'scripts', 'launch.mjs');
}

/** `args` are files to open, and switches for Chromium. */
export async function openApp(args: readonly string[]): Promise<number> {
  const [code] = (await once(spawn(process.execPath, [launcher(), ...args], { stdio: 'inherit' }), 'close')) as [
    number | null,
  ];
  return code ?? 1;
}

/** Chromium writes warnings to standard error, so that output is captured and returned. */
export async function printWithElectron(jobFolder: string): Promise<string> {
  const headless = process.platform === 'linux' ? ['--ozone-platform=headless'] : [];
  const child = spawn(process.execPath, [launcher(), ...headless], {
    env: { ...process.env, [PRINT_JOB]: jobFolder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [said] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return said;
}
