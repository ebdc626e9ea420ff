import { sharesTag } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import { atLevel } from '../../../engine/party/classes';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import { descendingArmorClass, statedThac0 } from '../../../model/content/armor-class';
import { attackDiceOf } from '../../../model/content/hit-dice';
import type { HitDice, Monster } from '../../../model/content/monster';
import type { ClassCareer } from '../../api/classes';
import type { GameParts, House } from '../../api/game';
import { modifiedArmorClass, protectionWorn } from '../../kit/armor-class';
import { fightingClasses, figuresOf } from '../../kit/features';

export const UNARMORED = 10;

const SAVE_UNDER_ONE_DIE = 19;
const XP_BY_HIT_DICE = [7, 15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 2000];

function derivedThac0({ count, bonus }: HitDice): number {
  if (count < 1 || (count === 1 && bonus < 0)) return 20;
  return Math.max(5, 21 - 2 * Math.ceil(Math.floor(count) / 2));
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

/** The best THAC0 or save that any of these classes gives. */
export function classFigure(
  house: House,
  careers: readonly Pick<ClassCareer, 'rule' | 'level'>[],
  figure: 'thac0' | 'save',
): number {
  const index = classIndexOf(house);
  return Math.min(
    ...careers.flatMap(({ rule, level }) => figuresOf(index, rule, figure).map((list) => atLevel(list, level) ?? 20)),
  );
}

/** A monster saves as the common class, at a level for each whole hit die. */
function derivedSave(house: House, { count }: HitDice): number {
  if (count < 1) return SAVE_UNDER_ONE_DIE;
  return classFigure(house, [{ rule: classIndexOf(house).commonClass, level: Math.floor(count) }], 'save');
}

export function thac0Of(house: House, creature: Creature): number {
  if (creature.stats.thac0 !== undefined) return creature.stats.thac0;
  if (!isFoe(creature)) return classFigure(house, fightingClasses(classIndexOf(house), creature), 'thac0');
  return statedThac0(creature.monster) ?? derivedThac0(attackDiceOf(creature.monster));
}

export function saveOf(house: House, creature: Creature): number {
  if (creature.stats.save !== undefined) return creature.stats.save;
  if (!isFoe(creature)) return classFigure(house, fightingClasses(classIndexOf(house), creature), 'save');
  return creature.monster.save ?? derivedSave(house, creature.monster.hitDice);
}

/** If the stat block gives no award, it goes by hit dice. A plus and each special ability count as one more. */
export function experienceOf({ xp, hitDice: { count, bonus, stars = 0 } }: Pick<Monster, 'xp' | 'hitDice'>): number {
  const step = Math.floor(count) + (bonus > 0 && count >= 1 && count < 10 ? 1 : 0) + stars;
  return xp ?? XP_BY_HIT_DICE[step] ?? 1000 * (step - 10);
}
