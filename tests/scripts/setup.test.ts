import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../scripts/setup/build.mjs';
import { dependenciesAreCurrent } from '../../scripts/setup/dependencies.mjs';
import { folderWith } from './folders';

describe('npm packages', () => {
  const packages = {
    '': { version: '0.1.0' },
    'node_modules/zod': { version: '4.0.0' },
    'node_modules/fsevents': { version: '2.0.0', optional: true },
  };
  const finished = { 'node_modules/.package-lock.json': '{}' };
  const zod = (version: string) => ({ 'node_modules/zod/package.json': JSON.stringify({ version }) });

  test.each([
    ['are current without the optional ones', { ...finished, ...zod('4.0.0') }, true],
    ['are stale in a fresh clone', {}, false],
    ['are stale after an interrupted install', zod('4.0.0'), false],
    ['are stale when one is missing', finished, false],
    ['are stale when one has another version', { ...finished, ...zod('3.0.0') }, false],
  ])('%s', (_, files, current) => {
    const project = folderWith({ 'package-lock.json': JSON.stringify({ packages }), ...files });
    expect(dependenciesAreCurrent(project)).toBe(current);
  });
});

describe('the build', () => {
  test.each<[string, (file: string) => void]>([
    ['edited', (file) => writeFileSync(file, 'edited')],
    ['added', (file) => writeFileSync(`${file}x`, '')],
    ['renamed', (file) => renameSync(file, `${file}x`)],
    ['deleted', (file) => rmSync(file)],
  ])('is stale once a source file is %s', (_, change) => {
    const project = folderWith({ 'main/storage/journal.ts': '' });
    const before = fingerprint(project, ['main']);
    expect(fingerprint(project, ['main'])).toBe(before);
    change(join(project, 'main/storage/journal.ts'));
    expect(fingerprint(project, ['main'])).not.toBe(before);
  });
});
