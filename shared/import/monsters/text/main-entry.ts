import type { TextLine } from './lines';

/** How far above a monster the heading of its family may stand. */
const FURTHEST_FAMILY = 600;
const LONGEST_MAIN_ENTRY = 80;
const ABILITY = /^(\p{Lu}[^:.]{2,80}): ?(.+)$/u;
const REFERENCE = /^see (?:the )?main entry\.?$/i;

/** The "Name: words" lines between the heading above a monster's own and the first heading below that. */
function mainEntryOf(lines: readonly TextLine[], start: number): Map<string, string> {
  const level = lines[start]?.heading ?? 0;
  const above = lines.slice(Math.max(0, start - FURTHEST_FAMILY), start);
  const at = above.findLastIndex(({ heading }) => heading > 0 && heading < level);
  const abilities = new Map<string, string>();
  for (const { text, heading, pairs } of at < 0 ? [] : above.slice(at + 1, at + LONGEST_MAIN_ENTRY)) {
    if (heading > 0) break;
    // A heading with numbers of its own is a monster's, and not a family's.
    if (pairs.some(({ field }) => field === 'hitDice')) return new Map();
    const name = ABILITY.exec(text)?.[1];
    if (name) abilities.set(name.toLowerCase(), text);
  }
  return abilities;
}

/**
 * A book may tell once, under "Golem", what holds for each kind below it. Where a kind names such an ability, as in
 * "Immunity: See main entry", it is given those words too. The family's immunities hold without being named.
 */
export function withMainEntry(description: string, lines: readonly TextLine[], start: number): string {
  if (!lines[start]?.heading) return description;
  const main = mainEntryOf(lines, start);
  const own = description.split('\n').flatMap((line) => {
    const [, names = '', words = ''] = ABILITY.exec(line) ?? [];
    const told = names.split(/; ?/).map((name) => main.get(name.toLowerCase()));
    const found = told.filter((one) => one !== undefined);
    return REFERENCE.test(words) && found.length === told.length ? found : [line, ...found];
  });
  const immunities = [...main].flatMap(([name, line]) => (name.includes('immun') && !own.includes(line) ? line : []));
  return [...own, ...immunities].join('\n').trim();
}
