import { isUtf8 } from 'node:buffer';
import { basename, parse } from 'node:path';
import { checked } from '@shared/campaign/commands/command';
import { InputError } from '@shared/errors';
import { readDonjon } from '@shared/map/import/donjon';
import { draftSchema, type Reading } from '@shared/map/import/draft';
import { readUniversalVtt } from '@shared/map/import/universal-vtt';
import { readWatabou } from '@shared/map/import/watabou';
import { parseJson, withoutFence } from '@shared/packs/import/json/parse-json';
import { detect } from 'chardet';
import { z } from 'zod';
import { type CheckedPicture, checkPicture, readAtMost } from '../storage/pictures';

export const PICTURE_ENDINGS = ['png', 'jpg', 'jpeg', 'webp'];
export const VTT_ENDINGS = ['dd2vtt', 'uvtt', 'df2vtt'];
/** A picture of 100 MB as text, and its walls. */
const MOST_MEGABYTES = 150;

export interface MapFile extends Reading {
  readonly picture: CheckedPicture | null;
}

const endingOf = (path: string): string => parse(path).ext.slice(1).toLowerCase();

export function mapNameFor(path: string): string {
  return parse(path).name.replace(/_+/g, ' ').trim().slice(0, 200) || 'Map';
}

export function isPicture(path: string): boolean {
  return PICTURE_ENDINGS.includes(endingOf(path));
}

function withPicture(json: unknown, name: string): MapFile {
  const image = z.object({ image: z.string().trim().min(1) }).safeParse(json).data?.image;
  const bytes = image && Buffer.from(image.replace(/^data:[^,]*,/, ''), 'base64');
  const picture = bytes ? checkPicture(bytes, 'its picture') : null;
  const reading = readUniversalVtt(json, name, picture);
  if (!picture)
    reading.problems.push({
      where: 'image',
      message: 'The file has no picture, so its walls are drawn on graph paper',
    });
  return { ...reading, picture };
}

/** Each is known by keys of its own, so that even a file that is cut short is refused as a map, not as monsters. */
const FORMATS: readonly { marks: RegExp[]; read: (json: unknown, name: string) => Reading | MapFile }[] = [
  { marks: [/"map_size"\s*:/, /"(pixels_per_grid|line_of_sight|portals)"\s*:/], read: withPicture },
  { marks: [/"rects"\s*:\s*\[/, /"(doors|story|w)"\s*:/], read: readWatabou },
  { marks: [/"cells"\s*:\s*\[\s*\[/, /"(cell_bit|n_rows|n_rooms|stairs)"\s*:/], read: readDonjon },
];

function textOf(bytes: Buffer): string {
  const wide = detect(bytes.subarray(0, 1000))?.match(/^UTF-16.E$/)?.[0];
  return new TextDecoder(wide ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252')).decode(bytes, { stream: true });
}

async function recognise(path: string): Promise<{ text: string; read: (typeof FORMATS)[number]['read'] } | null> {
  const certain = VTT_ENDINGS.includes(endingOf(path));
  if (!certain && !['json', 'txt', ''].includes(endingOf(path))) return null;
  const bytes = await readAtMost(path, MOST_MEGABYTES).catch((error: unknown) => {
    if (certain) throw error;
  });
  const text = bytes ? withoutFence(textOf(bytes)) : '';
  const format = /^\s*[{/]/.test(text)
    ? FORMATS.find(({ marks }) => marks.every((mark) => mark.test(text)))
    : undefined;
  const read = format?.read ?? (certain ? withPicture : null);
  return read && { text, read };
}

export async function isMapFile(path: string): Promise<boolean> {
  return isPicture(path) || VTT_ENDINGS.includes(endingOf(path)) || (await recognise(path)) !== null;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Far slower, but it allows for a hand's edits and says where the fault is.
    return parseJson(text);
  }
}

/** Null when the file is not a map in any format that has walls. */
export async function readMapFile(path: string): Promise<MapFile | null> {
  const known = await recognise(path);
  if (!known) return null;
  try {
    if (known.text.trim() === '') throw new InputError('it is empty');
    const file = { picture: null, ...known.read(parsed(known.text), mapNameFor(path)) };
    checked(draftSchema, file.draft);
    return file;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${basename(path)} cannot be used as a map: ${error.message.replace(/^The /, 'the ').replace(/\.$/, '')}.`,
    );
  }
}
