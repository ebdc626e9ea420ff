import { exitCodeOf } from './processes.mjs';
import { isRoot, root } from './project.mjs';

/** Editors built on Electron leak ELECTRON_RUN_AS_NODE to their terminals, and it turns the runtime into Node. */
export function electronEnv() {
  const env = { ...process.env };
  delete env.ELECTRON_RUN_AS_NODE;
  return env;
}

/**
 * Runs the built app in the caller's folder, so that relative paths in `args` mean what the caller meant.
 * @param {import('../runtime/folder.mjs').Runtime} runtime
 * @param {string[]} args
 */
export function runApp(runtime, args) {
  // Chromium refuses to start its sandbox as root.
  const sandbox = isRoot ? ['--no-sandbox'] : [];
  return exitCodeOf([runtime.executable, root, ...args, ...sandbox], { cwd: process.cwd(), env: electronEnv() });
}
