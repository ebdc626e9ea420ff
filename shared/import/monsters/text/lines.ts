import { IMPORT_LIMITS, LimitError } from '../../../base/limits';
import { type Field, labelAt } from '../labels';
import { trimMarks } from '../tidy';

export interface Pair {
  readonly field: Field;
  readonly label: string;
  /** Tabs and runs of spaces are kept: they may divide columns. */
  value: string;
}

export interface TextLine {
  readonly raw: string;
  /** Without Markdown. A table's cells are divided by tabs. */
  readonly text: string;
  /** The level of a Markdown heading; 0 for any other line. */
  readonly heading: number;
  /** Whether it is a row of marks between entries, such as `---` or `@@`. */
  readonly divider: boolean;
  /** The labelled values on it; empty for prose. */
  pairs: readonly Pair[];
  /** Whether a reader has taken its numbers already. */
  readonly struck?: boolean;
}

const NO_PAIRS: readonly Pair[] = [];
const BLANK: TextLine = { raw: '', text: '', heading: 0, divider: false, pairs: NO_PAIRS };
/** Longer lines are paragraphs, and are not searched for labels. */
const LONGEST_LINE = 3000;
const EMPHASIS = /(?<![\p{L}\p{N}*)])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]{1,200})\1/gu;
const ESCAPED_STAR = '\u2217';
const SEPARATOR = / *(?:[:=]|\.{2,}|…+|[-–—](?= ))[ ]*\t?| *\t| {2,}/y;
const NUMERIC = /^[-–−+[]?[\d½¼]|^d\d/;
/** Too much like ordinary words to count without a colon, unless in capitals. */
const WEAK_LABEL = /^(?:at|d|al|st|name|type|kind|special|load|act|sp|armou?r|hoard)$/i;

function withoutMarkup(raw: string): string {
  let text = raw
    .replace(/\\\*/g, ESCAPED_STAR)
    .replace(/\\(?=[[\]#+.-]|$)|<\/?(?:b|i|p|br|strong|em|li|span)\b[^<>]{0,100}>/gi, '')
    .replace(/&nbsp;/g, ' ')
    .replace(/!?\[([^[\]]{0,100})\]\((?:https?:|[#./]|[\w%-]+\.\w)[^()]{0,300}\)|^\{:[^{}]*\}$/g, '$1')
    .replace(/\[\[(?:[^[\]|]{1,100}\\?\|)?([^[\]|]{1,100})\]\]/g, '$1')
    .trim()
    .replace(/^(?:> ?)*(?:[-*+–]\s+|[•◦▪●‣·▶►]\s*)?/, '')
    .replace(/^#{1,6} +(?!(?:of )?(?:appearing|attacks|att?|app|enc)\b)/i, '')
    // Only its bold type may part a label from its value: "**SV**D8".
    .replace(/\*\*([A-Z]\w{1,5})\*\*(?=[A-Z])/g, '$1 ')
    .replace(EMPHASIS, '$2')
    .replaceAll(ESCAPED_STAR, '*');
  if (text.includes('|')) {
    const cells = text.replace(/^\||\|$/g, '').split('|');
    text = cells.map((cell) => cell.trim()).join('\t');
  }
  return text;
}

interface Label {
  readonly field: Field;
  readonly label: string;
  readonly valueAt: number;
  /** What follows it: a colon or the like, a tab or wide gap, or a mere space. */
  readonly mark: 'colon' | 'gap' | 'space';
}

function readLabel(text: string, at: number): Label | null {
  const found = labelAt(text, at);
  if (!found) return null;
  const label = text.slice(at, found.end);
  SEPARATOR.lastIndex = found.end;
  const separator = SEPARATOR.exec(text)?.[0];
  const valueAt = found.end + (separator?.length ?? 0);
  if (separator) return { field: found.field, label, valueAt, mark: separator.trim() ? 'colon' : 'gap' };
  if (WEAK_LABEL.test(label) && label !== label.toUpperCase() && !/^special$/i.test(label)) return null;
  return /^(?:$|[ \d])/.test(text.slice(valueAt, valueAt + 1))
    ? { field: found.field, label, valueAt, mark: 'space' }
    : null;
}

/** Whether a value that stops just before "HD" is listing by size, as in "XP Value: 4 HD: 175 5 HD: 270". */
function listsBySize(field: Field, value: string): boolean {
  if (!/^(?:xp|levelAndXp|thac0|damage)$/.test(field) || !/\d\+? $/.test(value.slice(-3))) return false;
  if (/^\s*\d[\d+-]* HD/.test(value)) return true;
  return (
    /(?:^|[\t ,;])(?:1?\d-)?(?:\d|1[0-2])(?:\+\d)? $/.test(value.slice(-20)) &&
    (field !== 'damage' || /^\s*\d+ $/.test(value))
  );
}

/** Whether a label in the middle of a line starts a new field, rather than being a word of the current value. */
function startsField(text: string, at: number, current: Label, next: Label): boolean {
  const value = text.slice(Math.max(current.valueAt, at - 40), at);
  if (next.field === 'hitDice' && listsBySize(current.field, text.slice(current.valueAt, at))) return false;
  if (next.mark === 'colon') return next.field !== 'kind' || value.trim() !== '';
  if (current.mark === 'colon' || value.trim() === '' || next.valueAt >= text.length) return false;
  if (/^special$/i.test(next.label) && !/[;] $/.test(value)) return false;
  if (/(?:\t| {2})$/.test(value)) return next.mark === 'gap' || current.mark === 'space';
  const numeric = NUMERIC.test(text.slice(next.valueAt, next.valueAt + 4).trim());
  const capital = /^[^a-z]/.test(next.label) || next.label === 'hp';
  return current.mark === 'space' && capital && (numeric || /[,;] $/.test(value));
}

function readPairs(text: string, first: Label): Pair[] {
  const pairs: Pair[] = [];
  let current = first;
  const close = (end: number): void => {
    const value = text.slice(current.valueAt, end);
    pairs.push({
      field: current.field,
      label: current.label,
      value: end < text.length ? trimMarks(value, ' \t,;') : value,
    });
  };
  let depth = 0;
  for (let at = first.valueAt; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '(') depth++;
    if (character === ')') depth = Math.max(0, depth - 1);
    const next = depth === 0 && ' \t,;'.includes(text.charAt(at - 1)) ? readLabel(text, at) : null;
    if (!next || !startsField(text, at, current, next)) continue;
    close(at);
    current = next;
    at = next.valueAt - 1;
  }
  close(text.length);
  return pairs;
}

/** Hides lines from the readers that follow. With `keepWords` they may still be part of a description. */
export function strikeOut(lines: TextLine[], start: number, end: number, keepWords = false): void {
  for (let i = start; i < end; i++) {
    lines[i] = keepWords
      ? { ...BLANK, ...lines[i], pairs: NO_PAIRS, struck: true }
      : { ...BLANK, raw: '@@', divider: true };
  }
}

/** Splits a text into lines, and finds the labelled values on each. */
export function readLines(source: string): TextLine[] {
  const unmarked = new Set<TextLine>();
  const raws = source.split('\n', IMPORT_LIMITS.lines + 1);
  if (raws.length > IMPORT_LIMITS.lines)
    throw new LimitError('The text has over 3 million lines. Split it into smaller parts.');
  const lines = raws.map((raw): TextLine => {
    if (raw.trim() === '') return BLANK;
    if (raw.length > LONGEST_LINE) return { ...BLANK, raw, text: raw.trim().replaceAll('|', '\t') };
    if (/^[\s|:+-]*$/.test(raw) && /[|+]/.test(raw)) return { ...BLANK, raw };
    if (/^[\s@*=_~#`–—-]*$/.test(raw) && raw.trim().length > 1) return { ...BLANK, raw, divider: true };
    const text = withoutMarkup(raw);
    const label = readLabel(text, 0);
    const heading = /^[> ]*(#{1,6}) /.exec(raw)?.[1]?.length ?? 0;
    const line = { raw, text, heading, divider: false, pairs: label ? readPairs(text, label) : NO_PAIRS };
    if (label?.mark === 'space') unmarked.add(line);
    return line;
  });

  // "Treasure Golem" and "Move along" open like fields. Words after a mere space count only among lines of that style.
  const written = lines.filter((line) => line.text !== '');
  written.forEach((line, i) => {
    const [first, second] = line.pairs;
    if (!first || second || !unmarked.has(line)) return;
    const value = first.value.trim();
    if (NUMERIC.test(value) && /^[^a-z]/.test(first.label) && value.length < 80 && first.field !== 'level') return;
    const reach = value === '' ? [-2, -1, 1, 2] : [-1, 1];
    const inStyle = reach.some(
      (step) => unmarked.has(written[i + step] ?? BLANK) && (written[i + step]?.pairs.length ?? 0) < 3,
    );
    const cutShortRow = value === '' && line.raw.includes('|');
    const sentence = value.length > 120 || /(?:\p{Ll}+ ){4}\p{Ll}+\.$/u.test(value);
    if (!cutShortRow && (!inStyle || sentence || line.heading > 0)) line.pairs = NO_PAIRS;
  });
  return lines;
}
