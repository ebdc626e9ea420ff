import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { imageSizeFromFile } from 'image-size/fromFile';
import type { Picture } from '@shared/model/campaign/map';
import { writeAtomically } from '../storage/files';
import { Queue } from '../storage/queue';
import { OffscreenWindow } from '../windows/offscreen-window';

/** A page holds a picture at four bytes a pixel, so this is 268 MB. Half of the largest picture's size is no more. */
const MOST_PIXELS = 8192 * 8192;
const MOST_KEPT = 8;
/** One at a time, since making a copy can take the whole picture's memory. */
const queue = new Queue();

/** Its size is as it is stored, before any turn that the camera has marked. */
type Original = Picture & { readonly isTurned: boolean };

async function halve(picture: Original): Promise<Uint8Array> {
  const page = new OffscreenWindow('tile-renderer.html');
  try {
    return (await page.call('halvePicture', picture)) as Uint8Array;
  } finally {
    page.close();
  }
}

async function forgetOldest(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const copies = await Promise.all(paths.map(async (path) => ({ path, usedAt: (await stat(path)).mtimeMs })));
  for (const { path } of copies.sort((a, b) => b.usedAt - a.usedAt).slice(MOST_KEPT)) await rm(path);
}

async function halfOf(picture: Original): Promise<string> {
  const folder = join(app.getPath('userData'), 'picture-cache');
  const path = join(folder, picture.file.replace(/webp$/, 'png'));
  const now = new Date();
  const isKept = await utimes(path, now, now).then(
    () => true,
    () => false,
  );
  if (isKept) return path;
  await mkdir(folder, { recursive: true });
  await writeAtomically(path, await halve(picture));
  await forgetOldest(folder);
  return path;
}

/**
 * The file that pages are given for a stored picture: itself, or for a very large one a copy at half size. The copy is
 * made once, in a page that is then closed. The campaign keeps the original.
 */
export async function workingCopyOf(path: string): Promise<string> {
  const { width, height, orientation = 1 } = await imageSizeFromFile(path);
  const picture = { file: basename(path), width, height, isTurned: orientation > 1 };
  return width * height > MOST_PIXELS ? queue.run(() => halfOf(picture)) : path;
}
