import { capitalised, plural } from '../../../../base/words';
import { attackWithNamed } from '../../../../engine/items/arms';
import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { mayUse } from '../../../../engine/party/allowed-gear';
import { splitCareers } from '../../../../engine/party/careers';
import { classIndexOf } from '../../../../engine/party/class-index';
import { hasProcedure, nameInSentence } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import { ANY_WEAPON } from '../../../../model/content/item';
import type { ClassRule } from '../../../api/classes';
import type { House } from '../../../api/game';
import { fightingClasses } from '../../../kit/features';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { armorOf, classAllows, isWeaponAmong, plainNameOf } from './allowed-weapons';
import { dormantClassOf, isDualClassed } from './careers';
import { isDeityWeapon, lapsedClassOf } from './oaths';
import { createOptions } from './options';
import { isBornProficient } from './proficiency';
import { mayBeExceptional } from './scores';
import { isLightlyArmored } from './thief-skills';

type Warning = string | false | undefined;

const POINTED_BLADES = ['dagger', 'spear'];

function forbidsArmor(house: House, character: Character, rule: ClassRule): boolean {
  const suit = wornOf(character, 'armor');
  if (suit && !mayUse(rule, suit)) return true;
  return hasProcedure(rule, 'light-armour') && !house.on('thieves-in-armour') && !isLightlyArmored(house, character);
}

/** Whether one class's ban on armour binds the others, and the house rule that says so. */
function strictnessOf(house: House, character: Character): { strict: boolean; note: string } {
  const ruleId = isDualClassed(character) ? 'open-dual-classing' : 'open-multi-classing';
  if (splitCareers(character).length > 1 && house.on(ruleId)) return { strict: true, note: ` (${labelOf(ruleId)})` };
  return { strict: classIndexOf(house).levelFor(character, 'strictest-armour') > 0, note: '' };
}

function gearWarnings(house: House, character: Character): Warning[] {
  const index = classIndexOf(house);
  const classes = fightingClasses(index, character).map(({ rule }) => rule);
  const { strict, note } = strictnessOf(house, character);
  const rated = house.on('performance-ratings') ? ' It counts against the rating.' : '';
  const ban = (what: string, forbids: (rule: ClassRule) => boolean, byAny: boolean, why = ''): Warning => {
    const against = classes.filter(forbids);
    const banned = against.length === classes.length || (byAny && against.length > 0);
    return (
      banned && `${what} is not for ${against.map((rule) => plural(nameInSentence(rule))).join(' or ')}${why}.${rated}`
    );
  };
  const [suit, shield] = [armorOf(character), wornOf(character, 'shield')];
  const held = wornOf(character, 'weapon') ?? attackWithNamed(house.content.items, character.weapon);
  const { base: weapon = ANY_WEAPON, tags = [] } = held;
  const [armor, weaponName] = [suit && plainNameOf(house, suit), plainNameOf(house, weapon)];
  const bladeBan = index.feature(character, 'no-blades');
  const granted = isDeityWeapon(house, character, weapon);
  const bladed = bladeBan && !granted && (tags.includes('slashing') || isWeaponAmong(house, POINTED_BLADES, weapon));
  const armorBan =
    armor !== null && ban(capitalised(armor), (rule) => forbidsArmor(house, character, rule), strict, note);
  const weaponBan =
    !granted &&
    !isBornProficient(house, character, weapon) &&
    ban(`The ${weaponName}`, (rule) => !classAllows(house, rule, weapon), false);
  const thief = classes.find((rule) => hasProcedure(rule, 'thieving'));
  return [
    armorBan ||
      (thief && forbidsArmor(house, character, thief) && `Thief skills need lighter armour than ${armor ?? ''}.`),
    shield && ban('That shield', (rule) => !mayUse(rule, shield), strict, note),
    bladed
      ? `A ${nameInSentence(bladeBan.from)} who wields a blade may be punished by the deity (${bladeBan.label}).`
      : weaponBan,
    thief &&
      !weaponBan &&
      house.on('multi-class-armour') &&
      !classAllows(house, thief, weapon) &&
      `Thieving cannot be done with the ${weaponName} in hand (${labelOf('multi-class-armour')}).`,
    lapsedClassOf(house, character) &&
      `A sword that is not ironwood costs an elven druid all druidic powers until it is put down (${labelOf('deities')}).`,
  ];
}

/** Warns of the rules of arms, armour and training that a character breaks. */
export function createWarnings(parts: FirstEditionParts): (character: Character) => string[] {
  const { house, index } = parts;
  const options = createOptions(parts);
  return (character) => {
    const { proficiencies, specialisations, skillPoints, favoured, exceptionalStrength } = options.offeredTo(character);
    const points = skillPoints?.skills.map((skill) => skill.points) ?? [];
    const spent = points.reduce((sum, each) => sum + each, 0);
    const ranks = character.specialisations?.reduce((sum, { rank }) => sum + rank, 0) ?? 0;
    const careers = index.careersOf(character);
    const primed = careers.filter(({ rule }) => rule.primes.some((each) => favoured?.chosen.includes(each)));
    const dormant = dormantClassOf(house, character);
    const vow = index.feature(character, 'few-treasures');
    const treasures = character.gear.filter((item) => hasTag(item, 'magic') && !item.face).length;
    return [
      dormant &&
        `Until level ${dormant.level + 1} in the new class, an adventure in which the ${dormant.classId} class is used earns no experience.`,
      ...gearWarnings(house, character),
      vow &&
        treasures > vow.value &&
        `A ${vow.label} keeps ${vow.value} magic items at most, and this one has ${treasures}.`,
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
