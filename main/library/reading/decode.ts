import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import { InputError } from '@shared/base/errors';

const SAMPLE_BYTES = 64 * 1024;
const WESTERN = 'windows-1252';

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

export function decode(bytes: Buffer): string {
  // Without `stream`, some versions of Node decode Windows-1252 as Latin-1, and lose its dashes and quotes.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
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
