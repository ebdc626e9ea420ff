import type { Dice } from '../../../../dice/source';
import { statedDice } from '../../../../dice/stated';
import { rolled } from '../../../../engine/party/chance';
import { classIndexOf } from '../../../../engine/party/class-index';
import { describeChanges } from '../../../../engine/party/scores';
import type { Character } from '../../../../model/campaign/creature';
import type { CharacterOptionRules, OptionsOffered } from '../../../api/character-options';
import type { ClassCareer, ClassRule, RaceRule } from '../../../api/classes';
import type { House } from '../../../api/game';
import { fightingClasses } from '../../../kit/features';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { RATINGS } from './advancement';
import { classAllows } from './allowed-weapons';
import { mostLanguages } from './languages';
import { isDeityWeapon } from './oaths';
import { isBornProficient, proficiencySlots, slotsUsed, TWO_WEAPONS, unskilledPenalty } from './proficiency';
import { favouredOf, mayBeExceptional, stageOfLife } from './scores';
import { skillPointsOf } from './thief-skills';

const SPARE_WEAPONS = ['dagger', 'long bow', 'sling', 'dart', 'club', 'hand axe', 'light crossbow', 'light mace'];
const RANK_LEVELS = [1, 7, 13];

/** Of several classes, the one that could be oldest decides. A class with no age for the race takes the race's oldest. */
function rollAge(
  house: House,
  dice: Dice,
  { startingAges = {} }: RaceRule,
  classes: readonly ClassRule[],
): { age: number; why: string } | null {
  const cells = classes.flatMap(({ is, agesAs = '' }) => {
    const stated = [...is, agesAs].map((key) => startingAges[key]).find(Boolean);
    return stated ?? Object.values(startingAges);
  });
  const spans = cells.map((cell) => {
    const { constant: base, terms } = statedDice(cell);
    const { count = 0, sides = 0 } = terms[0] ?? {};
    return { base, span: count && sides ? `${count}d${sides}` : '0', most: base + count * sides };
  });
  const [oldest] = spans.filter(({ base }) => base > 0).sort((a, b) => b.most - a.most);
  if (!oldest) return null;
  const { base, span, most } = oldest;
  if (classes.length > 1 && house.on('multi-class-age'))
    return { age: most, why: `age ${most}, the most of ${base} + ${span} (${labelOf('multi-class-age')})` };
  const { total, why } = rolled(dice, span);
  return { age: base + total, why: `age ${base + total}, from ${base} and ${why}` };
}

/** A racial point does not take Strength past 18, though by a house rule it goes to the percentile. */
function settleStrength(house: House, character: Character, face: number): string[] {
  const index = classIndexOf(house);
  const { abilities } = character;
  const warrior = index.feature(character, 'exceptional-strength') !== undefined;
  const raised = (index.raceOf(character)?.adjustments?.str ?? 0) > 0 && abilities.str === 19;
  const isRacial = raised && index.feature(character, 'racial-strength') !== undefined;
  if (raised) abilities.str = 18;
  if (abilities.str !== 18 || !(warrior || isRacial)) {
    delete character.exceptionalStrength;
    return [];
  }
  if (character.exceptionalStrength !== undefined) return [];
  const total = face + (isRacial && warrior ? 10 : 0);
  if (total > 100) abilities.str = 19;
  else character.exceptionalStrength = total;
  return [
    `exceptional Strength d100 ${face}${total > face ? ' + 10' : ''}${isRacial ? ` (${labelOf('racial-strength')})` : ''}`,
  ];
}

function specialisationsOffered(house: House, character: Character): OptionsOffered['specialisations'] {
  const index = classIndexOf(house);
  const [specialist, stylist] = [
    index.levelFor(character, 'specialisation'),
    index.levelFor(character, 'two-weapon-style'),
  ];
  const level = Math.max(specialist, stylist);
  const weapons = house.on('vey-specialisation') && specialist > 0;
  const styles = stylist > 0 ? [TWO_WEAPONS] : [];
  if (level === 0 || (!weapons && styles.length === 0)) return undefined;
  return { ranks: RANK_LEVELS.filter((from) => level >= from).length, weapons, styles };
}

export function createOptions({ house, index }: FirstEditionParts): CharacterOptionRules {
  const allows = (character: Character, weapon: string): boolean =>
    isBornProficient(house, character, weapon) ||
    isDeityWeapon(house, character, weapon) ||
    fightingClasses(index, character).some(({ rule }) => classAllows(house, rule, weapon));

  function roomForLanguages(character: Character): number | undefined {
    const { int } = character.abilities;
    const learnt = character.languages.filter(({ name }) => !index.raceOf(character)?.languages.includes(name));
    return int === undefined ? undefined : Math.max(0, mostLanguages(house, character) - learnt.length);
  }

  function offeredTo(character: Character): OptionsOffered {
    const stage = stageOfLife(house, character);
    const changes = Object.entries(stage?.traits.abilities ?? {}).map(([ability, { add }]) => [ability, add] as const);
    return {
      exceptionalStrength:
        character.abilities.str === 18 &&
        (mayBeExceptional(house, character) || character.exceptionalStrength !== undefined),
      age: { stage: stage?.label ?? '', changes: describeChanges(Object.fromEntries(changes)) },
      proficiencies: {
        slots: proficiencySlots(house, character).slots,
        used: slotsUsed(house, character),
        penalty: unskilledPenalty(house, character),
        allows: (weapon) => allows(character, weapon),
      },
      specialisations: specialisationsOffered(house, character),
      favoured: house.on('favoured-abilities') ? favouredOf(house, character) : undefined,
      skillPoints: skillPointsOf(house, character),
      languages: roomForLanguages(character),
      deity: index.levelFor(character, 'deity') > 0,
      bonusSkill: index.levelFor(character, 'more-proficiencies') > 0,
    };
  }

  function learnWeapons(character: Character, weapons: readonly string[]): string {
    const { slots, rules } = proficiencySlots(house, character);
    const spare = SPARE_WEAPONS.filter((weapon) => allows(character, weapon));
    const wanted = [...new Set([...weapons.slice(0, 1), ...spare.slice(0, slots > 2 ? 2 : 0), ...weapons, ...spare])];
    if (!character.proficiencies) {
      character.proficiencies = [];
      for (const weapon of wanted) if (slotsUsed(house, character) < slots) character.proficiencies.push(weapon);
    }
    return `weapon proficiencies ${slots}${rules.length > 0 ? ` (${rules.join(', ')})` : ''}`;
  }

  return {
    offeredTo,
    ratings: house.on('performance-ratings') ? RATINGS : undefined,
    begin(dice: Dice, character: Character, careers: readonly ClassCareer[], weapons) {
      const classes = careers.map(({ rule }) => rule);
      // Both are rolled whether or not they are wanted, so that typing over one in a dialog leaves the other alone.
      const face = dice.roll(100);
      const years = rollAge(house, dice, index.raceOf(character) ?? index.commonRace, classes);
      const aged = years && character.age === undefined ? [years.why] : [];
      if (years) character.age ??= years.age;

      return [...settleStrength(house, character, face), ...aged, learnWeapons(character, weapons)];
    },
    advance(character) {
      const { specialisations = [] } = character;
      const [first] = specialisations;
      const spent = specialisations.reduce((sum, { rank }) => sum + rank, 0);
      if (!first || spent >= (specialisationsOffered(house, character)?.ranks ?? 0)) return [];
      first.rank++;
      return [`specialisation in ${first.name} rises to rank ${first.rank}, unless the sheet moves it to a new one`];
    },
  };
}
