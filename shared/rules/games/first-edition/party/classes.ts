import { lookUp, type LookUp } from '../../../../engine/tables/look-up';
import type { Ability } from '../../../../model/campaign/creature';
import { NO_LIMIT } from '../../../../model/content/race';
import type { House } from '../../../api/game';
import type { ClassRule, Scores } from '../../../api/party';
import type { SheetRules } from '../../../api/ruleset';
import { numberInCell } from '../tables/cells';
import { castingsUnder } from './casting';
import { CLASS_FIGURES, EXPERIENCE, REQUIREMENTS } from './class-tables';
import type { PartyRuleId } from './house-rules';
import { PRIMES } from './profile';

interface Entry extends Pick<ClassRule, 'summary' | 'features'> {
  readonly aliases?: readonly string[];
  readonly weapons: string;
  readonly shopping: string;
  readonly kit?: readonly string[];
  /** The features that a house rule adds. */
  readonly under?: Partial<Record<PartyRuleId, string>>;
}

const PACK = 'backpack; ration; waterskin; tinder box; torch; torch; torch; large sack';
const ARMORED = 'chain mail; studded leather; leather; small shield';
const WARRIOR = {
  weapons: 'long sword; battle axe; broad sword; spear; two-handed sword; short sword; heavy mace',
  shopping: `${ARMORED}; ${PACK}; rope, 50 ft`,
};
const MAGE = {
  weapons: 'staff; dagger; dart',
  shopping: `${PACK}; hooded lantern; flask of oil`,
  kit: ['spell book'],
  under: { cantrips: 'Casts cantrips at will.' },
};
const THIEVES_ARMOR = {
  'thieves-in-armour': 'Heavier armour is allowed, at a price in skill.',
  'thieves-in-studded-leather': 'Studded leather serves as well.',
};
const UNARMORED = 'No armour or shield; dagger, dart or staff.';

/** In the order of the tables' columns. */
const ENTRIES: Readonly<Record<string, Entry>> = {
  cleric: {
    summary: 'An armoured priest who heals and turns the undead.',
    aliases: ['priest'],
    features: ['Turns undead.', 'Any armour; club, flail, hammer, mace or staff.'],
    weapons: 'heavy mace; light warhammer; heavy flail; staff; club',
    shopping: `wooden holy symbol; ${ARMORED}; ${PACK}`,
    under: { deities: 'The deity grants one more weapon, powers and spells, as agreed with the referee.' },
  },
  druid: {
    summary: 'A priest of the wild, quick to strong spells.',
    features: [
      'Saves at +2 against fire and lightning.',
      'From level 3 knows plants, beasts and clean water, and leaves no trail; from 7 takes a beast’s shape three times a day.',
      'Leather and a wooden shield; club, dagger, dart, hammer, scimitar, sling, spear or staff.',
    ],
    weapons: 'scimitar; spear; sling; staff; club',
    shopping: `leather; wooden shield; ${PACK}`,
    under: { deities: 'Tracks, and has the stalk spell, at no cost in experience.' },
  },
  fighter: {
    summary: 'The best in a fight, with any arms and armour.',
    aliases: ['ftr', 'warrior'],
    features: ['Attacks 3/2 from level 7 and twice from 13; once a level against foes of under 1 hit die.'],
    ...WARRIOR,
  },
  paladin: {
    summary: 'A holy warrior, bound to be lawful and good.',
    features: [
      'Saves at +2, is proof against disease, senses evil, and heals 2 a level by touch once a day.',
      'Turns undead from level 3, and casts cleric spells from 9.',
    ],
    ...WARRIOR,
  },
  ranger: {
    summary: 'A good-hearted tracker, and the bane of giants.',
    features: [
      'Tracks, and adds its level to damage against giants and their kin.',
      'Casts druid spells from level 8, and magic-user spells from 9.',
    ],
    ...WARRIOR,
  },
  'magic-user': {
    summary: 'Frail, with a book of the strongest spells.',
    aliases: ['magic user', 'mage', 'wizard', 'mu', 'm-u'],
    features: [UNARMORED],
    ...MAGE,
  },
  illusionist: { summary: 'A scholar of phantoms and of the mind.', features: [UNARMORED], ...MAGE },
  thief: {
    summary: 'Opens locks, finds traps and strikes from behind.',
    aliases: ['rogue'],
    features: [
      'Strikes from behind at +4, for double the die, and once more for each four levels.',
      'Leather and no shield; club, dagger, dart, sling or a one-handed sword.',
    ],
    weapons: 'short sword; long sword; dagger; sling; club',
    shopping: `leather; thieves’ tools; ${PACK}; rope, 50 ft`,
    under: THIEVES_ARMOR,
  },
  assassin: {
    summary: 'A spy and hired killer, with a thief’s arts.',
    features: [
      'May kill a surprised victim outright, or strike from behind as a thief.',
      'Leather, any shield and any weapon.',
    ],
    weapons: 'long sword; short sword; dagger; heavy mace',
    shopping: `leather; small shield; thieves’ tools; ${PACK}`,
    under: { ...THIEVES_ARMOR, 'assassin-skills': 'Poison that only sends to sleep or paralyses is no evil act.' },
  },
  monk: {
    summary: 'Swift and unarmoured, and deadly bare-handed.',
    features: [
      'Armour class, speed and open-hand blows improve with level; Strength and Dexterity add nothing to them.',
      'No armour; club, crossbow, dagger, hand axe, javelin, pole arm, spear or staff.',
    ],
    weapons: 'staff; spear; hand axe; dagger',
    shopping: PACK,
  },
};

