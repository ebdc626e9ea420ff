import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { Specialisation } from '../../../../model/campaign/party';
import type { GainedFeature } from '../../../api/classes';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { fightingClasses } from '../../../kit/features';
import { labelOf } from '../house-rules';
import { classAllows, isUnarmed, isWeaponAmong } from './allowed-weapons';
import { isDualClassed } from './careers';

/** The name under which fighting with two weapons stands among a ranger's specialisations. */
export const TWO_WEAPONS = 'two weapons';

const DEARER_TO_MASTER = ['bow', 'sling', 'dart'];

/** A proficiency holds a weapon's id, or a word of it: "sword" covers "long sword", but "bow" no crossbow. */
function isSortOf(weapon: string, learnt: string): boolean {
  const wordsOf = (id: string): string => ` ${id.toLowerCase().replaceAll('-', ' ')} `;
  return wordsOf(weapon).includes(wordsOf(learnt));
}

export function specialisationIn({ specialisations }: Character, weapon: string): Specialisation | undefined {
  return specialisations?.find(({ name }) => isSortOf(weapon, name));
}

/** The feature with this procedure, if it names the weapon. */
function featureFor(house: House, character: Character, procedure: string, weapon: string): GainedFeature | undefined {
  return classIndexOf(house)
    .featuresOf(character)
    .find((feature) => feature.procedure === procedure && isWeaponAmong(house, feature.tags, weapon));
}

export function isBornProficient(house: House, character: Character, weapon: string): boolean {
  return featureFor(house, character, 'born-proficient', weapon) !== undefined;
}

/** The mildest of its classes' penalties for a weapon that it has not learnt. */
export function unskilledPenalty(house: House, character: Character): number {
  return Math.max(
    ...fightingClasses(classIndexOf(house), character).map(({ rule }) => rule.proficiencies?.penalty ?? 0),
  );
}

/** How many weapons a character may learn, and the house rules that changed the number. */
export function proficiencySlots(house: House, character: Character): { slots: number; rules: string[] } {
  const index = classIndexOf(house);
  const byClass = fightingClasses(index, character).map(({ rule, level }) => {
    const { first = 1, every = 0 } = rule.proficiencies ?? {};
    return { first, slots: first + Math.floor((level - 1) / (every || Infinity)) };
  });
  const best = byClass.length > 1 && !isDualClassed(character) && house.on('multi-class-proficiencies');
  const counting = best ? byClass.sort((a, b) => b.first - a.first || b.slots - a.slots).slice(0, 1) : byClass;
  const more = index.feature(character, 'more-proficiencies');
  return {
    slots: counting.reduce((sum, { slots }) => sum + slots, more ? more.value - (character.bonusSkill ? 1 : 0) : 0),
    rules: [best ? labelOf('multi-class-proficiencies') : [], more?.label ?? []].flat(),
  };
}

/** To specialise takes one more slot, or two with a missile weapon other than a crossbow. Doubling takes another. */
export function slotsUsed(house: House, character: Character): number {
  const { proficiencies = [], specialisations = [] } = character;
  const learnt = new Set([...proficiencies, ...specialisations.map(({ name }) => name)]);
  const paid = [...learnt].filter((name) => name !== TWO_WEAPONS && !isBornProficient(house, character, name));
  return specialisations.reduce(
    (sum, { name, double }) => sum + (isWeaponAmong(house, DEARER_TO_MASTER, name) ? 2 : 1) + (double ? 1 : 0),
    paid.length,
  );
}

/** What training and race add to the roll to hit with one weapon. */
export function weaponModifiers(house: House, character: Character, weapon: string): Modifier[] {
  const bornProficient = featureFor(house, character, 'born-proficient', weapon);
  const skilled =
    bornProficient !== undefined ||
    isUnarmed(weapon) ||
    specialisationIn(character, weapon) !== undefined ||
    (character.proficiencies?.some((each) => isSortOf(weapon, each)) ?? true);
  const modifiers = skilled ? [] : [{ label: 'not proficient', value: unskilledPenalty(house, character) }];
  const bonus = featureFor(house, character, 'weapon-bonus', weapon);
  if (!bonus || character.stats.attackBonus !== undefined) return modifiers;
  modifiers.push({ label: bonus.label, value: bonus.value });
  // One who is proficient only by birth has no bonus.
  if (
    bornProficient &&
    !fightingClasses(classIndexOf(house), character).some(({ rule }) => classAllows(house, rule, weapon))
  )
    modifiers.push({ label: bornProficient.label, value: -bonus.value });
  return modifiers;
}
