import { capitalised, plural } from '../../../../base/words';
import { tagsOfAttack } from '../../../../engine/combat/weapon-tags';
import { hasTag, wornOf } from '../../../../engine/items/carrying';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';
import { armorOf, classAllows, wieldedBy } from './arms';
import { labelOf } from './house-rules';
import { particularsUnder } from './particulars';
import { isBirthright } from './proficiency';
import { baseRace, classLevelsOf, dormantClassOf, isDualClassed, MAGES, mayBeExceptional, PRIMES } from './profile';
import { isLightlyClad } from './thievery';

type Warning = string | false | undefined;

function forbidsArmor(house: House, character: Character, classId: string): boolean {
  if (classId === 'thief' || classId === 'assassin')
    return !house.on('thieves-in-armour') && !isLightlyClad(house, character);
  if (classId === 'druid') return !/leather|padded/.test(armorOf(character) ?? '');
  return classId === 'monk' || MAGES.includes(classId);
}

function forbidsShield(character: Character, classId: string): boolean {
  const shield = wornOf(character, 'shield');
  return classId === 'druid'
    ? Boolean(shield && hasTag(shield, 'metal'))
    : ['thief', 'monk', ...MAGES].includes(classId);
}

/** Whether one class's ban on armour binds the others, and the house rule that says so. */
function strictnessOf(house: House, character: Character): { strict: boolean; note: string } {
  const ruleId = isDualClassed(character) ? 'open-dual-classing' : 'open-multi-classing';
  if (classLevelsOf(character).length > 1 && house.on(ruleId)) return { strict: true, note: ` (${labelOf(ruleId)})` };
  return { strict: ['gnome', 'half-orc'].includes(character.race) && !house.on('multi-class-armour'), note: '' };
}

function gearWarnings(house: House, character: Character): Warning[] {
  const classIds = classLevelsOf(character).map(({ classId }) => classId);
  const { strict, note } = strictnessOf(house, character);
  const rated = house.on('performance-ratings') ? ' It counts against the rating.' : '';
  const ban = (what: string, forbids: (classId: string) => boolean, byAny: boolean, why = ''): Warning => {
    const against = classIds.filter(forbids);
    const banned = against.length === classIds.length || (byAny && against.length > 0);
    return banned && `${what} is not for ${against.map(plural).join(' or ')}${why}.${rated}`;
  };
  const [armor, weapon, shield] = [armorOf(character), wieldedBy(character), wornOf(character, 'shield')];
  const held = wornOf(character, 'weapon');
  const tags = tagsOfAttack({ name: weapon, tags: held?.tags });
  const bladed =
    classIds.includes('cleric') &&
    house.on('clerics-with-blades') &&
    (tags.includes('slashing') || /dagger|spear|knife/.test(weapon));
  const armorBan = armor !== null && ban(capitalised(armor), (id) => forbidsArmor(house, character, id), strict, note);
  const weaponBan =
    !isBirthright(house, character, weapon) && ban(`The ${weapon}`, (id) => !classAllows(id, weapon), false);
  const thieves = classIds.includes('thief');
  return [
    armorBan ||
      (thieves && forbidsArmor(house, character, 'thief') && `Thief skills need lighter armour than ${armor ?? ''}.`),
    shield && ban('That shield', (id) => forbidsShield(character, id), strict, note),
    bladed
      ? `A cleric who wields a blade may be punished by the deity (${labelOf('clerics-with-blades')}).`
      : weaponBan,
    thieves &&
      !weaponBan &&
      house.on('multi-class-armour') &&
      !classAllows('thief', weapon) &&
      `Thieving cannot be done with the ${weapon} in hand (${labelOf('multi-class-armour')}).`,
    house.on('deities') &&
      classIds.includes('druid') &&
      baseRace(character.race) === 'elf' &&
      weapon.includes('sword') &&
      !/ironwood/i.test(held?.name ?? '') &&
      `A sword that is not ironwood costs an elven druid all druidic powers until it is put down (${labelOf('deities')}).`,
  ];
}

/** The rules of arms, armour and training that a character bends. */
export function characterWarnings(house: House): (character: Character) => string[] {
  const particulars = particularsUnder(house);
  return (character) => {
    const { proficiencies, specialisations, skillPoints, favoured, exceptionalStrength } =
      particulars.offeredTo(character);
    const points = skillPoints?.skills.map((skill) => skill.points) ?? [];
    const spent = points.reduce((sum, each) => sum + each, 0);
    const ranks = character.specialisations?.reduce((sum, { rank }) => sum + rank, 0) ?? 0;
    const careers = classLevelsOf(character);
    const primed = careers.filter(
      ({ classId }) => PRIMES[classId]?.some((each) => favoured?.chosen.includes(each)) ?? true,
    );
    const dormant = dormantClassOf(house, character);
    return [
      dormant &&
        `Until level ${dormant.level + 1} in the new class, an adventure in which the ${dormant.classId} class is used earns no experience.`,
      ...gearWarnings(house, character),
      proficiencies &&
        proficiencies.used > proficiencies.slots &&
        `${proficiencies.used} weapon proficiencies are used, of ${proficiencies.slots}.`,
      specialisations &&
        ranks > specialisations.ranks &&
        `${ranks} ranks of specialisation are used, of ${specialisations.ranks}.`,
      skillPoints && spent > skillPoints.total && `${spent} skill points are spent, of ${skillPoints.total}.`,
      skillPoints &&
        points.some((each) => each > skillPoints.most) &&
        `No skill can be given more than ${skillPoints.most} points.`,
      favoured && favoured.chosen.length > 2 && 'Nobody has more than two favoured abilities.',
      favoured && primed.length < Math.min(2, careers.length) && 'Each class’s prime requisite must be favoured.',
      exceptionalStrength &&
        !mayBeExceptional(house, character) &&
        'Only fighters, paladins and rangers have exceptional Strength.',
    ].filter((warning) => typeof warning === 'string');
  };
}
