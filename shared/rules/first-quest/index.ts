import type { Ruleset } from '../ruleset';
import { combat } from './combat';
import { experienceOf } from './numbers';
import { sheet } from './sheet';
import { tables } from './tables';
import { time } from './time';
import { adventure } from './adventure';
import { items } from './items';
import { party } from './party';
import { spells } from './spells';
import { conditions, traitsOf } from './traits';
import { movementBy } from '../core/movement';
import type { Game } from '../game';
import { paceOf } from './field-tables';
import { withTableEdits } from './table-edits';
import { feetInWeb } from './webs';
import { withStatedMorale } from '../core/stated-morale';

const onFoot = movementBy(
  traitsOf,
  (character) => paceOf(character, 'onFoot'),
  (feet) => `${Math.round(feet)} ft`,
);

export const firstQuest: Ruleset = {
  name: 'First Quest',
  summary: 'AD&D second edition for levels 1 to 3: THAC0, one saving throw, initiative by side.',
  advantage: 'high',
  packId: 'first-quest',
  time,
  sheet,
  combat: withStatedMorale(combat, traitsOf),
  experience: {
    summary: 'Monsters defeated earn experience, awarded back in town. Each character gets the whole award.',
    forMonster: ({ monster }) => experienceOf(monster),
    treasureCoin: null,
    divided: false,
  },
  movement: { ...onFoot, feetPerRound: (creature) => feetInWeb(creature) ?? onFoot.feetPerRound(creature) },
  party,
  items,
  adventure,
  spells,
  traitsOf,
  conditions,
  tables,
  firstTables: ['turn-undead', 'thief-skills'],
};

export const firstQuestGame: Game = {
  houseRules: [],
  presets: [],
  build: (house) => withTableEdits(firstQuest, house),
};
