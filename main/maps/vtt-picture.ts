import { dirname, join, win32 } from 'node:path';
import { z } from 'zod';
import { InputError } from '@shared/base/errors';
import { type CheckedPicture, checkPicture, readPicture } from '../storage/pictures';
import { isPicture } from './file-names';

const LONGEST_PATH = 2000;
const fileSchema = z.object({ image: z.string().trim().min(1) });

/**
 * The path may be of another computer or a web site, so it is followed only downwards from the map's own folder.
 * Failing that, the picture is looked for beside the map.
 */
function placesFor(image: string, mapPath: string): string[] {
  const parts = image.split(/[\\/]/);
  const leadsDown = !win32.isAbsolute(image) && !image.includes(':') && !parts.includes('..');
  const tails = leadsDown ? [parts, parts.slice(-1)] : [parts.slice(-1)];
  return tails.map((tail) => join(dirname(mapPath), ...tail));
}

/** The picture that a Universal VTT file holds or names. Otherwise, why there is none. */
export async function pictureOfVtt(json: unknown, mapPath: string): Promise<CheckedPicture | string> {
  const image = fileSchema.safeParse(json).data?.image;
  if (!image) return 'The file has no picture';
  // Base64 has no full stop, and every file name with an ending has one.
  if (image.length > LONGEST_PATH || image.startsWith('data:') || !image.includes('.'))
    return checkPicture(Buffer.from(image.replace(/^data:[^,]*,/, ''), 'base64'), 'its picture');
  let fault = `${win32.basename(image)} is not a PNG, JPEG or WebP picture`;
  for (const path of placesFor(image, mapPath).filter(isPicture)) {
    try {
      return await readPicture(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message.replace(/\.$/, '');
    }
  }
  return `Its picture is a separate file, which belongs beside the map. ${fault}`;
}
