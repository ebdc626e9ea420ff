import { createHash } from 'node:crypto';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '@shared/errors';
import { type Picture, pictureSchema } from '@shared/map/schema';
import { imageSize } from 'image-size';
import { causeOf, writeWhole } from './files';

export const PICTURES_FOLDER = 'images';
const MOST_BYTES = 100 * 1024 * 1024;
const LONGEST_SIDE = 16_384;
/** EXIF orientations from here up turn a photograph on its side. */
const FIRST_SIDEWAYS = 5;

async function readBytes(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new Error('it is not a file');
    if (file.size > MOST_BYTES) throw new Error('it is over 100 MB');
    return await readFile(path);
  } catch (error) {
    throw new InputError(`${basename(path)} cannot be used as a map: ${causeOf(error)}.`);
  }
}

function measure(bytes: Buffer, name: string): { type: string; width: number; height: number } {
  try {
    const { type = '', width, height, orientation = 1 } = imageSize(bytes);
    if (['png', 'jpg', 'webp'].includes(type) && width > 0 && height > 0) {
      return orientation >= FIRST_SIDEWAYS ? { type, width: height, height: width } : { type, width, height };
    }
  } catch {
    // An unknown type and a broken header get the same answer.
  }
  throw new InputError(`${name} is not a PNG, JPEG or WebP picture.`);
}

/** Copies a picture into a campaign, named by its content. */
export async function storePicture(folder: string, path: string): Promise<Picture> {
  const bytes = await readBytes(path);
  const { type, width, height } = measure(bytes, basename(path));
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new InputError(`${basename(path)} is ${width} by ${height} pixels; a map can be 16,384 a side at most.`);
  }
  const file = `${createHash('sha256').update(bytes).digest('hex')}.${type}`;
  await mkdir(join(folder, PICTURES_FOLDER), { recursive: true });
  await writeWhole(join(folder, PICTURES_FOLDER, file), bytes);
  return { file, width, height };
}

/** Null unless `file` has the form of a stored picture's name, so no request can reach another file. */
export function picturePath(folder: string, file: string): string | null {
  return pictureSchema.shape.file.safeParse(file).success ? join(folder, PICTURES_FOLDER, file) : null;
}
