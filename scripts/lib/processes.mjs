import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { installedPackage, root } from './project.mjs';
import { report, ScriptError } from './report.mjs';

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** @type {NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** @param {string} program */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/**
 * Names a package's program by its script, since the shims in node_modules/.bin need a shell on Windows.
 * @param {string} packageName
 * @param {string[]} args
 * @returns {Command}
 */
export function tool(packageName, args = [], program = packageName) {
  const { folder, bin } = installedPackage(packageName);
  const entry = typeof bin === 'string' ? bin : bin?.[program];
  if (!entry) throw new Error(`${packageName} has no program named ${program}.`);
  return [process.execPath, join(folder, entry), ...args];
}

/**
 * Runs a command on this terminal. Stopping this process stops it too.
 * @param {Command} command
 * @param {SpawnOptions} options
 * @returns {Promise<number>} its exit code, or 128 plus the signal that ended it
 */
export function exitCodeOf([program, ...args], options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new ScriptError(`Could not start ${program}: ${error.message}`)));
    child.on('exit', (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)));
  }).finally(() => {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  });
}

/**
 * Runs a command out of sight and returns its output; a failure carries what it wrote to stderr.
 * @param {Command} command
 * @param {Pick<SpawnOptions, 'env' | 'timeout'>} options
 */
export function outputOf([program, ...args], options = {}) {
  const result = spawnSync(program, args, { encoding: 'utf8', ...options });
  if (result.error) throw result.error;
  if (result.status !== 0) throw new Error(result.stderr.trim() || `${program} ${args[0]} failed`);
  return result.stdout;
}

/**
 * Runs a command on this terminal and stops the script if it fails.
 * @param {string} title
 * @param {Command} command
 * @param {SpawnOptions} options
 */
export async function step(title, command, options = {}) {
  report(`> ${title}`);
  const exitCode = await exitCodeOf(command, options);
  if (exitCode !== 0) throw new ScriptError(`Failed: ${title}`, exitCode);
}
