import { type Field, labelAt } from '../labels';
import type { Pair, TextLine } from './lines';
import { isTitle } from './surroundings';

export interface PlacedPair extends Pair {
  /** The index of its line. */
  readonly line: number;
}

/** The labelled lines of one monster, or of several side by side. */
export interface Block {
  readonly start: number;
  /** The index after its last line. */
  end: number;
  readonly pairs: PlacedPair[];
  readonly fields: Set<Field>;
  /** Lines within it that belong to no known field. */
  readonly asides: string[];
}

/** How many lines of other matter may interrupt a block. */
const LONGEST_GAP = 8;
const FIGURES: readonly Field[] = [
  'armorClass',
  'ascendingArmorClass',
  'descendingArmorClass',
  'hitDice',
  'level',
  'hitPoints',
  'attacks',
  'damage',
  'morale',
  'movement',
  'xp',
  'levelAndXp',
];

function isUnfinished(value: string): boolean {
  const end = value.trimEnd();
  return (
    end === '' ||
    /(?:[,/+&;]|\w[-–]|\b(?:or|and|by|to|plus))$/.test(end.slice(-6)) ||
    end.lastIndexOf('(') > end.lastIndexOf(')')
  );
}

/** Whether a line carries on the value above it. Between two fields it usually does; after the last, seldom. */
function continues(
  value: string,
  { raw, text, heading }: TextLine,
  adjacent: boolean,
  betweenFields: boolean,
): boolean {
  if (heading > 0 || text.length > 120 || value.length > 2000) return false;
  if (value.trim() === '' && /^\p{Lu}\p{Ll}+:/u.test(text) && !/^\p{L}+: \S+ \p{L}+: /u.test(text)) return false;
  if (value.trim() === '') return betweenFields || (text.length < 40 && /\d|^\w+$/.test(text));
  if (!adjacent || /^(?:\p{Lu}[\p{L} /.]{1,30}|[\w-]{2,30})[:\t]/u.test(text)) return false;
  if (isUnfinished(value)) return true;
  // A lone number is a page number.
  if (/^\d+$/.test(text)) return false;
  if (betweenFields) return !/[.!?]$/.test(text) || !/^\p{Lu}/u.test(text);
  return (
    /^\(|^\d[\d+-]* ?HD\b/.test(text) || (text.length < 50 && /^\s+\S|^\p{Ll}/u.test(raw) && /\p{Ll}$/u.test(value))
  );
}

/** Adds the lines that carry on a block's last value, and returns the index after them. */
function takeWrapped(block: Block, lines: readonly TextLine[], limit: number, betweenFields: boolean): number {
  const last = block.pairs.at(-1);
  const isDoubleSpaced = block.pairs.length > 2 && lines[(last?.line ?? 0) - 1]?.text === '';
  let end = block.end;
  for (let i = end; last && i < Math.min(limit, block.end + 2 * LONGEST_GAP); i++) {
    const line = lines[i];
    if (!line || line.divider) break;
    if (line.text === '') continue;
    // Text from a PDF may have a blank line after every line.
    const adjacent = i === end || (i === end + 1 && betweenFields && (isDoubleSpaced || isUnfinished(last.value)));
    if (lines[block.end - 1]?.raw.includes('|') || !continues(last.value, line, adjacent, betweenFields)) break;
    const hyphenated = /\p{Ll}-$/u.test(last.value.slice(-2)) && /^\p{Ll}/u.test(line.text);
    last.value = hyphenated ? last.value.slice(0, -1) + line.text : `${last.value.trimEnd()} ${line.text}`.trim();
    end = i + 1;
  }
  return end;
}

/** Labelled lines with only blank ones between, cut where a field that opens or defines a monster comes again. */
function findRuns(lines: readonly TextLine[]): Block[] {
  const runs: Block[] = [];
  let run: Block | null = null;
  for (const [index, { text, divider, pairs }] of lines.entries()) {
    if (divider || (text !== '' && pairs.length === 0)) run = null;
    for (const pair of pairs) {
      const opening: Pair | undefined = run?.pairs[0];
      const defining = ['name', 'armorClass', 'hitDice'].includes(pair.field) || pair.label === opening?.label;
      if (!run || (defining && run.fields.has(pair.field) && index >= run.end)) {
        run = { start: index, end: index, pairs: [], fields: new Set(), asides: [] };
        runs.push(run);
      }
      run.pairs.push({ ...pair, line: index });
      run.fields.add(pair.field);
      run.end = index + 1;
    }
  }
  return runs;
}

function belongsTo(block: Block, run: Block, lines: readonly TextLine[]): boolean {
  if (run.start - block.end > 2 * LONGEST_GAP || run.fields.has('name')) return false;
  const repeated = [...run.fields].filter((field) => field !== 'other' && block.fields.has(field));
  if (repeated.some((field) => field !== 'specialAttacks')) return false;
  const gap = lines.slice(block.end, run.start);
  const written = gap.filter(({ text }) => text !== '');
  const whole = isStatBlock(run) && run.fields.has('hitDice') && run.fields.has('armorClass');
  // A stray label in the prose above a name must not draw the name into the block.
  if (
    whole &&
    gap[0]?.text === '' &&
    block.pairs.length < 3 &&
    !isUnfinished(block.pairs.at(-1)?.value ?? '') &&
    !block.fields.has('name')
  )
    return false;
  if (written.length > 0 && block.pairs.every(({ field }) => field === 'level')) return false;
  if (whole && block.pairs.some(({ value }) => /[.!?]$/.test(value))) return false;
  return (
    written.length <= LONGEST_GAP &&
    !gap.some(({ heading, text }) => heading > 0 || text.length > 120) &&
    (written.length === 0 || !gap.some(({ divider }) => divider))
  );
}

/** Tells a monster from a glossary of the same labels, a spell, a character class or a worked example. */
function isStatBlock({ pairs }: Block): boolean {
  const figures = pairs.filter(
    ({ field, value }) => FIGURES.includes(field) && !/^(?:\D{60}|any|all)/i.test(value.trim()),
  );
  const fields = new Set(figures.map(({ field }) => field));
  const numbers = figures.filter(({ value }) => /[\d½]/.test(value.slice(0, 20))).length;
  const hitDice = figures.find(({ field }) => field === 'hitDice')?.value.trim() ?? '';
  const isClass = numbers === 1 && /^1?d\d+(?: per level.*)?$/i.test(hitDice);
  const isRowOfHeadings = labelAt(hitDice, 0) !== null && !/^special/i.test(hitDice);
  if (isClass || isRowOfHeadings) return false;
  if (fields.has('armorClass') && fields.has('hitDice'))
    return numbers > 0 || figures.every(({ value }) => value.length < 30);
  return numbers >= (fields.has('armorClass') || fields.has('hitDice') ? 2 : 4);
}

/** Whether the lines between two runs are a name, and not the wrapped end of a value. */
function holdsName(lines: readonly TextLine[], above: Block, below: Block): boolean {
  const gap = lines.slice(above.end, Math.min(below.start, above.end + 2 * LONGEST_GAP));
  const wraps = gap[0]?.text !== '' && isUnfinished(above.pairs.at(-1)?.value ?? '');
  return gap
    .slice(wraps ? 1 : 0)
    .some((line) => line.text !== '' && (isTitle(line) || /^[^:\d]+\t[^:\d]+$/.test(line.text)));
}

/** Whether a run opens the next monster, though it repeats no field itself: a wrapped value parts it from those that do. */
function opensAnother(block: Block, runs: readonly Block[], at: number, lines: readonly TextLine[]): boolean {
  const [run, ...later] = runs.slice(at, at + LONGEST_GAP);
  if (!run || !block.fields.has('hitDice') || !holdsName(lines, block, run)) return false;
  let previous = run;
  for (const next of later) {
    const isWrapped = lines[previous.end]?.text !== '' || isUnfinished(previous.pairs.at(-1)?.value ?? '');
    if (!isWrapped || next.start - previous.end > 4) return false;
    if (next.fields.has('hitDice') || next.fields.has('armorClass')) return true;
    previous = next;
  }
  return false;
}

export function findBlocks(lines: readonly TextLine[]): Block[] {
  const blocks: Block[] = [];
  const runs = findRuns(lines);
  for (const [at, run] of runs.entries()) {
    const block = blocks.at(-1);
    if (!block || !belongsTo(block, run, lines) || opensAnother(block, runs, at, lines)) {
      blocks.push(run);
      continue;
    }
    const rest = lines.slice(takeWrapped(block, lines, run.start, true), run.start);
    block.asides.push(...rest.map(({ text }) => text).filter((text) => !/^\d*$/.test(text)));
    for (const pair of run.pairs) block.pairs.push(pair);
    for (const field of run.fields) block.fields.add(field);
    block.end = run.end;
  }
  return blocks.filter((block, i) => {
    // The line above the next block is that monster's name, whatever this block's last value lacks.
    block.end = takeWrapped(block, lines, (blocks[i + 1]?.start ?? Infinity) - 1, false);
    return isStatBlock(block);
  });
}
