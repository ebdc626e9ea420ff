import { COMMON_CONDITIONS } from '../core/conditions';
import type { Ruleset } from '../ruleset';
import { combat } from './combat';
import { experienceOf } from './numbers';
import { sheet } from './sheet';
import { tables } from './tables';
import { time } from './time';

export const firstQuest: Ruleset = {
  name: 'First Quest',
  summary: 'AD&D second edition for levels 1 to 3: THAC0, one saving throw, initiative by side.',
  advantage: 'high',
  time,
  sheet,
  combat,
  experience: {
    summary: 'Monsters defeated earn experience, awarded back in town. Each character gets the whole award.',
    forMonster: ({ monster }) => experienceOf(monster),
    treasureCoin: null,
    divided: false,
  },
  conditions: [
    ...COMMON_CONDITIONS,
    { name: 'blessed', summary: '+1 to hit.' },
    { name: 'cursed', summary: '-1 to hit.' },
  ],
  tables,
  firstTables: ['turn-undead', 'thief-skills'],
};
