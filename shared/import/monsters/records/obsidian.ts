import { refuseTooMany } from '../../../base/limits';
import { isRecord } from '../../../base/is-record';
import { quote } from '../../../base/words';
import { combined, type ParseResult } from '../entry';
import type { Problem } from '../result';
import { findInDocument } from '../text/document';
import { type Document, findInData } from './data';
import type { DataOptions } from './record-index';
import { type Data, textAt } from './values';
import { readYaml } from './yaml';

const FORMAT = 'Fantasy Statblocks notes';
const FENCE = /^([> ]*)(?:`{3,}|~{3,}) *(statblock)?\s*$/;

interface Block {
  readonly start: number;
  readonly end: number;
  readonly yaml: string;
}

function blocksIn(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  for (let start = 0; start < lines.length; start++) {
    const [, quoting = '', language] = FENCE.exec(lines[start] ?? '') ?? [];
    if (!language) continue;
    let end = start + 1;
    while (end < lines.length && !FENCE.test(lines[end] ?? '')) end++;
    const body = lines.slice(start + 1, end).map((line) => (quoting.includes('>') ? line.slice(quoting.length) : line));
    blocks.push({ start, end: end + 1, yaml: body.join('\n') });
    start = end;
  }
  return blocks;
}

/** A statblock with a name of its own starts from the `monster` that it points to. */
function asHeir(record: Data): Data {
  const { monster, creature, ...own } = record;
  return own.name !== undefined && (monster ?? creature) !== undefined
    ? { ...own, extends: monster ?? creature }
    : record;
}

function proseOf(lines: readonly string[]): string {
  const prose = lines.filter((line) => !/^(?:# |---+\s*$|!\[\[|\^\w+$)/.test(line));
  return prose
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Reads an Obsidian note, whose numbers are in `statblock` fences or in its front matter. Null for any other text. */
export function findInNote(text: string, name: string, options: DataOptions): ParseResult | null {
  if (!/^\s*---\s*\n|(?:```|~~~) *statblock/.test(text)) return null;
  const lines = text.split('\n');
  const opening = lines.findIndex((line) => line.trim() !== '');
  const closing =
    lines[opening]?.trim() === '---' ? lines.findIndex((line, i) => i > opening && line.trim() === '---') : -1;
  const blocks = blocksIn(lines);
  refuseTooMany(blocks.length);
  const problems: Problem[] = [];
  const recordIn = (yaml: string, start: number): Data => readYaml(yaml, start + 2, problems).find(isRecord) ?? {};
  const matter = lines.slice(opening + 1, Math.max(0, closing)).join('\n');
  const rest = lines.slice(closing + 1);
  // Several YAML documents are divided by the same marks.
  if (blocks.length === 0 && (closing < 0 || /^(?:- )?name:/m.test(rest.join('\n')))) return null;
  const front = recordIn(matter, opening);

  const documents = blocks.map(({ start, end, yaml }, i): Document => {
    const prose = lines.slice(i === 0 ? closing + 1 : start, start).concat(lines.slice(end, blocks[i + 1]?.start));
    const sourceText = lines.slice(start, end).join('\n');
    return { data: asHeir(recordIn(yaml, start)), where: `line ${start + 1}`, name, notes: proseOf(prose), sourceText };
  });
  const inBlocks = findInData(FORMAT, documents, name, options);
  if (inBlocks.entries.length === 0) {
    const notes = documents[0]?.notes ?? proseOf(rest);
    const inFront = findInData(FORMAT, [{ data: front, where: 'line 1', notes, sourceText: matter }], name, options);
    if (inFront.entries.length > 0) return { ...inFront, problems: [...problems, ...inFront.problems] };
    if (blocks.length === 0) return null;
  }
  const read = new Set(inBlocks.entries.map(({ where }) => where));
  for (const { data, where } of documents.filter((document) => !read.has(document.where))) {
    const other = textAt(data, 'monster', 'creature', 'extends');
    const cause = other ? `only points to ${quote(other)}, whose numbers are elsewhere` : 'has no hit dice';
    problems.push({ where, message: `The statblock ${cause}.` });
  }
  const besides = inBlocks.entries.length === 0 ? [findInDocument(text, options)] : [];
  return combined([{ format: FORMAT, entries: [], problems }, inBlocks, ...besides]);
}
