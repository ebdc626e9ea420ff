import { signed } from '../../../base/words';
import { sumOf } from '../../../engine/combat/d20';
import { tagsOfAttack } from '../../../engine/combat/weapon-tags';
import { modifiersOn } from '../../../engine/effects/traits';
import { type Character, type Creature, isFoe, type Stats } from '../../../model/campaign/creature';
import { statedThac0 } from '../../../model/content/armor-class';
import { formatHitDice } from '../../../model/content/hit-dice';
import type { House } from '../../api/game';
import type { Figure, SheetRules } from '../../api/ruleset';
import { readArmorClass } from '../../kit/armor-class';
import { faceNeeded, specialistsDamage } from './combat/attack-rolls';
import { createSaves } from './combat/saves';
import { UNARMORED } from './numbers';
import type { FirstEditionParts } from './parts';
import { createWarnings } from './party/warnings';

/** Where no armour is named, the number is left to Dexterity or a monk's level. */
function readArmor(house: House, text: string): Stats {
  const stats = readArmorClass(house, text, UNARMORED);
  return stats.armorClass === UNARMORED && !/\d/.test(text) ? {} : stats;
}

export function createSheet(parts: FirstEditionParts): SheetRules {
  const { house, traitsOf, numbers, attacks } = parts;
  const { saveFigures } = createSaves(parts);

  /** "To hit" is exactly what a typed number would replace, so typing the same one changes nothing. */
  function bonusFigures(character: Character): Figure[] {
    const [attack = { name: 'fists' }] = attacks.attacksOf(character);
    const dummy = { ...character, conditions: [], gear: [], stats: { armorClass: UNARMORED } };
    const faceWith = (attackBonus?: number): number =>
      faceNeeded(parts, { ...character, stats: { ...character.stats, attackBonus } }, dummy, attack);
    const damage = sumOf([
      ...modifiersOn(traitsOf(character), 'damage', tagsOfAttack(attack)),
      ...specialistsDamage(house, character, attack),
    ]);
    return [
      { label: 'To hit', stat: 'attackBonus', value: signed(faceWith(0) - faceWith(character.stats.attackBonus)) },
      ...(damage === 0 ? [] : [{ label: 'Damage', value: signed(damage) }]),
    ];
  }

  function figures(creature: Creature): Figure[] {
    const { stats } = creature;
    const monster = isFoe(creature) ? creature.monster : undefined;
    const derived = (stated: unknown): Figure['origin'] => (monster && stated === undefined ? 'derived' : undefined);
    return [
      {
        label: 'AC',
        stat: 'armorClass',
        value: String(numbers.armorClassOf(creature)),
        origin: derived(stats.armorClass ?? monster?.armorClass),
      },
      ...(isFoe(creature) ? [{ label: 'HD', value: formatHitDice(creature.monster.hitDice) }] : bonusFigures(creature)),
      {
        label: 'THAC0',
        stat: 'thac0',
        value: String(numbers.attackColumnOf(creature).thac0),
        origin: derived(stats.thac0 ?? (monster && statedThac0(monster))),
      },
      ...saveFigures(creature),
    ];
  }

  return {
    topLevel: 99,
    weapons: attacks.weapons,
    example: 'Aldith, fighter 2, 15 hp, chain mail and shield, long sword',
    armorIsDice: false,
    readArmor: (text) => readArmor(house, text),
    figures,
    armorLabel: (creature) => `AC ${numbers.armorClassOf(creature)}`,
    armorClassOf: (creature) => numbers.armorClassOf(creature),
    attacksOf: attacks.attacksOf,
    routinesOf: attacks.routinesOf,
    warnings: createWarnings(parts),
  };
}
