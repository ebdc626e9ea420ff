import { lookUp } from '../../../../engine/tables/look-up';
import type { Character } from '../../../../model/campaign/creature';
import type { OptionsOffered } from '../../../api/character-options';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { numberInCell } from '../tables/cells';
import { armorOf } from './arms';
import { labelOf, type PartyRuleId } from './house-rules';
import { baseRace, levelIn, scoresOf } from './profile';
import { SKILLS_BY_ARMOR, SKILLS_BY_DEXTERITY, SKILLS_BY_RACE, THIEF_SKILLS } from './skill-tables';

/** Each with its column in the tables, and the points that a thief and an assassin put in it until they choose. */
export const ARTS = [
  { id: 'pick-pockets', label: 'Pick pockets', column: 0, usual: [30, 15] },
  { id: 'open-locks', label: 'Open locks', column: 1, usual: [25, 20] },
  { id: 'find-traps', label: 'Find traps', column: 2, usual: [20, 15] },
  { id: 'move-silently', label: 'Move silently', column: 3, usual: [15, 5] },
  { id: 'hide', label: 'Hide', column: 4, usual: [15, 5] },
  { id: 'listen', label: 'Listen', column: 5, usual: [10, 10] },
  { id: 'climb-walls', label: 'Climb walls', column: 6, usual: [80, 40] },
  { id: 'read-languages', label: 'Read languages', column: 7, usual: [0, 0] },
] as const;
export type Art = (typeof ARTS)[number];

const INFILTRATE = { id: 'infiltrate', label: 'Infiltrate', usual: [0, 0] };
const EACH_LEVEL = 5;
const MOST_BOUGHT = 125;
const ASSASSINS_BUY_AT = 3;

export function skillPointsOf(house: House, character: Character): OptionsOffered['skillPoints'] {
  const thief = house.on('thief-points') && levelIn(character, 'thief') > 0;
  if (!thief && !(house.on('assassin-skills') && levelIn(character, 'assassin') >= ASSASSINS_BUY_AT)) return undefined;
  const { skillPoints } = character;
  return {
    total: thief ? 195 : 110,
    most: 80,
    skills: [...ARTS, ...(thief && house.on('infiltration') ? [INFILTRATE] : [])].map(({ id, label, usual }) => ({
      ...{ id, label },
      points: (skillPoints ? skillPoints[id] : usual[thief ? 0 : 1]) ?? 0,
    })),
  };
}

function pointsIn(house: House, character: Character, id: string): number {
  return skillPointsOf(house, character)?.skills.find((skill) => skill.id === id)?.points ?? 0;
}

/** The chance of an easy mission, or null for one who cannot try. */
export function infiltrationOf(house: House, character: Character): number | null {
  const [assassin, thief] = [levelIn(character, 'assassin'), levelIn(character, 'thief')];
  const points = pointsIn(house, character, INFILTRATE.id);
  const chances = [
    ...(assassin > 0 ? [50 + EACH_LEVEL * (assassin - 1)] : []),
    ...(points > 0 ? [Math.min(MOST_BOUGHT, points + EACH_LEVEL * (thief - 1))] : []),
  ];
  return chances.length > 0 ? Math.max(...chances) : null;
}

const ARMOR_ROWS = [/^none$/, /^leather/, /elfin/, /padded|studded/, /ring|chain/, /scale|banded|splint/, /plate mail/];
const LEATHER_ROW = 1;
const STUDDED_ROW = 3;

function armorRowOf(character: Character): number {
  const armor = armorOf(character) ?? 'none';
  const row = ARMOR_ROWS.findIndex((pattern) => pattern.test(armor));
  return row >= 0 ? row : /plate/.test(armor) ? ARMOR_ROWS.length : LEATHER_ROW;
}

