import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { findRuntime } from '../../scripts/electron-runtime.mjs';
import { cacheEntry } from '../../scripts/runtime/cache.mjs';
import { executableName } from '../../scripts/runtime/folder.mjs';
import { officialDownload } from '../../scripts/runtime/official.mjs';
import { folderWith } from './folders';

const runtimeFolder = (version: string) => folderWith({ [executableName]: '', version });

function fakeSource(name: string, version: string) {
  return {
    name,
    version,
    obstacle: vi.fn((): string | undefined => undefined),
    fetch: vi.fn<(scratch: string) => Promise<string>>(async () => runtimeFolder(version)),
  };
}

function fakeMachine() {
  const download = fakeSource('download', '45.0.0');
  const fallback = fakeSource('fallback', '41.1.0');
  const cache = folderWith({});
  const find = (override = '') => findRuntime({ override, cache, sources: [download, fallback], log: () => {} });
  return { download, fallback, cache, find };
}

afterEach(() => vi.unstubAllEnvs());

describe('the search order', () => {
  test('the override beats a cached runtime', async () => {
    const { find } = fakeMachine();
    await find();
    const folder = runtimeFolder('v43.2.0\n');
    expect(await find(folder)).toEqual({ folder, executable: join(folder, executableName), version: '43.2.0' });
  });

  test('a wrong override is an error, never a reason to use another runtime', async () => {
    const { find, download } = fakeMachine();
    await expect(find(folderWith({}))).rejects.toThrow(/ELECTRON_OVERRIDE_DIST_PATH/);
    expect(download.fetch).not.toHaveBeenCalled();
  });

  test('the download comes before the fallback', async () => {
    const { find, fallback } = fakeMachine();
    expect((await find()).version).toBe('45.0.0');
    expect(fallback.fetch).not.toHaveBeenCalled();
  });

  test('a failed download falls through, and is not tried again once the fallback is cached', async () => {
    const { find, download, fallback } = fakeMachine();
    download.fetch.mockRejectedValue(new Error('offline'));
    const first = await find();
    expect(first.version).toBe('41.1.0');
    expect(await find()).toEqual(first);
    expect(download.fetch).toHaveBeenCalledOnce();
    expect(fallback.fetch).toHaveBeenCalledOnce();
  });

  test('the skip setting keeps the real download from being tried', async () => {
    vi.stubEnv('LANTHORN_SKIP_ELECTRON_DOWNLOAD', '1');
    const { find, download } = fakeMachine();
    download.obstacle.mockImplementation(officialDownload().obstacle);
    expect((await find()).version).toBe('41.1.0');
    expect(download.fetch).not.toHaveBeenCalled();
  });

  test('upgrading Electron fetches the new version', async () => {
    const { find, download } = fakeMachine();
    await find();
    download.version = '46.0.0';
    download.fetch.mockResolvedValue(runtimeFolder('46.0.0'));
    expect((await find()).version).toBe('46.0.0');
  });

  test('when nothing works, the error gives every reason and a way out', async () => {
    const { find, download, fallback } = fakeMachine();
    download.fetch.mockRejectedValue(new Error('offline'));
    fallback.obstacle.mockReturnValue('no micromamba');
    await expect(find()).rejects.toThrow(/download: offline.*fallback: no micromamba.*ELECTRON_OVERRIDE_DIST_PATH/s);
  });
});

describe('the cache', () => {
  test('keeps nothing from a fetch that broke off or brought the wrong version', async () => {
    const { find, download, fallback, cache } = fakeMachine();
    download.fetch.mockImplementation(async (scratch) => {
      mkdirSync(join(scratch, 'half'));
      throw new Error('connection reset');
    });
    fallback.fetch.mockResolvedValue(runtimeFolder('12.0.0'));
    await expect(find()).rejects.toThrow(/no Electron 41.1.0/);
    expect(readdirSync(cache)).toEqual([]);
  });

  test('replaces an entry that lost its executable', async () => {
    const { find, download } = fakeMachine();
    const runtime = await find();
    rmSync(runtime.executable);
    expect(await find()).toEqual(runtime);
    expect(download.fetch).toHaveBeenCalledTimes(2);
  });

  test('two runs at once end with one entry', async () => {
    const { find, download, cache } = fakeMachine();
    const [first, second] = await Promise.all([find(), find()]);
    expect(second).toEqual(first);
    expect(readdirSync(cache).map((name) => join(cache, name))).toEqual([cacheEntry(cache, download)]);
  });
});
