import { capitalised } from '../../words';
import { type Chance, inChance, plainRows, type RuleTable } from '../core/table';
import { PROGRESS, saveAt } from './classes';
import { ARMOR, WEAPONS } from './gear';
import { UNARMORED } from './numbers';
import { SURPRISE } from './round';
import { time } from './time';
import { DEAD_AT } from './wounds';

const LEVELS = [1, 2, 3];
const LEVEL_COLUMNS = LEVELS.map(String);
const ARMOR_CLASSES = [9, 8, 7, 6, 5, 4, 3];

function atLeast(label: string, target: number): Chance {
  return { text: String(target), label, dice: 'd20', target, passes: 'or more' };
}

const TURNING = {
  Skeleton: [10, 7, 4],
  Zombie: [13, 10, 7],
  Ghoul: [16, 13, 10],
  Shadow: [19, 16, 13],
  Wight: [20, 19, 16],
};

const THIEF_SKILLS = {
  'Pick pockets': [30, 35, 40],
  'Open locks': [25, 29, 33],
  Traps: [20, 25, 30],
  'Move silently': [15, 21, 27],
  Hide: [10, 15, 20],
  'Climb walls': [85, 86, 87],
};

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
        inChance('Secret door found', 1, 6),
        inChance('An elf finds it', 2, 6),
        inChance('Climb with a rope', 80, 100),
        inChance('Silver weapon bends', 20, 100),
        inChance('Wandering monster', time.wandering.chance, time.wandering.sides),
      ].map((chance) => [chance.label, chance]),
    ),
    note: 'Searching 20 ft of wall takes 10 rounds. The wandering chance is filled in.',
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
    rows: [
      { range: [1, 25], cells: ['Agate', '10 gp'] },
      { range: [26, 50], cells: ['Quartz', '50 gp'] },
      { range: [51, 70], cells: ['Garnet', '100 gp'] },
      { range: [71, 90], cells: ['Topaz', '500 gp'] },
      { range: [91, 99], cells: ['Emerald', '1,000 gp'] },
      { range: [100, 100], cells: ['Diamond', '5,000 gp'] },
    ],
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
];
