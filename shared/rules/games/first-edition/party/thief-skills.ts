import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { classIndexOf } from '../../../../engine/party/class-index';
import { hasProcedure, nameInSentence } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { OptionsOffered } from '../../../api/character-options';
import type { ClassIndex } from '../../../api/classes';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { thiefLevel } from '../../../kit/features';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { armorOf, plainNameOf } from './allowed-weapons';
import { scoresOf } from './scores';

/** A thief's skills. Each id is the key of its column in the tables. */
export const THIEF_SKILLS = [
  { id: 'pick-pockets', label: 'Pick pockets', heading: 'Pockets' },
  { id: 'open-locks', label: 'Open locks', heading: 'Locks' },
  { id: 'find-traps', label: 'Find traps', heading: 'Traps' },
  { id: 'move-silently', label: 'Move silently', heading: 'Silent' },
  { id: 'hide', label: 'Hide', heading: 'Hide' },
  { id: 'listen', label: 'Listen', heading: 'Hear' },
  { id: 'climb-walls', label: 'Climb walls', heading: 'Climb' },
  { id: 'read-languages', label: 'Read languages', heading: 'Read' },
] as const;
export type ThiefSkill = (typeof THIEF_SKILLS)[number];

const INFILTRATE = { id: 'infiltrate', label: 'Infiltrate' };
const EACH_LEVEL = 5;
const MOST_BOUGHT = 125;

export function skillPointsOf(house: House, character: Character): OptionsOffered['skillPoints'] {
  const index = classIndexOf(house);
  const [buying] = index
    .featuresOf(character)
    .filter(({ procedure }) => procedure === 'skill-points')
    .sort((a, b) => b.value - a.value);
  if (!buying) return undefined;
  const points = character.skillPoints ?? buying.points;
  const skills = [...THIEF_SKILLS, ...(hasProcedure(buying.from, 'buys-infiltration') ? [INFILTRATE] : [])];
  return {
    total: buying.value,
    most: 80,
    skills: skills.map(({ id, label }) => ({ id, label, points: points?.[id] ?? 0 })),
  };
}

export function racialSkill(index: ClassIndex, character: Character, skillId: string): Modifier {
  const race = index.raceOf(character);
  return { label: race ? nameInSentence(race) : '', value: race?.thiefSkills?.[skillId] ?? 0 };
}

function pointsIn(house: House, character: Character, id: string): number {
  return skillPointsOf(house, character)?.skills.find((skill) => skill.id === id)?.points ?? 0;
}

/** The chance of an easy mission, or null for one who cannot try. */
export function infiltrationOf(house: House, character: Character): number | null {
  const index = classIndexOf(house);
  const [born, bought] = [index.feature(character, 'infiltration'), index.levelFor(character, 'buys-infiltration')];
  const points = pointsIn(house, character, INFILTRATE.id);
  const chances = [
    ...(born ? [born.value + EACH_LEVEL * (born.level - 1)] : []),
    ...(points > 0 ? [Math.min(MOST_BOUGHT, points + EACH_LEVEL * (bought - 1))] : []),
  ];
  return chances.length > 0 ? Math.max(...chances) : null;
}

/** The row of the table of thief skills by armour, for each suit's id. */
const ARMOR_ROWS = new Map([
  ['leather', 'leather'],
  ['elfin chain', 'elfin-chain'],
  ['padded', 'studded'],
  ['studded leather', 'studded'],
  ['ring mail', 'chain'],
  ['chain mail', 'chain'],
  ['scale mail', 'scale'],
  ['banded mail', 'scale'],
  ['splint mail', 'scale'],
  ['plate mail', 'plate'],
]);

/** Any other suit is placed by its tags. Other plate is heavier than plate mail. */
function armorRowOf(character: Character): string {
  const suit = wornOf(character, 'armor');
  if (!suit) return 'none';
  return (
    ARMOR_ROWS.get(armorOf(character) ?? '') ??
    (hasTag(suit, 'plate') ? 'full-plate' : hasTag(suit, 'metal') ? 'chain' : 'leather')
  );
}

/** Whether a thief can work in what it wears with no house rule's table. */
export function isLightlyArmored(house: House, character: Character): boolean {
  const allowed = ['none', 'leather', ...(house.on('thieves-in-studded-leather') ? ['elfin-chain', 'studded'] : [])];
  return allowed.includes(armorRowOf(character));
}

interface Training {
  readonly chance: number;
  /** The house rule or feature that it was bought under. */
  readonly rule?: string;
}

interface ThiefChance {
  readonly chance: number;
  readonly modifiers: Modifier[];
  readonly note: string;
}

/** Gives a character's chance at a thief skill, from the best of its classes, or null if none of them has it. */
export function createThiefChances({
  house,
  index,
}: FirstEditionParts): (character: Character, thiefSkill: ThiefSkill) => ThiefChance | null {
  const byLevel = house.table('thief-skills');
  const byDexterity = house.table('thief-skills-by-dexterity');
  const byArmor = house.table('thief-skills-by-armour');

  function trainingIn(character: Character, { id }: ThiefSkill): Training[] {
    const level = thiefLevel(index, character, id);
    const printed = level > 0 ? byLevel.number(level, id) : 0;
    const bought = index.careersOf(character).flatMap(({ rule }) => {
      const own = index.featuresOf(character).filter(({ from }) => from === rule);
      const start = own.find(({ procedure, tags }) => procedure === 'skill-start' && tags.includes(id));
      const buying = own.find(({ procedure }) => procedure === 'skill-points');
      const chance =
        (start?.value ?? 0) + (buying ? pointsIn(house, character, id) + EACH_LEVEL * (buying.level - 1) : 0);
      return chance > 0 || (buying && id !== 'read-languages') ? { chance, rule: (buying ?? start)?.label } : [];
    });
    return [...bought, ...(printed > 0 ? [{ chance: printed }] : [])];
  }

  function armorModifier(character: Character, thiefSkill: ThiefSkill, chance: number): Modifier {
    const tabled = byArmor.number(armorRowOf(character), thiefSkill.id);
    const worn = plainNameOf(house, armorOf(character) ?? 'no armour');
    if (!index.feature(character, 'light-armour')) return { label: worn, value: 0 };
    if (house.on('thieves-in-armour')) return { label: `${worn} (${labelOf('thieves-in-armour')})`, value: tabled };
    if (isLightlyArmored(house, character)) return { label: worn, value: 0 };
    if (house.on('thieves-in-studded-leather'))
      return { label: `${worn} (${labelOf('thieves-in-studded-leather')})`, value: tabled };
    return { label: `${worn}, in which no thief can work`, value: tabled === 0 ? 0 : -Math.max(0, chance) };
  }

  return (character, thiefSkill) => {
    const [best] = trainingIn(character, thiefSkill).sort((a, b) => b.chance - a.chance);
    if (!best) return null;
    const racial = racialSkill(index, character, thiefSkill.id);
    const forDexterity = byDexterity.number(scoresOf(house, character).dex ?? 13, thiefSkill.id);
    const unhindered = best.chance + racial.value + forDexterity;
    const armor = armorModifier(character, thiefSkill, unhindered);
    const excess = best.rule ? Math.max(0, unhindered + armor.value - MOST_BOUGHT) : 0;
    return {
      chance: best.chance,
      modifiers: [
        racial,
        { label: `Dexterity${byDexterity.note}`, value: forDexterity },
        armor,
        { label: `over ${MOST_BOUGHT}%`, value: -excess },
      ],
      note: best.rule ? ` (${best.rule})` : byLevel.note,
    };
  };
}
