import Papa from 'papaparse';
import { findListed } from '../../engine/parsing/items';
import type { Ruleset } from '../../rules/api/ruleset';
import { startsWithSection } from './sections';
import { findWrittenClass } from './written-class';

/** The lines about one character. */
export interface Passage {
  /** Counted from 1. */
  readonly line: number;
  readonly lines: string[];
}

const NAME_LABEL = /^(?:character(?: name)?|name|pc) ?: ?/i;
const NAME_ALONE = /^\p{Lu}[\p{L}'’."“” -]{0,60}$/u;
const HIT_POINTS = /\d ?(?:hp|hit points)\b|\b(?:hp|hit points):? ?\d/i;
const LABELS = /^(?:class|race|level|lvl|hp|hit points|ac|armou?r|al|align(?:ment)?|xp|exp|str|dex|con|int|wis|cha)/i;

function tidy(line: string): string {
  return line
    .normalize('NFC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2500-\u257f]+/g, '|')
    .replace(/\*\*|__|^\s*(?:#+|[-*•·>]|\d+[.)])\s+|^[\s=_*|:-]+$/g, '')
    .replace(/ *[\t|]+ *| {3,}/g, '; ')
    .replace(/\s+/g, ' ')
    .replace(/^[; ]+|[; ]+$/g, '');
}

/** Rows under headings, from a spreadsheet or Markdown, become labelled lines. So do scores under their names. */
function withLabels(lines: readonly string[]): readonly string[] {
  const cellsOf = (line: string, delimiter: string): string[] =>
    (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.replaceAll('**', '').trim());
  const at = lines.findIndex((line) => /\b(?:name|character)\b/i.test(line) && /\bclass\b/i.test(line));
  const heading = lines[at] ?? ':';
  const delimiter = ['\t', '|', ';', ','].find((each) => heading.includes(each));
  if (delimiter && !heading.includes(':')) {
    const headings = cellsOf(heading, delimiter);
    const first = headings.findIndex((each) => /^(?:name|character)/i.test(each));
    return lines.map((line, index) => {
      if (index <= at || !/\p{L}/u.test(line)) return '';
      const cells = cellsOf(line, delimiter);
      const others = cells.flatMap((cell, n) => (cell && n !== first ? `${headings[n] ?? ''}: ${cell}` : []));
      return [`Name: ${cells[first] ?? ''}`, ...others].join('; ');
    });
  }
  const labelled = [...lines];
  lines.forEach((line, index) => {
    const names = /^\W*(?:(?:str|dex|con|int|wis|cha)\W*){6}$/i.test(line) ? line.match(/[a-z]+/gi) : null;
    const below = lines.findIndex((each, n) => n > index && /\d/.test(each));
    const scores = lines[below]?.match(/(?<![+(\d-])\d+(?:\/\d+)?/g);
    if (!names || scores?.length !== names.length) return;
    labelled[index] = names.map((name, n) => `${name} ${scores[n] ?? ''}`).join(' ');
    labelled[below] = '';
  });
  return labelled;
}

export function withoutNameLabel(line: string): string {
  return line.replace(NAME_LABEL, '');
}

/** Cuts a paste into characters, whether each has one line or a block of them. */
export function splitParty(text: string, rules: Ruleset): Passage[] {
  const lines = withLabels(text.split(/\r\n?|\n/)).map(tidy);
  const combines = rules.party.careers !== undefined;
  const classIn = (line = ''): ReturnType<typeof findWrittenClass> =>
    startsWithSection(line) ? undefined : findWrittenClass(line, rules.party, combines);
  const isName = (line = ''): boolean =>
    NAME_ALONE.test(line) && !LABELS.test(line) && !startsWithSection(line) && !findListed(rules, line);
  /** Whether a name stands before the class: "Odo, cleric 7", but not "Class: cleric" or "7th level cleric". */
  const isHeadline = (line = ''): boolean => {
    const writtenClass = classIn(line);
    if (!writtenClass) return false;
    const before = line.slice(0, writtenClass.from);
    const isStated =
      writtenClass.levels.length > 0 || HIT_POINTS.test(line) || /^[^,;]+[,(] ?(?:an? |the )?$|the $/i.test(before);
    return /\p{L}/u.test(before) && !/^[^,;(]*: ?.*\S.*|^(?:class|race|level|lvl)\b/i.test(before) && isStated;
  };

  const passages: (Passage & { hasClass: boolean })[] = [];
  lines.forEach((line, index) => {
    if (!line) return;
    const current = passages.at(-1);
    const next = lines.slice(index + 1).find(Boolean);
    const hasClass = classIn(line) !== undefined;
    const begins =
      NAME_LABEL.test(line) ||
      (current?.hasClass &&
        (isHeadline(line) ||
          (isName(line) && (lines[index - 1] === '' || (classIn(next) && !isHeadline(next)))) ||
          (HIT_POINTS.test(line) && !startsWithSection(line) && current.lines.some((each) => HIT_POINTS.test(each)))));
    // A title over the first character is no character.
    if (current && !current.hasClass && isHeadline(line) && /party|characters|:$/i.test(current.lines.join()))
      passages.pop();
    const open = begins ? undefined : passages.at(-1);
    if (!open) passages.push({ line: index + 1, lines: [line], hasClass });
    else {
      open.lines.push(...(lines[index - 1] === '' ? [''] : []), line);
      open.hasClass ||= hasClass;
    }
  });
  return passages;
}
