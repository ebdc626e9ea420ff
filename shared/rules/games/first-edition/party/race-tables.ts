import { ruleTable } from '../tables/cells';

export const LEVEL_LIMITS = ruleTable(
  'level-limits',
  'Level limits',
  `Race | Cleric | Druid | Fighter | Ranger | Magic-user | Illusionist | Thief | Assassin | Paladin | Monk
  Dwarf | 8 | – | 7/8/9 | – | – | – | U | 9 | – | –
  Elf | 7 | – | 5/6/7 | – | 9/10/11 | – | U | 10 | – | –
  Gnome | 7 | – | 5/5/6 | – | – | 5/6/7 | U | 8 | – | –
  Half-elf | 5 | 14 | 6/7/8 | 6/7/8 | 6/7/8 | – | U | 11 | – | –
  Halfling | – | 6 | 4 | – | – | – | U | – | – | –
  Half-orc | 4 | – | 10 | – | – | – | 6/7/7 | 15 | – | –
  Human | U | 14 | U | U | U | U | U | 15 | U | 17`,
  {
    usedBy: 'the classes and levels open to a race',
    note: 'OSRIC’s. U is no limit. Three figures are for a prime requisite of 16 or less, 17, and 18; a gnome illusionist needs 17 in both Intelligence and Dexterity for the second, and 35 in all for the third.',
  },
);

export const STARTING_AGES = ruleTable(
  'starting-ages',
  'Starting ages',
  `Race | Cleric | Fighter | Magic-user | Thief
  Dwarf | 250+2d20 | 40+5d4 | – | 75+3d6
  Elf | 500+10d10 | 130+5d6 | 150+5d6 | 100+5d6
  Gnome | 300+3d12 | 60+5d4 | 100+2d12 | 80+5d4
  Half-elf | 40+2d4 | 22+3d4 | 30+2d8 | 22+3d8
  Halfling | 40+3d4 | 20+3d4 | – | 40+2d4
  Half-orc | 20+1d4 | 13+1d4 | – | 20+2d4`,
  {
    usedBy: 'starting ages',
    note: 'Druids and monks count as clerics, paladins and rangers as fighters, illusionists as magic-users, and assassins as thieves.',
  },
);

export const HUMAN_AGES = ruleTable(
  'human-starting-ages',
  'Starting ages of humans',
  `Class | Age
  Cleric | 18+1d4
  Druid | 18+1d4
  Fighter | 15+1d4
  Paladin | 17+1d4
  Ranger | 20+1d4
  Magic-user | 24+2d8
  Illusionist | 30+1d6
  Thief | 18+1d4
  Assassin | 20+1d4
  Monk | 21+1d4`,
  { usedBy: 'starting ages' },
);
