import { InputError } from '../../base/errors';
import { plural, signed } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemRules } from '../../rules/api/items';

/** Dice that always show their middle face. */
export const AVERAGE_DICE: Dice = { nextIsTyped: false, roll: (sides) => Math.ceil(sides / 2) };

export const MOST_AT_ONCE = 1000;
const ARMS: readonly ItemTemplate['kind'][] = ['weapon', 'armor', 'shield', 'ammunition'];

export function isArms({ kind }: ItemTemplate): boolean {
  return ARMS.includes(kind);
}

export function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/&/g, 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isCalled(name: string, typed: string): boolean {
  return [name, plural(name), `${name} armour`, `${name} armor`].map(keyOf).includes(keyOf(typed));
}

/** Parts "24 arrows" or "arrow x24" into a name and a count. */
function readCount(text: string): { name: string; count?: number } {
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

export interface Described {
  readonly plain: ItemTemplate;
  readonly bonus: number | null;
  readonly silver: boolean;
  readonly quality: ItemTemplate['quality'];
}

/** Finds the listed thing in words such as "good silver dagger +1". Only arms and armour take such words. */
export function readThing(name: string, listed: readonly ItemTemplate[]): Described | null {
  const exact =
    listed.find((thing) => isCalled(thing.name, name)) ??
    listed.find((thing) => isCalled(thing.name.replace(/,.*|^\w+ of /, ''), name));
  const [plusText, bonus] = /(?<=^| )([+-]\d)(?= |$)/.exec(name.replace(/[\u2013\u2212]/g, '-')) ?? [];
  if (exact && !plusText) return { plain: exact, bonus: null, silver: false, quality: undefined };
  const words = name.toLowerCase().split(' ');
  const rest = words.filter((word) => !/^(?:[+\u2013\u2212-]\d|silver|poor|normal|good)$/.test(word)).join(' ');
  const plain = listed.find((thing) => isArms(thing) && isCalled(thing.name, rest));
  if (!plain) return null;
  return {
    plain,
    bonus: bonus === undefined ? null : Number(bonus),
    silver: words.includes('silver') && canBeSilver(plain),
    quality: (['poor', 'good'] as const).find((word) => words.includes(word)),
  };
}

export function canBeSilver({ kind, tags = [] }: ItemTemplate): boolean {
  return kind === 'ammunition' || (kind === 'weapon' && tags.includes('metal'));
}

/** It costs ten times as much. */
export function silvered(thing: ItemTemplate, tags: readonly string[]): ItemTemplate {
  return {
    ...thing,
    name: `silver ${thing.name}`,
    value: (thing.value ?? 0) * 10,
    tags: [...(thing.tags ?? []), ...tags],
  };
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

/** Builds a game's `make` on its way of finding one thing by name. */
export function makeBy(find: (name: string, dice: Dice) => ItemTemplate | undefined): ItemRules['make'] {
  return (text, dice = AVERAGE_DICE) => {
    const { name, count } = readCount(text);
    return { ...(find(name, dice) ?? { name }), ...(count === undefined ? {} : { count }) };
  };
}

export function listedAs(wares: readonly ItemTemplate[], name: string): ItemTemplate {
  const thing = wares.find((listed) => listed.name === name);
  if (!thing) throw new Error(`The price list has no ${name}`);
  return thing;
}
