import { refuseTooBig } from '../../base/limits';
import { looksLikeJson, withoutFence } from '../../base/parse-json';
import { combined, type ParseResult } from './entry';
import { findFifthEdition } from './fifth-edition/convert';
import { findPrinted } from './fifth-edition/printed';
import { findInJson, findInScript } from './json/find-in-json';
import { looksLikeScript } from './json/script';
import { findInNote } from './records/obsidian';
import { type DataOptions, RecordIndex } from './records/record-index';
import { findInYaml } from './records/yaml';
import { findInDelimited, findInUnheaded } from './tables/delimited';
import { findInDocument } from './text/document';
import { withoutHtml } from './text/html';
import { tidyText } from './tidy';

/** Fifth edition stat blocks, and whatever older ones stand among them. Null when there are none. */
function findInFifthEdition(text: string, options: DataOptions): ParseResult | null {
  const page = /^\s*</.test(text) && /challenge|\bCR\b/i.test(text) ? withoutHtml(text) : null;
  const { blocks, rest } = findPrinted(page?.map((line) => line.text).join('\n') ?? text);
  return blocks.length > 0
    ? combined([findFifthEdition(blocks, new RecordIndex()), findInDocument(rest, options)])
    : null;
}

/** Tells a text's format by its content, the strictest forms first. `name` is that of its file. */
export function findInText(source: string, name: string, options: DataOptions): ParseResult {
  refuseTooBig(source.length, 'The text');
  const bare = withoutFence(source.replace(/^\ufeff/, ''));
  if (looksLikeJson(bare)) return findInJson(bare, name, options);
  if (looksLikeScript(bare)) return findInScript(bare, name, options);
  const text = tidyText(bare);
  const found =
    findInNote(text, name, options) ??
    findInYaml(text, name, options) ??
    findInFifthEdition(text, options) ??
    findInDelimited(text, options) ??
    findInDocument(text, options);
  return found.entries.length > 0 ? found : (findInUnheaded(text, options) ?? found);
}
