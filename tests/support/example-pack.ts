import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The text of the pack that the manual shows. */
export const EXAMPLE_PACK = /```json\n([^`]*)```/.exec(
  readFileSync(resolve(import.meta.dirname, '../../docs/packs.md'), 'utf8'),
)[1];
