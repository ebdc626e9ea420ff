import { wornOf } from '../../../engine/items/carrying';
import { type Creature, isFoe, type Stats } from '../../../model/campaign/creature';
import { formatHitDice } from '../../../model/content/hit-dice';
import type { Monster } from '../../../model/content/monster';
import type { Figure, SheetRules } from '../../api/ruleset';
import { bonusFigures } from '../../kit/bonus-figures';
import { armedWith } from '../../kit/routines';
import { readArmor, WEAPONS } from './gear';
import { armorClassOf, saveOf, statedThac0, thac0Of } from './numbers';
import { traitsOf } from './traits';

const UNARMED = '1d2';
const ARMS = armedWith(WEAPONS, UNARMED);

function originOf(creature: Creature, stat: keyof Stats, stated: (monster: Monster) => unknown): Figure['origin'] {
  if (creature.stats[stat] !== undefined) return undefined;
  if (!isFoe(creature) && stat === 'armorClass' && wornOf(creature, 'armor')) return undefined;
  if (!isFoe(creature) || creature.monster.filledIn?.includes(stat)) return 'filled in';
  return stated(creature.monster) === undefined ? 'derived' : undefined;
}

function figures(creature: Creature): Figure[] {
  const figure = (label: string, stat: keyof Stats, value: number, stated: (monster: Monster) => unknown): Figure => ({
    label,
    stat,
    value: String(value),
    origin: originOf(creature, stat, stated),
  });
  return [
    figure('AC', 'armorClass', armorClassOf(creature), (monster) => monster.armorClass),
    ...(isFoe(creature)
      ? [{ label: 'HD', value: formatHitDice(creature.monster.hitDice) }]
      : bonusFigures(traitsOf, ARMS, creature)),
    figure('THAC0', 'thac0', thac0Of(creature), statedThac0),
    { ...figure('Save', 'save', saveOf(creature), (monster) => monster.save), check: 'save' },
  ];
}

export const sheet: SheetRules = {
  classes: [
    { id: 'fighter/wizard', aliases: ['fighter/mage', 'fighter/magic-user', 'f/w', 'f/mu'] },
    { id: 'fighter', aliases: ['warrior', 'ftr'] },
    { id: 'wizard', aliases: ['mage', 'magic-user', 'magic user', 'mu'] },
    { id: 'cleric', aliases: ['priest'] },
    { id: 'thief', aliases: ['rogue'] },
  ],
  races: ['human', 'dwarf', 'elf'],
  topLevel: 3,
  ...ARMS,
  example: 'Maud, fighter 2, 16 hp, AC 4, long sword 1d8',
  armorIsDice: false,
  readArmor,
  figures,
  armorLabel: (creature) => `AC ${armorClassOf(creature)}`,
  warnings: () => [],
};
