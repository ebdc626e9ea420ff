import { adjustedScore, valuesOf } from '../../../../engine/effects/traits';
import { hasTag, isInUse, wornOf } from '../../../../engine/items/carrying';
import { wornSources } from '../../../../engine/items/worn';
import type { Character } from '../../../../model/campaign/creature';
import type { Ability, TraitModifier, TraitSource } from '../../../../model/content/effect';
import type { Item } from '../../../../model/content/item';

type Steps = readonly (readonly [upTo: number, value: number])[];

// The character cards are missing from the text, so these are the full second edition's.
// prettier-ignore
const ADJUSTMENTS = {
  hit: [[3, -3], [5, -2], [7, -1], [16, 0], [18, 1], [99, 3]],
  damage: [[5, -1], [15, 0], [17, 1], [18, 2], [99, 7]],
  missile: [[3, -3], [4, -2], [5, -1], [15, 0], [16, 1], [18, 2], [99, 3]],
  armor: [[3, -4], [4, -3], [5, -2], [6, -1], [14, 0], [15, 1], [16, 2], [17, 3], [99, 4]],
} satisfies Record<string, Steps>;

/** Finds the worn items that do nothing, because they cannot work over metal or magical armour. */
export function blockedByArmor(character: Character): Item[] {
  const suit = wornOf(character, 'armor');
  if (!suit || !(hasTag(suit, 'metal') || hasTag(suit, 'magic'))) return [];
  return character.gear.filter((item) => isInUse(item) && hasTag(item, 'not-over-mail'));
}

/** The modifiers that ability scores give. A number typed on the sheet is taken to include them already. */
function fromAbilities(character: Character): TraitSource[] {
  const { abilities, stats, conditions } = character;
  const magic = [...wornSources(character), ...conditions.map(({ name, traits = {} }) => ({ label: name, traits }))];
  const step = (ability: Ability, steps: Steps, on: TraitModifier['on'], when?: string[]): TraitModifier[] => {
    const score = abilities[ability];
    const value = score === undefined ? 0 : steps.find(([upTo]) => adjustedScore(magic, ability, score) <= upTo)?.[1];
    return value ? [{ on, value, when }] : [];
  };
  const armed = wornOf(character, 'weapon') !== undefined;
  const addsToHit = armed && stats.attackBonus === undefined;
  const ownStrength = armed && !valuesOf(magic, 'is').flat().includes('mighty');
  const strength = [
    ...(ownStrength && addsToHit ? step('str', ADJUSTMENTS.hit, 'attack', ['melee']) : []),
    ...(ownStrength && stats.damage === undefined
      ? step('str', ADJUSTMENTS.damage, 'damage', ['melee', 'thrown'])
      : []),
  ];
  const dexterity = [
    ...(addsToHit ? step('dex', ADJUSTMENTS.missile, 'attack', ['missile']) : []),
    ...(stats.armorClass === undefined ? step('dex', ADJUSTMENTS.armor, 'armor') : []),
  ];
  return [
    { label: 'Strength', isAbilityScore: true, traits: { modifiers: strength } },
    { label: 'Dexterity', isAbilityScore: true, traits: { modifiers: dexterity } },
  ].filter(({ traits }) => traits.modifiers.length > 0);
}

/** The modifiers for ability scores, and those that cancel any item that the character's armour blocks. */
export function gearSources(character: Character): TraitSource[] {
  const cancelled = blockedByArmor(character).map(({ name, traits }) => ({
    label: `${name} over armour`,
    traits: { modifiers: traits?.modifiers?.map((modifier) => ({ ...modifier, value: -(modifier.value ?? 0) })) },
  }));
  return [...fromAbilities(character), ...cancelled];
}
