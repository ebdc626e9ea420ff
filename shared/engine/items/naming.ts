import { InputError } from '../../base/errors';
import { signed } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { ItemTemplate } from '../../model/content/item';

/** Dice that always show their middle face. */
export const AVERAGE_DICE: Dice = { nextIsTyped: false, roll: (sides) => Math.ceil(sides / 2) };

export const MOST_AT_ONCE = 1000;
const ARMS: readonly ItemTemplate['kind'][] = ['weapon', 'armor', 'shield', 'ammunition'];
const SILVER_COSTS_TIMES = 10;

export function isArms({ kind }: Pick<ItemTemplate, 'kind'>): boolean {
  return ARMS.includes(kind);
}

export function canBeSilver({ kind, tags = [] }: Pick<ItemTemplate, 'kind' | 'tags'>): boolean {
  return !tags.includes('silver') && (kind === 'ammunition' || (kind === 'weapon' && tags.includes('metal')));
}

/** Parts "24 arrows" or "arrow x24" into a name and a count. */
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
export interface Make {
  readonly bonus?: number;
  readonly silver?: boolean;
  readonly quality?: ItemTemplate['quality'];
}

/** Parts "good silver dagger +1" into the dagger and its make. */
export function readMake(text: string): Make & { plain: string } {
  const words = text
    .toLowerCase()
    .replace(/[\u2013\u2212]/g, '-')
    .split(' ');
  const bonus = words.find((word) => /^[+-]\d$/.test(word));
  return {
    plain: words.filter((word) => !/^(?:[+-]\d|silver|poor|normal|good)$/.test(word)).join(' '),
    bonus: bonus === undefined ? undefined : Number(bonus),
    silver: words.includes('silver'),
    quality: (['poor', 'good'] as const).find((word) => words.includes(word)),
  };
}

export function silvered(thing: ItemTemplate, tags: readonly string[]): ItemTemplate {
  return {
    ...thing,
    name: `silver ${thing.name}`,
    value: (thing.value ?? 0) * SILVER_COSTS_TIMES,
    tags: [...(thing.tags ?? []), 'silver', ...tags],
  };
}

/** The listed price is that of poor quality. */
export function graded(thing: ItemTemplate, quality: Make['quality']): ItemTemplate {
  const value = (thing.value ?? 0) * { poor: 1, normal: 1.5, good: 3 }[quality ?? 'normal'];
  return quality ? { ...thing, value, quality, name: `${quality} ${thing.name}` } : { ...thing, value };
}

/** A penalty is a curse. */
export function enchanted(thing: ItemTemplate, bonus: number): ItemTemplate {
  return {
    ...thing,
    name: `${thing.name} ${signed(bonus)}`,
    bonus,
    tags: [...new Set([...(thing.tags ?? []), 'magic'])],
    ...(bonus < 0 ? { face: `${thing.name} +1`, curse: { wakes: 'fighting' } } : {}),
  };
}
