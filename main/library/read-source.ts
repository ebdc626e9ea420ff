import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import { InputError, messageOf } from '@shared/errors';
import { importText } from '@shared/packs/import';
import { IMPORT_LIMITS } from '@shared/packs/import/limits';
import type { ImportOptions, ImportResult } from '@shared/packs/import-result';
import { analyse } from 'chardet';

const SAMPLE_BYTES = 64 * 1024;
const WESTERN = 'windows-1252';

async function readBytes(path: string): Promise<Buffer> {
  const name = basename(path);
  try {
    const file = await stat(path);
    if (file.isDirectory()) throw new InputError(`${name} is a folder. Choose a file inside it.`);
    if (!file.isFile()) throw new InputError(`${name} is not an ordinary file.`);
    if (file.size > IMPORT_LIMITS.bytes) throw new InputError(`${name} is over 50 MB. Split it into smaller files.`);
    return await readFile(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new InputError(`There is no file at ${path}.`);
    throw new InputError(`${name} could not be read: ${messageOf(error)}`);
  }
}

/** UTF-16 shows in its byte order mark, or in the zero that most of its letters carry on one side. */
function wideEncodingOf(sample: Buffer): string | null {
  const mark = sample.toString('hex', 0, 2);
  const zerosAt = (side: number): boolean =>
    sample.filter((byte, i) => byte === 0 && i % 2 === side).length > sample.length / 3;
  if (mark === 'feff' || zerosAt(0)) return 'utf-16be';
  return mark === 'fffe' || zerosAt(1) ? 'utf-16le' : null;
}

function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const wide = wideEncodingOf(sample);
  if (wide) return wide;
  if (isUtf8(bytes)) return 'utf-8';
  // Stat blocks hold too few words to tell one Latin code page from another, so only other scripts overrule the usual one.
  const [best] = analyse(sample);
  const otherScript = /^(?:windows-125[1356]|ISO-8859-[5-8]|KOI8|Shift_JIS|EUC|GB|Big5)/i;
  return best && best.confidence > 20 && otherScript.test(best.name) ? best.name : WESTERN;
}

function decode(bytes: Buffer): string {
  // Without `stream`, some versions of Node decode Windows-1252 as Latin-1, and lose its dashes and quotes.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const strange = sample.match(/[^\P{Cc}\s]|[\p{Co}\p{Cn}\ufffd]/gu)?.length ?? 0;
  return strange > 1 + sample.length / 50 || /^(?:%PDF-|\{\\rtf)/.test(sample);
}

/** What importing a file would bring. Throws an InputError that names the cause when nothing can be used. */
export async function readSource(path: string, options: ImportOptions = {}): Promise<ImportResult> {
  const bytes = await readBytes(path);
  const text = decode(bytes);
  if (isBinary(text)) {
    throw new InputError(
      `No monsters were found: ${basename(path)} is not a text file. From a PDF or a word processor, copy the stat blocks and paste them.`,
    );
  }
  if (text.trim() === '') throw new InputError(`No monsters were found: ${basename(path)} is empty.`);
  return importText(text, parse(path).name, options);
}
