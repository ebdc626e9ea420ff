import { basename } from 'node:path';
import { InputError } from '@shared/base/errors';
import { parseJson, withoutFence } from '@shared/base/parse-json';
import { parseOrExplain } from '@shared/base/refusals';
import { readDonjon } from '@shared/import/maps/donjon';
import type { MapReading } from '@shared/import/maps/draft';
import { readUniversalVtt } from '@shared/import/maps/universal-vtt';
import { readWatabou } from '@shared/import/maps/watabou';
import { mapDraftSchema } from '@shared/model/campaign/map-draft';
import { textOf } from '../library/reading/decode';
import { type CheckedPicture, readAtMost } from '../storage/pictures';
import { endingOf, mapNameFor, VTT_ENDINGS } from './file-names';
import { pictureOfVtt } from './vtt-picture';

/** A picture of 100 MB as text, and its walls. */
const MOST_MEGABYTES = 150;

export interface MapFile extends MapReading {
  readonly picture: CheckedPicture | null;
}

type Reader = (json: unknown, name: string, path: string) => MapReading | Promise<MapFile>;

async function withPicture(json: unknown, name: string, path: string): Promise<MapFile> {
  const picture = await pictureOfVtt(json, path);
  if (typeof picture !== 'string') return { ...readUniversalVtt(json, name, picture), picture };
  const reading = readUniversalVtt(json, name, null);
  reading.problems.push({ where: 'image', message: `${picture}, so its walls are drawn on graph paper` });
  return { ...reading, picture: null };
}

/** Each is known by keys of its own, so that even a file that is cut short is refused as a map, not as monsters. */
const FORMATS: readonly { marks: RegExp[]; read: Reader }[] = [
  { marks: [/"map_size"\s*:/, /"(pixels_per_grid|line_of_sight|portals)"\s*:/], read: withPicture },
  { marks: [/"rects"\s*:\s*\[/, /"(doors|story|w)"\s*:/], read: readWatabou },
  { marks: [/"cells"\s*:\s*\[\s*\[/, /"(cell_bit|n_rows|n_rooms|stairs)"\s*:/], read: readDonjon },
];

/** Empty when the file holds no text. */
function textIn(bytes: Buffer): string {
  try {
    return withoutFence(textOf(bytes, 'it'));
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

export async function recognise(path: string): Promise<{ text: string; read: Reader } | null> {
  const certain = VTT_ENDINGS.includes(endingOf(path));
  if (!certain && !['json', 'txt', ''].includes(endingOf(path))) return null;
  const bytes = await readAtMost(path, MOST_MEGABYTES).catch((error: unknown) => {
    if (certain) throw error;
  });
  const text = bytes ? textIn(bytes) : '';
  const format = /^\s*[{/]/.test(text)
    ? FORMATS.find(({ marks }) => marks.every((mark) => mark.test(text)))
    : undefined;
  const read = format?.read ?? (certain ? withPicture : null);
  return read && { text, read };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // This is far slower, but it accepts comments and trailing commas, and says where any fault is.
    return parseJson(text);
  }
}

export async function readAnyFormat(path: string): Promise<MapFile | null> {
  const known = await recognise(path);
  if (!known) return null;
  try {
    if (known.text.trim() === '') throw new InputError('it is empty, or is not text');
    const file = { picture: null, ...(await known.read(parsed(known.text), mapNameFor(path), path)) };
    parseOrExplain(mapDraftSchema, file.draft);
    return file;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${basename(path)} cannot be used as a map: ${error.message.replace(/^The /, 'the ').replace(/\.$/, '')}.`,
    );
  }
}
