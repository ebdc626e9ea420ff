import { hasTag } from '../../../../engine/items/carrying';
import type { Power, Spell } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';

const SWORDS = [2000, 4000, 7000, 10_000, 15_000];
const WEAPON = 2000;
const SHOTS_IN_A_LOT = 10;
const SHIELD = 2500;
const LIGHT_ARMOR = 2000;
const ARMOR: Readonly<Record<string, number>> = {
  'studded leather': 2250,
  'ring mail': 2500,
  'scale mail': 3000,
  'chain mail': 3500,
  'splint mail': 4000,
  'banded mail': 4000,
  'plate mail': 5000,
  'elfin chain': 5500,
};

/** What one weapon, suit or shield is worth with its bonus. Nobody pays for a penalty. */
export function enchantedValue(item: ItemTemplate): number | undefined {
  const { kind, base = '', bonus = 0 } = item;
  if (bonus === 0) return undefined;
  if (bonus < 0) return 0;
  if (kind === 'armor') return bonus * (ARMOR[base] ?? LIGHT_ARMOR);
  if (kind === 'shield') return bonus * SHIELD;
  if (kind === 'ammunition') return (bonus ** 2 * WEAPON) / SHOTS_IN_A_LOT;
  if (kind !== 'weapon') return undefined;
  return hasTag(item, 'sword') ? SWORDS[Math.min(bonus, SWORDS.length) - 1] : bonus ** 2 * WEAPON;
}

const A_SPELL_LEVEL = 300;
const LOWEST_CASTER = 6;
const MAGIC_USER = [1, 3, 5, 7, 9, 12, 14, 16, 18];
/** The class level that first casts each level of spell. */
const FIRST_CAST: Readonly<Record<string, readonly number[]>> = {
  cleric: [1, 3, 5, 7, 9, 11, 16],
  druid: [1, 2, 3, 6, 9, 11, 12],
  illusionist: [1, 3, 5, 8, 10, 12, 14],
};

/** A scroll's worth, and its spells as cast at one level above the least that they need. */
export function scrollOf(spells: readonly Spell[], powers: readonly Power[]): Partial<ItemTemplate> {
  const written = powers.map((power) => {
    const { classId = '', spellLevel = 1 } = spells.find(({ id }) => id === power.spellId) ?? {};
    const needed = (FIRST_CAST[classId] ?? MAGIC_USER)[spellLevel - 1] ?? 1;
    return { power: { level: Math.max(LOWEST_CASTER, needed + 1), ...power }, spellLevel };
  });
  return {
    powers: written.map(({ power }) => power),
    value: written.reduce((sum, { spellLevel }) => sum + Math.max(1, spellLevel) * A_SPELL_LEVEL, 0),
  };
}
