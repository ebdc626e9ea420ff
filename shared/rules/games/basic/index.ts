import type { Game, GameRules, House } from '../../api/game';
import { createCombat } from './combat';
import { createExploring } from './exploring';
import { HOUSE_RULES } from './house-rules';
import { createItems } from './items';
import { createMovement } from './items/load';
import { createSolo } from './lion-castle';
import { LION_CASTLE_PRESET } from './lion-castle/house-rules';
import { createMagic } from './magic';
import { createParts } from './parts';
import { createParty } from './party';
import { createSheet } from './sheet';
import { relabel, VIEWS } from './tables';
import { time } from './time';

function build(house: House): GameRules {
  const parts = createParts(house);
  return {
    advantage: 'high',
    packId: 'basic',
    time,
    sheet: createSheet(parts),
    combat: createCombat(parts),
    experience: {
      summary:
        'Monsters defeated and gold brought home earn experience, which is divided. Prime requisites adjust each share.',
      forMonster: ({ monster }) => parts.numbers.experienceOf(monster),
      treasureCoin: 'gold',
      divided: true,
    },
    movement: createMovement(parts),
    party: createParty(parts),
    items: createItems(parts),
    exploring: createExploring(parts),
    ...createMagic(parts),
    solo: createSolo(parts),
    traitsOf: parts.traitsOf,
    firstTables: ['reactions'],
  };
}

export const basicGame: Game = {
  name: 'Basic',
  summary: 'The Basic and Expert game: seven classes, five saves, morale and reactions. It can also be played solo.',
  packs: ['common', 'basic'],
  views: VIEWS,
  relabel,
  houseRules: HOUSE_RULES,
  presets: [LION_CASTLE_PRESET],
  build,
};
