import type { Game, GameRules, House } from '../../api/game';
import { createExploring } from './exploring';
import { createCombat } from './combat';
import { createItems } from './items';
import { experienceOf } from './numbers';
import { createMovement } from './exploring/movement';
import { HOUSE_RULES } from './house-rules';
import { createMagic } from './magic';
import { createParts } from './parts';
import { createParty } from './party';
import { createSheet } from './sheet';
import { VIEWS } from './tables';
import { time } from './time';

function build(house: House): GameRules {
  const parts = createParts(house);
  return {
    advantage: 'high',
    packId: 'first-quest',
    time,
    sheet: createSheet(parts),
    combat: createCombat(parts),
    experience: {
      summary: 'Monsters defeated earn experience, awarded back in town. Each character gets the whole award.',
      forMonster: ({ monster }) => experienceOf(monster),
      treasureCoin: null,
      divided: false,
    },
    movement: createMovement(parts),
    party: createParty(parts),
    items: createItems(parts),
    exploring: createExploring(parts),
    ...createMagic(parts),
    traitsOf: parts.traitsOf,
    firstTables: ['turn-undead', 'thief-skills'],
  };
}

export const firstQuestGame: Game = {
  name: 'First Quest',
  summary: 'AD&D second edition for levels 1 to 3: THAC0, one saving throw, initiative by side.',
  packs: ['common', 'first-quest'],
  views: VIEWS,
  houseRules: HOUSE_RULES,
  presets: [],
  build,
};
