import { LineCounter, parseAllDocuments } from 'yaml';
import { messageOf } from '../../../base/errors';
import { IMPORT_LIMITS, LimitError, refuseTooDeep, refuseTooMany } from '../../../base/limits';
import type { ParseResult } from '../entry';
import type { Problem } from '../result';
import { findInData } from './data';
import type { DataOptions } from './record-index';

const KEY_AND_VALUE = /^(\s*(?:- +)?[^\s:#"'][^:]{0,60}: +)(\S.*)$/;
const OPENINGS = new RegExp(String.raw`(?:[[{] ?|- ){${IMPORT_LIMITS.depth + 1}}`);

function parse(text: string): { documents: ReturnType<typeof parseAllDocuments>; faults: Map<number, string> } {
  const lineCounter = new LineCounter();
  // Every value but true, false and null stays text, so that `+2`, `1e3` and `no` reach the field readers as they were written.
  const options = {
    schema: 'failsafe',
    customTags: ['null', 'bool'],
    uniqueKeys: false,
    merge: true,
    prettyErrors: false,
    logLevel: 'silent',
  } satisfies Parameters<typeof parseAllDocuments>[1];
  const documents = parseAllDocuments(text, { ...options, lineCounter });
  const errors = documents.flatMap((document) => document.errors);
  return { documents, faults: new Map(errors.map(({ pos, message }) => [lineCounter.linePos(pos[0]).line, message])) };
}

/** People leave out the quotes that `ac: [13] 6` or `note: beware: it bites` need, and Obsidian's `[[links]]`. */
function withQuotes(text: string, faults: ReadonlyMap<number, string> | null): string {
  const lines = text.split('\n').map((line, i) => {
    const [, key, value = ''] = KEY_AND_VALUE.exec(line) ?? [];
    const needed = faults ? faults.has(i + 1) : /^(?:\[\[[^[\]]+\]\]$|\*+(?:\s|$))/.test(value);
    return key && needed ? key + JSON.stringify(value.trim()) : line;
  });
  return lines.join('\n');
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  refuseTooDeep(depth, 'The YAML');
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}

/** Reads as much of some YAML as it can, and reports the rest. `firstLine` is where it starts in its file. */
export function readYaml(source: string, firstLine: number, problems: Problem[]): unknown[] {
  if (OPENINGS.test(source)) refuseTooDeep(Infinity, 'The YAML');
  const text = withQuotes(
    source.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length)),
    null,
  );
  try {
    const first = parse(text);
    const { documents, faults } = first.faults.size > 0 ? parse(withQuotes(text, first.faults)) : first;
    for (const [line, cause] of [...faults].slice(0, 20)) {
      const message = `The YAML is broken here, so check the monster near it: ${cause.slice(0, 100)}.`;
      problems.push({ where: `line ${firstLine + line - 1}`, message });
    }
    const values = documents.map((document) => document.toJS({ maxAliasCount: 1000 }) as unknown);
    checkDepth(values, 0);
    return values;
  } catch (error) {
    if (error instanceof LimitError) throw error;
    problems.push({ where: `line ${firstLine}`, message: `The YAML cannot be read: ${messageOf(error)}.` });
    return [];
  }
}

/** A plain labelled block is YAML too, so it takes nesting, or keys as a program writes them, to count. */
function looksLikeYaml(text: string): boolean {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => !/^\s*(?:#|$)/.test(line));
  const fitting = lines.filter((line) => /^(?:\s|- |-$|---|\.\.\.|[^:]{1,60}:(?:\s|$))/.test(line)).length;
  const nested = /^ *(?:- .*|-|[^\s:][^:\n]*: *)\n[ \t]+(?:- )?[^\s:][^:\n]*:|^ *(?:- |[^:\n]+: )\{|^[a-z]+_[a-z]+:/m;
  return fitting >= 0.9 * lines.length && nested.test(lines.map((line) => line.slice(0, 200)).join('\n'));
}

/** Null when the text is something else. */
export function findInYaml(text: string, name: string, options: DataOptions): ParseResult | null {
  if (!looksLikeYaml(text)) return null;
  // Parsing is slow, so a count that is plainly too high is refused before it.
  refuseTooMany(text.match(/\b(?:hd|hit[ _]?dice):/gi)?.length ?? 0);
  const problems: Problem[] = [];
  const documents = readYaml(text, 1, problems).map((data) => ({ data, where: '' }));
  const found = findInData('YAML', documents, name, options);
  return found.entries.length > 0 ? { ...found, problems: [...problems, ...found.problems] } : null;
}
