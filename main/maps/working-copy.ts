import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { imageSizeFromFile } from 'image-size/fromFile';
import { readCapped } from '../capped/read-capped';
import { Queue } from '../storage/queue';

/** A page holds a picture at four bytes a pixel, so this is 268 MB. Half of the largest picture's size is no more. */
const MOST_PIXELS = 8192 * 8192;
const MOST_KEPT = 8;
/** One at a time, since making a copy of a WebP takes a gigabyte. */
const queue = new Queue();

async function forgetOldest(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const copies = await Promise.all(paths.map(async (path) => ({ path, usedAt: (await stat(path)).mtimeMs })));
  for (const { path } of copies.sort((a, b) => b.usedAt - a.usedAt).slice(MOST_KEPT)) await rm(path);
}

async function halfOf(source: string): Promise<string> {
  const folder = join(app.getPath('userData'), 'picture-cache');
  const path = join(folder, basename(source).replace(/webp$/, 'png'));
  const now = new Date();
  const isKept = await utimes(path, now, now).then(
    () => true,
    () => false,
  );
  if (isKept) return path;
  await mkdir(folder, { recursive: true });
  await readCapped('halfPicture', [source, path]);
  await forgetOldest(folder);
  return path;
}

/**
 * The file that pages are given for a stored picture: itself, or for a very large one a copy at half size. The copy is
 * made once, in a process with a cap on its memory. The campaign keeps the original.
 */
export async function workingCopyOf(path: string): Promise<string> {
  const { width, height } = await imageSizeFromFile(path);
  return width * height > MOST_PIXELS ? queue.run(() => halfOf(path)) : path;
}
