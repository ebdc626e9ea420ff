import { signed } from '../../../base/words';
import { type Creature, isFoe, type Stats } from '../../../model/campaign/creature';
import { statedThac0 } from '../../../model/content/armor-class';
import { formatHitDice } from '../../../model/content/hit-dice';
import type { Monster } from '../../../model/content/monster';
import type { Figure, SheetRules } from '../../api/ruleset';
import { readArmorClass } from '../../kit/armor-class';
import { bonusFigures } from '../../kit/bonus-figures';
import { createWeaponAttacks } from '../../kit/routines';
import type { BasicParts } from './parts';
import { applyAttackRules } from './lion-castle/attacks';
import { ASCENDING_FROM, UNARMORED } from './numbers';

const UNARMED = '1d2';

function originOf(creature: Creature, stat: keyof Stats, stated: (monster: Monster) => unknown): Figure['origin'] {
  if (!isFoe(creature) || creature.stats[stat] !== undefined) return undefined;
  if (creature.monster.filledIn?.includes(stat)) return 'filled in';
  return stated(creature.monster) === undefined ? 'derived' : undefined;
}

export function createSheet({ house, ascending, traitsOf, numbers, saves }: BasicParts): SheetRules {
  const arms = createWeaponAttacks(house, UNARMED);
  const asShown = (figure: number): number => (ascending ? ASCENDING_FROM - figure : figure);
  const armorClass = (creature: Creature): number => asShown(numbers.armorClassOf(creature));

  return {
    topLevel: 14,
    example: `Maud, fighter 2, 13 hp, AC ${asShown(4)}, sword 1d8`,
    armorIsDice: false,
    ...(ascending && { ascendingFrom: ASCENDING_FROM }),
    readArmor: (text) => readArmorClass(house, text, UNARMORED, asShown),
    figures: (creature) => [
      {
        label: 'AC',
        stat: 'armorClass',
        value: String(armorClass(creature)),
        origin: originOf(creature, 'armorClass', (monster) => monster.armorClass),
      },
      ...(isFoe(creature)
        ? [{ label: 'HD', value: formatHitDice(creature.monster.hitDice) }]
        : bonusFigures(traitsOf, arms, creature)),
      {
        label: ascending ? 'Attack' : 'THAC0',
        stat: 'thac0',
        value: (ascending ? signed : String)(asShown(numbers.thac0Of(creature))),
        origin: originOf(creature, 'thac0', statedThac0),
      },
      ...saves.saveFigures(creature),
    ],
    armorLabel: (creature) => `AC ${armorClass(creature)}`,
    ...arms,
    attacksOf: (creature) => applyAttackRules(house, creature, arms.attacksOf(creature)),
    warnings: () => [],
  };
}
