import { signed } from '../../../base/words';
import { type Creature, isFoe, type Stats } from '../../../model/campaign/creature';
import { formatHitDice } from '../../../model/content/hit-dice';
import type { Monster } from '../../../model/content/monster';
import type { Figure, SheetRules } from '../../api/ruleset';
import { readArmorClass } from '../../kit/armor-class';
import { bonusFigures } from '../../kit/bonus-figures';
import type { FiveSaves } from '../../kit/five-saves';
import { createWeaponAttacks } from '../../kit/routines';
import { ASCENDING_FROM, type Book, UNARMORED } from './parts';
import { alterRoutine } from './lion-castle/attacks';
import { type BasicNumbers, statedThac0 } from './numbers';

const UNARMED = '1d2';

function originOf(creature: Creature, stat: keyof Stats, stated: (monster: Monster) => unknown): Figure['origin'] {
  if (!isFoe(creature) || creature.stats[stat] !== undefined) return undefined;
  if (creature.monster.filledIn?.includes(stat)) return 'filled in';
  return stated(creature.monster) === undefined ? 'derived' : undefined;
}

export function sheetIn(
  { house, ascending, traitsOf }: Book,
  numbers: BasicNumbers,
  { saveFigures }: FiveSaves,
): SheetRules {
  const arms = createWeaponAttacks(house, UNARMED);
  const turned = (figure: number): number => (ascending ? ASCENDING_FROM - figure : figure);
  const armorClass = (creature: Creature): number => turned(numbers.armorClassOf(creature));

  return {
    topLevel: 14,
    example: `Maud, fighter 2, 13 hp, AC ${turned(4)}, sword 1d8`,
    armorIsDice: false,
    ...(ascending && { ascendingFrom: ASCENDING_FROM }),
    readArmor: (text) => readArmorClass(house, text, UNARMORED, turned),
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
        value: (ascending ? signed : String)(turned(numbers.thac0Of(creature))),
        origin: originOf(creature, 'thac0', statedThac0),
      },
      ...saveFigures(creature),
    ],
    armorLabel: (creature) => `AC ${armorClass(creature)}`,
    ...arms,
    attacksOf: (creature) => alterRoutine(house, creature, arms.attacksOf(creature)),
    warnings: () => [],
  };
}
