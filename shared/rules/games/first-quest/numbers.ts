import { sharesTag } from '../../../engine/effects/traits';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import { armorBase, descendingArmorClass } from '../../../model/content/armor-class';
import type { HitDice, Monster } from '../../../model/content/monster';
import type { GameParts, House } from '../../api/game';
import { modifiedArmorClass, protectionWorn } from '../../kit/armor-class';
import { classSave, classThac0, fighterSave } from './classes';
import { UNARMORED } from './gear';

export { UNARMORED };

const XP_BY_HIT_DICE = [7, 15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 2000];

function derivedThac0({ count, bonus }: HitDice): number {
  if (count < 1 || (count === 1 && bonus < 0)) return 20;
  return Math.max(5, 21 - 2 * Math.ceil(Math.floor(count) / 2));
}

export function statedThac0(monster: Monster): number | undefined {
  return monster.thac0 ?? (monster.attackBonus === undefined ? undefined : armorBase(monster) - monster.attackBonus);
}

/** `tags` are those of the attack and the attacker. */
export function armorClassOf({ house, traitsOf }: GameParts, creature: Creature, tags: readonly string[] = []): number {
  const own =
    creature.stats.armorClass ??
    (isFoe(creature)
      ? (descendingArmorClass(creature.monster) ?? UNARMORED)
      : UNARMORED - protectionWorn(house, creature, tags));
  const sources = traitsOf(creature).filter(({ traits }) => !sharesTag(traits.armorClass?.unless, tags));
  return modifiedArmorClass(own, sources, tags);
}

export function thac0Of(house: House, creature: Creature): number {
  if (creature.stats.thac0 !== undefined) return creature.stats.thac0;
  if (!isFoe(creature)) return classThac0(house, creature);
  return statedThac0(creature.monster) ?? derivedThac0(creature.monster.hitDice);
}

export function saveOf(house: House, creature: Creature): number {
  if (creature.stats.save !== undefined) return creature.stats.save;
  if (!isFoe(creature)) return classSave(house, creature);
  return creature.monster.save ?? fighterSave(Math.floor(creature.monster.hitDice.count));
}

/** Where a stat block gives none, a plus and each special ability count as one more hit die. */
export function experienceOf({ xp, hitDice: { count, bonus, stars = 0 } }: Monster): number {
  const step = Math.floor(count) + (bonus > 0 && count >= 1 && count < 10 ? 1 : 0) + stars;
  return xp ?? XP_BY_HIT_DICE[step] ?? 1000 * (step - 10);
}
