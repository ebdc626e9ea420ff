import { lookUp } from '../../../../engine/tables/look-up';
import type { Character } from '../../../../model/campaign/creature';
import type { Specialisation } from '../../../../model/campaign/party';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { numberInCell } from '../tables/cells';
import { PROFICIENCIES } from './ability-tables';
import { classAllows, isUnarmed } from './arms';
import { labelOf } from './house-rules';
import { baseRace, classLevelsOf, isDualClassed } from './profile';

/** The name under which fighting with two weapons stands among a ranger's specialisations. */
export const TWO_WEAPONS = 'two weapons';
const ELVEN = /(?:long|short) sword|(?<!cross)bow\b/;

/** "long sword +1" is a long sword, but a crossbow is no bow. */
function isSortOf(weapon: string, name: string): boolean {
  return ` ${weapon.toLowerCase()} `.includes(` ${name.toLowerCase()} `);
}

export function specialisationIn({ specialisations }: Character, weapon: string): Specialisation | undefined {
  return specialisations?.find(({ name }) => isSortOf(weapon, name));
}

export function isBirthright(house: House, { race }: Pick<Character, 'race'>, weapon: string): boolean {
  return house.on('elven-weapons') && baseRace(race) === 'elf' && ELVEN.test(weapon);
}

/** The mildest of its classes' penalties for a weapon that it has not learnt. */
export function unskilledPenalty(house: House): (character: Character) => number {
  const table = lookUp(house, PROFICIENCIES);
  return (character) =>
    Math.max(...classLevelsOf(character).map(({ classId }) => numberInCell(table.row(classId)[2] ?? '-2')));
}

/** The weapons that it may learn, and the house rules that have a say in the number. */
export function proficiencySlots(house: House): (character: Character) => { slots: number; rules: string[] } {
  const table = lookUp(house, PROFICIENCIES);
  return (character) => {
    const byClass = classLevelsOf(character).map(({ classId, level }) => {
      const [first = 1, every = 0] = table.row(classId).map((cell) => numberInCell(cell));
      return { first, slots: first + Math.floor((level - 1) / (every || Infinity)) };
    });
    const best = byClass.length > 1 && !isDualClassed(character) && house.on('multi-class-proficiencies');
    const counting = best ? byClass.sort((a, b) => b.first - a.first || b.slots - a.slots).slice(0, 1) : byClass;
    const driven = character.race === 'human' && house.on('driven-humans');
    return {
      slots: counting.reduce((sum, { slots }) => sum + slots, driven ? 1 : 0),
      rules: [best ? labelOf('multi-class-proficiencies') : [], driven ? labelOf('driven-humans') : []].flat(),
    };
  };
}

/** To specialise takes one more slot, or two with a missile weapon other than a crossbow. Doubling takes another. */
export function slotsUsed(house: House, character: Character): number {
  const { proficiencies = [], specialisations = [] } = character;
  const learnt = new Set([...proficiencies, ...specialisations.map(({ name }) => name)]);
  const paid = [...learnt].filter((name) => name !== TWO_WEAPONS && !isBirthright(house, character, name));
  return specialisations.reduce(
    (sum, { name, double }) => sum + (/(?<!cross)bow|sling|dart/.test(name) ? 2 : 1) + (double ? 1 : 0),
    paid.length,
  );
}

/** What training and race add to the roll to hit with one weapon. */
export function weaponModifiers(house: House): (character: Character, weapon: string) => Modifier[] {
  const penaltyOf = unskilledPenalty(house);
  return (character, weapon) => {
    const name = weapon.toLowerCase();
    const birthright = isBirthright(house, character, name);
    const skilled =
      birthright ||
      isUnarmed(name) ||
      specialisationIn(character, name) !== undefined ||
      (character.proficiencies?.some((each) => isSortOf(name, each)) ?? true);
    const modifiers = skilled ? [] : [{ label: 'not proficient', value: penaltyOf(character) }];
    if (baseRace(character.race) !== 'elf' || !ELVEN.test(name) || character.stats.attackBonus !== undefined)
      return modifiers;
    modifiers.push({ label: 'elf', value: 1 });
    if (birthright && !classLevelsOf(character).some(({ classId }) => classAllows(classId, name)))
      modifiers.push({ label: labelOf('elven-weapons'), value: -1 });
    return modifiers;
  };
}
