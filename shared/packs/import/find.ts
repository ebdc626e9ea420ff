import type { ImportOptions } from '../import-result';
import type { Finding } from './entry';
import { findInJson } from './json/find-in-json';
import { looksLikeJson, withoutAssignment, withoutFence } from './json/parse-json';
import { refuseTooBig } from './limits';
import { findInNote } from './records/obsidian';
import { findInYaml } from './records/yaml';
import { findInDelimited, findInUnheaded } from './tables/delimited';
import { findInDocument } from './text/document';
import { tidyText } from './tidy';

/** Tells a text's format by its content, the strictest forms first. `name` is that of its file. */
export function findInText(source: string, name: string, options: ImportOptions): Finding {
  refuseTooBig(source.length, 'The text');
  const bare = withoutAssignment(withoutFence(source.replace(/^\ufeff/, '')));
  if (looksLikeJson(bare)) return findInJson(bare, name, options);
  const text = tidyText(bare);
  const found =
    findInNote(text, name, options) ??
    findInYaml(text, name, options) ??
    findInDelimited(text, options) ??
    findInDocument(text, options);
  return found.entries.length > 0 ? found : (findInUnheaded(text, options) ?? found);
}
