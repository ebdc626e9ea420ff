import type { Problem } from '../../import-result';
import type { Entry, Fields, Finding } from '../entry';
import { refuseTooMany } from '../limits';
import { isNothing, quote, tidyValue, trimMarks } from '../tidy';
import { type Block, findBlocks } from './blocks';
import { columnNames, type Columns, findColumns, readHeadings } from './columns';
import type { Line } from './lines';
import { nameInTitle } from './prose-name';
import { findName, proseAfter, proseBetween, tidyName, writtenAbove } from './surroundings';

/** A block with the lines above it that belong to it. */
interface Headed {
  readonly block: Block;
  readonly columns: Columns | null;
  readonly names: readonly string[];
  readonly start: number;
  readonly introduction: string;
}

function findHead(block: Block, lines: readonly Line[], floor: number): Headed {
  const columns = findColumns(block);
  const stated = block.pairs.find(({ field }) => field === 'name')?.value;
  if (stated?.trim()) {
    const names = (columns?.cellsOf(stated, false) ?? [stated]).map(tidyName);
    return { block, columns, names, start: block.start, introduction: '' };
  }
  const above = writtenAbove(lines, block.start, floor);
  const row = lines[above];
  const headings = columns && row?.heading === 0 ? readHeadings(row.text, columns.count) : null;
  const top = headings ? above : block.start;
  const found = findName(lines, top, floor);
  const title = nameInTitle(found?.name ?? '').name;
  const numbered = Array.from({ length: columns?.count ?? 0 }, (_, i) => title && `${title} (${i + 1})`);
  return {
    block,
    columns,
    names: headings ? columnNames(title, headings) : columns ? numbered : [title],
    start: found?.start ?? top,
    introduction: found ? proseBetween(lines, found.end, top) : '',
  };
}

function entriesOf(headed: Headed, lines: readonly Line[], limit: number, problems: Problem[]): Entry[] {
  const { block, columns, names, start, introduction } = headed;
  const description = proseAfter(lines, block.end, limit, lines[start]?.heading ?? 0);
  const sourceText = lines
    .slice(start, block.end)
    .map(({ raw }) => raw)
    .join('\n');
  return names.map((name, column) => {
    const fields: Fields = {};
    const places: Fields = {};
    const asides: string[] = [];
    for (const { field, label, value, line } of block.pairs) {
      const cells = columns ? columns.cellsOf(value, lines[line]?.raw.includes('|') ?? false) : [value];
      const text = trimMarks(tidyValue(cells?.[column] ?? value), ' ,;').replace(/^"([^"]*)"$/, '$1');
      const place = `line ${line + 1}`;
      if (!cells) {
        const message = `${name}: ${label} ${quote(text)} does not divide into ${names.length} columns. Its words are kept in the notes.`;
        problems.push({ where: place, message });
      }
      if (field === 'hitDice' && fields.hitDice) {
        const message = `${name} has hit dice twice. If two monsters stand side by side here, put one below the other.`;
        problems.push({ where: place, message });
      }
      if (cells && field !== 'other' && !fields[field]) [fields[field], places[field]] = [text, place];
      else if (cells && field === 'specialAttacks') fields[field] = `${fields[field] ?? ''}; ${text}`;
      else if (!isNothing(text)) asides.push(`${label}: ${text}`);
    }
    const notes = [[...asides, ...block.asides].join('\n'), introduction, description].filter(Boolean).join('\n\n');
    return { name, where: `line ${start + 1}`, fields, places, notes, sourceText };
  });
}

/** Numbers that no reader took for a monster may still be one, and passing over them in silence would lose it. */
function reportUnread(lines: readonly Line[], start: number, end: number, problems: Problem[]): void {
  for (let i = start; i < end; i++) {
    const { text = '', struck = false } = lines[i] ?? {};
    if (struck || !/\bAC:? ?[-–−]?\d/.test(text) || !/\bHD:? ?[\d½]/.test(text)) continue;
    problems.push({ where: `line ${i + 1}`, message: `${quote(text)} may be a stat block, but could not be read.` });
  }
}

/** Finds the stat blocks that have a label for each line, or for each row of a table. */
export function findLabelled(lines: readonly Line[]): Finding {
  const blocks = findBlocks(lines);
  refuseTooMany(blocks.length);
  const problems: Problem[] = [];
  const heads = blocks.map((block, i) => findHead(block, lines, blocks[i - 1]?.end ?? 0));
  reportUnread(lines, 0, blocks[0]?.start ?? lines.length, problems);
  const entries = heads.flatMap((head, i) => {
    reportUnread(lines, head.block.end, blocks[i + 1]?.start ?? lines.length, problems);
    return entriesOf(head, lines, heads[i + 1]?.start ?? lines.length, problems);
  });
  const inTables = blocks.every(({ start }) => lines[start]?.raw.includes('|'));
  return { format: inTables ? 'tables' : 'labelled stat blocks', entries, problems };
}
