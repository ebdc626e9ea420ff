import { type Field, labelAt } from '../labels';
import { trimMarks } from '../tidy';

export interface RunPair {
  readonly field: Field;
  readonly label: string;
  readonly value: string;
}

/** Labels and values run together, as in `AC 7; HD 1-1; #AT 1; D 1-4`. */
export interface StatRun {
  readonly pairs: readonly RunPair[];
  readonly end: number;
  /** Whether a full stop or a closing bracket ends it, and not just the end of the text. */
  readonly closed: boolean;
}

interface Label {
  readonly field: Field;
  readonly label: string;
  readonly valueAt: number;
}

const LONGEST_RUN = 2500;
const FIGURE_FIELDS = /rmorClass$|^(?:hitDice|level|hitPoints|thac0|attackBonus|morale|xp|levelAndXp|numberAppearing)$/;
const FIGURE = /^(?:[-–−+[<]? ?[\d½¼]|d\d|[A-Z]{1,4}\/\d)/;
const MARK = /[ \t\n]*(?:[:=]|[-–—](?= ))?[ \t\n]*/y;
const ABBREVIATION = /(?:\b(?:vs?|ft|no|p|pp|e\.g|i\.e|approx|max|min|rd|rds|lvl|in)|\b[A-Z])$/i;
/** What follows "Attack" in "Attack Dog: AC 7". */
const STARTS_NAME = /^(?:[A-Z][a-z]+ ?){1,3}(?::|\((?:\d+\)|AC|HD))[^\d]/;
/** Everyday words, which count as labels only in capitals or before a colon. */
const EVERYDAY = /^(?:at|d|al|st|name|type|kind|load|act|sp|int|size|hoard|diet|armou?r)$/i;

function labelInRun(text: string, at: number, current: Field | undefined): Label | null {
  const found = labelAt(text, at);
  if (!found) return null;
  const { field, end } = found;
  const label = text.slice(at, end);
  MARK.lastIndex = end;
  const mark = MARK.exec(text)?.[0] ?? '';
  const value = text.slice(end + mark.length, end + mark.length + 12);
  const read = { field, label, valueAt: end + mark.length };
  if (/^(?:[,;.)]|$)/.test(value) && !/^\.\d/.test(value)) return null;
  if (/[:=]/.test(mark)) return current === 'save' && label === 'D' && /^\d+\b[^-d]/.test(value) ? null : read;

  if (/[a-z]/.test(label) && STARTS_NAME.test(text.slice(read.valueAt, read.valueAt + 50))) return null;
  const parted = /[,;|•·.\t\n] *$/.test(text.slice(Math.max(0, at - 3), at));
  const capitals = label === label.toUpperCase();
  // "Drains 1 level" and "saves as level 3" use the word in passing.
  if (field === 'level' && current && !(parted && /^[A-Z]/.test(label)) && !capitals) return null;
  if (/^armou?r$/i.test(label) && !FIGURE.test(value)) return null;
  if (FIGURE_FIELDS.test(field)) return FIGURE.test(value) || (parted && capitals) ? read : null;
  if (/^d$/i.test(label)) {
    // Not the "D12" of a list of saves, the "d6" of dice, or the "D +1" of dexterity.
    const isDamage =
      mark === ''
        ? parted && label === 'D' && /^\d+(?:[-–]|d)\d/.test(value)
        : /^\d*d\d|^\d+[-–]\d/.test(value) || (parted && /^\w/.test(value));
    return isDamage && (current !== 'save' || !/^\d+,? ?W/.test(value)) ? read : null;
  }
  if (EVERYDAY.test(label))
    return (capitals && label.length <= 4) || (parted && /^\S{1,3}(?:[,;.]|$)/.test(value)) ? read : null;
  if (mark === '' && !FIGURE.test(value)) return null;
  if (/^save$/i.test(label) && /^(?:vs?\b|or\b|versus|against|for\b|to\b)/i.test(value)) return null;
  if (current?.startsWith('special') && !capitals && !(parted && /^[A-Z]/.test(label))) return null;
  const inLowerCase = /^(?:att|atk|dmg|mv|sv)$/.test(label) || (FIGURE.test(value) && current !== 'attacks');
  return parted || /^[^a-z]/.test(label) || inLowerCase ? read : null;
}

