import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { imageSize } from 'image-size';
import { InputError } from '@shared/base/errors';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { CampaignHistory } from '@shared/model/campaign/history';
import { LONGEST_SIDE, type Picture, pictureSchema } from '@shared/model/campaign/map';
import { causeOf, digestOf, makeSubfolder, writeAtomically } from './files';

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
  const file = `${digestOf(bytes)}.${type}`;
  await placePicture(folder, file, bytes);
  return { file, width, height };
}

export async function storePicture(folder: string, path: string): Promise<Picture> {
  return keepPicture(folder, await readPicture(path));
}

/** Null unless `file` has the form of a stored picture's name, so no request can reach another file. */
export function picturePath(folder: string, file: string): string | null {
  return pictureSchema.shape.file.safeParse(file).success ? join(folder, PICTURES_FOLDER, file) : null;
}

export async function placePicture(folder: string, file: string, bytes: Buffer): Promise<void> {
  try {
    await makeSubfolder(join(folder, PICTURES_FOLDER));
    await writeAtomically(join(folder, PICTURES_FOLDER, file), bytes);
  } catch (error) {
    throw new InputError(`The picture cannot be written to ${folder}: ${causeOf(error)}.`);
  }
}

/** Null when it is missing, or is no longer what its name says. */
export async function loadPicture(folder: string, file: string): Promise<Buffer | null> {
  const bytes = await readFile(join(folder, PICTURES_FOLDER, file)).catch(() => null);
  return bytes && file.startsWith(digestOf(bytes)) ? bytes : null;
}

/** Every picture that the campaign shows, or that Undo or Redo could bring back. */
export function picturesIn({ campaign, undo, redo }: CampaignHistory): string[] {
  return [...new Set(JSON.stringify([campaign, undo, redo]).match(/(?<=")[0-9a-f]{64}\.(?:png|jpg|webp)(?=")/g))];
}

/** A line for the referee if any map's picture is not in the folder. */
export async function missingPictures(folder: string, { maps }: Campaign): Promise<string[]> {
  const names = [];
  for (const { name, picture } of Object.values(maps))
    if (picture && !(await loadPicture(folder, picture.file))) names.push(name);
  if (names.length === 0) return [];
  return [
    `These maps lack their pictures: ${names.join(', ')}. To mend that, copy the original “${PICTURES_FOLDER}” folder into the campaign’s folder.`,
  ];
}
