import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

export const isRoot = process.getuid?.() === 0;

/**
 * @param {string} name an installed npm package
 * @returns {{ folder: string, version: string, bin?: string | Record<string, string> }}
 */
export function installedPackage(name) {
  const folder = join(root, 'node_modules', name);
  return { ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder };
}
