import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { describeChanges } from '../../../../engine/party/scores';
import { lookUp } from '../../../../engine/tables/look-up';
import type { Character } from '../../../../model/campaign/creature';
import type { CharacterOptionRules, OptionsOffered } from '../../../api/character-options';
import type { House } from '../../../api/game';
import type { ClassCareer } from '../../../api/party';
import { figures, numberInCell } from '../tables/cells';
import { INTELLIGENCE } from './ability-tables';
import { RATINGS } from './advancement';
import { classAllows } from './arms';
import { baseOf } from './classes';
import { labelOf } from './house-rules';
import { isBirthright, proficiencySlots, slotsUsed, TWO_WEAPONS, unskilledPenalty } from './proficiency';
import { baseRace, classLevelsOf, favouredOf, levelIn, mayBeExceptional, stageOfLife, WARRIORS } from './profile';
import { HUMAN_AGES, STARTING_AGES } from './race-tables';
import { nativeLanguages } from './races';
import { skillPointsOf } from './thievery';

const AGE_COLUMNS = ['cleric druid monk', 'fighter paladin ranger', 'magic-user illusionist', 'thief assassin'];
const SPARE_WEAPONS = ['dagger', 'long bow', 'sling', 'dart', 'club', 'hand axe', 'light crossbow', 'light mace'];
const RANK_LEVELS = [1, 7, 13];

/** Of several classes, the one that could be oldest decides. A class that its race never takes uses the race's oldest column. */
function rollAge(
  house: House,
  dice: Dice,
  race: string,
  classIds: readonly string[],
): { age: number; why: string } | null {
  const row = lookUp(house, STARTING_AGES).row(baseRace(race));
  const cells = classIds.flatMap((id) => {
    if (race === 'human') return lookUp(house, HUMAN_AGES).row(id);
    const cell = row[AGE_COLUMNS.findIndex((column) => column.includes(id))] ?? '';
    return /\d/.test(cell) ? cell : row;
  });
  const spans = cells.map((cell) => {
    const [base = 0, count = 0, sides = 0] = figures(cell);
    return { base, span: count && sides ? `${count}d${sides}` : '0', most: base + count * sides };
  });
  const [oldest] = spans.filter(({ base }) => base > 0).sort((a, b) => b.most - a.most);
  if (!oldest) return null;
  const { base, span, most } = oldest;
  if (classIds.length > 1 && house.on('multi-class-age'))
    return { age: most, why: `age ${most}, the most of ${base} + ${span} (${labelOf('multi-class-age')})` };
  const { total, why } = rolled(dice, span);
  return { age: base + total, why: `age ${base + total}, from ${base} and ${why}` };
}

/** A racial point does not take Strength past 18, though by a house rule it goes to the percentile. */
function settleStrength(house: House, character: Character, warrior: boolean, face: number): string[] {
  const { abilities, race } = character;
  const raised = race === 'half-orc' && abilities.str === 19;
  const gifted = raised && house.on('racial-strength');
  if (raised) abilities.str = 18;
  if (abilities.str !== 18 || !(warrior || gifted)) {
    delete character.exceptionalStrength;
    return [];
  }
  if (character.exceptionalStrength !== undefined) return [];
  const total = face + (gifted && warrior ? 10 : 0);
  if (total > 100) abilities.str = 19;
  else character.exceptionalStrength = total;
  return [
    `exceptional Strength d100 ${face}${total > face ? ' + 10' : ''}${gifted ? ` (${labelOf('racial-strength')})` : ''}`,
  ];
}

function specialisingOf(house: House, character: Character): OptionsOffered['specialisations'] {
  const level = levelIn(character, 'fighter', 'ranger');
  const weapons = house.on('vey-specialisation');
  const styles = house.on('vey-two-weapons') && levelIn(character, 'ranger') > 0 ? [TWO_WEAPONS] : [];
  if (level === 0 || (!weapons && styles.length === 0)) return undefined;
  return { ranks: RANK_LEVELS.filter((from) => level >= from).length, weapons, styles };
}

export function particularsUnder(house: House): CharacterOptionRules {
  const [slotsOf, penaltyOf, stageOf] = [proficiencySlots(house), unskilledPenalty(house), stageOfLife(house)];
  const intelligence = lookUp(house, INTELLIGENCE);
  const allows = (character: Character, weapon: string): boolean =>
    isBirthright(house, character, weapon) ||
    classLevelsOf(character).some(({ classId }) => classAllows(classId, weapon));

  function roomForLanguages({ race, abilities: { int }, languages }: Character): number | undefined {
    const learnt = languages.filter(({ name }) => !nativeLanguages(race).includes(name));
    return int === undefined ? undefined : Math.max(0, numberInCell(intelligence.row(int)[0]) - learnt.length);
  }

  function offeredTo(character: Character): OptionsOffered {
    const stage = stageOf(character);
    const changes = Object.entries(stage?.traits.abilities ?? {}).map(([ability, { add }]) => [ability, add] as const);
    return {
      exceptionalStrength:
        character.abilities.str === 18 &&
        (mayBeExceptional(house, character) || character.exceptionalStrength !== undefined),
      age: { stage: stage?.label ?? '', changes: describeChanges(Object.fromEntries(changes)) },
      proficiencies: {
        slots: slotsOf(character).slots,
        used: slotsUsed(house, character),
        penalty: penaltyOf(character),
        allows: (weapon) => allows(character, weapon),
      },
      specialisations: specialisingOf(house, character),
      favoured: house.on('favoured-abilities') ? favouredOf(house, character) : undefined,
      skillPoints: skillPointsOf(house, character),
      languages: roomForLanguages(character),
      deity: house.on('deities') && levelIn(character, 'cleric') > 0,
    };
  }

  function learnWeapons(character: Character, weapons: readonly string[]): string {
    const { slots, rules } = slotsOf(character);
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
      const classIds = careers.map(({ rule }) => baseOf(rule));
      // Both are rolled whether or not they are wanted, so that typing over one in a dialog leaves the other alone.
      const face = dice.roll(100);
      const years = rollAge(house, dice, character.race, classIds);
      const aged = years && character.age === undefined ? [years.why] : [];
      if (years) character.age ??= years.age;
      const warrior = classIds.some((id) => WARRIORS.includes(id));
      return [...settleStrength(house, character, warrior, face), ...aged, learnWeapons(character, weapons)];
    },
    advance(character) {
      const { specialisations = [] } = character;
      const [first] = specialisations;
      const spent = specialisations.reduce((sum, { rank }) => sum + rank, 0);
      if (!first || spent >= (specialisingOf(house, character)?.ranks ?? 0)) return [];
      first.rank++;
      return [`specialisation in ${first.name} rises to rank ${first.rank}, unless the sheet moves it to a new one`];
    },
  };
}