export const SHEET_CLASSES: SheetRules['classes'] = Object.entries(ENTRIES).map(([id, { aliases = [] }]) => ({
  id,
  aliases,
}));

const REQUIRED: readonly Ability[] = ['str', 'int', 'wis', 'dex', 'con', 'cha'];

function minimumsIn(row: readonly string[]): Scores {
  const all = REQUIRED.map((ability, column) => [ability, numberInCell(row[column])] as const);
  return Object.fromEntries(all.filter(([, least]) => least > 3));
}

function experienceIn({ rows }: LookUp, column: number): number[] {
  const printed = rows.map((row) => numberInCell(row[column]));
  const step = printed.pop() ?? 0;
  const levels = [0, ...printed.filter((xp) => xp > 0)];
  while (step > 0 && levels.length < NO_LIMIT) levels.push((levels.at(-1) ?? 0) + step);
  return levels;
}

/** The class whose rules it follows, which is another for one that the referee has added. */
export function baseOf({ id, like }: ClassRule): string {
  return like ?? id;
}

export function classesUnder(house: House): ClassRule[] {
  const [figures, requirements] = [lookUp(house, CLASS_FIGURES), lookUp(house, REQUIREMENTS)];
  const [experience, castings] = [lookUp(house, EXPERIENCE), castingsUnder(house)];
  return Object.entries(ENTRIES).map(([id, { summary, features, weapons, shopping, kit = [], under = {} }], column) => {
    const [die, , , , gold = ''] = figures.row(id);
    return {
      ...{ id, like: id, summary, kit },
      minimums: minimumsIn(requirements.row(id)),
      primes: PRIMES[id] ?? [],
      hitDice: [Math.max(2, numberInCell(die?.replace(/^\d*d/, '')))],
      experience: experienceIn(experience, column),
      features: [...features, ...Object.entries(under).flatMap(([ruleId, text]) => (house.on(ruleId) ? text : []))],
      money: gold,
      weapons: weapons.split('; '),
      shopping: shopping.split('; '),
      borrowsArmor: id === 'magic-user' && !house.on('open-multi-classing'),
      ...castings[id],
    };
  });
}
