import type { Game } from '../../api/game';
import type { Ruleset } from '../../api/ruleset';
import { movementBy } from '../../kit/movement';
import { withStatedMorale } from '../../kit/stated-morale';
import { adventure } from './adventure';
import { combat } from './combat';
import { paceOf } from './field-tables';
import { items } from './items';
import { experienceOf } from './numbers';
import { party } from './party';
import { sheet } from './sheet';
import { spells } from './spells';
import { withTableEdits } from './table-edits';
import { tables } from './tables';
import { time } from './time';
import { conditions, traitsOf } from './traits';
import { feetInWeb } from './webs';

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
  packs: ['common', 'first-quest'],
  houseRules: [],
  presets: [],
  build: (house) => withTableEdits(firstQuest, house),
};
