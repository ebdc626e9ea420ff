import { assemble } from './assemble';
import { findInText } from './find';
import type { ImportOptions, ImportResult } from './result';

/**
 * Reads monsters from text in any supported format, told apart by content. The pack is called `name` unless the text
 * names it. Throws an InputError when nothing can be used.
 */
export function importText(text: string, name: string, options: ImportOptions = {}): ImportResult {
  return assemble([{ file: name, parsed: findInText(text, name, options) }], name, options);
}
