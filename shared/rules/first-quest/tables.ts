import { capitalised, grouped } from '../../words';
import { type Chance, inChance, plainRows, type RuleTable } from '../core/table';
import { writtenTable } from '../core/written-table';
import { ROPE_CHANCE, SECRET_DOORS, THIEF_SKILLS } from './adventure/skills';
import { PROGRESS, saveAt } from './classes';
import { ARMOR, WEAPONS } from './gear';
import { GEMS } from './items/treasure';
import { UNARMORED } from './numbers';
import { SURPRISE } from './round';
import { TURNING } from './turning';
import { DEAD_AT } from './wounds';

const LEVELS = [1, 2, 3];
const LEVEL_COLUMNS = LEVELS.map(String);
const ARMOR_CLASSES = [9, 8, 7, 6, 5, 4, 3];

function atLeast(label: string, target: number): Chance {
  return { text: String(target), label, dice: 'd20', target, passes: 'or more' };
}

export const tables: readonly RuleTable[] = [
  {
    id: 'turn-undead',
    title: 'Turn undead',
    columns: ['Cleric', ...LEVEL_COLUMNS],
    rows: plainRows(
      Object.entries(TURNING).map(([undead, targets]) => [
        undead,
        ...targets.map((target, index) =>
          atLeast(`A level ${index + 1} cleric turns a ${undead.toLowerCase()}`, target),
        ),
      ]),
    ),
    note: 'One try an hour against each group.',
  },
  {
    id: 'thief-skills',
    title: 'Thieves’ skills',
    columns: ['Level', ...LEVEL_COLUMNS],
    rows: plainRows(
      Object.entries(THIEF_SKILLS).map(([skill, chances]) => [
        skill,
        ...chances.map((chance, index) => inChance(`${skill}, level ${index + 1}`, chance, 100)),
      ]),
    ),
  },
  {
    id: 'dungeon-checks',
    title: 'Dungeon checks',
    rows: plainRows(
      [
        inChance('Surprised by an ambush', SURPRISE.chance, SURPRISE.sides),
        inChance('Secret door found', SECRET_DOORS.anyone, SECRET_DOORS.sides),
        inChance('An elf finds it', SECRET_DOORS.elf, SECRET_DOORS.sides),
        inChance('Climb with a rope', ROPE_CHANCE, 100),
        inChance('Silver weapon bends', 20, 100),
      ].map((chance) => [chance.label, chance]),
    ),
    note: 'Searching 20 ft of wall takes 10 rounds.',
  },
  {
    id: 'attack-rolls',
    title: 'Roll needed to hit',
    columns: ['AC', ...ARMOR_CLASSES.map(String)],
    rows: plainRows(
      [20, 19, 18, 17, 15, 13].map((thac0) => [
        `THAC0 ${thac0}`,
        ...ARMOR_CLASSES.map((armorClass) => atLeast(`THAC0 ${thac0} hits AC ${armorClass}`, thac0 - armorClass)),
      ]),
    ),
  },
  {
    id: 'dangers',
    title: 'Dangers',
    rows: plainRows([
      ['Falling, each 10 ft', '1d6'],
      ['Poison: 15 damage after', '1d20+10 rounds'],
      ['Burning oil underfoot', '1d3'],
      ['Doused in burning oil', '2d6, then 1d6'],
      ['Unconscious; dead', `0; ${DEAD_AT} hp`],
    ]),
  },
  {
    id: 'classes',
    title: 'THAC0 / save by class',
    columns: ['Level', ...LEVEL_COLUMNS],
    rows: plainRows(
      [...PROGRESS].map(([name, progress]) => [
        capitalised(name),
        ...LEVELS.map((level) => `${progress.thac0(level)}/${saveAt(progress, level)}`),
      ]),
    ),
    filledIn: true,
  },
  {
    id: 'weapons',
    title: 'Weapons',
    rows: plainRows(WEAPONS.map(({ name, damage = '' }) => [capitalised(name), damage])),
    note: 'The spear, short sword and two-handed sword are filled in.',
  },
  {
    id: 'armor',
    title: 'Armour',
    columns: ['', 'AC', 'Gold'],
    rows: plainRows(
      ARMOR.toSorted((a, b) => a.protection - b.protection).map(({ name, protection, gold, shield }) => [
        capitalised(name),
        String(shield ? -protection : UNARMORED - protection),
        String(gold),
      ]),
    ),
  },
  {
    id: 'movement',
    title: 'Feet a round',
    columns: ['', 'Most', 'Dwarf'],
    rows: plainRows([
      ['On foot', '120', '60'],
      ['Moving and acting', '60', '30'],
      ['Swimming', '60', '30'],
      ['Swimming in leather', '40', '20'],
      ['Climbing', '20', '20'],
      ['Riding', '180', '180'],
    ]),
  },
  {
    id: 'gems',
    title: 'Gems',
    dice: 'd%',
    rows: GEMS.map(({ upTo, name, value }, at) => ({
      range: [(GEMS[at - 1]?.upTo ?? 0) + 1, upTo],
      cells: [capitalised(name), `${grouped(value)} gp`],
    })),
  },
  {
    id: 'temple',
    title: 'Temple fees',
    rows: plainRows([
      ['Wounds or poison', '100 gp'],
      ['Disease', '250 gp'],
      ['A curse', '500 gp'],
      ['A lost limb', '750 gp'],
      ['Raising (not elves)', '1,000 gp'],
    ]),
  },
  {
    id: 'intelligence',
    title: 'How clever monsters are',
    rows: plainRows([
      ['Mindless', '0'],
      ['Animal', '1'],
      ['Semi-', '2–4'],
      ['Low', '5–7'],
      ['Average', '8–10'],
      ['Very', '11–12'],
      ['Highly', '13–14'],
      ['Exceptional', '15–16'],
      ['Genius', '17–18'],
    ]),
  },
  writtenTable(
    'wandering',
    'Wandering monsters',
    [
      '2 A ghoul, following the smell',
      '3 1d3 zombies dragging a chain',
      '4 1d2 giant fire beetles, aglow',
      '5 1d4 skeletons on their old patrol',
      '6 2d4 kobolds with a stolen ladder',
      '7 2d4 giant rats',
      '8 1d6 goblins, quarrelling',
      '9 1d4 orcs hunting a deserter',
      '10 1d3 large spiders overhead',
      '11 A hobgoblin driving 1d4 goblins',
      '12 An ogre with a sack: [Gems]',
    ],
    [
      'ghoul',
      'zombie',
      'giant-fire-beetle',
      'skeleton',
      'kobold',
      'giant-rat',
      'goblin',
      'orc',
      'large-spider',
      'hobgoblin',
      'ogre',
    ],
  ),
];
