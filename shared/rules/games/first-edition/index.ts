import type { Game, GameRules, House } from '../../api/game';
import { classicMovement } from '../../kit/movement';
import { createCombat } from './combat';
import { createExploring } from './exploring';
import { HOUSE_RULES, PRESETS } from './house-rules';
import { createItems } from './items';
import { paceOf } from './items/load';
import { createMagic } from './magic';
import { createParts } from './parts';
import { createParty } from './party';
import { MOUNTS } from './party/mounts';
import { createSheet } from './sheet';
import { VIEWS } from './tables';
import { createTime } from './time';

function build(house: House): GameRules {
  const parts = createParts(house);
  const { traitsOf, numbers } = parts;
  return {
    advantage: 'high',
    packId: 'first-edition',
    time: createTime(parts),
    sheet: createSheet(parts),
    combat: createCombat(parts),
    experience: {
      summary: 'Monsters defeated and gold brought home both earn experience, which is divided among the party.',
      forMonster: (foe) => numbers.experienceOf(foe),
      treasureCoin: 'gold',
      divided: true,
      noneForFled: true,
    },
    movement: classicMovement(
      traitsOf,
      (character) => paceOf(house, character),
      (feet) => `${Math.round(feet)} ft`,
    ),
    party: createParty(parts),
    items: createItems(parts),
    exploring: createExploring(parts),
    ...createMagic(parts),
    traitsOf,
    firstTables: ['morale', 'reactions'],
  };
}

export const firstEditionGame: Game = {
  name: 'First edition',
  summary: 'AD&D first edition: attack matrices, five saves, surprise and casting time in segments.',
  packs: ['common', 'first-edition'],
  views: [...VIEWS, MOUNTS],
  houseRules: HOUSE_RULES,
  presets: PRESETS,
  build,
};
