import { InputError } from '../../base/errors';
import type { ItemTemplate } from '../../model/content/item';

export const MOST_AT_ONCE = 1000;

/** Splits "24 arrows" or "arrow x24" into a name and a count. */
export function readCount(text: string): { name: string; count?: number } {
  const tidy = text.trim().replace(/\s+/g, ' ');
  const [, before, after] = /^(\d+) ?[x×]? (?!ft|foot|feet)(.+)$/i.exec(tidy) ?? [];
  const [, first, last] = /^(.+) [x×] ?(\d+)$/i.exec(tidy) ?? [];
  const digits = before ?? last;
  if (!tidy) throw new InputError('Name the item, such as "rope" or "long sword +1".');
  if (digits === undefined) return { name: tidy };
  const count = Number(digits);
  if (count < 1 || count > MOST_AT_ONCE) throw new InputError('Add from 1 to 1,000 of a thing at a time.');
  return { name: after ?? first ?? tidy, count };
}

/** The ways in which arms and armour can differ from the listed ones. */
export interface ArmsVariant {
  readonly bonus?: number;
  readonly silver?: boolean;
  readonly coldIron?: boolean;
  readonly quality?: ItemTemplate['quality'];
}

/** Splits "good silver dagger +1" into the plain item's name and how it differs. */
export function readVariant(text: string): ArmsVariant & { plain: string } {
  const words = text
    .toLowerCase()
    .replace(/[\u2013\u2212]/g, '-')
    .replace(/\bcold iron\b/, 'cold-iron')
    .split(' ');
  const bonus = words.find((word) => /^[+-]\d$/.test(word));
  return {
    plain: words.filter((word) => !/^(?:[+-]\d|silver|cold-iron|poor|normal|good)$/.test(word)).join(' '),
    bonus: bonus === undefined ? undefined : Number(bonus),
    silver: words.includes('silver'),
    coldIron: words.includes('cold-iron'),
    quality: (['poor', 'good'] as const).find((word) => words.includes(word)),
  };
}

/** "Sword +2" as "sword +1", or with no plus left as "sword". */
export function withBonusInName(name: string, was: number, now: number): string {
  return name.replace(` +${was}`, now > 0 ? ` +${now}` : '');
}

/** The name as written, and then each other order in which a game might list its words. */
export function otherNames(written: string): string[] {
  const name = written
    .trim()
    .replace(/\bsilver(?:ed|[ -]tipped|[ -]headed)\b/i, 'silver')
    .replace(/\bvs\.?(?= )|\bversus\b/i, 'against');
  return [
    name,
    name.replace(/^(.+) (potion|scroll|wand|ring|staff)s?$/i, '$2 of $1'),
    name.replace(/^(potion|scroll|wand|ring)s?(?::| \(| -) ?(.+?)\)?$/i, '$1 of $2'),
    name.replace(/^(\d+) ?(?:['’′]|ft\.?|-? ?f(?:ee|oo)t)(?: of)? (.+)$/i, '$2, $1 ft'),
    name.replace(/^(.+?),? \(?(\d+) ?(?:['’′]|ft\.?|feet)\)?$/i, '$1, $2 ft'),
    name.replace(/^(\+\d) (.+)$/, '$2 $1'),
    name.replace(/^([+-]\d) ([^,(]+?)(,| ?\()/, '$2 $1$3'),
    name.replace(/^(\+\d) (cursed |flaming )?(ring of protection|sword)\b/i, '$2$3 $1'),
    name.replace(/^([^,]+), ([a-z][a-z -]*)$/i, '$2 $1'),
    name.replace(/^(.+) \(([a-z][a-z -]*)\)$/i, '$2 $1'),
    name.replace(/^(.+) \(([a-z][a-z -]*)\)$/i, '$1 of $2'),
  ].filter((each, at, all) => all.indexOf(each) === at);
}