function endsSentence(text: string, at: number, current: Field): boolean {
  if (!/^[.!?](?:["”]?\s+[^a-z\s]|\s*$)/.test(text.slice(at, at + 6))) return false;
  const next = at + 1 + (/^\s*/.exec(text.slice(at + 1, at + 6))?.[0].length ?? 0);
  const label = labelInRun(text, next, current);
  if (
    label ||
    /^[^\n]*; S[AD] /.test(current.startsWith('special') ? (text.slice(at, at + 1000).split(/\bHD\b/)[0] ?? '') : '')
  )
    return false;
  return current === 'alignment' || current === 'treasure' || !ABBREVIATION.test(text.slice(Math.max(0, at - 7), at));
}

/** Reads the run that starts at a place, if a label stands there. It ends where a monster's own field comes again. */
export function readRun(text: string, start: number): StatRun | null {
  let current = labelInRun(text, start, undefined);
  if (!current) return null;
  const pairs: RunPair[] = [];
  const seen = new Set([current.field]);
  const close = ({ field, label, valueAt }: Label, end: number): void => {
    pairs.push({ field, label, value: trimMarks(text.slice(valueAt, end), ' \t\n,;.|•·') });
  };
  const limit = Math.min(text.length, start + LONGEST_RUN);
  let depth = 0;
  let at = current.valueAt;
  for (; at < limit; at++) {
    const character = text.charAt(at);
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character) && --depth < 0) break;
    else if (depth === 0 && '.!?'.includes(character) && endsSentence(text, at, current.field)) break;
    if (depth > 0 || !' \t\n,;|•·'.includes(text.charAt(at - 1)) || at === current.valueAt) continue;
    const next: Label | null = labelInRun(text, at, current.field);
    if (!next) continue;
    if (seen.has(next.field) && (next.field === 'armorClass' || next.field === 'hitDice')) {
      // What stands between the last separator and this label is the next monster's name.
      const value = text.slice(current.valueAt, at);
      const cut = Math.max(...[';', '. ', '\n'].map((mark) => trimMarks(value, ' ,;\n').lastIndexOf(mark)));
      if (cut < 0 && current.field.startsWith('special')) continue;
      at = cut < 0 ? at : current.valueAt + cut;
      break;
    }
    if (seen.has(next.field) && next.field !== 'other' && !next.field.startsWith('special')) continue;
    close(current, at);
    seen.add(next.field);
    current = next;
    at = next.valueAt - 1;
  }
  close(current, at);
  return { pairs, end: at, closed: at < text.length };
}

/** Whether a run is a monster's, and not a sentence of the rules that mentions a number or two. */
export function isMonster({ pairs }: StatRun): boolean {
  const figures = new Set(pairs.filter(({ value }) => /^\D{0,30}[\d½¼]/.test(value)).map(({ field }) => field));
  const armour = [...figures].some((field) => field.endsWith('rmorClass'));
  const others = (['attacks', 'damage', 'morale', 'movement', 'thac0'] as const).filter((one) => figures.has(one));
  const wordy = pairs.some(({ field, value }) => /^(?:hitDice|armorClass)$/.test(field) && /^[^(;]{45}/.test(value));
  if (wordy && others.length === 0) return false;
  const namesArmour = pairs.some(({ field }) => field === 'armorClass') && others.length > 0;
  if (figures.has('hitDice')) return armour || namesArmour || others.length >= 2 || figures.has('damage');
  return armour && others.length >= (figures.has('hitPoints') || figures.has('level') ? 1 : 2);
}
