import { createHash } from 'node:crypto';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { InputError } from '@shared/errors';
import { LONGEST_SIDE, type Picture, pictureSchema } from '@shared/map/schema';
import { imageSize } from 'image-size';
import { causeOf, writeWhole } from './files';

export const PICTURES_FOLDER = 'images';
const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 100;
/** EXIF orientations from here up turn a photograph on its side. */
const FIRST_SIDEWAYS = 5;

export interface CheckedPicture {
  readonly bytes: Buffer;
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

export async function readAtMost(path: string, megabytes: number): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new Error('it is not a file');
    if (file.size > megabytes * MEGABYTE) throw new Error(`it is over ${megabytes} MB`);
    return await readFile(path);
  } catch (error) {
    throw new InputError(`${basename(path)} cannot be used: ${causeOf(error)}.`);
  }
}

function pngIsWhole(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 8 + bytes.readUInt32BE(at);
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IEND') return true;
    if (end + 4 > bytes.length) return false;
    if (type === 'IDAT' && crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return false;
    at = end + 4;
  }
  return false;
}

/** A header says nothing of a download that stopped half-way. */
const IS_WHOLE: Readonly<Record<string, (bytes: Buffer) => boolean>> = {
  png: pngIsWhole,
  jpg: (bytes) => bytes.includes('ffd9', bytes.indexOf('ffda', 0, 'hex'), 'hex'),
  webp: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length + 1,
};

function measure(bytes: Buffer, name: string): CheckedPicture {
  try {
    const { type = '', width, height, orientation = 1 } = imageSize(bytes);
    if (type in IS_WHOLE && width > 0 && height > 0) {
      return orientation >= FIRST_SIDEWAYS
        ? { bytes, type, width: height, height: width }
        : { bytes, type, width, height };
    }
  } catch {
    // An unknown type and a broken header get the same answer.
  }
  throw new InputError(`${name} is not a PNG, JPEG or WebP picture.`);
}

export function checkPicture(bytes: Buffer, name: string): CheckedPicture {
  if (bytes.length > MOST_MEGABYTES * MEGABYTE) throw new InputError(`${name} cannot be used: it is over 100 MB.`);
  const picture = measure(bytes, name);
  const { type, width, height } = picture;
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new InputError(`${name} is ${width} by ${height} pixels; a picture can be 16,384 a side at most.`);
  if (!IS_WHOLE[type]?.(bytes)) throw new InputError(`${name} is damaged or cut short. Save or download it again.`);
  return picture;
}

export async function readPicture(path: string): Promise<CheckedPicture> {
  return checkPicture(await readAtMost(path, MOST_MEGABYTES), basename(path));
}

/** Puts a picture into a campaign, named by its content. */
export async function keepPicture(folder: string, { bytes, type, width, height }: CheckedPicture): Promise<Picture> {
  const file = `${createHash('sha256').update(bytes).digest('hex')}.${type}`;
  await mkdir(join(folder, PICTURES_FOLDER), { recursive: true });
  await writeWhole(join(folder, PICTURES_FOLDER, file), bytes);
  return { file, width, height };
}

export async function storePicture(folder: string, path: string): Promise<Picture> {
  return keepPicture(folder, await readPicture(path));
}

/** Null unless `file` has the form of a stored picture's name, so no request can reach another file. */
export function picturePath(folder: string, file: string): string | null {
  return pictureSchema.shape.file.safeParse(file).success ? join(folder, PICTURES_FOLDER, file) : null;
}
