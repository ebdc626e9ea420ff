import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { Unzip, UnzipInflate, unzipSync, type Zippable, zipSync } from 'fflate';
import { InputError } from '@shared/base/errors';

const MEGABYTE = 1024 * 1024;
export const MOST_MEGABYTES = { packed: 1000, unpacked: 2000, each: 400, atAnyRatio: 50 };
const MOST_FILES = 10_000;
/** Campaigns pack to about a twentieth, and a bomb to a thousandth. */
const GREATEST_RATIO = 250;
/** Small, so that a file that lies about its size is caught within a few megabytes. */
const BYTES_AT_A_TIME = 16 * 1024;
const LEADS_OUTSIDE = /^[/\\]|^[a-z]:|(?:^|[/\\])\.\.(?:[/\\]|$)/i;

export function packZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const entries: Zippable = {};
  for (const [name, bytes] of files) entries[name] = [bytes, { level: name.endsWith('.json') ? 2 : 0 }];
  return zipSync(entries);
}

/** The size of each file, from the zip's own list and before anything is unpacked. */
function declaredSizes(bytes: Buffer): Map<string, number> {
  const sizes = new Map<string, number>();
  let [count, total] = [0, 0];
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (LEADS_OUTSIDE.test(name)) throw new InputError(`it holds a path that leads outside its folder, ${name}`);
      if (++count > MOST_FILES) throw new InputError('it holds over 10,000 files');
      total += originalSize;
      const most = Math.max(MOST_MEGABYTES.atAnyRatio * MEGABYTE, bytes.length * GREATEST_RATIO);
      if (total > Math.min(most, MOST_MEGABYTES.unpacked * MEGABYTE) || originalSize > MOST_MEGABYTES.each * MEGABYTE)
        throw new InputError('it would unpack to far more than a campaign holds');
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Unpacks into memory. The message of an `InputError` is the fault alone. */
export async function unpackZip(bytes: Buffer): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  try {
    const sizes = declaredSizes(bytes);
    const reader = new Unzip((file) => {
      let left = sizes.get(file.name) ?? 0;
      sizes.delete(file.name);
      const chunks: Uint8Array[] = [];
      file.ondata = (error, chunk, isLast) => {
        if (error) throw error;
        if ((left -= chunk.length) < 0) throw new InputError('it unpacks to more than it says it holds');
        chunks.push(chunk);
        if (isLast) files.set(file.name, Buffer.concat(chunks));
      };
      file.start();
    });
    reader.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
      reader.push(bytes.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= bytes.length);
      await yieldToEventLoop();
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('it is damaged, cut short or not a Lanthorn campaign');
  }
  return files;
}
