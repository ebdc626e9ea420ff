import type { Data, Located } from '../records/values';

/** The stat blocks in a text, and the text with their lines blanked. */
export interface Printed {
  readonly blocks: readonly Located[];
  readonly rest: string;
}

const ARMOUR = /^(?:armou?r class|ac):? ?(\d+)/i;
const HIT_POINTS = /(?:^| )(?:hit points|hp):? ?(\d+)/i;
const CHALLENGE = /(?:^| )(?:challenge(?: rating)?|cr):? (\d+(?: ?\/ ?\d)?|[¼½⅛]|none|[-—–])(?: ?\(|$| prof)/i;
const OLD_SCHOOL = /\b(?:hit dice|thac0|morale):? [+-]?\d|\bHD:? \d/i;
const TYPE_LINE = /^(?:tiny|small|medium|large|huge|gargantuan) [\p{L} ]{3,40}(?:\([^()]*\))? ?(?:,.{3,60})?$/iu;
const ATTACK = /\b(?:weapon|spell|melee|ranged) attack(?: roll)?:/i;
const LABELLED =
  /^(speed|damage immunities|condition immunities|immunities|(?:damage )?resistances|(?:damage )?vulnerabilities|saving throws|skills|senses|languages|gear|proficiency bonus|initiative|habitat|treasure):? (.*)/i;
const SECTION = /^(traits|actions|bonus actions|reactions|legendary actions|mythic actions|lair actions):?$/i;
const TITLED =
  /^(\p{Lu}[\p{L}'’/-]*(?: (?:\p{Lu}[\p{L}'’/-]*|of|the|and|or|in|to|with|from|on|a|\+\d)){0,5}(?: ?\([^()]{1,70}\))?)[.:](?: (.*))?$/u;
const LONGEST_HEAD = 60;

function plainLine(line: string): string {
  return line
    .replace(/^[\s>]*(?:#+ |[-*•] )?|[*_]|\{\{[\w,]*|\}\}|\\$/g, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/ ?:: ?/, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[-:|\s]+$/, '');
}

interface Start {
  readonly name: number;
  readonly type: string;
  readonly armour: number;
}

/** A block opens with a name, perhaps a size and type, armour class and hit points, and goes on as no older game's does. */
function startAt(lines: readonly string[], armour: number): Start[] {
  if (!ARMOUR.test(lines[armour] ?? '')) return [];
  const following = lines.slice(armour, armour + LONGEST_HEAD).filter(Boolean);
  const telling = following.findIndex((line) => CHALLENGE.test(line) || ATTACK.test(line));
  const head = following.slice(0, telling + 1);
  if (
    !head.slice(0, 4).some((line) => HIT_POINTS.test(line)) ||
    head.some((line, i) => OLD_SCHOOL.test(line) || (i > 0 && ARMOUR.test(line)))
  )
    return [];
  const above = (at: number): number => {
    let line = at - 1;
    while (line >= 0 && !lines[line]) line--;
    return line;
  };
  const previous = above(armour);
  const hasType =
    TYPE_LINE.test(lines[previous] ?? '') && (above(previous) >= 0 || (lines[previous] ?? '').includes(','));
  return [{ name: hasType ? above(previous) : previous, type: hasType ? (lines[previous] ?? '') : '', armour }];
}

function recordOf(name: string, type: string, lines: readonly string[]): Data {
  const values = new Map<string, string>();
  const sections = new Map<string, { name: string; desc: string }[]>();
  const description: string[] = [];
  let section = 'traits';
  let label: string | undefined;
  let open: { name: string; desc: string } | undefined;
  for (const [i, line] of lines.entries()) {
    if (!line) continue;
    const isHead = sections.size === 0 && section === 'traits';
    const [, key, value = ''] = (isHead ? LABELLED.exec(line) : null) ?? [];
    const hasEnded =
      !open || !lines[i - 1] || /[.:)]$/.test(open.desc) || /(?:will|day|each|slots?)\)?: [^.]*[^,.]$/.test(open.desc);
    const [, title, words = ''] =
      (hasEnded &&
      !/^(?:hit|failure|success|trigger|response|cantrips|at will|(?:melee|ranged) .*|.* saving throw)\b[^.]*:/i.test(
        line,
      )
        ? TITLED.exec(line)
        : null) ?? [];
    if (SECTION.test(line)) [section, open, label] = [line.toLowerCase().replace(':', ''), undefined, undefined];
    else if (key) values.set((label = key.toLowerCase()), value);
    else if (title && !(isHead && (ARMOUR.test(line) || HIT_POINTS.test(line) || CHALLENGE.test(line)))) {
      // Without an "Actions" heading, the attacks show where the traits end.
      if (section === 'traits' && (ATTACK.test(words) || title === 'Multiattack')) section = 'actions';
      if (/ Breath$/.test(title) && open && /^breath weapon/i.test(open.name)) open.desc += ` ${line}`;
      else sections.set(section, [...(sections.get(section) ?? []), (open = { name: title, desc: words })]);
    } else if (
      open &&
      (lines[i - 1] || !/[.!]$/.test(open.desc) || /^[^.]{0,40}:|^(?:if|the target|on a)\b/i.test(line))
    ) {
      open.desc = `${open.desc} ${line}`.trim();
    } else if (isHead && label && /^\p{Ll}/u.test(line)) values.set(label, `${values.get(label) ?? ''} ${line}`);
    else if (isHead) label = undefined;
    else description.push(line);
  }
  const first = (pattern: RegExp): string | undefined => lines.map((line) => pattern.exec(line)?.[1]).find(Boolean);
  return {
    ...Object.fromEntries(values),
    ...Object.fromEntries(sections),
    name,
    type,
    ac: first(ARMOUR),
    hp: first(HIT_POINTS),
    cr: first(CHALLENGE),
    desc: description.join('\n'),
  };
}

/** Finds fifth edition stat blocks as books, web pages and Markdown print them. */
export function findPrinted(text: string): Printed {
  if (!/\b(?:challenge|cr)\b|attack(?: roll)?:/i.test(text) || !/hit points|\bhp\b/i.test(text))
    return { blocks: [], rest: text };
  const written = text.split('\n');
  const lines = written.map((line) => plainLine(line.slice(0, 3000)));
  const starts = lines.flatMap((_, at) => startAt(lines, at));
  const blocks = starts.map(({ name, type, armour }, i): Located => {
    const from = Math.max(0, name);
    const limit = Math.max(armour + 1, starts[i + 1]?.name ?? lines.length);
    let end = armour + 1;
    const isOther = (at: number): boolean => /^[\s>]*#+ /.test(written[at] ?? '') && !SECTION.test(lines[at] ?? '');
    while (end < limit && !isOther(end) && !OLD_SCHOOL.test(lines[end] ?? '')) end++;
    // An older game's block starts with the lines just above its hit dice.
    if (end < limit && !isOther(end)) {
      const gap = lines.lastIndexOf('', end);
      if (gap > armour) end = gap;
    }
    const sourceText = written.slice(from, end).join('\n').trim();
    written.fill('', from, end);
    return {
      record: recordOf(lines[name] ?? '', type, lines.slice(armour, end)),
      where: `line ${from + 1}`,
      sourceText,
    };
  });
  return { blocks, rest: written.join('\n') };
}
