import { atLeast, inChance } from '../../../../engine/tables/table';
import type { RuleTable } from '../../../api/table';
import { ruleTable } from './cells';

/** The same table, with each number in it a roll to press. */
function rollable(
  table: RuleTable,
  chance: (row: string, column: string, target: number) => RuleTable['rows'][0]['cells'][0],
): RuleTable {
  const rows = table.rows.map(({ cells: [head = '', ...rest] }) => ({
    cells: [
      head,
      ...rest.map((cell, at) =>
        typeof head === 'string' && Number(cell) > 0 ? chance(head, table.columns?.[at + 1] ?? '', Number(cell)) : cell,
      ),
    ],
  }));
  return { ...table, rows };
}

export const TURNING = rollable(
  ruleTable(
    'turn-undead',
    'Turn undead',
    `Cleric | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 14
    Skeleton | 10 | 7 | 4 | T | T | D | D | D+ | D+ | D+
    Zombie | 13 | 10 | 7 | T | T | D | D | D | D+ | D+
    Ghoul | 16 | 13 | 10 | 4 | T | T | D | D | D | D+
    Shadow | 19 | 16 | 13 | 7 | 4 | T | T | D | D | D
    Wight | 20 | 19 | 16 | 10 | 7 | 4 | T | T | D | D
    Ghast | – | 20 | 19 | 13 | 10 | 7 | 4 | T | T | D
    Wraith | – | – | 20 | 16 | 13 | 10 | 7 | 4 | T | T
    Mummy | – | – | – | 20 | 16 | 13 | 10 | 7 | 4 | T
    Spectre | – | – | – | – | 20 | 16 | 13 | 10 | 7 | T
    Vampire | – | – | – | – | – | 20 | 16 | 13 | 10 | 4
    Ghost | – | – | – | – | – | – | 20 | 16 | 13 | 7
    Lich | – | – | – | – | – | – | – | 19 | 16 | 10
    Fiend | – | – | – | – | – | – | – | 20 | 19 | 13`,
    {
      note: 'From these levels up. 1d12 flee for 3d4 rounds. T needs no roll, D destroys, and D+ destroys 1d6+6.',
      usedBy: 'turning undead',
    },
  ),
  (undead, level, target) => atLeast(`A level ${level} cleric turns a ${undead.toLowerCase()}`, target),
);

export const ASSASSINATION = rollable(
  ruleTable(
    'assassination',
    'Assassination',
    `Assassin | 0 | 2 | 4 | 6 | 8 | 10 | 12 | 14 | 16 | 18
    1 | 50 | 45 | 35 | 25 | 10 | 1 | – | – | – | –
    2 | 55 | 50 | 40 | 30 | 15 | 2 | – | – | – | –
    3 | 60 | 55 | 45 | 35 | 20 | 5 | – | – | – | –
    4 | 65 | 60 | 50 | 40 | 25 | 10 | 1 | – | – | –
    5 | 70 | 65 | 55 | 45 | 30 | 15 | 5 | – | – | –
    6 | 75 | 70 | 60 | 50 | 35 | 20 | 10 | 1 | – | –
    7 | 80 | 75 | 65 | 55 | 40 | 25 | 15 | 5 | – | –
    8 | 85 | 80 | 70 | 60 | 45 | 30 | 20 | 10 | 2 | –
    9 | 95 | 90 | 80 | 70 | 55 | 40 | 30 | 20 | 5 | –
    10 | 99 | 95 | 85 | 75 | 60 | 45 | 35 | 25 | 10 | 1
    11 | 100 | 99 | 90 | 80 | 65 | 50 | 40 | 30 | 15 | 5
    12 | 100 | 100 | 95 | 85 | 70 | 55 | 45 | 35 | 20 | 10
    13 | 100 | 100 | 99 | 95 | 80 | 65 | 50 | 40 | 25 | 15
    14 | 100 | 100 | 100 | 99 | 90 | 75 | 60 | 50 | 35 | 25
    15 | 100 | 100 | 100 | 100 | 99 | 85 | 70 | 60 | 40 | 30`,
    {
      note: 'The percent chance to kill a surprised victim of these levels or hit dice and up.',
      usedBy: 'assassination',
    },
  ),
  (level, victim, target) => ({
    ...inChance(`A level ${level} assassin kills level ${victim}`, target, 100),
    text: String(target),
  }),
);

export const MONK = ruleTable(
  'monk',
  'Monks',
  `Level | AC | Feet | Attacks | Open hand
  1 | 10 | 150 | 1 | 1d3
  2 | 9 | 160 | 1 | 1d4
  3 | 8 | 170 | 1 | 1d6
  4 | 7 | 180 | 5/4 | 1d6
  5 | 7 | 190 | 5/4 | 1d6+1
  6 | 6 | 200 | 3/2 | 2d4
  7 | 5 | 210 | 3/2 | 2d4+1
  8 | 4 | 220 | 3/2 | 2d6
  9 | 3 | 230 | 2 | 3d4
  10 | 3 | 240 | 2 | 2d6+1
  11 | 2 | 250 | 5/2 | 3d4+1
  12 | 1 | 260 | 5/2 | 4d4
  13 | 0 | 270 | 5/2 | 4d4+1
  14 | -1 | 280 | 3 | 5d4
  15 | -1 | 290 | 3 | 6d4
  16 | -2 | 300 | 4 | 5d6
  17 | -3 | 320 | 4 | 8d4`,
  { usedBy: 'monks’ armour class, movement and blows' },
);

export const ATTACK_RATES = ruleTable(
  'attacks-a-round',
  'Attacks a round',
  `Level | Fighter | Paladin | Ranger
  1–6 | 1 | 1 | 1
  7 | 3/2 | 3/2 | 1
  8–12 | 3/2 | 3/2 | 3/2
  13–14 | 2 | 2 | 3/2
  15+ | 2 | 2 | 2`,
  {
    note: 'The odd attack falls in odd rounds. Against creatures of under 1 hit die, there is one for each level.',
    usedBy: 'attacks in melee',
  },
);

export const SPECIALIST_RATES = ruleTable(
  'specialist-attacks',
  'A specialist’s attacks',
  `Rank | Melee | Bow | Light crossbow | Heavy crossbow
  1 | 3/2 | 2 | 1 | 1/2
  2 | 2 | 3 | 3/2 | 1
  3 | 5/2 | 4 | 2 | 3/2`,
  { note: 'Under the specialisation house rule. Ranks come at levels 1, 7 and 13.', usedBy: 'specialists’ attacks' },
);

export const BACKSTAB = ruleTable(
  'backstab',
  'Backstab',
  `Level | Dice count
  1–4 | ×2
  5–8 | ×3
  9–12 | ×4
  13+ | ×5`,
  { note: '+4 to hit. Bonuses are not multiplied.', usedBy: 'backstabs' },
);