/** Whether a thief can work in what it wears with no house rule's table. */
export function isLightlyClad(house: House, character: Character): boolean {
  return armorRowOf(character) <= (house.on('thieves-in-studded-leather') ? STUDDED_ROW : LEATHER_ROW);
}

interface Training {
  readonly chance: number;
  /** The house rule that it was bought under. */
  readonly rule?: PartyRuleId;
}

export interface Thievery {
  readonly chance: number;
  readonly modifiers: Modifier[];
  readonly note: string;
}

/** A character's chance at one of a thief's arts, from the best of its classes. Null if none of them has it. */
export function thieveryUnder(house: House): (character: Character, art: Art) => Thievery | null {
  const [byLevel, byRace] = [lookUp(house, THIEF_SKILLS), lookUp(house, SKILLS_BY_RACE)];
  const [byDexterity, byArmor, scores] = [
    lookUp(house, SKILLS_BY_DEXTERITY),
    lookUp(house, SKILLS_BY_ARMOR),
    scoresOf(house),
  ];

  function trainingIn(character: Character, { id, column }: Art): Training[] {
    const [thief = 0, assassin = 0, monk = 0] = ['thief', 'assassin', 'monk'].map((each) => levelIn(character, each));
    const printed = (level: number): Training[] => {
      const chance = level > 0 ? numberInCell(byLevel.row(level)[column]) : 0;
      return chance > 0 ? [{ chance }] : [];
    };
    const bought = (rule: PartyRuleId, levels: number, flat = 0): Training[] => {
      const chance = flat + (levels < 0 ? 0 : pointsIn(house, character, id) + EACH_LEVEL * levels);
      return chance > 0 || (levels >= 0 && id !== 'read-languages') ? [{ chance, rule }] : [];
    };
    const stealthy = id === 'hide' || id === 'move-silently';
    return [
      ...(thief > 0 && house.on('thief-points') ? bought('thief-points', thief - 1) : printed(thief)),
      ...(assassin > 0 && house.on('assassin-skills')
        ? bought('assassin-skills', assassin - ASSASSINS_BUY_AT, stealthy ? 15 : 0)
        : printed(assassin - 2)),
      ...(id === 'pick-pockets' || id === 'read-languages' ? [] : printed(monk)),
    ];
  }

  function hindrance(character: Character, { column }: Art, chance: number): Modifier {
    const tabled = numberInCell(byArmor.rows[armorRowOf(character)]?.[column]);
    const worn = armorOf(character) ?? 'no armour';
    if (levelIn(character, 'thief', 'assassin') === 0) return { label: worn, value: 0 };
    if (house.on('thieves-in-armour')) return { label: `${worn} (${labelOf('thieves-in-armour')})`, value: tabled };
    if (isLightlyClad(house, character)) return { label: worn, value: 0 };
    if (house.on('thieves-in-studded-leather'))
      return { label: `${worn} (${labelOf('thieves-in-studded-leather')})`, value: tabled };
    return { label: `${worn}, in which no thief can work`, value: tabled === 0 ? 0 : -Math.max(0, chance) };
  }

  return (character, art) => {
    const [best] = trainingIn(character, art).sort((a, b) => b.chance - a.chance);
    if (!best) return null;
    const { race } = character;
    const blood = numberInCell(byRace.row(baseRace(race))[art.column]);
    const deftness = numberInCell(byDexterity.row(scores(character).dex ?? 13)[art.column]);
    const unhindered = best.chance + blood + deftness;
    const armor = hindrance(character, art, unhindered);
    const excess = best.rule ? Math.max(0, unhindered + armor.value - MOST_BOUGHT) : 0;
    return {
      chance: best.chance,
      modifiers: [
        { label: race + byRace.note, value: blood },
        { label: `Dexterity${byDexterity.note}`, value: deftness },
        armor,
        { label: `over ${MOST_BOUGHT}%`, value: -excess },
      ],
      note: best.rule ? ` (${labelOf(best.rule)})` : byLevel.note,
    };
  };
}
