import { isEpithet, isSubtitle, nameLooksLike } from '../account/names';
import { trimMarks } from '../tidy';
import type { TextLine } from './lines';

/** How far above its block a name may stand, when a description comes between. */
const FURTHEST_NAME = 60;
const LONGEST_NOTES = 20_000;
/** Headings within an entry, which neither name a monster nor end its description. */
const SUBHEADING =
  /^(?:stat(?:istic)?s?(?:\W+(?:block|value))?|(?:attribute|field|trait)s?\W+values?|description|combat|habitat\/society|ecology|tactics|notes?|special(?: abilities)?|abilities|appearance|behaviou?r|lair|treasure)\W*$/i;

export function tidyName(text: string): string {
  return trimMarks(
    text
      .replace(/[*†]/g, '')
      .replace(/\s+/g, ' ')
      .replace(/^\d+[.)] /, ''),
    ' :=#_',
  )
    .slice(0, 180)
    .trim();
}

function couldBeName({ text }: TextLine): boolean {
  const name = text.trim();
  const sentence = /[.!?,;]["'”’]?$/.test(name) || /: \S/.test(name);
  return name.length <= 80 && /\p{L}/u.test(name) && !sentence && !SUBHEADING.test(name);
}

/** A heading, or a short line with the capitals of one. */
export function isTitle(line: TextLine): boolean {
  if (line.heading > 0) return !SUBHEADING.test(line.text);
  if (!couldBeName(line) || /^\s*[-*+•] /.test(line.raw) || /\t|^\(/.test(line.text)) return false;
  const words = line.text
    .replace(/\(.*/, '')
    .split(' ')
    .filter((word) => !/^(?:of|the|and|or|in|a|\P{L}*)$/u.test(word));
  const capitals = words.filter((word) => !/^\p{Ll}/u.test(word)).length;
  return !/^\p{Ll}/u.test(line.text) && words.length <= 6 && (capitals === words.length || words.length <= 2);
}

/** The nearest line above `before` that has text, no higher than `floor`; -1 if there is none. */
export function writtenAbove(lines: readonly TextLine[], before: number, floor: number): number {
  let index = before - 1;
  for (; index >= floor && lines[index]?.text.trim() === ''; index--) {
    // What is above the end of another entry belongs to that one.
    if (lines[index]?.raw.includes('@')) return -1;
  }
  return index >= floor ? index : -1;
}

export interface FoundName {
  readonly name: string;
  /** The lines that it takes: `start` up to, but not including, `end`. */
  readonly start: number;
  readonly end: number;
}

/** Finds the name of the block that starts at `before`, looking no higher than `floor`. */
export function findName(lines: readonly TextLine[], before: number, floor: number): FoundName | null {
  const nearest = writtenAbove(lines, before, floor);
  const line = lines[nearest];
  if (!line) return null;
  const higher = writtenAbove(lines, nearest, floor);
  const above = lines[higher];
  if (above && line.heading === 0 && isSubtitle(line.text) && (isTitle(above) || couldBeName(above)))
    return { name: tidyName(above.text), start: higher, end: higher + 1 };
  if (above && isTitle(above) && line.heading === 0) {
    if (higher === nearest - 1 && isEpithet(line.text) && !nameLooksLike(above.text))
      return { name: tidyName(above.text), start: higher, end: higher + 1 };
    const wrapped = /^\(.*\)$/.test(line.text) && line.text.length <= 80;
    if (wrapped) return { name: tidyName(`${above.text} ${line.text}`), start: higher, end: nearest + 1 };
    // Under a heading, a line in italics or without a title's capitals is a subtitle: "Large beast, neutral".
    if (above.heading > 0 && (/^[> ]*[*_][^*_ ]/.test(line.raw) || !isTitle(line)))
      return { name: tidyName(above.text), start: higher, end: higher + 1 };
  }
  for (let i = nearest; i >= Math.max(floor, nearest - FURTHEST_NAME); i--) {
    const candidate = lines[i];
    if (!candidate || (candidate.divider && /@/.test(candidate.raw))) break;
    if (isTitle(candidate) || (i === nearest && couldBeName(candidate))) {
      return { name: tidyName(candidate.text), start: i, end: i + 1 };
    }
  }
  // A short line with nothing else above the block is its name, however it is punctuated.
  const alone = !above || lines.slice(higher, nearest).some(({ divider }) => divider);
  return alone && line.text.length <= 80 ? { name: tidyName(line.text), start: nearest, end: nearest + 1 } : null;
}

function joinProse(lines: readonly TextLine[]): string {
  return lines
    .map(({ text }) => text)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The description between a name and its block. */
export function proseBetween(lines: readonly TextLine[], start: number, end: number): string {
  return joinProse(lines.slice(start, end).filter(({ text }) => !SUBHEADING.test(text)));
}

/** The description after a block, which ends where the book turns to something else. */
export function proseAfter(lines: readonly TextLine[], start: number, limit: number, nameLevel: number): string {
  let end = start;
  let length = 0;
  for (; end < limit && length < LONGEST_NOTES; end++) {
    const line = lines[end];
    if (!line || (line.divider && (length > 0 || /@/.test(line.raw)))) break;
    const subordinate = nameLevel > 0 && (line.heading === 0 || line.heading > nameLevel);
    // The tail of a wrapped sentence can look like a title, but a title never follows half a sentence.
    const midSentence = end > start && line.heading === 0 && /[\p{Ll},]$/u.test(lines[end - 1]?.text.slice(-1) ?? '');
    if (isTitle(line) && !subordinate && !midSentence && !/(?:\btable|:)$/i.test(line.text)) break;
    length += line.text.length;
  }
  return joinProse(lines.slice(start, end));
}

const LABEL_AND_FIGURE = /^[\p{L}%#][\p{L} ./%#'-]{0,24}(?:[:=\t]| {2})\s*\S.{0,50}$/u;

/** Whether a line has the look of a stat block's, and not of its description: "Zeal: 14" or "Tail 1d6". */
export function looksLikeStat({ text, heading, struck }: TextLine): boolean {
  if (heading > 0 || struck || text.length > 80 || !/\d/.test(text) || /[.!?]$/.test(text)) return false;
  return LABEL_AND_FIGURE.test(text) || (/\dd\d/.test(text) && text.split(' ').length <= 5);
}

/** The index after the lines of that look which stand right below a stat block. */
export function endOfStats(lines: readonly TextLine[], start: number, limit: number): number {
  let end = start;
  for (let i = start; i < Math.min(limit, end + 2); i++) {
    const line = lines[i];
    if (line && looksLikeStat(line)) end = i + 1;
    else if (line?.text !== '' || line.divider) break;
  }
  return end;
}
