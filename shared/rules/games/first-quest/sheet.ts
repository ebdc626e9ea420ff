import { wornOf } from '../../../engine/items/carrying';
import { type Creature, isFoe, type Stats } from '../../../model/campaign/creature';
import { statedThac0 } from '../../../model/content/armor-class';
import { formatHitDice } from '../../../model/content/hit-dice';
import type { Monster } from '../../../model/content/monster';
import type { Figure, SheetRules } from '../../api/ruleset';
import { readArmorClass } from '../../kit/armor-class';
import { bonusFigures } from '../../kit/bonus-figures';
import { createWeaponAttacks } from '../../kit/routines';
import { armorClassOf, saveOf, thac0Of, UNARMORED } from './numbers';
import type { FirstQuestParts } from './parts';

const UNARMED = '1d2';

function originOf(creature: Creature, stat: keyof Stats, stated: (monster: Monster) => unknown): Figure['origin'] {
  if (creature.stats[stat] !== undefined) return undefined;
  if (!isFoe(creature) && stat === 'armorClass' && wornOf(creature, 'armor')) return undefined;
  if (!isFoe(creature) || creature.monster.filledIn?.includes(stat)) return 'filled in';
  return stated(creature.monster) === undefined ? 'derived' : undefined;
}

function figures(parts: FirstQuestParts, arms: Pick<SheetRules, 'attacksOf'>, creature: Creature): Figure[] {
  const { house, traitsOf } = parts;
  const figure = (label: string, stat: keyof Stats, value: number, stated: (monster: Monster) => unknown): Figure => ({
    label,
    stat,
    value: String(value),
    origin: originOf(creature, stat, stated),
  });
  return [
    figure('AC', 'armorClass', armorClassOf(parts, creature), (monster) => monster.armorClass),
    ...(isFoe(creature)
      ? [{ label: 'HD', value: formatHitDice(creature.monster.hitDice) }]
      : bonusFigures(traitsOf, arms, creature)),
    figure('THAC0', 'thac0', thac0Of(house, creature), statedThac0),
    { ...figure('Save', 'save', saveOf(house, creature), (monster) => monster.save), check: 'save' },
  ];
}

export function createSheet(parts: FirstQuestParts): SheetRules {
  const arms = createWeaponAttacks(parts.house, UNARMED);
  return {
    topLevel: 3,
    ...arms,
    example: 'Maud, fighter 2, 16 hp, AC 4, long sword 1d8',
    armorIsDice: false,
    readArmor: (text) => readArmorClass(parts.house, text, UNARMORED),
    figures: (creature) => figures(parts, arms, creature),
    armorLabel: (creature) => `AC ${armorClassOf(parts, creature)}`,
    warnings: () => [],
  };
}
