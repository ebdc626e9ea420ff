import { refuseTooMany } from '../../../base/limits';
import { quote } from '../../../base/words';
import type { Fields, ParseResult, RawStatBlock } from '../entry';
import type { Problem } from '../result';
import { isNothing, tidyValue, trimMarks } from '../tidy';
import { type Block, findBlocks } from './blocks';
import { columnNames, type Columns, findColumns, readHeadings } from './columns';
import type { TextLine } from './lines';
import { withMainEntry } from './main-entry';
import { nameInTitle } from './prose-name';
import { endOfStats, findName, looksLikeStat, proseAfter, proseBetween, tidyName, writtenAbove } from './surroundings';

/** A line below the movement, as in "Fly: 180'". */
const WAY_OF_MOVING = /^(fly|swim|burrow|climb|glide|web):\s*((?:-\s+)*\d[^a-z]*(?:none[^a-z]*)*)$/i;
/** A second value of these is no rival to the first. */
const MAY_COME_TWICE = /^(?:other|special\w+|numberAppearing|treasure|kind|size)$/;

/** A block with the lines above it that belong to it. */
interface Headed {
  readonly block: Block;
  readonly columns: Columns | null;
  readonly title: string;
  readonly names: readonly string[];
  readonly start: number;
  /** Where its labels or the headings of its columns begin. */
  readonly top: number;
  readonly introduction: string;
}

function findHead(block: Block, lines: readonly TextLine[], previous: Headed | undefined): Headed {
  const floor = previous?.block.end ?? 0;
  const columns = findColumns(block);
  const stated = block.pairs.find(({ field }) => field === 'name')?.value;
  if (stated?.trim()) {
    const names = (columns?.cellsOf(stated, false) ?? [stated]).map(tidyName);
    return { block, columns, title: '', names, start: block.start, top: block.start, introduction: '' };
  }
  const above = writtenAbove(lines, block.start, floor);
  const row = lines[above];
  const headings = columns && row?.heading === 0 ? readHeadings(row.text, columns.count) : null;
  const top = headings ? above : block.start;
  const found = findName(lines, top, floor);
  // More columns than fit the page go on below, under the same title.
  const title = found ? nameInTitle(found.name).name : headings && previous?.columns ? previous.title : '';
  const numbered = Array.from({ length: columns?.count ?? 0 }, (_, i) => title && `${title} (${i + 1})`);
  return {
    block,
    columns,
    title,
    names: headings ? columnNames(title, headings) : columns ? numbered : [title],
    start: found?.start ?? top,
    top,
    introduction: found ? proseBetween(lines, found.end, top) : '',
  };
}

function entriesOf(headed: Headed, lines: readonly TextLine[], limit: number, problems: Problem[]): RawStatBlock[] {
  const { block, columns, names, start, introduction } = headed;
  const description = withMainEntry(proseAfter(lines, block.end, limit, lines[start]?.heading ?? 0), lines, start);
  const end = endOfStats(lines, block.end, limit);
  const beside = [...lines.slice(start + 1, headed.top), ...lines.slice(block.end, end)].filter(looksLikeStat);
  const sourceText = lines
    .slice(start, end)
    .map(({ raw }) => raw)
    .join('\n');
  return names.map((name, column) => {
    const fields: Fields = {};
    const places: Fields = {};
    const asides: string[] = [];
    const unread = [...beside.map(({ text }) => text), ...block.asides.filter((words) => !WAY_OF_MOVING.test(words))];
    const others: string[] = [];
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
      else if (cells && field.startsWith('special')) fields[field] = `${fields[field] ?? ''}; ${text}`;
      else if (!isNothing(text)) asides.push(`${label}: ${text}`);
      if (cells && !MAY_COME_TWICE.test(field) && fields[field] !== text) unread.push(`${label}: ${text}`);
      if (columns) others.push(value);
    }
    const moves = block.asides.flatMap((words) => {
      const [, way, speeds = ''] = WAY_OF_MOVING.exec(words) ?? [];
      const speed = way ? tidyValue(columns?.cellsOf(speeds, false)?.[column] ?? speeds) : '';
      return isNothing(speed) ? [] : `${way?.toLowerCase()} ${speed}`;
    });
    if (moves.length > 0)
      fields.movement = [fields.movement ?? '', ...moves].filter((one) => !isNothing(one)).join(', ');
    const notes = [
      [...asides, ...block.asides.filter((words) => !WAY_OF_MOVING.test(words))].join('\n'),
      introduction,
      description,
    ]
      .filter(Boolean)
      .join('\n\n');
    return {
      name,
      where: `line ${start + 1}`,
      fields,
      places,
      notes,
      sourceText,
      unread,
      unrelatedText: others.join('\n'),
      mayRecur: true,
    };
  });
}

/** Numbers that no reader took for a monster may still be one, and passing over them in silence would lose it. */
function reportUnread(lines: readonly TextLine[], start: number, end: number, problems: Problem[]): void {
  for (let i = start; i < end; i++) {
    const { text = '', struck = false } = lines[i] ?? {};
    if (struck || !/\bAC:? ?[-–−]?\d/.test(text) || !/\bHD:? ?[\d½]/.test(text)) continue;
    problems.push({ where: `line ${i + 1}`, message: `${quote(text)} may be a stat block, but could not be read.` });
  }
}

/** Finds the stat blocks that have a label for each line, or for each row of a table. */
export function findLabelled(lines: readonly TextLine[]): ParseResult {
  const blocks = findBlocks(lines);
  refuseTooMany(blocks.length);
  const problems: Problem[] = [];
  const heads: Headed[] = [];
  for (const block of blocks) heads.push(findHead(block, lines, heads.at(-1)));
  reportUnread(lines, 0, blocks[0]?.start ?? lines.length, problems);
  const entries = heads.flatMap((head, i) => {
    reportUnread(lines, head.block.end, blocks[i + 1]?.start ?? lines.length, problems);
    return entriesOf(head, lines, heads[i + 1]?.start ?? lines.length, problems);
  });
  const inTables = blocks.every(({ start }) => lines[start]?.raw.includes('|'));
  return { format: inTables ? 'tables' : 'labelled stat blocks', entries, problems };
}
