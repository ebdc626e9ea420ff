import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '@shared/base/errors';

const SAMPLE_LENGTH = 64 * 1024;
/** Stat blocks hold too few words to tell one old code page from another, so only the usual one is listed. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'cp1252'];

export function decode(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return iconv.decode(bytes, encoding ?? 'utf-8');
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const strange = sample.match(/[^\P{Cc}\s]|[\p{Co}\p{Cn}\ufffd]/gu)?.length ?? 0;
  return strange > 1 + sample.length / 50 || /^(?:%PDF-|\{\\rtf)/.test(sample);
}

/** The text of a file in any usual encoding. */
export function textOf(bytes: Buffer, name: string): string {
  const text = decode(bytes);
  if (isBinary(text)) {
    throw new InputError(
      `No monsters were found: ${name} is not a text file. From a PDF or a word processor, copy the stat blocks and paste them; save a spreadsheet as .xlsx or CSV.`,
    );
  }
  if (text.trim() === '') throw new InputError(`No monsters were found: ${name} is empty.`);
  return text;
}
